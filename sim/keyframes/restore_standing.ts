/** Puts back the pack's standing trains that a record does not have elsewhere. */
import { type Message, msg, quoted } from "../../packs/mod.ts";
import { standTrain } from "../operation/place_trains.ts";
import type { FirstStand, Plan } from "../operation/planning/plan.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { NamedState } from "./named_state.ts";

/** The plans that a standing train works, in order. */
function dayOf(plans: readonly Plan[], { plan: first }: FirstStand): Plan[] {
  const day: Plan[] = [];
  for (let plan = plans[first]; plan; plan = plans[plan.next]) day.push(plan);
  return day;
}

/** Of the trains that have been put back, those coupled into them, and those that are still to appear. */
function namesInUse({ railway: { plans }, state }: Simulation): Set<string | undefined> {
  const { trains, held, unplaced = [] } = state;
  return new Set([
    ...trains.flatMap((train) => [train, ...train.portions ?? []]).map(({ headcode }) => headcode),
    ...[...held, ...unplaced].map((plan) => plans[plan]!.service.name),
  ]);
}

/** The train stands where the `last` service of its day so far would have left it, or else comes for its next. */
function joinDay(simulation: Simulation, { stabling, service, next }: Plan): void {
  const { state } = simulation;
  if (stabling && standTrain(simulation, { ...stabling, headcode: service.name, plan: next })) {
    return;
  }
  if (next >= 0) state.unplaced = [...state.unplaced ?? [], next];
}

function standAtStart(simulation: Simulation, stand: FirstStand, notices: Message[]): void {
  const { name: headcode } = stand.train;
  if (standTrain(simulation, { ...stand, headcode, plan: -1 })) return;
  const reason = msg("another train is where the train {train} is to stand", {
    train: quoted(headcode),
  });
  notices.push(msg("A train was left out: {reason}", { reason }));
}

/**
 * One that nothing has touched stands where the pack now puts it. One that the pack has gained is known
 * only by the services of its day, and so is one of a depot, to which any edit may give another day.
 */
export function restoreStanding(
  simulation: Simulation,
  named: NamedState,
  notices: Message[],
): void {
  const { plans, standing, world } = simulation.railway;
  const known = new Set(named.standing);
  const untouched = new Set(
    named.trains.filter(({ isUntouched }) => isUntouched).map(({ headcode }) => headcode),
  );
  const inUse = namesInUse(simulation);

  for (const stand of standing) {
    const { name } = stand.train;
    const day = dayOf(plans, stand);
    if (known.has(name) && !(world.depots && day.length > 0)) {
      if (untouched.has(name)) standAtStart(simulation, stand, notices);
      continue;
    }
    if (inUse.has(name) || day.some(({ service }) => inUse.has(service.name))) continue;
    const last = day.findLast(({ service }) => service.departS < named.timeS);
    if (last) joinDay(simulation, last);
    else standAtStart(simulation, stand, notices);
  }
}
