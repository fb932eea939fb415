/** Takes a leg along the spines, and makes new ones where it leaves them. */
import { apartM, type PlanPose, turnRad } from "../../maths/polyline.ts";
import { draftSpine } from "./draft_spine.ts";
import { isAtPlatform, upToFork } from "./find_fork.ts";
import { followSpines } from "./follow_spines.ts";
import type { PatternLeg } from "./legs.ts";
import { PointGrid } from "./point_grid.ts";
import {
  type Footstep,
  opposite,
  POST_M,
  postsIn,
  type SpineDraft,
  type Spines,
} from "./spines.ts";

/** Each try at a strained spine starts this many branch radii further back. */
const CUT_BACK = 0.6;
const MOST_TRIES = 6;
/** It is kept if its strain is less than this share of the best so far. */
const WORTH_CUTTING = { atPlatform: 0.65, elsewhere: 0.95 };
/** Each time that a leg comes back beside itself, it is followed again. */
const MOST_RETURNS = 12;

function backwards(leg: PatternLeg, stretch: readonly Footstep[]): Footstep[] {
  const { lengthM } = leg.path;
  return stretch.map(({ step, atM }) => ({ step: opposite(step), atM: lengthM - atM })).reverse();
}

function reversed(leg: PatternLeg): PatternLeg {
  const stops = leg.stops.map((stop) => ({ ...stop, atM: leg.path.lengthM - stop.atM }));
  return { ...leg, path: leg.path.reversed(), stops: stops.reverse() };
}

/** Where a part of a path has come back to run beside itself, as after a loop. */
function returnM({ path, standard }: PatternLeg, fromM: number, toM: number): number | undefined {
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

/** Adds a spine from the end of the walk to the stretch ahead. Either is cut back if that eases it. */
function bridge(
  leg: PatternLeg,
  walk: Footstep[],
  ahead: Footstep[],
  endM: number,
  spines: Spines,
): void {
  const cutBack = (footsteps: readonly Footstep[], tries: number): number =>
    Math.max(
      0,
      Math.min(footsteps.length - 1, tries * postsIn(CUT_BACK * leg.standard.branchRadiusM)),
    );
  let best: { draft: SpineDraft; tries: number } | undefined;
  for (let tries = 0; tries < MOST_TRIES && (!best || best.draft.strain > 1); tries++) {
    const from = walk.at(-1 - cutBack(walk, tries));
    const to = ahead[cutBack(ahead, tries)];
    const draft = draftSpine(leg, from, to, endM);
    const isInWay = (fork?: Footstep, first?: Footstep): boolean =>
      !!fork && isAtPlatform(leg, fork) && !isAtPlatform(leg, first!);
    const isBlocking = isInWay(from, walk.at(-1)) || isInWay(to, ahead[0]);
    const worth = isBlocking ? WORTH_CUTTING.atPlatform : WORTH_CUTTING.elsewhere;
    if (!best || draft.strain < worth * best.draft.strain) best = { draft, tries };
  }
  const { draft, tries } = best!;
  walk.length -= cutBack(walk, tries);
  ahead.splice(0, cutBack(ahead, tries));
  for (const footstep of spines.add(leg, draft, walk.at(-1)?.step, ahead[0]?.step)) {
    walk.push(footstep);
  }
}

/** Gives nothing if it stopped where the leg came back beside itself. */
function bridgeGaps(leg: PatternLeg, spines: Spines, mayStop: boolean): Footstep[] | undefined {
  const [first, ...rest] = followSpines(leg, spines);
  const walk: Footstep[] = [];
  let before = first!;
  for (const [index, followed] of rest.entries()) {
    for (const footstep of before.length > 0 ? upToFork(leg, before, 1) : []) walk.push(footstep);
    const kept = index === rest.length - 1 ? 1 : Math.ceil(followed.length / 2);
    const gapEndM = followed[0]?.atM ?? leg.endM;
    const backM = mayStop ? returnM(leg, before.at(-1)?.atM ?? 0, gapEndM) : undefined;
    if (backM !== undefined) {
      bridge(leg, walk, [], backM, spines);
      return undefined;
    }
    before = followed.length > 0
      ? backwards(leg, upToFork(reversed(leg), backwards(leg, followed), kept))
      : [];
    bridge(leg, walk, before, leg.path.lengthM, spines);
  }
  return walk.concat(before);
}

/** Its steps, each of which follows from the one before, from about its first stop to its last. */
export function traceLeg(leg: PatternLeg, spines: Spines): Footstep[] {
  for (let returns = 0;; returns++) {
    const walk = bridgeGaps(leg, spines, returns < MOST_RETURNS);
    if (walk) return walk;
  }
}
