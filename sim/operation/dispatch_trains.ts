/** Brings in the trains whose time has come. */
import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { enterService } from "./enter_service.ts";
import { type HeldPlan, heldQueuesOf } from "./held_queues.ts";
import { isStartTaken } from "./is_start_taken.ts";
import { isActive } from "./operated_train.ts";
import type { OperatedRailway, Operation } from "./operation.ts";

/** Trains that have all stood for this long may be waiting for one that is not at the head of its queue. */
const STILL_TICKS = ticksIn(30);

export function appearTick({ plans }: OperatedRailway, plan: number): number {
  return ticksIn(plans[plan]!.service.appearS);
}

/** The first that was due is tried first. One that enters lets the next in its queue try. */
function enterEach(scene: Operation, tried: HeldPlan[]): void {
  const queues = heldQueuesOf(scene);
  for (let held = tried.shift(); held && held.dueTick <= scene.state.tick; held = tried.shift()) {
    const hasWaited = held.dueTick < scene.state.tick;
    if ((hasWaited && isStartTaken(scene, held.plan)) || !enterService(scene, held.plan)) continue;
    queues.remove(held);
    queues.addNext(tried, held);
  }
}

/** Whether the railway has just come to a stand, or has stood for just so long. */
function hasComeToStand({ state: { tick, activeTick, trains } }: Operation): boolean {
  const hasStoodFor = (ticks: number): boolean =>
    tick > activeTick + ticks && tick <= activeTick + ticks + TICKS_PER_SECOND;
  return hasStoodFor(STILL_TICKS) || (hasStoodFor(0) && !trains.some(isActive));
}

/** Whether a new train is put into the world when a plan is due. */
export function appearsByItself({ railway: { plans }, state }: Operation, plan: number): boolean {
  const { formedBy, takesTrain, begunS } = plans[plan]!;
  const isFormed = takesTrain ||
    (formedBy >= 0 && ticksIn(plans[formedBy]!.begunS) >= state.fromTick);
  const isLeftOut = ticksIn(begunS) < state.fromTick || state.begunEarly.includes(plan);
  return !isFormed && !isLeftOut;
}

function enterHeld(scene: Operation): void {
  enterEach(scene, heldQueuesOf(scene).heads());
  if (hasComeToStand(scene)) enterEach(scene, heldQueuesOf(scene).all());
}

/** One whose place is taken tries again each second. */
export function dispatchTrains(scene: Operation): void {
  const { state, railway } = scene;
  const { appearances } = railway;
  const heldBefore = state.held.length;
  while (
    state.due < appearances.length && appearTick(railway, appearances[state.due]!) <= state.tick
  ) {
    const plan = appearances[state.due++]!;
    if (appearsByItself(scene, plan)) state.held.push(plan);
  }
  if (state.held.length > heldBefore || (heldBefore > 0 && state.tick % TICKS_PER_SECOND === 0)) {
    enterHeld(scene);
  }
}

/** The next tick at which a train may come, or nothing if none will. */
export function nextComingTick({ railway, state }: Operation): number | undefined {
  const due = railway.appearances[state.due];
  // A train that is held gets one more try after the last one has stopped moving.
  const isTried = state.tick - state.activeTick <= TICKS_PER_SECOND;
  let comingTick = due === undefined
    ? Infinity
    : Math.max(state.tick + 1, appearTick(railway, due));
  for (const plan of state.held) {
    const tick = appearTick(railway, plan);
    if (tick > state.tick) comingTick = Math.min(comingTick, tick);
    else if (isTried) return state.tick + 1;
  }
  return comingTick < Infinity ? comingTick : undefined;
}

/** Whether a plan's time has come, and its train waits to appear. */
export function isDue({ railway, state }: Operation, plan: number): boolean {
  return state.held.includes(plan) && appearTick(railway, plan) <= state.tick;
}

/** Brings in one that `isDue`, out of its turn. */
export function enterUrgently(scene: Operation, plan: number): void {
  const queues = heldQueuesOf(scene);
  const held = queues.all().find((each) => each.plan === plan)!;
  if (enterService(scene, plan, true)) queues.remove(held);
}
