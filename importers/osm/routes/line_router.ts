/** Makes the patterns of one route, each with the track that it takes. */
import { msg } from "../../../packs/mod.ts";
import { leastRadiusM } from "../../network/layout/speed_limits.ts";
import { apartM, Polyline } from "../../network/maths/polyline.ts";
import { type GraphRun, routeStops, spotsNear } from "../graph/route_stops.ts";
import type { StepCost } from "../graph/search_track.ts";
import { tracksOf } from "../graph/tags.ts";
import { traceTracks } from "../graph/trace_tracks.ts";
import { edgeOf, lengthOfStepsM, type TrackStep } from "../graph/map_graph.ts";
import {
  followsWays,
  hasSwappedEnds,
  inDirectionOf,
  isEachOnce,
  isOneRailway,
  isWayBack,
  untangled,
} from "./call_orders.ts";
import type { OsmRoute, Variant } from "./read_routes.ts";
import {
  callsAlong,
  directed,
  fewestOrders,
  isRound,
  type MappedCall,
  unfolded,
  wholeOrders,
} from "./traced_calls.ts";
import { callsOf, type RouteSetting } from "./variant_calls.ts";

export interface RoutedCalls {
  readonly calls: readonly MappedCall[];
  readonly runs: readonly GraphRun[];
}

/** The cost of a metre on the ways of another variant of the route, and on those of no variant. */
const SISTER_COST = 1.6;
const FOREIGN_COST = 2.5;
const LONGEST_GAP_M = 5000;

export class LineRouter {
  readonly routed: RoutedCalls[] = [];
  readonly #setting: RouteSetting;
  readonly #route: OsmRoute;
  readonly #edges: ReadonlySet<TrackStep>;

  constructor(setting: RouteSetting, route: OsmRoute) {
    this.#setting = setting;
    this.#route = route;
    this.#edges = new Set(
      setting.graph.edgesOf(route.variants.flatMap(({ ways }) => ways)).map(edgeOf),
    );
  }

  routeVariants(): void {
    for (const variant of this.#route.variants) this.#routeVariant(variant);
  }

  /** The patterns whose way back it lacks. */
  oneWayPatterns(): RoutedCalls[] {
    return this.routed.filter(({ calls }) =>
      !this.routed.some((other) => isWayBack(other.calls, calls))
    );
  }

  /** Adds the way back of each pattern that has none, here or among `others`, where the track allows it. */
  routeReturns(others: readonly RoutedCalls[]): void {
    const { traffic, notes } = this.#setting;
    for (const { calls } of [...this.routed]) {
      if (this.routed.some((other) => isWayBack(other.calls, calls))) continue;
      if (others.some((other) => hasSwappedEnds(other.calls, calls))) continue;
      const back = calls.toReversed();
      const runs = this.#runsThrough(back, this.#costOn(this.#edges, true), LONGEST_GAP_M);
      const steps = runs.flatMap((run) => run.steps);
      const isBarred = ({ back, way }: TrackStep): boolean =>
        isRound(calls) && traffic.isTaken(back) &&
        (way.direction !== 0 || (tracksOf(way.tags) ?? (way.mode === "metro" ? 2 : 1)) < 2);
      const values = { line: this.#route.id, from: back[0]!.site.name, to: calls[0]!.site.name };
      if (
        runs.length < back.length - 1 ||
        lengthOfStepsM(steps.filter(isBarred)) > lengthOfStepsM(steps) / 3
      ) {
        notes.warnings.push(
          msg("{line} runs one way only: the map has no track back from {from} to {to}", values),
        );
        continue;
      }
      this.#keep(back, runs);
      if (this.#route.isTrackOnly) continue;
      notes.guessed.push(msg("The way back of {line}, from {from} to {to}", values));
    }
  }

  #routeVariant(variant: Variant): void {
    const { graph, traffic } = this.#setting;
    const edges = graph.edgesOf(variant.ways);
    const costOf = this.#costOn(new Set(edges.map(edgeOf)), false);
    const traces = traceTracks(edges).map((trace) => directed(trace, traffic, variant));
    const { calls, isListed } = callsOf(variant, this.#route, traces, this.#setting);
    const count = new Set(calls.map(({ site }) => site)).size;
    const passed = callsAlong(graph, traces, calls);
    let orders = fewestOrders(wholeOrders(passed.flatMap(unfolded)));
    const [whole, ...others] = passed.filter((order) => isEachOnce(order, count));
    const isOrdered = isListed && !variant.isUnordered;
    if (whole && isListed) {
      const back = others.find((other) => isWayBack(other, whole));
      const isSure = back || !isOrdered || traces[passed.indexOf(whole)]!.isSure;
      orders = isSure ? [whole, ...back ? [back] : []] : [inDirectionOf(whole, calls)];
    } else if (isListed) {
      const runs = isOrdered ? this.#runsThrough(calls, costOf, 0) : [];
      if (runs.length === calls.length - 1 && followsWays(runs, edges, orders.length)) {
        return this.#keep(calls, runs);
      }
      if (!isOneRailway(orders, count)) orders = [untangled(calls, isOrdered)];
    }
    for (const order of orders) this.#routeOrder(variant, order, costOf);
  }

  /** Where no way is found from one stop to the next, the pattern is cut in two. */
  #routeOrder({ title, lacking }: Variant, order: readonly MappedCall[], costOf: StepCost): void {
    const { graph, notes } = this.#setting;
    const isNearOther = ({ stop }: MappedCall, index: number): boolean =>
      [order[index - 1], order[index + 1]].some((other) =>
        other && apartM(other.stop, stop) < LONGEST_GAP_M
      );
    let rest = order.filter((call, index) =>
      spotsNear(graph, call.stop, { mode: this.#route.mode, costOf }).length > 0 ||
      (lacking > 0 && isNearOther(call, index))
    );
    rest = rest.filter(({ site }, index, all) => site !== all[index - 1]?.site);
    while (rest.length > 1) {
      const runs = this.#runsThrough(rest, costOf, LONGEST_GAP_M);
      if (runs.length > 0) this.#keep(rest.slice(0, runs.length + 1), runs);
      if (runs.length < rest.length - 1) {
        const cut = msg(
          "{line} is cut between {from} and {to}, where the map has a gap that cannot be bridged",
          {
            line: title,
            from: rest[runs.length]!.site.name,
            to: rest[runs.length + 1]!.site.name,
          },
        );
        notes.warnings.push(cut);
        notes.changes.push(cut);
      }
      rest = rest.slice(runs.length + 1);
    }
  }

  #costOn(own: ReadonlySet<TrackStep>, isReturn: boolean): StepCost {
    return this.#setting.traffic.costFor(this.#route.mode, (step) => {
      const edge = edgeOf(step);
      if (own.has(edge)) return 1;
      return isReturn || this.#edges.has(edge) ? SISTER_COST : FOREIGN_COST;
    });
  }

  #runsThrough(calls: readonly MappedCall[], costOf: StepCost, longestGapM: number): GraphRun[] {
    const places = calls.map(({ stop }) => stop);
    let runM = 0;
    const stopsM = places.map((place, index) => runM += apartM(places[index - 1] ?? place, place));
    const { graph, platforms } = this.#setting;
    const { mode } = this.#route;
    const isOffTrack = places.some((place) =>
      spotsNear(graph, place, { mode, costOf }).length === 0
    );
    const guide = longestGapM > 0 && isOffTrack
      ? { path: new Polyline(places), stopsM }
      : undefined;
    const radiusM = leastRadiusM(mode, this.#setting.choices);
    return routeStops(graph, {
      places,
      mode,
      costOf,
      platforms,
      longestGapM,
      leastRadiusM: radiusM,
      guide,
    });
  }

  #keep(calls: readonly MappedCall[], runs: readonly GraphRun[]): void {
    const isKnown = this.routed.some((other) =>
      other.calls.length === calls.length &&
      other.calls.every(({ site }, at) => site === calls[at]!.site)
    );
    if (isKnown) return;
    this.routed.push({ calls, runs });
    this.#setting.traffic.take(runs);
  }
}
