/** Makes the patterns of one route, each with the track that it takes. */
import { msg } from "../../../packs/mod.ts";
import { apartM, Polyline } from "../../network/maths/polyline.ts";
import type { Notes } from "../../network/survey/survey.ts";
import { type GraphRun, routeStops, spotsNear } from "../graph/route_stops.ts";
import type { StepCost } from "../graph/search_track.ts";
import { isPlatform, tracksOf } from "../graph/tags.ts";
import { traceTracks } from "../graph/trace_tracks.ts";
import { edgeOf, lengthOfStepsM, type TrackGraph, type TrackStep } from "../graph/track_graph.ts";
import type { Traffic } from "../graph/traffic.ts";
import {
  followsWays,
  inDirectionOf,
  isEachOnce,
  isOneRailway,
  isWayBack,
  untangled,
} from "./call_orders.ts";
import type { OsmRoute, Variant } from "./read_routes.ts";
import type { MappedStop, MappedStops } from "./mapped_stops.ts";
import type { StationBook } from "./station_book.ts";
import { stationsAlong } from "./stations_along.ts";
import { callsAlong, fewestOrders, isRound, type MappedCall, unfolded } from "./traced_calls.ts";

export interface RoutedCalls {
  readonly calls: readonly MappedCall[];
  readonly runs: readonly GraphRun[];
}

/** What the routes of one extract share. */
export interface RouteSetting {
  readonly graph: TrackGraph;
  readonly traffic: Traffic;
  readonly stops: MappedStops;
  readonly book: StationBook;
  readonly notes: Notes;
}

/** The cost of a metre on the ways of another variant of the route, and on those of no variant. */
const SISTER_COST = 1.6;
const FOREIGN_COST = 2.5;
const LONGEST_GAP_M = 5000;
/** A platform this near a stop of its route is that stop's. */
const OWN_PLATFORM_M = 150;
/** A relation with fewer stops than this names only its ends, and calls at the stations on its way. */
const LEAST_LISTED = 3;

export class LineRouter {
  readonly routed: RoutedCalls[] = [];
  readonly #setting: RouteSetting;
  readonly #route: OsmRoute;
  readonly #edges: ReadonlySet<TrackStep>;
  #along?: MappedCall[];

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
      if ([...this.routed, ...others].some((other) => isWayBack(other.calls, calls))) continue;
      const back = calls.toReversed();
      const runs = this.#runsThrough(back, this.#costOn(this.#edges, true), LONGEST_GAP_M);
      const steps = runs.flatMap((run) => run.steps);
      const isBarred = (step: TrackStep): boolean =>
        step.way.direction === -step.sense ||
        (isRound(calls) && traffic.isTaken(step.back) &&
          (tracksOf(step.way.tags) ?? (step.way.mode === "metro" ? 2 : 1)) < 2);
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

  #callAt(stop: MappedStop): MappedCall {
    return { stop, site: this.#setting.book.siteOf(stop) };
  }

  /** Each stop of the relation, and each platform that has no stop. */
  #listedCalls({ stops }: Variant): MappedCall[] {
    const listed = stops.flatMap((element) =>
      this.#setting.stops.of(element, this.#route.mode) ?? []
    );
    const halts = listed.filter(({ element }) => !isPlatform(element.tags));
    const calls = listed.filter((stop) =>
      halts.includes(stop) ||
      !halts.some((halt) =>
        halt.name === stop.name && stop.name !== "" || apartM(halt, stop) < OWN_PLATFORM_M
      )
    ).map((stop) => this.#callAt(stop));
    return calls.filter(({ site, stop }, index) => {
      const last = calls[index - 1];
      if (last?.site !== site) return true;
      if (apartM(last.stop, stop) > OWN_PLATFORM_M && halts.includes(stop)) {
        this.#setting.notes.changes.push(
          msg("{line} has two stops in a row at {station}: it calls at the first", {
            line: this.#route.id,
            station: site.name,
          }),
        );
      }
      return false;
    });
  }

  #routeVariant(variant: Variant): void {
    const { graph, traffic, stops } = this.#setting;
    const edges = graph.edgesOf(variant.ways);
    const costOf = this.#costOn(new Set(edges.map(edgeOf)), false);
    const traces = traceTracks(edges);
    const listed = this.#listedCalls(variant);
    const sites = new Set(listed.map(({ site }) => site));
    let passed = callsAlong(graph, traffic, traces, listed);
    let isListed = sites.size >= LEAST_LISTED;
    if (!isListed) {
      this.#along ??= stationsAlong(graph, this.#route, stops.stations).map((stop) =>
        this.#callAt(stop)
      );
      const more = callsAlong(graph, traffic, traces, [...listed, ...this.#along]);
      isListed = sites.size > 1 && more.every((order) => order.length <= sites.size);
      if (!isListed) passed = more;
    }
    const orders = fewestOrders(passed.flatMap(unfolded));
    if (isListed) {
      const whole = passed.find((order) => isEachOnce(order, sites.size));
      if (whole) return this.#routeOrder(variant, inDirectionOf(whole, listed), costOf);
      const runs = this.#runsThrough(listed, costOf, 0);
      if (runs.length === listed.length - 1 && followsWays(runs, edges, orders.length)) {
        return this.#keep(listed, runs);
      }
      if (!isOneRailway(orders, sites.size)) {
        return this.#routeOrder(variant, untangled(listed), costOf);
      }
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
      spotsNear(graph, call.stop, costOf).length > 0 || (lacking > 0 && isNearOther(call, index))
    );
    while (rest.length > 1) {
      const runs = this.#runsThrough(rest, costOf, LONGEST_GAP_M);
      if (runs.length > 0) this.#keep(rest.slice(0, runs.length + 1), runs);
      if (runs.length < rest.length - 1) {
        notes.changes.push(
          msg(
            "{line} is cut between {from} and {to}, where the map has a gap that cannot be bridged",
            {
              line: title,
              from: rest[runs.length]!.site.name,
              to: rest[runs.length + 1]!.site.name,
            },
          ),
        );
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
    const { graph } = this.#setting;
    const isOffTrack = places.some((place) => spotsNear(graph, place, costOf).length === 0);
    const guide = longestGapM > 0 && isOffTrack
      ? { path: new Polyline(places), stopsM }
      : undefined;
    return routeStops(graph, { places, mode: this.#route.mode, costOf, longestGapM, guide });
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
