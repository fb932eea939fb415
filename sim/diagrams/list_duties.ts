/** Works out when each of the timetable's services is where. */
import type { Call, Consist, Service, Stop } from "../../packs/mod.ts";
import { CoursePlanner } from "../operation/planning/course_planner.ts";
import { type Course, courseLengthM } from "../operation/planning/plan.ts";
import type { Formation } from "../train/formation.ts";
import type { Network } from "./network.ts";
import { type Origin, standAfter } from "./stand.ts";
import type { CourseTimer, Hop } from "./time_course.ts";
import type { TrackDiary } from "./track_diary.ts";
import type { TrainKind, TrainKinds } from "./train_kinds.ts";

/** What all services with the same train and the same calls share. */
export interface DutyPattern {
  readonly calls: readonly Call[];
  readonly kind: TrainKind;
  readonly course: Course;
  readonly hops: readonly Hop[];
  /** With any cars that it has gained or lost on the way. */
  readonly end: Origin;
}

/** A service, timed. */
export interface Duty {
  /** Its place in the list of them, which owns its entries in a diary. */
  readonly index: number;
  readonly service: Service;
  readonly pattern: DutyPattern;
  readonly departS: number;
  /** When it comes to its last call, and when its train is free. */
  readonly arriveS: number;
  readonly endS: number;
}

export interface DutyContext {
  readonly network: Network;
  readonly timer: CourseTimer;
  readonly kinds: TrainKinds;
  readonly diary: TrackDiary;
  endConsistOf(service: Service): Consist;
}

/** Coasting makes a hop at most this much slower. A train with more time in hand comes early. */
const SLOWEST_PACE = 1.2;
/** A way that is this much longer than the shortest is no mere change of platform. */
export const DETOUR_M = 500;

/** As lenient as the planning of services, which reports those that have none. */
function courseOf(
  network: Network,
  calls: readonly Call[],
  formation: Formation,
): Course | undefined {
  const reversing = calls.with(0, { ...calls[0]!, reverse: true });
  const attempts = [
    () => network.planner.plan(calls, formation),
    () => network.planner.plan(reversing, formation),
    () => new CoursePlanner(network.ground, new Map()).plan(calls, formation),
  ];
  return attempts.values().map((attempt) => attempt()).find((found) => typeof found !== "number");
}

function timeDuty(index: number, service: Service, pattern: DutyPattern, diary: TrackDiary): Duty {
  const departS = Math.max(service.departS, service.calls[0]!.departS ?? -Infinity);
  diary.enterStand(pattern.hops[0]!.startCells, service.appearS, departS, index);
  let leftS = departS;
  let arriveS = departS;
  for (const hop of pattern.hops) {
    const call = service.calls[hop.call]!;
    const givenS = (call.arriveS ?? -Infinity) - leftS;
    const pace = Math.min(SLOWEST_PACE, Math.max(1, givenS / hop.runS));
    diary.enterHop(hop, leftS, pace, index);
    arriveS = leftS + hop.runS * pace;
    leftS = Math.max(arriveS + call.dwellS, call.departS ?? -Infinity);
    diary.enterStand(hop.endCells, arriveS, leftS, index);
  }
  return { index, service, pattern, departS, arriveS, endS: leftS };
}

/** Enters each in the diary. There are none if some service has no way. */
export function listDuties(services: readonly Service[], context: DutyContext): Duty[] | undefined {
  const { network, timer, kinds, diary } = context;
  const ids = new Map<Stop | TrainKind, number>();
  const idOf = (thing: Stop | TrainKind): number =>
    ids.get(thing) ?? ids.set(thing, ids.size).size - 1;
  const patterns = new Map<string, DutyPattern>();
  const duties: Duty[] = [];
  for (const service of services) {
    const { calls, load } = service;
    const kind = kinds.of(service.consist);
    const endKind = kinds.of(context.endConsistOf(service));
    const key = calls.reduce(
      (text, { stops, pass, reverse }) =>
        `${text},${idOf(stops[0]!)} ${stops.length}${pass ? "p" : ""}${reverse ? "r" : ""}`,
      `${idOf(kind)} ${idOf(endKind)} ${load}`,
    );
    if (!patterns.has(key)) {
      const formation = kinds.loaded(kind, load);
      const course = courseOf(network, calls, formation);
      if (!course) return undefined;
      const { station, stops } = calls.at(-1)!;
      const end = { ...standAfter(network, endKind, course), station, stops, isRoad: false };
      patterns.set(key, { calls, kind, course, hops: timer.hopsOf(calls, course, formation), end });
    }
    duties.push(timeDuty(duties.length, service, patterns.get(key)!, diary));
  }
  return duties;
}

/** How many stops of its last call a duty could end at, with no great detour. */
export function countLastStops({ planner }: Network, { calls, kind, course }: DutyPattern): number {
  const last = calls.at(-1)!;
  const usable = last.stops.filter((stop) => {
    const found = planner.plan(calls.with(-1, { ...last, stops: [stop] }), kind.formation);
    return typeof found !== "number" && courseLengthM(found) < courseLengthM(course) + DETOUR_M;
  });
  return new Set(usable.map(({ rail }) => rail)).size;
}
