import { locationOf, type Problems } from "../diagnostics/problems.ts";
import type { CompiledPack } from "../compile/compiled_pack.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { TrackIndex } from "../space/track_index.ts";
import { consistLengthM, type Depot } from "../world/depot.ts";
import { PLAIN_SHUNTING_SIGNAL } from "../world/plain_signal.ts";
import type { Scenery, SceneryTemplate } from "../world/scenery.ts";
import { isStopSignal, type Signal } from "../world/signal.ts";
import type { RailPlace } from "../world/track.ts";
import type { Entity, Station, Stop } from "../world/world.ts";
import type { Resolver } from "./definitions.ts";
import type { SignalLinker } from "./signal_linker.ts";
import type { WrittenLimit } from "./track/check_bends.ts";
import type { LinkedTrack } from "./track/link_track.ts";
import type { TrainLinker } from "./train_linker.ts";
import { railsOfYard } from "./depot/draw_yard.ts";
import { type DressingContext, dressYard } from "./dress_yard.ts";
import { linkRoads } from "./depot/link_roads.ts";
import {
  buffersOfYard,
  limitsOfYard,
  type PlacedYard,
  placeYard,
  signalsOfYard,
} from "./depot/place_yard.ts";
import { type DepotLooks, LOOK_NAMES, PLAIN_LOOKS } from "./depot/plain_looks.ts";
import { type SitedYard, siteYards } from "./depot/site_yards.ts";

interface Linkers {
  readonly trains: TrainLinker;
  readonly signalling: SignalLinker;
  readonly templates: Resolver<"scenery", SceneryTemplate>;
}

/** What roads are made for in a pack that has no train yet. */
const USUAL_TRAIN_M = 100;

/** Each road has a stop for each way, and both have its name. */
function stationOf({ name, roads }: Depot): Station {
  const stops = roads.flatMap(({ name, rail, fromM, toM, direction }): Stop[] => {
    const forward = { name, rail, atM: toM, direction: "forward", side: "none" } as const;
    const backward = { name, rail, atM: fromM, direction: "backward", side: "none" } as const;
    return direction === "forward" ? [forward, backward] : [backward, forward];
  });
  return { name, isPublic: false, stops, sounds: [], announcements: [] };
}

/**
 * Adds what each `<depot>` stands for to the rest of a world. Its `tracks` are laid with the maps'
 * own, and the result is given to `place`. All else follows from that.
 */
export class DepotLinker {
  readonly #packs: readonly CompiledPack[];
  readonly #maps: readonly Element<"map">[];
  readonly #written: readonly Element<"depot">[];
  readonly #linkers: Linkers;
  readonly #problems: Problems;
  readonly #sited: readonly SitedYard[];
  #yards: readonly PlacedYard[] = [];
  #depots: readonly Depot[] = [];

  constructor(packs: readonly CompiledPack[], linkers: Linkers, problems: Problems) {
    this.#packs = packs;
    this.#maps = packs[0]!.maps;
    this.#linkers = linkers;
    this.#problems = problems;
    const written = this.#maps.flatMap((map) => map.depots);
    if (written.length > LIMITS.depots) {
      const message = msg("With this the world passes the limit of {limit:,} depots", {
        limit: LIMITS.depots,
      });
      problems.error(written[LIMITS.depots]!, message);
    }
    this.#written = written.slice(0, LIMITS.depots);
    const longestM = written.length > 0 ? this.#longestTrainM() : 0;
    this.#sited = siteYards(
      this.#written,
      this.#maps.flatMap((map) => map.tracks),
      ({ fleets }) =>
        Math.max(0, ...fleets.map((fleet) => this.#lengthM(fleet))) || longestM || USUAL_TRAIN_M,
      problems,
    );
  }

  get tracks(): Element<"track">[] {
    return this.#sited.map(({ track }) => track);
  }

  /** Nothing is placed unless every rail has been laid. */
  place({ track, places, isWhole }: LinkedTrack): void {
    if (!isWhole || this.#written.length === 0) return;
    const problems = this.#problems;
    const buffers = this.#maps.flatMap((map) => map.buffers)
      .flatMap((written) => places.place(written) ?? []);
    const context = { index: new TrackIndex(track), places, buffers, problems };
    this.#yards = this.#sited.map((yard) => placeYard(yard, places));
    this.#depots = this.#written.map((written) => ({
      place: locationOf(written),
      name: written.name,
      roads: linkRoads(written, this.#sited.find((yard) => yard.written === written), context),
      fleets: written.fleets.flatMap((fleet) => {
        const consist = this.#linkers.trains.consist.follow(fleet.consist, fleet, "consist");
        return consist ? { place: locationOf(fleet), consist, count: fleet.count } : [];
      }),
      turnRoundS: written.turnRound,
    }));
  }

  /** Whether there are depots, and each has been laid as it was written. */
  get isSound(): boolean {
    return this.#depots.length > 0 && this.#written.every(({ broken }) => !broken);
  }

  get depots(): readonly Depot[] {
    return this.#depots;
  }

  /** One that has no stop stands for a depot that could not be laid. */
  get stations(): { written: Element<"depot">; station: Station }[] {
    return this.#written.map((written, index) => {
      const depot = this.#depots[index] ??
        { place: written, name: written.name, roads: [], fleets: [], turnRoundS: 0 };
      return { written, station: stationOf(depot) };
    });
  }

  get buffers(): RailPlace[] {
    return this.#yards.flatMap(buffersOfYard);
  }

  get limits(): WrittenLimit[] {
    return this.#yards.flatMap((yard) =>
      limitsOfYard(yard).map((limit) => ({ limit, place: yard.written }))
    );
  }

  /** A line with no signals has none in its depots either, since the last would guard all of it. */
  signals(onLine: readonly Signal[]): Signal[] {
    if (this.#yards.length === 0 || !onLine.some(isStopSignal)) return [];
    const mains = onLine.filter(({ type }) => (type?.kind ?? "main") === "main");
    const reference = this.#kitReference("signalType", "depot-signal");
    return this.#yards.flatMap((yard) => {
      const own = this.#linkers.signalling.signalType.follow(reference, yard.written, "name");
      const model = mains.find(({ rail }) => rail === yard.junction.rail) ?? mains[0];
      return signalsOfYard(yard, own?.type ?? PLAIN_SHUNTING_SIGNAL, model?.type);
    });
  }

  /** The maps' conductors. One that reaches a yard's switch is followed by its like on each rail of that. */
  conductors(): Element<"conductor">[] {
    return this.#maps.flatMap((map) => map.conductors).flatMap((conductor) => {
      const { rail, from = -Infinity, to = Infinity } = conductor;
      const fed = this.#sited.filter(({ start }) =>
        start.rail === rail && start.at! >= Math.min(from, to) && start.at! <= Math.max(from, to)
      );
      const whole = { ...conductor, from: undefined, to: undefined, gaps: [] };
      return [conductor, ...fed.flatMap(railsOfYard).map(({ name }) => ({ ...whole, rail: name }))];
    });
  }

  dress(context: DressingContext): { scenery: Scenery[]; fixtures: Entity[] } {
    const { templates } = this.#linkers;
    const dressed = this.#yards.map((yard) => {
      const looks = Object.fromEntries(LOOK_NAMES.map((name) => [
        name,
        templates.follow(this.#kitReference("scenery", name), yard.written, "name") ??
          PLAIN_LOOKS[name],
      ])) as DepotLooks;
      const own = yard.written.scenery.flatMap((written) => templates.build(written) ?? []);
      return dressYard(yard, looks, own, context);
    });
    return {
      scenery: dressed.flatMap(({ scenery }) => scenery),
      fixtures: dressed.flatMap(({ fixtures }) => fixtures),
    };
  }

  /** That of the first pack to define a name; empty if none does. */
  #kitReference(kind: "scenery" | "signalType", name: string): string {
    const pack = this.#packs.find(({ definitions }) =>
      definitions.some((written) => written.element === kind && written.name === name)
    );
    return pack ? `${pack.manifest.id}:${name}` : "";
  }

  #lengthM(written: Element<"depotFleet" | "service" | "run" | "train">): number {
    const consist = this.#linkers.trains.consist.follow(written.consist ?? "", written, "consist");
    return consist ? consistLengthM(consist) : 0;
  }

  /** One that is joined is taken to be as long as its own cars, or else the longest, and each joiner's. */
  #longestTrainM(): number {
    const services = this.#maps.flatMap((map) => map.services);
    const longestM = [
      ...services,
      ...services.flatMap(({ runs }) => runs),
      ...this.#maps.flatMap((map) => map.trains),
    ]
      .reduce((mostM, written) => Math.max(mostM, this.#lengthM(written)), 0);
    const lengthsM = new Map(services.map((each) => [each.name, this.#lengthM(each) || longestM]));
    const joiners = Map.groupBy(services.filter(({ join }) => join), ({ join }) => join!);
    return joiners.entries().reduce((mostM, [joined, all]) => {
      const gainedM = all.reduce((sum, { name }) => sum + lengthsM.get(name)!, 0);
      return Math.max(mostM, (lengthsM.get(joined) ?? longestM) + gainedM);
    }, longestM);
  }
}
