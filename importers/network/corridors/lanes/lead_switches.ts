/**
 * Moves each switch back from where its tracks part, and lays the branch beside the main line from
 * there: far enough to change lanes, to climb over the other tracks, and to be clear of platforms.
 */
import { rightOfM } from "../../maths/polyline.ts";
import type { Side } from "../../survey/choices.ts";
import { opposite, POST_M, postsIn, type Step } from "../trace/spines.ts";
import { chainStrands } from "./chain_strands.ts";
import {
  connect,
  laneAfter,
  type LaneMaker,
  type Run,
  type Strand,
  type TrackLane,
} from "./lane.ts";

/** Which way a branch goes is judged this many posts after its fork. */
const LOOK_POSTS = 15;
/** A change of lanes has this share of a turnout on each side of it. */
const CHANGE_SHARE = 0.75;
/** A lead may make new switches, which the next round looks at. */
const ROUNDS = 3;
/** A switch moves less than this far for the sake of another. */
const SHUFFLE_POSTS = 4;

function withFirst(lanes: TrackLane[], first: TrackLane | undefined): TrackLane[] {
  return first && lanes.length > 1 ? [first, ...lanes.filter((lane) => lane !== first)] : lanes;
}

/** Connects the lanes afresh, and marks their platforms. Where track parts, the main line comes first. */
function reconnect(runs: readonly Run[]): Strand[] {
  const byId: TrackLane[] = [];
  for (const { lanes } of runs) for (const lane of lanes) byId[lane.id] = lane;
  const used = byId.filter(() => true);
  for (const lane of used) {
    lane.next = [];
    lane.previous = [];
    lane.halt = undefined;
  }
  for (const { lanes, calls } of runs) {
    for (let index = 1; index < lanes.length; index++) connect(lanes[index - 1]!, lanes[index]!);
    for (const { halt, index } of calls) {
      const half = Math.ceil(halt.lengthM / 2 / POST_M);
      for (const lane of lanes.slice(Math.max(0, index - half), index + half + 1)) lane.halt = halt;
    }
  }
  for (const { next, previous } of used) {
    next.sort((a, b) => a.id - b.id);
    previous.sort((a, b) => a.id - b.id);
  }
  const strands = chainStrands(used);
  for (const { lanes } of strands) {
    for (const [index, lane] of lanes.entries()) {
      lane.next = withFirst(lane.next, lanes[index + 1]);
      lane.previous = withFirst(lane.previous, lanes[index - 1]);
    }
  }
  return strands;
}

type Way = "next" | "previous";

/** How much longer a branch must be at this end, if it joins another track too soon to get there smoothly. */
function lackingPosts(fork: TrackLane, branch: TrackLane, way: Way): number {
  const { from, to, lanes } = branch.strand!;
  const isEnd = (way === "next" ? from : to) === fork &&
    branch === lanes.at(way === "next" ? 0 : -1);
  if (!isEnd) return changePosts(branch);
  const isBetweenSwitches = !!from && !!to && !branch.leg.standard.isTramway;
  return isBetweenSwitches
    ? Math.min(changePosts(branch), 2 * changePosts(branch) - lanes.length)
    : 0;
}

function changePosts({ leg }: TrackLane): number {
  return postsIn(CHANGE_SHARE * leg.standard.turnoutM);
}

/** How far back a switch should first be moved, given the lanes at each step. */
function leadPosts(
  fork: TrackLane,
  branch: TrackLane,
  way: Way,
  keeps: Side,
  lanesAt: ReadonlyMap<Step, readonly TrackLane[]>,
): number {
  const main = fork[way][0]!;
  if (main.step === branch.step) return changePosts(branch);
  const posts = way === "next" ? LOOK_POSTS : -LOOK_POSTS;
  const ahead = laneAfter(main, posts).step;
  const isRight = rightOfM(ahead, ahead.headingRad, laneAfter(branch, posts).step) > 0;
  const isAcross = isRight !== (keeps === "right");
  const hasOpposite = lanesAt.has(opposite(main.step)) || lanesAt.has(opposite(branch.step));
  // Which of several lanes lies outermost is not yet known.
  const hasNeighbour = [fork, main, branch].some(({ step }) => lanesAt.get(step)!.length > 1);
  return (isAcross && hasOpposite) || hasNeighbour ? postsIn(branch.leg.standard.flyoverM) : 0;
}

/** How many lanes before a fork give so many to climb on, since those at a platform are level. */
function rampPosts(lanes: readonly TrackLane[], fork: number, climbing: number): number {
  let posts = 0;
  for (let left = climbing; left > 0; posts++) if (!lanes[fork - posts]?.halt) left--;
  return posts;
}

/** How many lanes before a fork its switch can be, clear of platforms and other switches. */
function clearPosts(lanes: readonly TrackLane[], fork: number, way: Way, least: number): number {
  const turnout = postsIn(lanes[fork]!.leg.standard.turnoutM);
  const isClear = (posts: number): boolean =>
    lanes.slice(fork - posts, Math.min(fork, fork - posts + turnout) + 1).every(({ halt }) =>
      !halt
    );
  const isAlone = (posts: number): boolean => {
    const { next, previous, [way]: onward } = lanes[fork - posts]!;
    return posts === 0
      ? onward[1] === lanes[fork + 1] && next.length + previous.length - onward.length <= 1
      : next.length <= 1 && previous.length <= 1;
  };
  let posts = least;
  while (posts <= fork && !isClear(posts)) posts++;
  const tries = Array.from({ length: SHUFFLE_POSTS }, (_, more) => posts + more);
  return tries.find((posts) => posts <= fork && isClear(posts) && isAlone(posts)) ?? posts;
}

/** Says whether any switch was moved. */
function leadForks(
  runs: readonly Run[],
  way: Way,
  maker: LaneMaker,
  wantedPosts: (fork: TrackLane, branch: TrackLane) => number,
): boolean {
  const leads = new Map<string, Map<TrackLane, TrackLane>>();
  for (const run of runs) {
    const lanes = way === "next" ? [...run.lanes] : run.lanes.toReversed();
    for (let index = lanes.length - 2; index >= 0; index--) {
      const fork = lanes[index]!;
      const branch = lanes[index + 1]!;
      if (fork[way][0] === branch) continue;
      const wanted = wantedPosts(fork, branch);
      const isFlyover = fork[way][0]!.step !== branch.step;
      const least = Math.max(
        lackingPosts(fork, branch, way),
        isFlyover ? rampPosts(lanes, index, wanted) : wanted,
      );
      const posts = clearPosts(lanes, index, way, least);
      if (posts === 0) continue;
      const key = `${fork.id} ${branch.id}`;
      const copies = leads.get(key) ?? new Map<TrackLane, TrackLane>();
      leads.set(key, copies);
      for (let at = Math.max(0, index - posts + 1); at <= index; at++) {
        const lane = lanes[at]!;
        if (!copies.has(lane)) copies.set(lane, maker.make(lane.step, run.leg, lane.wantedM, true));
        run.lanes[way === "next" ? at : lanes.length - 1 - at] = copies.get(lane)!;
      }
    }
  }
  return leads.size > 0;
}

export function leadSwitches(runs: readonly Run[], keeps: Side, maker: LaneMaker): Strand[] {
  let strands = reconnect(runs);
  const lanesAt = Map.groupBy(strands.flatMap(({ lanes }) => lanes), ({ step }) => step);
  for (let round = 0; round < ROUNDS; round++) {
    for (const way of ["next", "previous"] as const) {
      const wantedPosts = (fork: TrackLane, branch: TrackLane): number =>
        round === 0 ? leadPosts(fork, branch, way, keeps, lanesAt) : 0;
      if (leadForks(runs, way, maker, wantedPosts)) strands = reconnect(runs);
    }
  }
  return strands;
}
