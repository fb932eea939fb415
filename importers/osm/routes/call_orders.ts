/** Judges the order in which a relation lists its stops against the order that its track gives. */
import { apartM } from "../../network/maths/polyline.ts";
import { sum } from "../../network/maths/statistics.ts";
import type { GraphRun } from "../graph/route_stops.ts";
import { isRound, type MappedCall } from "./traced_calls.ts";

/** A pattern that starts this near the end of another is its way back. */
const SAME_END_M = 600;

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

export function reversalsIn(runs: readonly GraphRun[]): number {
  return runs.slice(1).filter(({ from }, index) => from.step !== runs[index]!.to.step).length;
}

/** A train that turns back more often than the track has legs has its stops out of order. */
export function reversalsAllowed(orders: readonly (readonly MappedCall[])[]): number {
  return Math.max(1, orders.length - 1);
}

/** The orders have all the stations between them, and each meets another. */
export function isOneRailway(orders: readonly (readonly MappedCall[])[], count: number): boolean {
  const reached = new Set(orders[0]?.map(({ site }) => site));
  for (const _ of orders) {
    for (const order of orders.filter((order) => order.some(({ site }) => reached.has(site)))) {
      for (const { site } of order) reached.add(site);
    }
  }
  return reached.size === count;
}

export function isWayBack(other: readonly MappedCall[], calls: readonly MappedCall[]): boolean {
  const last = calls.at(-1)!;
  const leaves = other.findIndex(({ site }) => site === last.site);
  const isRetraced = leaves >= 0 && other[leaves + 1]?.site === calls.at(-2)!.site;
  if (isRound(calls)) {
    const isOutAndBack = new Set(calls.map(({ site }) => site)).size < calls.length - 1;
    return isOutAndBack || isRetraced || (other !== calls && isRound(other));
  }
  return isRetraced || (other !== calls && apartM(other[0]!.stop, last.stop) < SAME_END_M &&
    other.some(({ stop }) => apartM(stop, calls[0]!.stop) < SAME_END_M));
}
