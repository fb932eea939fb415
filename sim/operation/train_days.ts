/** What the timetable says of each train's whole day, as far as the foresight needs it. */

import type { LegId } from "../../packs/mod.ts";
import { legsShutAt } from "./legs_shut_by.ts";
import type { OperatedRailway } from "./operation.ts";
import type { Course, Plan } from "./planning/plan.ts";
import { numberPatterns, skipLaps } from "./skip_laps.ts";

/**
 * Trains that are timetabled this far apart are taken to come in that order. So a stabled train is in
 * nobody's way if no other is due over its track within this of its stay.
 */
const LATEST_S = 3600;
/** The order of trains is watched from this many services before one that joins or is joined. */
const SERVICES_BEFORE_JOIN = 3;
/** A day of no more services than this is foreseen with all its laps. */
const MOST_FORESEEN_WHOLE = 12;

export class TrainDays {
  /** These four are by plan. */
  readonly patterns: Int32Array;
  /** The plan that is foreseen in its place; see `skipLaps`. */
  readonly standIns: Int32Array;
  /** 1 if its train will soon meet another, or will end its day where others have to go first. */
  readonly isOrdered: Uint8Array;
  readonly #firstPlans: Int32Array;
  /** Some plan is ordered. */
  readonly hasOrder: boolean;

  readonly #plans: readonly Plan[];
  #plansOver: Map<number, number[][]> | undefined;

  constructor(railway: OperatedRailway) {
    const { plans } = railway;
    this.#plans = plans;
    this.patterns = numberPatterns(plans);
    this.standIns = new Int32Array(plans.length);
    this.isOrdered = new Uint8Array(plans.length);
    this.#firstPlans = new Int32Array(plans.length);
    const days = plans.flatMap(({ formedBy }, first) => {
      const day: number[] = [];
      if (plans[formedBy]?.next === first) return [];
      for (let plan = first; plan >= 0; plan = plans[plan]!.next) day.push(plan);
      for (const plan of day) this.#firstPlans[plan] = first;
      return [day];
    });
    let watchedFromS = Infinity;
    plans.forEach(({ joins, joinedBy, next, stabling, service }, plan) => {
      if (joins >= 0 || joinedBy.length > 0) this.#order(plan, SERVICES_BEFORE_JOIN, Infinity);
      if (next >= 0 || !stabling || this.isAsideAfter(plan, legsShutAt(railway, stabling))) return;
      this.#order(plan, 1, service.departS - LATEST_S);
      watchedFromS = Math.min(watchedFromS, service.departS - LATEST_S);
    });
    this.hasOrder = this.isOrdered.includes(1);
    const isSkippable = (plan: number): boolean => {
      const { service, detaches } = plans[plan]!;
      return !this.isOrdered[plan] && !service.isStabled && detaches.length === 0 &&
        service.departS < watchedFromS;
    };
    for (const day of days) {
      const isLong = day.length > MOST_FORESEEN_WHOLE;
      (isLong ? skipLaps(day, this.patterns, isSkippable) : day).forEach((standIn, place) => {
        this.standIns[day[place]!] = standIn;
      });
    }
  }

  /** Whether a train that a plan stables on some legs is in nobody's way. */
  isAsideAfter(plan: number, legs: readonly LegId[]): boolean {
    const { service, next } = this.#plans[plan]!;
    return this.#isAside(plan, legs, service.departS, this.#plans[next]?.service.departS);
  }

  /** The same, for one that waits there for a plan. */
  isAsideBefore(plan: number, legs: readonly LegId[]): boolean {
    const { service, formedBy } = this.#plans[plan]!;
    const former = this.#plans[formedBy]?.service;
    const isStanding = former ? former.isStabled : this.#plans[plan]!.takesTrain;
    return Boolean(isStanding) && !this.isOrdered[plan] &&
      this.#isAside(plan, legs, former?.departS, service.departS);
  }

  /** Marks a plan and those before it: as many as `before`, and any more that leave after `fromS`. */
  #order(last: number, before: number, fromS: number): void {
    for (let plan = last, count = 0; plan >= 0; plan = this.#plans[plan]!.formedBy, count++) {
      if (count > before && this.#plans[plan]!.service.departS < fromS) return;
      this.isOrdered[plan] = 1;
    }
  }

  #isAside(own: number, legs: readonly LegId[], fromS = -Infinity, toS = Infinity): boolean {
    const plansOver = this.#plansOver ??= this.#indexPlans();
    const isWanting = (plan: number): boolean => {
      const { departS } = this.#plans[plan]!.service;
      return this.#firstPlans[plan] !== this.#firstPlans[own] && departS > fromS - LATEST_S &&
        departS < toS + LATEST_S;
    };
    return !legs.some((leg) => plansOver.get(leg >> 1)?.some((runs) => runs.some(isWanting)));
  }

  /** By section, the runs of each course that goes over it. */
  #indexPlans(): Map<number, number[][]> {
    const plansOver = new Map<number, number[][]>();
    const courseOf = (plan: number): Course => this.#plans[plan]!.course;
    for (const [{ stages }, runs] of Map.groupBy(this.#plans.keys(), courseOf)) {
      for (const leg of new Set(stages.flatMap(({ route }) => route))) {
        const known = plansOver.get(leg >> 1);
        if (known) known.push(runs);
        else plansOver.set(leg >> 1, [runs]);
      }
    }
    return plansOver;
  }
}
