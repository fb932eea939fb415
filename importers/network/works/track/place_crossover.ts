import { lerp } from "../../../../geometry/mod.ts";
import type { Junction, PlanTrack, Stretch } from "../../layout/layout.ts";
import { directionOf, lengthOfM, partOfRun, runLengthM } from "../../layout/stretches.ts";
import { apartM, turnRad } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import {
  drawLine,
  eased,
  isLevelWith,
  shiftLengthM,
  STANDARDS,
  tightestPerM,
} from "./switch_curves.ts";
import type { Worksite } from "./worksite.ts";

/** The two stretches that a crossover lies between. It leaves the start of one for the end of the other. */
export interface CrossoverSite {
  readonly from: Stretch;
  readonly to: Stretch;
}

/** Leaves room for the stairs, a starting signal, and a train that has overshot. */
const CLEAR_OF_PLATFORM_M = 24;
const CLEAR_OF_SWITCH_M = 8;
const STEP_M = 10;
/** Twin tubes are no further apart. */
const WIDEST_GAP_M = 26;
const MOST_SKEW_RAD = 0.25;
/** A crossover goes this much further out, sooner than be twice as tight as on straight track. */
const CURVE_COST_M = 300;

function besideOf(site: Worksite, from: Stretch, other: readonly Stretch[]): Stretch | undefined {
  const { line } = site.track(from.track);
  const candidates = other.map((stretch) => {
    const beside = site.track(stretch.track).line;
    const lowM = Math.min(stretch.fromM, stretch.toM);
    const highM = Math.max(stretch.fromM, stretch.toM);
    const start = beside.nearest(line.at(from.fromM), lowM, highM);
    const end = beside.nearest(line.at(from.toM), lowM, highM);
    const to = { track: stretch.track, fromM: start.atM, toM: end.atM };
    const isWithin = [start, end].every(({ atM }) => atM > lowM + 1 && atM < highM - 1);
    const isAlong = isWithin && directionOf(to) === directionOf(stretch);
    return { to, gapM: isAlong ? Math.max(start.awayM, end.awayM) : Infinity };
  });
  const nearest = minBy(candidates, ({ gapM }) => gapM);
  return nearest && nearest.gapM <= WIDEST_GAP_M ? nearest.to : undefined;
}

function headingRad(site: Worksite, stretch: Stretch, atM: number): number {
  return site.track(stretch.track).line.headingAt(atM, 3) +
    (directionOf(stretch) > 0 ? 0 : Math.PI);
}

function gapsM(site: Worksite, { from, to }: CrossoverSite): number[] {
  return (["fromM", "toM"] as const).map((end) =>
    apartM(site.track(from.track).line.at(from[end]), site.track(to.track).line.at(to[end]))
  );
}

export function drawCrossover(
  site: Worksite,
  { from, to }: CrossoverSite,
  name: string,
): PlanTrack {
  const { mode, gaugeM, line } = site.track(from.track);
  const other = site.track(to.track).line;
  const meeting = (stretch: Stretch, atM: number): Junction => ({
    track: stretch.track,
    atM,
    direction: directionOf(stretch),
  });
  return {
    name,
    mode,
    gaugeM,
    use: "crossover",
    line: drawLine(lengthOfM(from), lengthOfM(from), (share) => {
      const a = line.at(lerp(from.fromM, from.toM, share));
      const b = other.at(lerp(to.fromM, to.toM, share));
      return { ...a, x: lerp(a.x, b.x, eased(share)), z: lerp(a.z, b.z, eased(share)) };
    }),
    start: meeting(from, from.fromM),
    end: meeting(to, to.toM),
  };
}

function isPlain(site: Worksite, { from, to }: CrossoverSite): boolean {
  const corners = [from, to].flatMap(({ track, fromM, toM }) =>
    [fromM, toM].map((atM) => site.track(track).line.at(atM))
  );
  const skewRad = turnRad(headingRad(site, from, from.fromM), headingRad(site, to, to.fromM));
  return Math.abs(skewRad) < MOST_SKEW_RAD &&
    site.track(from.track).gaugeM === site.track(to.track).gaugeM &&
    corners.every((corner) => isLevelWith(corner, corners[0]!)) &&
    [from, to].every((stretch) =>
      !site.hasPlatformOn(stretch, CLEAR_OF_PLATFORM_M) &&
      !site.hasJunctionOn(stretch, CLEAR_OF_SWITCH_M)
    );
}

function siteAt(
  site: Worksite,
  one: readonly Stretch[],
  other: readonly Stretch[],
  nearM: number,
): CrossoverSite | undefined {
  const { mode } = site.track(one[0]!.track);
  const { clearM } = STANDARDS[mode];
  let lengthM = shiftLengthM(mode, clearM);
  // The gap sets the length, and the length says where the gap is measured.
  for (let tries = 0; tries < 4; tries++) {
    const [from, ...more] = partOfRun(one, nearM, nearM + lengthM);
    const to = from && more.length === 0 ? besideOf(site, from, other) : undefined;
    if (!from || !to || lengthOfM(from) < lengthM - 1) return undefined;
    const gaps = gapsM(site, { from, to });
    const neededM = shiftLengthM(mode, Math.max(...gaps));
    if (Math.min(...gaps) < clearM - 0.1) return undefined;
    if (neededM <= lengthM) return { from, to };
    lengthM = neededM + 1;
  }
  return undefined;
}

/**
 * The best place for a crossover, or a scissors, between two runs that set off side by side: near,
 * straight, and clear of platforms, switches and other track.
 */
export function placeCrossover(
  site: Worksite,
  one: readonly Stretch[],
  other: readonly Stretch[],
): CrossoverSite | undefined {
  let best: { place: CrossoverSite; cost: number } | undefined;
  const furthestM = runLengthM(one);
  for (let nearM = 0; nearM < Math.min(furthestM, best?.cost ?? Infinity); nearM += STEP_M) {
    const place = siteAt(site, one, other, nearM);
    if (!place || !isPlain(site, place)) continue;
    const { from, to } = place;
    const { radiusM, leastRadiusM, clearM } = STANDARDS[site.track(from.track).mode];
    const lines = [place, { from: to, to: from }].map((each) => drawCrossover(site, each, "").line);
    const curvature = Math.max(...lines.map(tightestPerM));
    const cost = nearM + CURVE_COST_M * Math.max(0, curvature * radiusM - 1);
    if (curvature > 1 / leastRadiusM || cost >= (best?.cost ?? Infinity)) continue;
    const isClear = lines.every(({ points }) =>
      points.every((point) => site.isClear(point, clearM, [from.track, to.track]))
    );
    if (isClear) best = { place, cost };
  }
  return best?.place;
}
