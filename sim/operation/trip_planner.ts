/** Tells the foresight each train's day, as trips. */

import type { Rendezvous, Sequel, TrainTrip } from "../foresight/trip.ts";
import type { PathSpan } from "../track/path.ts";
import {
  type CarChange,
  changesOf,
  courseAvoiding,
  dutiesAfter,
  dutyFrom,
  type ForeseenDuty,
} from "./duty.ts";
import { sharedWayOf } from "./hold_for_join.ts";
import { legsShutBy } from "./legs_shut_by.ts";
import type { OperatedRailway } from "./operation.ts";
import { type Course, stageEndM, staysAtEnd } from "./planning/plan.ts";
import { spanAtCall, spanOn } from "./planning/spans.ts";
import { successionAfter } from "./succession.ts";
import type { TrainDays } from "./train_days.ts";
import { ON_THE_MARK_M } from "./working.ts";

/** Detours make new duties all day, so they are forgotten, between searches, when there are this many. */
const MOST_DUTIES = 50_000;

const ENDS: Sequel = { kind: "ends" };

/** All that it keeps follows from the railway, so what it was asked before changes no answer. */
export class TripPlanner {
  readonly #railway: OperatedRailway;
  readonly #days: TrainDays;
  readonly #numbers = new Map<string, number>();
  readonly #courseShapes = new WeakMap<Course, number>();
  /** By duty, and then by stage. */
  readonly #trips = new Map<string, TrainTrip[]>();
  readonly #successions = new Map<string, Course | undefined>();
  #tripCount = 0;

  constructor(railway: OperatedRailway, days: TrainDays) {
    this.#railway = railway;
    this.#days = days;
  }

  /** Those with which trains may appear, or leave where they were stabled. */
  firstTrips(): TrainTrip[] {
    const { plans, standing, track, stock } = this.#railway;
    const stands = [
      ...standing,
      ...plans.flatMap(({ stabling, next }) => stabling ? { ...stabling, plan: next } : []),
    ];
    return [
      ...Array.from(new Set(this.#days.standIns), (plan) => this.appearing(plan)),
      ...stands.flatMap(({ plan, route, frontM, stock: index }) => {
        const span = spanOn(track, route, frontM, stock[index]!.formation.lengthM);
        return plan < 0 ? [] : this.settingOff(plan, span) ?? [];
      }),
    ];
  }

  appearing(plan: number): TrainTrip {
    const { course, stock } = this.#railway.plans[plan]!;
    return this.#beginning({ plan, course, lengthM: stock.formation.lengthM, changed: 0 });
  }

  /** For a train that stands at a span with no service. */
  settingOff(plan: number, span: PathSpan): TrainTrip | undefined {
    const duty = dutyFrom(this.#railway, plan, span, true);
    return duty && this.#beginning(duty);
  }

  /** The trip that a train is on. Its `startM` means nothing. */
  underWay(duty: ForeseenDuty, stage: number): TrainTrip | undefined {
    if (this.#trips.size > MOST_DUTIES) this.#trips.clear();
    const { joins, joinedBy, detaches } = this.#railway.plans[duty.plan]!;
    const hasChanges = joins >= 0 || joinedBy.length + detaches.length > 0;
    return this.#tripsOf(duty, hasChanges ? duty.course.stages[0]!.startM : "")[stage];
  }

  #beginning(duty: ForeseenDuty): TrainTrip {
    return this.#tripsOf(duty, duty.course.stages[0]!.startM)[0]!;
  }

  #numberOf(text: string): number {
    return this.#numbers.get(text) ?? this.#numbers.set(text, this.#numbers.size).size - 1;
  }

  /** The same for courses that differ only in where on their first leg they begin. */
  #shapeOf(course: Course): number {
    const { stages, calls } = course;
    const { startM } = stages[0]!;
    const isBehind = (stage: number, atM: number): boolean =>
      stage < 0 || (stage === 0 && atM === startM && stageEndM(course, 0) > startM);
    const shape = this.#courseShapes.get(course) ?? this.#numberOf(JSON.stringify([
      stages.map(({ route, endM }) => [route, endM]),
      calls.map(({ stage, atM }) => isBehind(stage, atM) ? -1 : [stage, atM]),
    ]));
    this.#courseShapes.set(course, shape);
    return shape;
  }

  /** They go as far as the next change to the train's cars. */
  #tripsOf(written: ForeseenDuty, start: number | ""): TrainTrip[] {
    const plan = this.#days.standIns[written.plan]!;
    const { course, lengthM, changed } = written;
    const key = `${plan} ${this.#shapeOf(course)} ${lengthM} ${changed} ${start}`;
    const known = this.#trips.get(key);
    if (known) return known;
    const duty = { ...written, plan };
    const next = changesOf(this.#railway.plans, plan)[changed];
    const change = next && (course.calls[next.call]?.stage ?? -1) >= 0 ? next : undefined;
    const last = change ? course.calls[change.call]!.stage : course.stages.length - 1;
    const trips = Array.from({ length: last + 1 }, (_, stage): TrainTrip => {
      if (stage === last) return this.#makeTrip(duty, stage, change);
      const sequel = (): Sequel => ({ kind: "goes-on", trip: trips[stage + 1]! });
      return { ...this.#makeTrip(duty, stage), sequel };
    });
    this.#trips.set(key, trips);
    return trips;
  }

  #makeTrip(duty: ForeseenDuty, stage: number, change?: CarChange): TrainTrip {
    const { plan, course, lengthM } = duty;
    const { calls, departS } = this.#railway.plans[plan]!.service;
    const { route, startsM, startM } = course.stages[stage]!;
    const endM = change ? course.calls[change.call]!.atM : stageEndM(course, stage);
    const isOnTheWay = ({ stage: own, atM }: Course["calls"][number], index: number): boolean =>
      own === stage && !calls[index]!.pass && atM > startM && atM < endM;
    const detours = new Map<string, TrainTrip | undefined>();
    let sequel: Sequel | undefined;
    return {
      id: this.#tripCount++,
      shape: this.#numberOf(`${this.#shapeOf(course)} ${stage} ${lengthM}`),
      route,
      startsM,
      startM,
      lengthM,
      dueS: departS,
      marksM: [...course.calls.filter(isOnTheWay).map(({ atM }) => atM), endM],
      isOrdered: this.#days.isOrdered[plan] === 1,
      rendezvous: change && this.#rendezvousOf(duty, change),
      sequel: () => sequel ??= change ? this.#afterChange(duty, change) : this.#afterService(duty),
      leadsTo: ({ joiner }) => this.#leadsTo(duty, joiner),
      detour: (frontM, avoided) => {
        if (frontM > endM - ON_THE_MARK_M) return undefined;
        const key = `${frontM} ${avoided}`;
        if (!detours.has(key)) {
          const other = courseAvoiding(this.#railway, duty, stage, frontM, avoided);
          detours.set(key, other && this.#beginning({ ...duty, course: other }));
        }
        return detours.get(key);
      },
    };
  }

  #rendezvousOf({ plan, course }: ForeseenDuty, change: CarChange): Rendezvous | undefined {
    if (change.kind === "detaches") return undefined;
    const { joiner } = change;
    if (change.kind === "joined") return { joiner, holdTo: Infinity };
    const railway = this.#railway;
    const { from, bringer } = sharedWayOf({ railway }, plan, course);
    return { joiner, holdTo: bringer === railway.plans[plan]!.joins ? Infinity : from };
  }

  /** Whether a duty's cars have yet to be the train that `joiner` joins, or that one itself. */
  #leadsTo({ plan: own, changed }: ForeseenDuty, joiner: number): boolean {
    const { plans } = this.#railway;
    const toCome = changesOf(plans, own).slice(changed);
    if (toCome.some((change) => change.kind !== "detaches" && change.joiner === joiner)) {
      return true;
    }
    const { next, detaches } = plans[own]!;
    const heirs = [
      next,
      ...toCome.flatMap((change) =>
        change.kind === "detaches" ? detaches[change.detachment]!.plan : []
      ),
    ];
    return [joiner, plans[joiner]!.joins].some((last) => {
      let plan = last;
      while (plan >= 0 && !heirs.includes(plan)) plan = plans[plan]!.formedBy;
      return plan >= 0;
    });
  }

  #afterChange(duty: ForeseenDuty, change: CarChange): Sequel {
    if (change.kind === "joins") return ENDS;
    const { onward, detached } = dutiesAfter(this.#railway, duty, change);
    if (!onward) return ENDS;
    const trip = this.#beginning(onward);
    return { kind: "goes-on", trip, detached: detached && this.#beginning(detached) };
  }

  #afterService({ plan, course, lengthM }: ForeseenDuty): Sequel {
    const railway = this.#railway;
    const { next, service } = railway.plans[plan]!;
    const staying = (): Sequel =>
      staysAtEnd(railway.plans, railway.plans[plan]!) ? { kind: "stays", isAside: false } : ENDS;
    if (service.isStabled) {
      const span = spanAtCall(railway.track, course, course.calls.length - 1, lengthM);
      if (this.#days.isAsideAfter(plan, legsShutBy(railway, span))) {
        return { kind: "stays", isAside: true };
      }
      const trip = next >= 0 && this.settingOff(next, span);
      return trip ? { kind: "goes-on", trip } : staying();
    }
    if (next < 0) return ENDS;
    const { patterns } = this.#days;
    const { takesTrain, stock } = railway.plans[next]!;
    const key = `${this.#shapeOf(course)} ${lengthM} ${patterns[plan]} ${
      patterns[next]
    } ${takesTrain}`;
    if (!this.#successions.has(key)) {
      this.#successions.set(key, successionAfter(railway, plan, course)?.course);
    }
    const onward = this.#successions.get(key);
    if (!onward) return staying();
    const duty = { plan: next, course: onward, lengthM: stock.formation.lengthM, changed: 0 };
    return { kind: "goes-on", trip: this.#beginning(duty) };
  }
}
