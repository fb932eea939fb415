/** Finds the ways that empty trains take. */
import type { Call, Depot, LegId, Road, Stop } from "../../packs/mod.ts";
import { standAt } from "../operation/planning/choose_stops.ts";
import { startInPlace } from "../operation/planning/find_start.ts";
import { type Course, courseLengthM } from "../operation/planning/plan.ts";
import { legPlaceOf } from "../track/path.ts";
import { keepToCourse } from "./keep_to_course.ts";
import { type HaltPlace, type Halts, listHalts } from "./list_halts.ts";
import { DETOUR_M, type DutyPattern } from "./list_duties.ts";
import type { Network } from "./network.ts";
import { type Reach, reachHalts } from "./reach_halts.ts";
import { type Origin, spanOfBerth, standAfter, type Standing, standOn } from "./stand.ts";
import type { CourseTimer, Hop } from "./time_course.ts";
import type { TrainKind } from "./train_kinds.ts";

/** An empty run with no times yet. */
export interface EmptyCourse {
  /** Those at which it stands. Each but the first ends a hop. */
  readonly calls: readonly Call[];
  /** The same, with those that it passes. */
  allCalls(): readonly Call[];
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
  readonly #weightOf: (leg: LegId) => number;
  readonly #halts = new Map<TrainKind, Halts>();
  readonly #reaches = new Map<Origin, Map<HaltPlace, Reach>>();
  readonly #inRoads = new Map<Road, Map<TrainKind, Origin | undefined>>();
  readonly #toHalts = new Map<Origin, Map<HaltPlace, EmptyWay | undefined>>();
  readonly #toDuties = new Map<Origin, Map<DutyPattern, EmptyWay | undefined>>();
  readonly #readiness = new Map<Standing, Map<DutyPattern, Readiness | undefined>>();
  readonly #roadHalts = new Map<Road, Map<TrainKind, HaltPlace>>();

  constructor(network: Network, timer: CourseTimer, weightOf: (leg: LegId) => number) {
    this.#weightOf = weightOf;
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

  /** Whether track leads on to another station, the way that a train has come. */
  leadsOn(origin: Origin): boolean {
    return this.#reachesFrom(origin).entries().some(([{ kind, station }, { turns }]) =>
      !turns.isFirstTurned && turns.halts.length === 0 && kind !== "junction" &&
      station !== origin.station
    );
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
  readiness(stand: Standing, pattern: DutyPattern): Readiness | undefined {
    return remembered(this.#readiness, stand, pattern, () => {
      const { calls, kind, course } = pattern;
      const { layout, buffers, planner } = this.#network;
      const setting = { calls, formation: kind.formation, span: stand.span };
      const found = startInPlace({ ...layout, buffers, planner }, setting)?.course;
      if (!found) return undefined;
      if (courseLengthM(found) > courseLengthM(course) + DETOUR_M) return "roundabout";
      return found.calls[0]!.stop >= 0 ? "at-stop" : "near";
    });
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
      this.#reaches.set(
        origin,
        reachHalts(this.#network, this.#haltsFor(origin.kind), origin, this.#weightOf),
      );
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
    const calls = [
      callAt(origin.station, origin.stops, turns.isFirstTurned && !isRoad),
      ...halts.map((halt, index) =>
        callAt(halt.station, [halt.stop], index < halts.length - 1 && turns.halts.includes(halt))
      ),
    ];
    const start = isRoad && turns.isFirstTurned ? origin.turned : origin.ahead;
    const course = this.#network.planner.plan(calls, formation, {
      start,
      weightOf: this.#weightOf,
    });
    if (typeof course === "number") return undefined;
    let all: Call[] | undefined;
    const allCalls = (): Call[] =>
      all ??= keepToCourse(this.#network, calls, formation, start, course);
    return { calls, allCalls, halts, course, hops: this.#timer.hopsOf(calls, course, formation) };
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
