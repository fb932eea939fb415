/**
 * Moves each switch back from where its tracks part, and lays the branch beside the main line from
 * there: far enough to change lanes, to climb over the other tracks, and to be clear of platforms.
 */
import { rightOfM } from "../../maths/polyline.ts";
import type { Side } from "../../survey/choices.ts";
import { opposite, POST_M, postsIn, type Step } from "../trace/spines.ts";
import { connect, type Lane, type LaneMaker, type Run } from "./lane.ts";

/** Which way a branch goes is judged this many posts after its fork. */
const LOOK_POSTS = 15;
/** A change of lanes has this share of a turnout on each side of it. */
const CHANGE_SHARE = 0.6;

/** Connects the lanes afresh, and marks their platforms. Gives all that are used, in order. */
function reconnect(runs: readonly Run[]): Lane[] {
  const byId: Lane[] = [];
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
  return used;
}

type Way = "next" | "previous";

export function laneAfter(lane: Lane, way: Way, count: number): Lane {
  let last = lane;
  for (let step = 0; step < count; step++) last = last[way][0] ?? last;
  return last;
}

function leadPosts(
  fork: Lane,
  branch: Lane,
  way: Way,
  keeps: Side,
  opposed: ReadonlySet<Step>,
): number {
  const { turnoutM, flyoverM } = branch.leg.standard;
  const main = fork[way][0]!;
  if (main.step === branch.step) return postsIn(CHANGE_SHARE * turnoutM);
  const ahead = laneAfter(main, way, LOOK_POSTS).step;
  const isRight = rightOfM(ahead, ahead.headingRad, laneAfter(branch, way, LOOK_POSTS).step) > 0;
  const isAcross = isRight !== (keeps === "right");
  const isCrossed = opposed.has(opposite(main.step)) || opposed.has(opposite(branch.step));
  return isAcross && isCrossed ? postsIn(flyoverM) : 0;
}

/** How many lanes before a fork the switch can be, at least so many. */
function clearPosts(lanes: readonly Lane[], fork: number, least: number): number {
  const turnout = postsIn(lanes[fork]!.leg.standard.turnoutM);
  const isClear = (posts: number): boolean =>
    lanes.slice(fork - posts, Math.min(fork, fork - posts + turnout) + 1).every((it) => !it.halt);
  let posts = least;
  while (posts <= fork && !isClear(posts)) posts++;
  return posts;
}

function leadForks(runs: readonly Run[], way: Way, keeps: Side, maker: LaneMaker): void {
  const steps = new Set(reconnect(runs).map(({ step }) => step));
  const leads = new Map<string, Map<Lane, Lane>>();
  for (const run of runs) {
    const lanes = way === "next" ? [...run.lanes] : run.lanes.toReversed();
    for (let index = lanes.length - 2; index >= 0; index--) {
      const fork = lanes[index]!;
      const branch = lanes[index + 1]!;
      if (fork[way][0] === branch) continue;
      const key = `${fork.id} ${branch.id}`;
      const copies = leads.get(key) ?? new Map<Lane, Lane>();
      leads.set(key, copies);
      const posts = clearPosts(lanes, index, leadPosts(fork, branch, way, keeps, steps));
      const first = Math.max(0, index - posts + 1);
      for (let at = first; at <= index; at++) {
        const lane = lanes[at]!;
        if (!copies.has(lane)) copies.set(lane, maker.make(lane.step, run.leg, lane.wantedM, true));
        run.lanes[way === "next" ? at : lanes.length - 1 - at] = copies.get(lane)!;
      }
    }
  }
}

/** Gives every lane that is then used. */
export function leadSwitches(runs: readonly Run[], keeps: Side, maker: LaneMaker): Lane[] {
  leadForks(runs, "next", keeps, maker);
  leadForks(runs, "previous", keeps, maker);
  return reconnect(runs);
}
