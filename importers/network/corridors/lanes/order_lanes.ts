/**
 * Puts the lanes at each post in order from left to right. Each strand in turn is threaded among
 * those before it, so that it crosses few of them and keeps to its side. Costs are in posts on the wrong side.
 */
import { rightOfM } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { Side } from "../../survey/choices.ts";
import { isWithSpine, type Post } from "../trace/spines.ts";
import { type Kinship, laneAfter, type Strand, type TrackLane } from "./lane.ts";
import { slotCosts } from "./slot_costs.ts";

/** The lanes at each post, from left to right as its spine runs. */
export type LaneOrder = ReadonlyMap<Post, readonly TrackLane[]>;

const CROSSING = 30;
/** Crossing on the way to a fork is a little worse than crossing at it. */
const EARLY_CROSSING = 32;
const CROSSING_BY_PLATFORM = 200;
const CLEAR_POSTS = 7;
const LOOK_POSTS = 12;

/** A place among a post's lanes, as how many of them are to its left. */
interface Slot {
  readonly left: number;
  readonly cost: number;
  readonly before: Slot | undefined;
}

/** As a train on the lane sees them. */
export function abreastOf(lane: TrackLane, order: LaneOrder): readonly TrackLane[] {
  const lanes = order.get(lane.step.post) ?? [];
  return isWithSpine(lane.step) ? lanes : lanes.toReversed();
}

/** For each lane beside this one, what becomes of it at the next post: its place there, or its side. */
function fatesOf(
  lane: TrackLane,
  others: readonly TrackLane[],
  nextOthers: readonly TrackLane[],
  next: TrackLane,
  way: "next" | "previous",
): (number | Side | undefined)[] {
  return others.map((other) => {
    const back = way === "next" ? "previous" : "next";
    const otherWay = other.step === lane.step ? way : back;
    const onward = other[otherWay].filter(({ strand }) => strand!.id <= other.strand!.id);
    const same = onward.find(({ strand }) => strand === other.strand) ?? onward[0];
    if (!same) return undefined;
    if (same.step.post === next.step.post) {
      return nextOthers.includes(same) ? nextOthers.indexOf(same) : undefined;
    }
    const ahead = laneAfter(next, way === "next" ? LOOK_POSTS : -LOOK_POSTS).step;
    const away = laneAfter(same, otherWay === "next" ? LOOK_POSTS : -LOOK_POSTS).step;
    return rightOfM(ahead, ahead.headingRad, away) > 0 ? "right" : "left";
  });
}

/** The cost of going from each slot at one lane to each at the next. */
function crossingCosts(
  from: TrackLane,
  to: TrackLane,
  order: LaneOrder,
): (fromLeft: number, toLeft: number) => number {
  const before = abreastOf(from, order);
  const after = abreastOf(to, order);
  const leaving = fatesOf(from, before, after, to, "next");
  const arriving = fatesOf(to, after, before, from, "previous");
  const isByPlatform = [...before, ...after].some(({ strand, index }) =>
    [-CLEAR_POSTS, 0, CLEAR_POSTS].some((posts) => strand!.lanes[index + posts]?.halt)
  );
  const earlyCost = isByPlatform ? CROSSING_BY_PLATFORM : EARLY_CROSSING;
  return (fromLeft, toLeft) => {
    let cost = 0;
    for (const [index, fate] of leaving.entries()) {
      if (fate === undefined || before[index] === from || after[fate as number] === to) continue;
      const isLeft = typeof fate === "number" ? fate < toLeft : fate === "left";
      if (isLeft !== index < fromLeft) cost += typeof fate === "number" ? earlyCost : CROSSING;
    }
    for (const [index, fate] of arriving.entries()) {
      if (typeof fate === "string" && (fate === "left") !== index < toLeft) cost += CROSSING;
    }
    return cost;
  };
}

function thread(
  lanes: readonly TrackLane[],
  ends: Pick<Strand, "from" | "to">,
  order: Map<Post, TrackLane[]>,
  costsOf: (lane: TrackLane, others: readonly TrackLane[]) => number[],
): void {
  const isPlaced = (lane: TrackLane | undefined): lane is TrackLane =>
    !!lane && abreastOf(lane, order).includes(lane);
  const from = isPlaced(ends.from) ? [ends.from] : [];
  const all = [...from, ...lanes, ...isPlaced(ends.to) ? [ends.to] : []];
  let slots: Slot[] = [];
  for (const [index, lane] of all.entries()) {
    const others = abreastOf(lane, order);
    const own = others.indexOf(lane);
    const crossing = index > 0 ? crossingCosts(all[index - 1]!, lane, order) : undefined;
    const earlier = slots;
    const costs = own >= 0 ? [] : costsOf(lane, others);
    slots = (own >= 0 ? [own, own + 1] : [...costs.keys()]).map((left) => {
      const costFrom = (slot: Slot): number => slot.cost + crossing!(slot.left, left);
      const before = minBy(earlier, costFrom);
      const cost = (before ? costFrom(before) : 0) + (costs[left] ?? 0);
      return { left, cost, before };
    });
  }
  let slot = minBy(slots, ({ cost }) => cost);
  for (let index = all.length - 1; slot; index--, slot = slot.before) {
    const lane = all[index]!;
    if (index < from.length || index >= from.length + lanes.length) continue;
    const row = order.get(lane.step.post) ?? [];
    const left = isWithSpine(lane.step) ? slot.left : row.length - slot.left;
    order.set(lane.step.post, row.toSpliced(left, 0, lane));
  }
}

export function orderLanes(strands: readonly Strand[], keeps: Side, isKin: Kinship): LaneOrder {
  const order = new Map<Post, TrackLane[]>();
  const costsOf = (lane: TrackLane, others: readonly TrackLane[]): number[] =>
    slotCosts(lane, others, keeps, isKin);
  for (const { lanes, from, to } of strands) {
    // A strand that comes back beside itself is threaded in parts.
    const posts = new Set<Post>();
    let first = 0;
    for (let index = 0; index <= lanes.length; index++) {
      const post = lanes[index]?.step.post;
      if (!post || posts.has(post)) {
        const ends = { from: lanes[first - 1] ?? from, to: post ? undefined : to };
        thread(lanes.slice(first, index), ends, order, costsOf);
        posts.clear();
        first = index;
      }
      if (post) posts.add(post);
    }
  }
  return order;
}
