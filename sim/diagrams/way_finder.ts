/** Finds the ways that empty trains take. */
import { curvePoint, distance } from "../../geometry/mod.ts";
import type { Call, Depot, Road, Stop } from "../../packs/mod.ts";
import { type Berth, standAt } from "../operation/planning/choose_stops.ts";
import { type Course, courseLengthM } from "../operation/planning/plan.ts";
import { legPlaceOf } from "../track/path.ts";
import { type HaltPlace, type Halts, listHalts, stopAtPlace } from "./list_halts.ts";
import { DETOUR_M, type DutyPattern } from "./list_duties.ts";
import type { Network } from "./network.ts";
import { type Reach, reachHalts } from "./reach_halts.ts";
import { type Origin, spanOfBerth, type Stand, standAfter, standOn } from "./stand.ts";
import type { CourseTimer, Hop } from "./time_course.ts";
import type { TrainKind } from "./train_kinds.ts";

/** An empty run with no times yet. Each call but the first ends a hop. */
export interface EmptyCourse {
  readonly calls: readonly Call[];
  /** For each call but the first. */
  readonly halts: readonly HaltPlace[];
  readonly course: Course;
  readonly hops: readonly Hop[];
}

export interface EmptyWay {
  readonly origin: Origin;
  readonly costM: number;
  /** With no stand but to change ends, and how long that takes. */
  readonly direct: EmptyCourse;
  readonly runS: number;
  /** With a stand at each station too, where it can wait to keep in step with the services. */
  stopping(): EmptyCourse | undefined;
}

/** How a train can begin a duty from where it stands: at one of its stops, near one, or by a long way round. */
export type Readiness = "at-stop" | "near" | "roundabout";

const CHANGING_ENDS_S = 10;
/** A train this near a stop stands at it. */
const AT_STOP_M = 50;
const UNWRITTEN = { source: "", sourceOffset: 0 };

function remembered<Outer, Inner, Value>(
  table: Map<Outer, Map<Inner, Value>>,
  outer: Outer,
  inner: Inner,
  make: () => Value,
): Value {
  const row = table.get(outer) ?? new Map<Inner, Value>();
  table.set(outer, row);
  if (!row.has(inner)) row.set(inner, make());
  return row.get(inner)!;
}

function callAt(station: string, stops: readonly Stop[], reverse: boolean): Call {
  const dwellS = reverse ? CHANGING_ENDS_S : 0;
  return { place: UNWRITTEN, station, stops, dwellS, pass: false, reverse };
}

export class WayFinder {
  readonly #network: Network;
  readonly #timer: CourseTimer;
  readonly #halts = new Map<TrainKind, Halts>();
  readonly #reaches = new Map<Origin, Map<HaltPlace, Reach>>();
  readonly #inRoads = new Map<Road, Map<TrainKind, Origin | undefined>>();
  readonly #toHalts = new Map<Origin, Map<HaltPlace, EmptyWay | undefined>>();
  readonly #toDuties = new Map<Origin, Map<DutyPattern, EmptyWay | undefined>>();
  readonly #readiness = new Map<Stand, Map<DutyPattern, Readiness | undefined>>();
  readonly #roadHalts = new Map<Road, Map<TrainKind, HaltPlace>>();

  constructor(network: Network, timer: CourseTimer) {
    this.#network = network;
    this.#timer = timer;
  }

  /** A train as it has come into a road, if it fits. */
  inRoad(depot: Depot, road: Road, kind: TrainKind): Origin | undefined {
    return remembered(this.#inRoads, road, kind, () => {
      const { layout: { track }, buffers } = this.#network;
      const { lengthM } = kind.formation;
      const place = legPlaceOf(track, this.#haltIn(depot, road, kind).stop, road.direction);
      const berth = lengthM <= road.toM - road.fromM &&
        standAt(track, buffers, place, kind.formation);
      if (!berth) return undefined;
      const stops = this.#haltsFor(kind).byStation.get(depot.name)!.map(({ stop }) => stop)
        .filter(({ name }) => name === road.name);
      const stand = standOn(this.#network, kind, spanOfBerth(this.#network, berth, lengthM));
      return { ...stand, station: depot.name, stops, isRoad: true };
    });
  }

  /** `Infinity` if there is no way. It is quicker to ask than the way itself. */
  costToRoadM(origin: Origin, depot: Depot, road: Road): number {
    return this.#reachesFrom(origin).get(this.#haltIn(depot, road, origin.kind))?.costM ?? Infinity;
  }

  toRoad(origin: Origin, depot: Depot, road: Road): EmptyWay | undefined {
    return this.#toHalt(origin, this.#haltIn(depot, road, origin.kind));
  }

  /** To where the train can begin a duty. */
  toDuty(origin: Origin, pattern: DutyPattern): EmptyWay | undefined {
    return remembered(this.#toDuties, origin, pattern, () => {
      const reaches = this.#reachesFrom(origin);
      const rank = (halt: HaltPlace): number => reaches.get(halt)!.costM + halt.turningM;
      const halts = this.#haltsFor(origin.kind).byStation.get(pattern.calls[0]!.station)!
        .filter((halt) => reaches.has(halt))
        .sort((a, b) => rank(a) - rank(b));
      const ways = halts.flatMap((halt) => this.#toHalt(origin, halt) ?? []);
      const readiness = ways.map(({ direct }) =>
        this.readiness(standAfter(this.#network, origin.kind, direct.course), pattern)
      );
      return ways[readiness.indexOf("at-stop")] ?? ways[readiness.indexOf("near")];
    });
  }

  /** The train must stand at the duty's first station. Nothing if no track leads on from there. */
  readiness(stand: Stand, pattern: DutyPattern): Readiness | undefined {
    return remembered(this.#readiness, stand, pattern, () => {
      const { calls, kind, course } = pattern;
      // As a train does, it faces as a stop does if it can, and otherwise takes the shorter way.
      const [best] = [stand.ahead, stand.turned].flatMap((start) => {
        const found = this.#network.planner.plan(calls, kind.formation, { start });
        const isAtStop = calls[0]!.stops.some((stop) => this.#standsAt(start, stop));
        return typeof found === "number" ? [] : { isAtStop, lengthM: courseLengthM(found) };
      }).sort((a, b) => Number(b.isAtStop) - Number(a.isAtStop) || a.lengthM - b.lengthM);
      if (!best) return undefined;
      if (best.lengthM > courseLengthM(course) + DETOUR_M) return "roundabout";
      return best.isAtStop ? "at-stop" : "near";
    });
  }

  #standsAt({ legs, place }: Berth, stop: Stop): boolean {
    const { track } = this.#network.layout;
    const front = stopAtPlace(track, place);
    const isOnItsTrack = legs.includes(legPlaceOf(track, stop, stop.direction).leg) ||
      (front.rail === stop.rail && front.direction === stop.direction);
    const [here, there] = [front, stop].map(({ rail, atM }) =>
      curvePoint(track.rails[rail]!.curve, atM)
    );
    return isOnItsTrack && distance(here!, there!) < AT_STOP_M;
  }

  #haltsFor(kind: TrainKind): Halts {
    if (!this.#halts.has(kind)) this.#halts.set(kind, listHalts(this.#network, kind));
    return this.#halts.get(kind)!;
  }

  #haltIn(depot: Depot, road: Road, kind: TrainKind): HaltPlace {
    return remembered(
      this.#roadHalts,
      road,
      kind,
      () =>
        this.#haltsFor(kind).byStation.get(depot.name)!
          .find(({ stop }) => stop.name === road.name && stop.direction === road.direction)!,
    );
  }

  #reachesFrom(origin: Origin): Map<HaltPlace, Reach> {
    if (!this.#reaches.has(origin)) {
      this.#reaches.set(origin, reachHalts(this.#network, this.#haltsFor(origin.kind), origin));
    }
    return this.#reaches.get(origin)!;
  }

  #toHalt(origin: Origin, halt: HaltPlace): EmptyWay | undefined {
    return remembered(this.#toHalts, origin, halt, () => {
      const reach = this.#reachesFrom(origin).get(halt);
      if (!reach) return undefined;
      const { isFirstTurned, halts: turns } = reach.turns;
      const direct = this.#course(origin, reach, [...turns, halt]);
      if (!direct) return undefined;
      const runS = direct.hops.reduce((sum, hop) => sum + hop.runS, 0) +
        (turns.length + Number(isFirstTurned && !origin.isRoad)) * CHANGING_ENDS_S;
      let stopping: [EmptyCourse | undefined] | undefined;
      return {
        origin,
        costM: reach.costM,
        direct,
        runS,
        stopping: () => (stopping ??= [this.#stopping(origin, reach, direct)])[0],
      };
    });
  }

  #course(origin: Origin, { turns }: Reach, halts: readonly HaltPlace[]): EmptyCourse | undefined {
    const { kind: { formation }, isRoad } = origin;
    const firstStops = origin.stops.map((stop) => ({ ...stop, side: "none" } as const));
    const calls = [
      callAt(origin.station, firstStops, turns.isFirstTurned && !isRoad),
      ...halts.map((halt, index) =>
        callAt(halt.station, [halt.stop], index < halts.length - 1 && turns.halts.includes(halt))
      ),
    ];
    const start = isRoad && turns.isFirstTurned ? origin.turned : origin.ahead;
    const course = this.#network.planner.plan(calls, formation, { start });
    if (typeof course === "number") return undefined;
    return { calls, halts, course, hops: this.#timer.hopsOf(calls, course, formation) };
  }

  #stopping(origin: Origin, reach: Reach, direct: EmptyCourse): EmptyCourse | undefined {
    const { stages, calls } = direct.course;
    const { byLeg } = this.#haltsFor(origin.kind);
    const { lengthM } = origin.kind.formation;
    const halts = direct.halts.flatMap((end, index) => {
      const { stage, atM: endM } = calls[index + 1]!;
      const { route, startsM, startM } = stages[stage]!;
      let stoodM = startM;
      const between = route.flatMap((leg, place) =>
        (byLeg.get(leg) ?? []).flatMap(({ halt, alongM }) => {
          const atM = startsM[place]! + alongM;
          const isWritten = halt.kind === "platform" || halt.kind === "siding";
          if (!isWritten || atM < stoodM + lengthM || atM > endM - lengthM) return [];
          stoodM = atM;
          return reach.turns.halts.includes(halt) ? [] : halt;
        })
      );
      return [...between, end];
    });
    return halts.length > direct.halts.length ? this.#course(origin, reach, halts) : undefined;
  }
}
