import { clamp, lerp } from "../../../../geometry/mod.ts";
import { fairLine } from "../../fit/fair_line.ts";
import { curvaturesOf } from "../../layout/cant.ts";
import { apartM, movedBy, type PlanPose, Polyline } from "../../maths/polyline.ts";
import { pathAsideM } from "./find_fork.ts";
import { isFine, type PatternLeg } from "./legs.ts";
import { type Footstep, POST_M, type SpineDraft } from "./spines.ts";

const TOLERANCE_M = { least: 1, most: 8 };
/** Where a fork is off the path, the path is regained in this many times that distance. */
const REGAIN = 5;
/** The inner track of a curve is this much tighter than its spine. */
const INNER_TRACK_M = { tramway: 2.5, railway: 10 };
/** A fork's own curve lies within this many branch radii of it. */
const FORK_RADII = 3;
/** That is strained if it is longer than the path by this many times the least radius. */
const DETOUR_RADII = 2;

/** A branch leaves its spine beside it, if the shapes are fine enough to show that. */
function poseAt(leg: PatternLeg, fork: Footstep): PlanPose {
  const { step } = fork;
  const asideM = isFine(leg) && isFine(step.post.spine.founder) ? pathAsideM(leg.path, fork) : 0;
  return { ...movedBy(step, step.headingRad, 0, asideM), headingRad: step.headingRad };
}

/** Along a leg's path from one fork to another. With none it starts with the path, or ends at `endM`. */
export function draftSpine(
  leg: PatternLeg,
  from: Footstep | undefined,
  to: Footstep | undefined,
  endM: number,
): SpineDraft {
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
  const { line, fairM } = fairLine(rough, {
    leastRadiusM: leastRadiusM + INNER_TRACK_M[standard.isTramway ? "tramway" : "railway"],
    toleranceM: clamp(leg.roughnessM, TOLERANCE_M.least, TOLERANCE_M.most),
    start,
    end,
  });

  const forkM = Math.min(rough.lengthM, FORK_RADII * standard.branchRadiusM);
  const firstM = start ? fairM(forkM) : 0;
  const lastM = end ? fairM(rough.lengthM - forkM) : line.lengthM;
  const tightest = curvaturesOf(line).reduce((most, curvature, point) => {
    const atM = line.startsM[point]!;
    return atM < firstM || atM > lastM ? Math.max(most, Math.abs(curvature)) : most;
  }, 0);
  const detourM = Math.max(firstM, line.lengthM - lastM) - forkM;
  return {
    line,
    strain: Math.max(tightest * leastRadiusM, detourM / (DETOUR_RADII * leastRadiusM)),
    fairM: (pathM) => fairM(lerp(0, rough.lengthM, (pathM - fromM) / (toM - fromM || 1))),
    fromM,
    toM,
  };
}
