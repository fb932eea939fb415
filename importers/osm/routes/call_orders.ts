/** Judges the order in which a relation lists its stops against the order that its track gives. */
import { apartM } from "../../network/maths/polyline.ts";
import { minBy, sum } from "../../network/maths/statistics.ts";
import type { GraphRun } from "../graph/route_stops.ts";
import { lengthOfStepsM, type TrackStep } from "../graph/map_graph.ts";
import { isRound, type MappedCall } from "./traced_calls.ts";

/** A pattern that starts this near the end of another is its way back. */
const SAME_END_M = 600;
/** A run takes this share of its steps only once, and is no longer than its ways twice over, and a little. */
const FRESH_SHARE = 0.9;
const MOST_TIMES_WAYS = 2.1;
const TANGLED_TIMES = 1.25;
const REACHED_SHARE = 0.9;

export function isEachOnce(order: readonly MappedCall[], count: number): boolean {
  return order.length > 1 && new Set(order.map(({ site }) => site)).size === count &&
    order.length === count + Number(isRound(order));
}

/** Most of a relation's stops are in the order of travel. A ring starts where the relation does. */
export function inDirectionOf(
  order: readonly MappedCall[],
  listed: readonly MappedCall[],
): MappedCall[] {
  const places = listed.map((call) => order.findIndex(({ site }) => site === call.site));
  const rises = sum(places.slice(1).map((place, index) => Math.sign(place - places[index]!)));
  const first = places[0]!;
  const turned = isRound(order)
    ? [...order.slice(first, -1), ...order.slice(0, first + 1)]
    : [...order];
  return rises < 0 ? turned.reverse() : turned;
}

/** Stops that are out of order make a train run to and fro, or turn back more often than its track has legs. */
export function followsWays(
  runs: readonly GraphRun[],
  edges: readonly TrackStep[],
  legs: number,
): boolean {
  const reversals = runs.slice(1).filter(({ from }, index) => from.step !== runs[index]!.to.step);
  const steps = runs.flatMap((run) => run.steps.slice(1));
  return reversals.length <= Math.max(1, legs - 1) &&
    new Set(steps).size > FRESH_SHARE * steps.length &&
    lengthOfStepsM(steps) < MOST_TIMES_WAYS * lengthOfStepsM(edges);
}

function lengthOfM(calls: readonly MappedCall[]): number {
  return sum(calls.slice(1).map(({ stop }, index) => apartM(calls[index]!.stop, stop)));
}

/** As they are listed; or, if that is far longer, from each station to the nearest that is left. */
export function untangled(
  listed: readonly MappedCall[],
  isOrdered: boolean,
): readonly MappedCall[] {
  const each = [...new Map(listed.map((call) => [call.site, call])).values()];
  const shortest = minBy(
    each.map((first) => {
      const order = [first];
      const left = new Set(each);
      while (left.delete(order.at(-1)!) && left.size > 0) {
        order.push(minBy(left, ({ stop }) => apartM(stop, order.at(-1)!.stop))!);
      }
      return order;
    }),
    lengthOfM,
  )!;
  if (!isOrdered) return shortest;
  const times = each.length < listed.length ? 2 * TANGLED_TIMES : TANGLED_TIMES;
  return lengthOfM(listed) > times * lengthOfM(shortest) ? inDirectionOf(shortest, listed) : listed;
}

/** The orders have nearly all the stations between them, and each meets another. */
export function isOneRailway(orders: readonly (readonly MappedCall[])[], count: number): boolean {
  const reached = new Set(orders[0]?.map(({ site }) => site));
  for (const _ of orders) {
    for (const order of orders.filter((order) => order.some(({ site }) => reached.has(site)))) {
      for (const { site } of order) reached.add(site);
    }
  }
  return reached.size >= REACHED_SHARE * count;
}

function retraces(other: readonly MappedCall[], calls: readonly MappedCall[]): boolean {
  const isRetraced = ({ site }: MappedCall, index: number): boolean =>
    other.some((call, at) => call.site === site && other[at + 1]?.site === calls[index]!.site);
  return calls.slice(1).filter(isRetraced).length > calls.length / 2;
}

/** The one goes back from where the other ends to where it starts, or round its ring the other way. */
export function isWayBack(other: readonly MappedCall[], calls: readonly MappedCall[]): boolean {
  if (isRound(calls)) {
    const isOutAndBack = new Set(calls.map(({ site }) => site)).size < calls.length - 1;
    return isOutAndBack || retraces(other, calls);
  }
  const [leaves, arrives] = [calls.at(-1)!, calls[0]!].map(({ stop }) => {
    const nearest = minBy(other, (call) => apartM(call.stop, stop))!;
    return apartM(nearest.stop, stop) < SAME_END_M ? other.indexOf(nearest) : Number.NaN;
  });
  return leaves! < arrives!;
}

/** As where each direction is a route of its own. */
export function hasSwappedEnds(
  other: readonly MappedCall[],
  calls: readonly MappedCall[],
): boolean {
  return isWayBack(other, calls) && isWayBack(calls, other);
}
