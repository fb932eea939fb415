/** Takes a leg along the spines, and makes new ones where it leaves them. */
import { clamp, lerp } from "../../../../geometry/mod.ts";
import { fairLine } from "../../fit/fair_line.ts";
import { apartM, movedBy, type PlanPose, Polyline, turnRad } from "../../maths/polyline.ts";
import { pathAsideM, upToFork } from "./find_fork.ts";
import { followSpines } from "./follow_spines.ts";
import { isFine, type Leg } from "./legs.ts";
import { PointGrid } from "./point_grid.ts";
import { type Footstep, opposite, POST_M, type Spines } from "./spines.ts";

const TOLERANCE_M = { least: 1, most: 8 };
/** Where a fork is off the path, the path is regained in this many times that distance. */
const REGAIN = 5;
/** The inner track of a curve is this much tighter than its spine. */
const INNER_TRACK_M = { tramway: 2.5, railway: 10 };
/** Each time that a leg comes back beside itself, it is followed again. */
const MOST_RETURNS = 12;

function backwards(leg: Leg, stretch: readonly Footstep[]): Footstep[] {
  const { lengthM } = leg.path;
  return stretch.map(({ step, atM }) => ({ step: opposite(step), atM: lengthM - atM })).reverse();
}

function reversed(leg: Leg): Leg {
  const stops = leg.stops.map((stop) => ({ ...stop, atM: leg.path.lengthM - stop.atM }));
  return { ...leg, path: leg.path.reversed(), stops: stops.reverse() };
}

/** Where a part of a path has come back to run beside itself, as after a loop. */
function returnM({ path, standard }: Leg, fromM: number, toM: number): number | undefined {
  const passed = new PointGrid<PlanPose & { atM: number }>();
  let besideM = 0;
  for (let atM = fromM; atM < toM; atM += POST_M) {
    const { x, z } = path.at(atM);
    const place = { x, z, atM, headingRad: path.headingAt(atM, POST_M) };
    const isBeside = passed.around(place, standard.reachM).some((earlier) =>
      atM - earlier.atM > 4 * standard.reachM && apartM(earlier, place) < standard.reachM &&
      Math.abs(turnRad(2 * earlier.headingRad, 2 * place.headingRad)) < 1
    );
    besideM = isBeside ? besideM + POST_M : 0;
    if (besideM >= standard.followM) return atM - besideM + POST_M;
    passed.add(place, place);
  }
  return undefined;
}

/** A branch leaves its spine beside it, if the shapes are fine enough to show that. */
function poseAt(leg: Leg, fork: Footstep): PlanPose {
  const { step } = fork;
  const asideM = isFine(leg) && isFine(step.post.spine.founder) ? pathAsideM(leg.path, fork) : 0;
  return { ...movedBy(step, step.headingRad, 0, asideM), headingRad: step.headingRad };
}

function newSpine(
  leg: Leg,
  from: Footstep | undefined,
  to: Footstep | undefined,
  endM: number,
  spines: Spines,
): Footstep[] {
  const { path, standard, leastRadiusM } = leg;
  const start = from && poseAt(leg, from);
  const end = to && poseAt(leg, to);
  const placeM = (pose: PlanPose, atM: number): number =>
    path.nearest(pose, atM - 4 * POST_M, atM + 4 * POST_M).atM;
  const fromM = from ? placeM(start!, from.atM) : 0;
  const toM = Math.max(fromM, to ? placeM(end!, to.atM) : endM);
  const regainM = (pose: PlanPose | undefined, atM: number): number =>
    pose ? Math.min((toM - fromM) / 2, 1 + REGAIN * apartM(pose, path.at(atM))) : 0;
  const rough = new Polyline([
    ...start ? [{ ...path.at(fromM), x: start.x, z: start.z }] : [],
    ...path.between(fromM + regainM(start, fromM), toM - regainM(end, toM)),
    ...end ? [{ ...path.at(toM), x: end.x, z: end.z }] : [],
  ]);
  const fair = fairLine(rough, {
    leastRadiusM: leastRadiusM + INNER_TRACK_M[standard.isTramway ? "tramway" : "railway"],
    toleranceM: clamp(leg.roughnessM, TOLERANCE_M.least, TOLERANCE_M.most),
    start,
    end,
  });
  const pathM = (roughM: number): number => lerp(fromM, toM, roughM / rough.lengthM);
  return spines.add(leg, fair, { lengthM: rough.lengthM, pathM }, from?.step, to?.step);
}

/** Gives nothing if it stopped where the leg came back beside itself. */
function bridgeGaps(leg: Leg, spines: Spines, mayStop: boolean): Footstep[] | undefined {
  const [first, ...rest] = followSpines(leg, spines);
  const walk: Footstep[] = [];
  let before = first!;
  for (const [index, followed] of rest.entries()) {
    const leaving = before.length > 0 ? upToFork(leg, before, 1) : [];
    const kept = index === rest.length - 1 ? 1 : Math.ceil(followed.length / 2);
    const joining = followed.length > 0
      ? backwards(leg, upToFork(reversed(leg), backwards(leg, followed), kept))
      : [];
    const from = leaving.at(-1);
    const gapEndM = followed[0]?.atM ?? leg.endM;
    const backM = mayStop ? returnM(leg, before.at(-1)?.atM ?? 0, gapEndM) : undefined;
    if (backM !== undefined) {
      newSpine(leg, from, undefined, backM, spines);
      return undefined;
    }
    for (const footstep of leaving) walk.push(footstep);
    for (const footstep of newSpine(leg, from, joining[0], leg.path.lengthM, spines)) {
      walk.push(footstep);
    }
    before = joining;
  }
  return walk.concat(before);
}

/** Its steps, each of which follows from the one before, from about its first stop to its last. */
export function traceLeg(leg: Leg, spines: Spines): Footstep[] {
  for (let returns = 0;; returns++) {
    const walk = bridgeGaps(leg, spines, returns < MOST_RETURNS);
    if (walk) return walk;
  }
}
