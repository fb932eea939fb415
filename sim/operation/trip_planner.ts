/** Tells the foresight each train's day, as trips. */

import type { LegId } from "../../packs/mod.ts";
import type { Sequel, TrainTrip } from "../foresight/trip.ts";
import type { OperatedRailway } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";
import { courseOnward } from "./planning/course_onward.ts";
import type { Course } from "./planning/plan.ts";
import { numberPatterns, skipLaps } from "./skip_laps.ts";
import { successionAfter } from "./succession.ts";

/** A detour keeps off a section unless that makes it this many times the section's length longer. */
const AVOIDED_WEIGHT = 1000;
/** A train this near a mark has made its call. */
const ON_THE_MARK_M = 0.3;

const ENDS: Sequel = { kind: "ends" };

/** For the planner. */
export function weightAvoiding(avoided: readonly number[]): (leg: LegId) => number {
  return (leg) => avoided.includes(leg >> 1) ? AVOIDED_WEIGHT : 1;
}

/** A service on one course, with a train of one length. */
interface Duty {
  readonly plan: number;
  readonly course: Course;
  readonly lengthM: number;
  /** By stage. */
  readonly trips: TrainTrip[];
}

/** All that it keeps follows from the railway, so what it was asked before changes no answer. */
export class TripPlanner {
  readonly #railway: OperatedRailway;
  readonly #patterns: Int32Array;
  readonly #standIns: Int32Array;
  readonly #numbers = new Map<string, number>();
  readonly #courseShapes = new WeakMap<Course, number>();
  readonly #duties = new Map<string, Duty>();
  readonly #successions = new Map<string, Course | undefined>();
  #tripCount = 0;

  constructor(railway: OperatedRailway) {
    const { plans } = railway;
    this.#railway = railway;
    this.#patterns = numberPatterns(plans);
    this.#standIns = new Int32Array(plans.length);
    plans.forEach(({ formedBy }, first) => {
      if (formedBy >= 0) return;
      const day: number[] = [];
      for (let plan = first; plan >= 0; plan = plans[plan]!.next) day.push(plan);
      skipLaps(day, this.#patterns, () => true).forEach((standIn, place) =>
        this.#standIns[day[place]!] = standIn
      );
    });
  }

  /** Those with which trains may appear. */
  firstTrips(): TrainTrip[] {
    const standIns = new Set(this.#standIns);
    return Array.from(standIns, (plan) => this.beginning(plan, this.#railway.plans[plan]!.course));
  }

  /** The trip that a train is on. Its `startM` means nothing. */
  underWay(plan: number, course: Course, stage: number, lengthM: number): TrainTrip {
    return this.#duty(plan, course, lengthM, "").trips[stage]!;
  }

  /** The first trip of a course that was planned for a train on its mark. */
  beginning(plan: number, course: Course, lengthM?: number): TrainTrip {
    lengthM ??= this.#railway.plans[plan]!.stock.formation.lengthM;
    return this.#duty(plan, course, lengthM, course.stages[0]!.startM).trips[0]!;
  }

  #numberOf(text: string): number {
    return this.#numbers.get(text) ?? this.#numbers.set(text, this.#numbers.size).size - 1;
  }

  /** The same for courses that differ only in where on their first leg they begin. */
  #shapeOf(course: Course): number {
    const { stages, calls } = course;
    const shape = this.#courseShapes.get(course) ?? this.#numberOf(JSON.stringify([
      stages.map(({ route }) => route),
      calls.map(({ stage, atM }, index) =>
        stage < 0 || (index === 0 && calls[1]?.stage === 0) ? -1 : [stage, atM]
      ),
    ]));
    this.#courseShapes.set(course, shape);
    return shape;
  }

  #duty(written: number, course: Course, lengthM: number, start: number | ""): Duty {
    const plan = this.#standIns[written]!;
    const key = `${plan} ${this.#shapeOf(course)} ${lengthM} ${start}`;
    const known = this.#duties.get(key);
    if (known) return known;
    const duty: Duty = { plan, course, lengthM, trips: [] };
    duty.trips.push(...course.stages.map((_, stage) => this.#makeTrip(duty, stage)));
    this.#duties.set(key, duty);
    return duty;
  }

  #makeTrip(duty: Duty, stage: number): TrainTrip {
    const { plan, course, lengthM } = duty;
    const { calls } = this.#railway.plans[plan]!.service;
    const { route, startsM, startM } = course.stages[stage]!;
    const marksM = course.calls.filter((call, index) =>
      call.stage === stage &&
      (course.calls[index + 1]?.stage !== stage || (index > 0 && !calls[index]!.pass))
    ).map(({ atM }) => atM);
    const detours = new Map<string, TrainTrip | undefined>();
    let sequel: Sequel | undefined;
    return {
      id: this.#tripCount++,
      shape: this.#numberOf(`${this.#shapeOf(course)} ${stage} ${lengthM}`),
      route,
      startsM,
      startM,
      lengthM,
      marksM,
      stabledTo: 0,
      isOrdered: false,
      sequel: () => sequel ??= this.#sequelOf(duty, stage),
      leadsTo: () => false,
      detour: (frontM, avoided) => {
        const key = `${frontM} ${avoided}`;
        if (!detours.has(key)) detours.set(key, this.#detour(duty, stage, frontM, avoided));
        return detours.get(key);
      },
    };
  }

  #sequelOf({ plan, course, trips }: Duty, stage: number): Sequel {
    if (stage + 1 < trips.length) return { kind: "goes-on", trip: trips[stage + 1]! };
    const { next } = this.#railway.plans[plan]!;
    if (next < 0) return ENDS;
    const key = `${this.#shapeOf(course)} ${this.#patterns[plan]} ${this.#patterns[next]}`;
    if (!this.#successions.has(key)) {
      this.#successions.set(key, successionAfter(this.#railway, plan, course)?.course);
    }
    const onward = this.#successions.get(key);
    return onward ? { kind: "goes-on", trip: this.beginning(next, onward) } : ENDS;
  }

  #detour(
    { plan, course, lengthM }: Duty,
    stage: number,
    frontM: number,
    avoided: readonly number[],
  ): TrainTrip | undefined {
    const { planner, plans } = this.#railway;
    const { service, stock } = plans[plan]!;
    const { route, startsM } = course.stages[stage]!;
    const coming = course.calls.findIndex((call, index) =>
      index > 0 && call.stage === stage && call.atM > frontM + ON_THE_MARK_M
    );
    if (coming < 0) return undefined;
    const path = { firstIndex: 0, legs: [...route], startsM: [...startsM] };
    const found = courseOnward(
      planner,
      service.calls,
      stock.formation,
      { course, stage, call: coming - 1, isCalling: false },
      {
        start: berthOf({ path, frontM, rearM: frontM - lengthM }, false),
        weightOf: weightAvoiding(avoided),
      },
    );
    const isClear = found && found.stages[0]!.route.every((leg) => !avoided.includes(leg >> 1));
    return isClear ? this.beginning(plan, found, lengthM) : undefined;
  }
}
