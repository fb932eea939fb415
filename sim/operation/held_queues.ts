/**
 * The plans that wait to appear, queued by where they start and the way that they go. Only the head of
 * a queue is tried, so those behind it cost nothing. It follows from the state, and is no part of it.
 */
import { countAtOrBelow } from "../../geometry/mod.ts";
import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import type { OperatedRailway, Operation, OperationState } from "./operation.ts";
import type { Course } from "./planning/plan.ts";

/** At one place this many queues are tried each second, and one more of the rest in turn. */
const MOST_TRIED = 4;

export interface HeldPlan {
  readonly plan: number;
  readonly dueTick: number;
  /** Of two that are due together, the one that was held first has the lower. */
  readonly ticket: number;
  readonly queue: Queue;
}

interface Queue {
  readonly way: string;
  readonly start: Start;
  /** In the order that they are due. It is never empty. */
  readonly plans: HeldPlan[];
}

/** A stop at which trains wait to appear. */
interface Start {
  readonly name: string;
  /** That of its mark. */
  readonly section: number;
  readonly byWay: Map<string, Queue>;
  /** In the order of their heads. */
  readonly queues: Queue[];
}

function compareHeld(a: HeldPlan, b: HeldPlan): number {
  return a.dueTick - b.dueTick || a.ticket - b.ticket;
}

/** It looks from the end, where most go. */
function insertInOrder<Item>(items: Item[], item: Item, heldOf: (item: Item) => HeldPlan): void {
  const before = items.findLastIndex((other) => compareHeld(heldOf(other), heldOf(item)) < 0);
  items.splice(before + 1, 0, item);
}

function headOf({ plans }: Queue): HeldPlan {
  return plans[0]!;
}

function frontIndexOf({ stages: [stage] }: Course): number {
  const { startsM, startM, route } = stage!;
  return countAtOrBelow(startsM, startM - 1e-6, 1, route.length) - 1;
}

export class HeldQueues {
  readonly #railway: OperatedRailway;
  readonly #state: OperationState;
  readonly #held: number[];
  readonly #starts = new Map<string, Start>();
  readonly #bySection = new Map<number, Start[]>();
  #count = 0;
  #tickets = 0;

  constructor({ railway, state }: Operation) {
    this.#railway = railway;
    this.#state = state;
    this.#held = state.held;
  }

  /** Takes in the plans that have been added to the state's list. False if that has changed in any other way. */
  catchUp(): boolean {
    const held = this.#held;
    if (held !== this.#state.held || held.length < this.#count) return false;
    while (this.#count < held.length) this.#add(held[this.#count++]!);
    return true;
  }

  /** The heads that are to be tried now, in the order that they were due. */
  heads(): HeldPlan[] {
    const second = Math.abs(Math.floor(this.#state.tick / TICKS_PER_SECOND));
    const heads: HeldPlan[] = [];
    for (const { queues } of this.#starts.values()) {
      const tried = Math.min(queues.length, MOST_TRIED);
      for (let index = 0; index < tried; index++) heads.push(headOf(queues[index]!));
      if (tried < queues.length) {
        heads.push(headOf(queues[tried + second % (queues.length - tried)]!));
      }
    }
    return heads.sort(compareHeld);
  }

  /** In the order that they were due. */
  all(): HeldPlan[] {
    return [...this.#starts.values()]
      .flatMap(({ queues }) => queues.flatMap(({ plans }) => plans)).sort(compareHeld);
  }

  /** Adds to a list, in its place, the plan that is now the head of the queue that another has left. */
  addNext(list: HeldPlan[], { queue: { plans: [next] } }: HeldPlan): void {
    if (next && !list.includes(next)) insertInOrder(list, next, (each) => each);
  }

  isAnyOn(section: number): boolean {
    return this.#bySection.has(section);
  }

  /** The plan that has waited longest at each stop on a section. */
  firstOn(section: number): number[] {
    return (this.#bySection.get(section) ?? []).map(({ queues }) => headOf(queues[0]!))
      .filter(({ dueTick }) => dueTick <= this.#state.tick)
      .map(({ plan }) => plan);
  }

  /** Takes a plan out of its queue and out of the state. */
  remove(held: HeldPlan): void {
    const { plan, queue } = held;
    const { start } = queue;
    this.#held.splice(this.#held.indexOf(plan), 1);
    this.#count--;
    queue.plans.splice(queue.plans.indexOf(held), 1);
    start.queues.splice(start.queues.indexOf(queue), 1);
    if (queue.plans.length > 0) insertInOrder(start.queues, queue, headOf);
    else start.byWay.delete(queue.way);
    if (start.queues.length === 0) this.#close(start);
  }

  #add(plan: number): void {
    const { course, stock, service } = this.#railway.plans[plan]!;
    const start = this.#startOf(course);
    const way = `${stock.formation.lengthM} ${course.stages.map(({ route }) => route).join(" ")}`;
    const queue = start.byWay.get(way) ?? { way, start, plans: [] };
    const held = { plan, dueTick: ticksIn(service.appearS), ticket: this.#tickets++, queue };
    insertInOrder(queue.plans, held, (each) => each);
    if (headOf(queue) !== held) return;
    if (queue.plans.length > 1) start.queues.splice(start.queues.indexOf(queue), 1);
    start.byWay.set(way, queue);
    insertInOrder(start.queues, queue, headOf);
  }

  #startOf(course: Course): Start {
    const { route, startsM, startM } = course.stages[0]!;
    const front = frontIndexOf(course);
    const name = `${route[front]} ${Math.round(startM - startsM[front]!)}`;
    const known = this.#starts.get(name);
    if (known) return known;
    const section = route[front]! >> 1;
    const start: Start = { name, section, byWay: new Map(), queues: [] };
    this.#starts.set(name, start);
    this.#bySection.set(section, [...this.#bySection.get(section) ?? [], start]);
    return start;
  }

  #close(start: Start): void {
    this.#starts.delete(start.name);
    const { section } = start;
    const others = this.#bySection.get(section)!.filter((other) => other !== start);
    if (others.length > 0) this.#bySection.set(section, others);
    else this.#bySection.delete(section);
  }
}

const known = new WeakMap<OperationState, HeldQueues>();

export function heldQueuesOf(scene: Operation): HeldQueues {
  const found = known.get(scene.state);
  if (found?.catchUp()) return found;
  const queues = new HeldQueues(scene);
  queues.catchUp();
  known.set(scene.state, queues);
  return queues;
}
