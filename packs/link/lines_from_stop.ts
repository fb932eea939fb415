/** Where the trains from a platform go, as its signs tell it. */

import type { Service, Station, Stop } from "../world/world.ts";

/** A service's public stations, as far as it goes one way. */
function lineOf({ calls }: Service, publicNames: ReadonlySet<string>): string[] {
  const turn = calls.findIndex(({ reverse }) => reverse);
  return calls.slice(0, turn < 0 ? undefined : turn + 1).map(({ station }) => station)
    .filter((name) => publicNames.has(name));
}

/**
 * Whether a service uses a stop before it turns back. A call may name several, so the one that it uses
 * is told by the call after it or else the one before, if that is on the same rail.
 */
function useOf({ calls }: Service, stop: Stop): "sure" | "possible" | "none" {
  const way = stop.direction === "forward" ? 1 : -1;
  let use: "possible" | "none" = "none";
  for (const [index, call] of calls.entries()) {
    if (call.stops.includes(stop)) {
      const [step, onRail] = [1, -1].map((step): [number, Stop[]] => [
        step,
        calls[index + step]?.stops.filter(({ rail }) => rail === stop.rail) ?? [],
      ]).find(([, onRail]) => onRail.length > 0) ?? [];
      if (!onRail && call.stops.length > 1) use = "possible";
      else if (onRail?.every(({ atM }) => step! * way * (atM - stop.atM) > 0) ?? true) {
        return "sure";
      }
    }
    if (call.reverse) break;
  }
  return use;
}

export class LinesFromStops {
  readonly #publicNames: ReadonlySet<string>;
  /** One run of each service that may call there. */
  readonly #byStop = new Map<Stop, Set<Service>>();

  constructor(stations: readonly Station[], services: readonly Service[]) {
    this.#publicNames = new Set(
      stations.filter(({ isPublic }) => isPublic).map(({ name }) => name),
    );
    const patterns = new Map(
      services.filter(({ isEmpty }) => !isEmpty).map((run) => [run.pattern ?? run.name, run]),
    );
    for (const service of patterns.values()) {
      for (const stop of service.calls.flatMap(({ stops }) => stops)) {
        this.#byStop.set(stop, (this.#byStop.get(stop) ?? new Set<Service>()).add(service));
      }
    }
  }

  /** The stations of the longest line through a stop, and then of each other that ends somewhere off those. */
  from(stop: Stop): string[][] {
    const byUse = Map.groupBy(this.#byStop.get(stop) ?? [], (service) => useOf(service, stop));
    const all = (byUse.get("sure") ?? byUse.get("possible") ?? [])
      .map((service) => lineOf(service, this.#publicNames)).sort((a, b) => b.length - a.length);
    const served = new Set<string>();
    return all.filter((line) => {
      if (line.length === 0 || served.has(line.at(-1)!)) return false;
      for (const name of line) served.add(name);
      return true;
    });
  }
}
