/** The heights of the whole network, as one problem. Weights are for each square metre of error. */
import { BoundedSquares, difference } from "../maths/bounded_squares.ts";
import type { Pairing } from "./encounters.ts";
import { clearanceM } from "./overlaps.ts";
import { heightForm, pegAt, type PeggedTrack, pegIndex, riseForm } from "./pegs.ts";
import { type Flyover, type Settlement, upperAndLower } from "./settle_encounters.ts";
import { type WantedHeight, wantedHeights } from "./wanted_heights.ts";

const WEIGHT = {
  junction: 1e8,
  gradient: 1e7,
  verticalCurve: 1e6,
  clearance: 1e6,
  flat: 1e6,
  closeBeside: 1e5,
  farBeside: 3e3,
  approach: 1e3,
  cover: 200,
  stationCover: 4000,
  /** Of a track on the ground that another passes over. */
  stayingDown: 100,
};
/** The length of track for which a wanted height has its full weight. */
const UNIT_M = 20;
/** Where the height matters little, the gradient is evened out over some hundreds of metres. */
const GRADIENT_COST = 1000;
const PLATFORM_GRADIENT_COST = 1e6;
const CLOSE_M = 9;
const SETTLED_M = 0.005;

function addTrack(problem: BoundedSquares, on: PeggedTrack, wanted: readonly WantedHeight[]): void {
  const { pegs, stepM, first } = on;
  const share = stepM / UNIT_M;
  pegs.forEach(({ grading, platform, isStreet }, index) => {
    const { heightM, weight, leastM, mostM } = wanted[index]!;
    const unknowns = [first + index, first + index + 1];
    const height = problem.form({ unknowns, factors: [0.5, 0.5] });
    problem.aim(height, heightM, weight * share);
    if (leastM !== undefined) problem.atLeast(height, leastM, WEIGHT.cover * share);
    const coverWeight = (platform ? WEIGHT.stationCover : WEIGHT.cover) * share;
    if (mostM !== undefined) problem.atMost(height, mostM, coverWeight);

    // Rises and bends are taken over the unit length, so that a short step is bound as firmly.
    const rise = problem.form({ unknowns, factors: [-1 / share, 1 / share] });
    const cost = platform && !isStreet ? PLATFORM_GRADIENT_COST : GRADIENT_COST;
    const mostRiseM = UNIT_M * (platform ? grading.steepestAtPlatform : grading.steepest);
    problem.aim(rise, 0, (cost * share) / UNIT_M ** 2);
    problem.atLeast(rise, -mostRiseM, WEIGHT.gradient);
    problem.atMost(rise, mostRiseM, WEIGHT.gradient);
    if (index === 0) return;

    const factors = [1, -2, 1].map((factor) => factor / share ** 2);
    const bend = problem.form({ unknowns: [first + index - 1, ...unknowns], factors });
    const mostBendM = UNIT_M ** 2 / grading.verticalRadiusM;
    problem.aim(bend, 0, (grading.smoothingM / UNIT_M) ** 4 * share);
    problem.atLeast(bend, -mostBendM, WEIGHT.verticalCurve);
    problem.atMost(bend, mostBendM, WEIGHT.verticalCurve);
  });
}

function addJunctions(
  problem: BoundedSquares,
  on: PeggedTrack,
  pegged: ReadonlyMap<string, PeggedTrack>,
): void {
  [on.track.start, on.track.end].forEach((junction, index) => {
    if (!junction) return;
    const own = { on, atM: index * on.track.line.lengthM };
    const other = { on: pegged.get(junction.track)!, atM: junction.atM };
    const steps = [
      difference(heightForm(own), heightForm(other)),
      difference(riseForm(own, UNIT_M), riseForm(other, junction.direction * UNIT_M)),
    ];
    for (const step of steps) problem.aim(problem.form(step), 0, WEIGHT.junction);
  });
}

function addFlyover(
  problem: BoundedSquares,
  { overlap, isOwnUpper }: Flyover,
  wanted: ReadonlyMap<PeggedTrack, readonly WantedHeight[]>,
): void {
  for (const pairing of [...overlap.pairings, ...overlap.approaches]) {
    const [upper, lower] = upperAndLower(pairing, isOwnUpper);
    problem.atLeast(
      problem.form(difference(heightForm(upper), heightForm(lower))),
      clearanceM(pegAt(upper), pegAt(lower)),
      pairing.overlaps ? WEIGHT.clearance : WEIGHT.approach,
    );
  }
  const [, lower] = upperAndLower(overlap.nearest, isOwnUpper);
  if (pegAt(lower).level !== "surface") return;
  const { heightM } = wanted.get(lower.on)![pegIndex(lower)]!;
  problem.atLeast(problem.form(heightForm(lower)), heightM, WEIGHT.stayingDown);
}

/** The control heights of every track. */
export function solveHeights(
  pegged: ReadonlyMap<string, PeggedTrack>,
  unknownCount: number,
  { flyovers, flats, besides }: Settlement,
): Float64Array {
  const problem = new BoundedSquares(unknownCount);
  const wanted = new Map(pegged.values().map((on) => [on, wantedHeights(on)]));
  for (const [on, heights] of wanted) {
    addTrack(problem, on, heights);
    addJunctions(problem, on, pegged);
  }
  for (const flyover of flyovers) addFlyover(problem, flyover, wanted);
  const tie = ({ own, other }: Pairing, weight: number): void =>
    problem.aim(problem.form(difference(heightForm(own), heightForm(other))), 0, weight);
  for (const pairing of flats.flatMap(({ pairings }) => pairings)) tie(pairing, WEIGHT.flat);
  for (const pairing of besides) {
    const isClose = Math.abs(pairing.rightM) < CLOSE_M || pegAt(pairing.own).platform;
    tie(pairing, isClose ? WEIGHT.closeBeside : WEIGHT.farBeside);
  }
  return problem.solve(SETTLED_M);
}
