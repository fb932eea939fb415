/**
 * Puts the lanes at each post in order from left to right. Each strand in turn is threaded among
 * those before it, so that it crosses few of them and keeps to its side. Costs are in posts on the wrong side.
 */
import { rightOfM } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { Side } from "../../survey/choices.ts";
import { isWithSpine, type Post } from "../trace/spines.ts";
import type { Kinship, Lane, Strand } from "./lane.ts";
import { laneAfter } from "./lead_switches.ts";

/** The lanes at each post, from left to right as its spine runs. */
export type LaneOrder = ReadonlyMap<Post, readonly Lane[]>;

const CROSSING = 30;
/** Crossing on the way to a fork is a little worse than crossing at it. */
const EARLY_CROSSING = 32;
const CROSSING_BY_PLATFORM = 200;
const CLEAR_POSTS = 7;
const WRONG_SIDE = 4;
const AMONG_STRANGERS = 2;
const AGAINST_SHAPE = 0.5;
const LOCAL_INSIDE = 1;
/** Shapes that are nearer together than this do not say which is on which side. */
const TELLING_M = 2.5;
const LOOK_POSTS = 12;

/** A place among a post's lanes, as how many of them are to its left. */
interface Slot {
  readonly left: number;
  readonly cost: number;
  readonly before: Slot | undefined;
}

/** As a train on the lane sees them. */
export function abreastOf(lane: Lane, order: LaneOrder): readonly Lane[] {
  const lanes = order.get(lane.step.post) ?? [];
  return isWithSpine(lane.step) ? lanes : lanes.toReversed();
}

/** Above 0 if the lane belongs to the right of the other. */
function leaning(lane: Lane, other: Lane, keeps: Side, isKin: Kinship): number {
  const outward = keeps === "right" ? 1 : -1;
  const isOpposed = other.step !== lane.step;
  const apartM = lane.wantedM - (isOpposed ? -other.wantedM : other.wantedM);
  const shown = Math.abs(apartM) > TELLING_M ? Math.sign(apartM) : 0;
  if (!isKin(lane.leg.line, other.leg.line)) return AGAINST_SHAPE * shown;
  if (isOpposed) return shown && lane.leg.standard.isTramway ? shown : WRONG_SIDE * outward;
  return LOCAL_INSIDE * outward * (Number(!!lane.halt) - Number(!!other.halt));
}

function slotCost(
  lane: Lane,
  others: readonly Lane[],
  left: number,
  keeps: Side,
  isKin: Kinship,
): number {
  let cost = 0;
  for (const [index, other] of others.entries()) {
    cost += Math.max(0, leaning(lane, other, keeps, isKin) * (index < left ? -1 : 1));
  }
  const row = others.toSpliced(left, 0, lane);
  for (let index = 1; index < row.length; index++) {
    if (!isKin(row[index - 1]!.leg.line, row[index]!.leg.line)) cost += AMONG_STRANGERS;
  }
  return cost;
}

/** For each lane beside this one, what becomes of it at the next post: its place there, or its side. */
function fatesOf(
  lane: Lane,
  others: readonly Lane[],
  nextOthers: readonly Lane[],
  next: Lane,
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
    const ahead = laneAfter(next, way, LOOK_POSTS).step;
    const away = laneAfter(same, otherWay, LOOK_POSTS).step;
    return rightOfM(ahead, ahead.headingRad, away) > 0 ? "right" : "left";
  });
}

/** The cost of going from each slot at one lane to each at the next. */
function crossingCosts(
  from: Lane,
  to: Lane,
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
  lanes: readonly Lane[],
  ends: Pick<Strand, "from" | "to">,
  order: Map<Post, Lane[]>,
  costOf: (lane: Lane, others: readonly Lane[], left: number) => number,
): void {
  const isPlaced = (lane: Lane | undefined): lane is Lane =>
    !!lane && abreastOf(lane, order).includes(lane);
  const from = isPlaced(ends.from) ? [ends.from] : [];
  const all = [...from, ...lanes, ...isPlaced(ends.to) ? [ends.to] : []];
  let slots: Slot[] = [];
  for (const [index, lane] of all.entries()) {
    const others = abreastOf(lane, order);
    const own = others.indexOf(lane);
    const crossing = index > 0 ? crossingCosts(all[index - 1]!, lane, order) : undefined;
    const earlier = slots;
    slots = (own >= 0 ? [own, own + 1] : [...others.keys(), others.length]).map((left) => {
      const costFrom = (slot: Slot): number => slot.cost + crossing!(slot.left, left);
      const before = minBy(earlier, costFrom);
      const cost = (before ? costFrom(before) : 0) + (own >= 0 ? 0 : costOf(lane, others, left));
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
  const order = new Map<Post, Lane[]>();
  const costOf = (lane: Lane, others: readonly Lane[], left: number): number =>
    slotCost(lane, others, left, keeps, isKin);
  for (const { lanes, from, to } of strands) {
    // A strand that comes back beside itself is threaded in parts.
    const posts = new Set<Post>();
    let first = 0;
    for (let index = 0; index <= lanes.length; index++) {
      const post = lanes[index]?.step.post;
      if (!post || posts.has(post)) {
        const ends = { from: lanes[first - 1] ?? from, to: post ? undefined : to };
        thread(lanes.slice(first, index), ends, order, costOf);
        posts.clear();
        first = index;
      }
      if (post) posts.add(post);
    }
  }
  return order;
}
