/** Brings in the trains whose time has come. */
import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { enterService } from "./enter_service.ts";
import type { OperatedRailway, Operation } from "./operation.ts";

export function appearTick({ plans }: OperatedRailway, plan: number): number {
  return ticksIn(plans[plan]!.service.appearS);
}

function enterHeld(scene: Operation): void {
  const { state, railway } = scene;
  state.held = state.held.filter((plan) =>
    appearTick(railway, plan) > state.tick || !enterService(scene, plan)
  );
}

/** One whose place is taken tries again each second. */
export function dispatchTrains(scene: Operation): void {
  const { state, railway } = scene;
  const { appearances, plans } = railway;
  const heldBefore = state.held.length;
  while (
    state.due < appearances.length && appearTick(railway, appearances[state.due]!) <= state.tick
  ) {
    const plan = appearances[state.due++]!;
    const { formedBy, takesTrain, begunS } = plans[plan]!;
    const isFormed = takesTrain ||
      (formedBy >= 0 && ticksIn(plans[formedBy]!.begunS) >= state.fromTick);
    const isLeftOut = ticksIn(begunS) < state.fromTick || state.begunEarly.includes(plan);
    if (!isFormed && !isLeftOut) state.held.push(plan);
  }
  if (state.held.length > heldBefore || (heldBefore > 0 && state.tick % TICKS_PER_SECOND === 0)) {
    enterHeld(scene);
  }
}

/** The next tick at which a train may come, or nothing if none will. */
export function nextComingTick({ railway, state }: Operation): number | undefined {
  const due = railway.appearances[state.due];
  const ticks = [...state.held, ...due === undefined ? [] : [due]].map((plan) =>
    appearTick(railway, plan)
  );
  // A train that is held gets one more try after the last one has stopped moving.
  const coming = ticks.flatMap((tick) =>
    tick > state.tick
      ? tick
      : state.tick - state.activeTick <= TICKS_PER_SECOND
      ? state.tick + 1
      : []
  );
  return coming.length === 0 ? undefined : coming.reduce((a, b) => Math.min(a, b));
}
