/** The order of a route's stations, as its track gives it. */
import { minBy, sum } from "../../network/maths/statistics.ts";
import type { StationSite } from "../../network/survey/survey.ts";
import { reversedTrace, type Trace } from "../graph/trace_tracks.ts";
import { lengthOfStepsM, type MapGraph, type TrackStep } from "../graph/map_graph.ts";
import type { MapTraffic } from "../graph/traffic.ts";
import type { MappedStop } from "./mapped_stops.ts";
import type { Variant } from "./read_routes.ts";

/** A stop that a pattern makes. */
export interface MappedCall {
  readonly site: StationSite;
  readonly stop: MappedStop;
}

export interface DirectedTrace extends Trace {
  /** Most of it is tagged as run that way. */
  readonly isSure: boolean;
}

const SURE_SHARE = 0.5;
const FURTHEST_M = 250;
/** A station is on each of the route's tracks that is no more than this further from it than the nearest. */
const FURTHER_M = 70;
/** Stops that lie within this distance along a track are one, whatever their names. */
const SAME_PLACE_M = 50;

/** The way that its tags or its roles say, or else on the side that trains keep to. */
export function directed(
  trace: Trace,
  traffic: MapTraffic,
  { directions }: Variant,
): DirectedTrace {
  const shareOf = (voteOf: (step: TrackStep) => number): number =>
    sum(trace.steps.map((step) => voteOf(step) * step.lengthM)) / lengthOfStepsM(trace.steps);
  const said = shareOf(({ way, sense }) =>
    (way.direction || (directions?.get(way.element!) ?? 0)) * sense
  );
  const forward = said ||
    shareOf((step) => traffic.sides.of(step)) * (traffic.keeps === "right" ? 1 : -1);
  return { ...forward < 0 ? reversedTrace(trace) : trace, isSure: Math.abs(said) > SURE_SHARE };
}

/** For each trace, the calls that it passes, in order. A ring's first is its last again. */
export function callsAlong(
  graph: MapGraph,
  traces: readonly Trace[],
  calls: readonly MappedCall[],
): MappedCall[][] {
  const traced = new Set(traces.flatMap(({ steps }) => steps.flatMap((step) => [step, step.back])));
  const spots = calls.flatMap((call) => {
    const near = graph.near(call.stop, FURTHEST_M).filter(({ step }) => traced.has(step));
    return near.filter(({ awayM }) => awayM <= near[0]!.awayM + FURTHER_M)
      .map((spot) => ({ ...spot, call }));
  });
  const spotsOn = Map.groupBy(spots, ({ step }) => step);
  return traces.map(({ steps, isRing }) => {
    let runM = 0;
    const passed = steps.flatMap((step) => {
      const startM = runM;
      runM += step.lengthM;
      return [...spotsOn.get(step) ?? [], ...spotsOn.get(step.back) ?? []].map((spot) => ({
        ...spot,
        atM: startM + (spot.step === step ? spot.alongM : step.lengthM - spot.alongM),
      }));
    }).sort((a, b) => a.atM - b.atM);
    const kept: typeof passed = [];
    for (const spot of passed) {
      const last = kept.at(-1);
      const isSame = last &&
        (last.call.site === spot.call.site || spot.atM - last.atM < SAME_PLACE_M);
      if (!isSame) kept.push(spot);
      else if (spot.awayM < last.awayM) kept[kept.length - 1] = spot;
    }
    const order = kept.map(({ call }) => call);
    if (!isRing || order.length < 2) return order;
    return [...order.at(-1)!.site === order[0]!.site ? order.slice(0, -1) : order, order[0]!];
  });
}

/** The call in the middle of the tightest loop that brings the train back to a station. */
function foldOf(order: readonly MappedCall[], mostCalls: number): number | undefined {
  const loops = order.flatMap(({ site }, first) => {
    const again = order.findIndex((other, index) => index > first && other.site === site);
    return again > 0 && again - first <= mostCalls ? [{ first, again }] : [];
  });
  const tightest = minBy(loops, ({ first, again }) => again - first);
  return tightest && Math.floor((tightest.first + tightest.again) / 2);
}

export function isRound(order: readonly MappedCall[]): boolean {
  return order[0]!.site === order.at(-1)!.site;
}

/** Cuts an order where a loop turns it back along its own line. */
export function unfolded(order: readonly MappedCall[]): (readonly MappedCall[])[] {
  if (order.length < 2) return [];
  const isRing = isRound(order) && order.length > 3;
  const round = order.slice(1);
  const fold = isRing ? foldOf([...round, ...round], round.length - 1) : foldOf(order, Infinity);
  if (fold === undefined) return [order];
  if (!isRing) return [order.slice(0, fold + 1), order.slice(fold)].flatMap(unfolded);
  const turned = [...round, ...round, ...round].slice(fold, fold + round.length + 1);
  const far = foldOf(turned.slice(1, -1), Infinity) ?? Math.floor(turned.length / 2) - 1;
  return [turned.slice(0, far + 2), turned.slice(far + 1)].flatMap(unfolded);
}

/** Where a gap has ended an order in mid-line, it goes on as another does that runs over its last two stations. */
function carriedOn(
  order: readonly MappedCall[],
  others: readonly (readonly MappedCall[])[],
): readonly MappedCall[] {
  const [before, last] = order.slice(-2).map(({ site }) => site);
  const sites = new Set(order.map(({ site }) => site));
  const onward = others.map((other) => {
    const at = other.findIndex(({ site }, index) =>
      site === last && other[index - 1]?.site === before
    );
    return at < 0 ? [] : other.slice(at + 1);
  }).filter((rest) => rest.length > 0 && rest.every(({ site }) => !sites.has(site)));
  const longest = minBy(onward, (rest) => -rest.length);
  return longest ? carriedOn([...order, ...longest], others) : order;
}

/** Each order, carried on at both ends. */
export function wholeOrders(orders: readonly (readonly MappedCall[])[]): (readonly MappedCall[])[] {
  const others = orders.flatMap((order) => [order, order.toReversed()]);
  return orders.map((order) =>
    carriedOn(carriedOn(order, others).toReversed(), others).toReversed()
  );
}

/** The longest orders, and each other that runs between two stations that they do not. */
export function fewestOrders(
  orders: readonly (readonly MappedCall[])[],
): (readonly MappedCall[])[] {
  const onward = new Map<StationSite, Set<StationSite>>();
  const kept: (readonly MappedCall[])[] = [];
  const keep = (order: readonly MappedCall[]): void => {
    order.slice(1).forEach(({ site }, index) => {
      const from = order[index]!.site;
      onward.set(from, (onward.get(from) ?? new Set()).add(site));
    });
  };
  const isNew = (order: readonly MappedCall[]): boolean =>
    order.slice(1).some(({ site }, index) => !onward.get(order[index]!.site)?.has(site));
  for (const order of orders.toSorted((a, b) => b.length - a.length)) {
    if (!isNew(order)) continue;
    kept.push(order);
    keep(order);
    const hasReturn = orders.some((other) =>
      other[0]!.site === order.at(-1)!.site && other.at(-1)!.site === order[0]!.site
    );
    if (!hasReturn) keep(order.toReversed());
  }
  return kept;
}
