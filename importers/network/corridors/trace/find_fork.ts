/** Where a leg that leaves a spine should do so. Seen backwards, it is also where one should join. */
import { type Polyline, rightOfM, turnRad } from "../../maths/polyline.ts";
import type { PatternLeg } from "./legs.ts";
import { type Footstep, POST_M, postsIn } from "./spines.ts";

/** A path runs beside a spine where its offset changes by less than this in so many posts, and it is not askew. */
const BESIDE = { changeM: 0.8, posts: 3, askewRad: 0.09 };
const FURTHEST_BACK_M = 400;
const SHARPEST_CORNER_RAD = 2.4;
/** From a platform's end to a switch. */
const CLEAR_M = 30;
/**
 * A branch is made to leave after a platform if that takes it no further than this from its shape,
 * or further where it has shared the line from the station before.
 */
const DRAWN_ASIDE = { mostM: 10, mostRad: 0.25, toShareM: 40 };

/** How far to the right of a step's rough place a path lies, near a place on it. */
export function pathAsideM(path: Polyline, { step, atM }: Footstep): number {
  const { rough } = step.post;
  const nearest = path.nearest(rough, atM - 4 * POST_M, atM + 4 * POST_M);
  return rightOfM(rough, step.roughHeadingRad, path.at(nearest.atM));
}

/** Whether a switch here would be along one of the leg's platforms. */
export function isAtPlatform({ stops, platformM }: PatternLeg, { atM }: Footstep): boolean {
  return stops.some((stop) => Math.abs(stop.atM - atM) < platformM / 2 + CLEAR_M / 2);
}

/** The path can be reached from here by a curve that is easy enough. */
function hasRoom({ path, standard }: PatternLeg, { step, atM }: Footstep): boolean {
  const radiusM = standard.branchRadiusM;
  for (let aheadM = POST_M; aheadM <= 2.5 * radiusM; aheadM += POST_M) {
    const cornerRad = Math.abs(turnRad(step.headingRad, path.headingAt(atM + aheadM, POST_M / 2)));
    const neededM = radiusM * Math.tan(Math.min(SHARPEST_CORNER_RAD, cornerRad) / 2);
    if (neededM > aheadM) return false;
  }
  return true;
}

function isNearPath(path: Polyline, footstep: Footstep): boolean {
  const askewRad = turnRad(footstep.step.headingRad, path.headingAt(footstep.atM, 2 * POST_M));
  return Math.abs(pathAsideM(path, footstep)) < DRAWN_ASIDE.mostM &&
    Math.abs(askewRad) < DRAWN_ASIDE.mostRad;
}

function carriedOn(followed: readonly Footstep[], toM: number): Footstep[] {
  const longer = followed.filter(({ atM }, index) => index === 0 || atM <= toM);
  for (let last = longer.at(-1)!; last.atM < toM && last.step.onward[0]; last = longer.at(-1)!) {
    longer.push({ step: last.step.onward[0], atM: last.atM + POST_M });
  }
  return longer;
}

/** The stretch that was followed, cut back or carried on to the fork. At least `kept` steps stay. */
export function upToFork(
  leg: PatternLeg,
  followed: readonly Footstep[],
  kept: number,
): Footstep[] {
  const { path, standard, isGuessed, platformM } = leg;
  const least = Math.max(kept - 1, followed.length - 1 - postsIn(FURTHEST_BACK_M));
  const isBeside = (index: number): boolean => {
    const earlier = followed[Math.max(0, index - BESIDE.posts)]!;
    const changeM = pathAsideM(path, followed[index]!) - pathAsideM(path, earlier);
    const { step, atM } = followed[index]!;
    const abreastM = path.nearest(step, atM - 4 * POST_M, atM + 4 * POST_M).atM;
    const askewRad = turnRad(step.headingRad, path.headingAt(abreastM, POST_M));
    return Math.abs(changeM) < BESIDE.changeM + leg.roughnessM / 2 &&
      Math.abs(askewRad) < BESIDE.askewRad;
  };
  let fork = followed.length - 1;
  while (fork > least && !(isBeside(fork) && hasRoom(leg, followed[fork]!))) fork--;
  const natural = followed.slice(0, fork + 1);
  if (standard.isTramway && !isGuessed) return natural;

  const clearM = platformM / 2 + CLEAR_M;
  const stop = leg.stops.findLastIndex(({ atM }) => atM <= followed.at(-1)!.atM + 2 * POST_M);
  const stopM = leg.stops[stop]?.atM;
  const nextM = leg.stops[stop + 1]?.atM;
  if (stopM === undefined || nextM === undefined) return natural;
  const spareM = (nextM - stopM) / 2 - clearM;
  const forkM = natural.at(-1)!.atM;
  if (isGuessed && spareM > standard.flyoverM && forkM < stopM + clearM + standard.flyoverM) {
    const longer = carriedOn(followed, stopM + clearM + standard.flyoverM);
    if (isNearPath(path, longer.at(-1)!)) return longer;
  }
  if (spareM < 0 || forkM >= stopM + clearM) return natural;
  const longer = carriedOn(followed, stopM + clearM);
  const last = longer.at(-1)!;
  const { founder } = last.step.post.spine;
  const isShared = Math.abs(pathAsideM(path, last)) < DRAWN_ASIDE.toShareM &&
    founder.line.mode === leg.line.mode &&
    [stop, stop - 1].every((at) => founder.stops.some(({ site }) => site === leg.stops[at]?.site));
  return isShared || isNearPath(path, last) ? longer : natural;
}
