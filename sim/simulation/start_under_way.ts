/** A start in the middle of the day, with each train put straight where its timetable has it. */
import { ticksIn } from "../core/tick.ts";
import { canEnterUnderWay, enterUnderWay, type EntryPlace, placesAt } from "./enter_under_way.ts";
import { type Setup, timeS } from "../operation/operation.ts";
import { durationS } from "../operation/planning/plan.ts";
import { seatRiders } from "../passengers/riders.ts";
import { usualRiders } from "../passengers/usual_riders.ts";
import { deliverEvents } from "./deliver_events.ts";
import type { Railway, Simulation } from "./simulation.ts";
import { openTraffic, standFirstTrains } from "./start_simulation.ts";

/** Says whether one of the places was free. What its train goes on to is then no longer waited for. */
function enter(simulation: Simulation, index: number, places: readonly EntryPlace[]): boolean {
  const { railway: { plans, platforms }, state } = simulation;
  const plan = plans[index]!;
  return places.some((place) => {
    const bound = platforms ? usualRiders(platforms, plan, place.call, timeS(simulation)) : [];
    const passengers = bound.reduce((sum, count) => sum + count, 0);
    const train = enterUnderWay(simulation, index, place, passengers);
    if (!train) return false;
    deliverEvents(simulation);
    seatRiders(simulation, train, bound);
    if (plan.next >= 0) state.begunEarly.push(plan.next);
    const unplaced = state.unplaced?.filter((other) => other !== index && other !== plan.next);
    if (unplaced?.length) state.unplaced = unplaced;
    else delete state.unplaced;
    return true;
  });
}

/**
 * The railway at `nowS`, with the train of the plan `own` at one of its calls. A train that has no safe
 * place is left out until its next service. Nothing if `own` is such a one.
 */
export function startUnderWay(
  railway: Railway,
  setup: Setup,
  own: { readonly plan: number; readonly call: number },
  nowS: number,
): Simulation | undefined {
  const { plans, appearances } = railway;
  const fromTick = Math.max(ticksIn(nowS), ticksIn(plans[own.plan]!.begunS) + 1);
  const simulation = standFirstTrains(railway, setup, ticksIn(nowS), fromTick);
  if (!enter(simulation, own.plan, [{ call: own.call }])) return undefined;

  const hasBegun = (plan: number): boolean => plan >= 0 && ticksIn(plans[plan]!.begunS) < fromTick;
  for (const index of appearances) {
    const plan = plans[index]!;
    const isRunning = hasBegun(index) && !hasBegun(plan.next) &&
      plan.service.appearS + durationS(plan) > nowS;
    if (isRunning && index !== own.plan && canEnterUnderWay(plan)) {
      enter(simulation, index, placesAt(railway, plan, nowS));
    }
  }
  return openTraffic(simulation);
}
