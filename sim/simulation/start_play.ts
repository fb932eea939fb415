import { ticksIn } from "../core/tick.ts";
import { takeOver } from "../operation/change_driver.ts";
import { playerOf, trainOf } from "../operation/crew.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import type { Setup } from "../operation/operation.ts";
import { durationS, type Plan } from "../operation/planning/plan.ts";
import { FIRST_PLAYER } from "../operation/player.ts";
import { letGo } from "../operation/work_systems.ts";
import { deliverEvents } from "./deliver_events.ts";
import type { Railway, Simulation } from "./simulation.ts";
import { startScripts, startSimulation, startTraffic } from "./start_simulation.ts";
import { leap } from "./step_simulation.ts";
import { leaveCold } from "../operation/shut_down.ts";

/** How a game starts. */
export interface PlaySetup extends Setup {
  /** The index of the call at which the player gets the train; its first if absent. */
  readonly fromCall?: number;
  /** How long before it is due to leave there, if it has come by then. */
  readonly leadS?: number;
  /** A manual driver finds the key and the lights off, and the train's own systems cold. */
  readonly isCold?: boolean;
}

const LONGEST_WARM_UP_S = 3 * 3600;
/** If the train has not come this long after it should have, the other trains are left out. */
const LONGEST_DELAY_S = 1800;

function isReady(
  { state }: Simulation,
  { working, failure }: OperatedTrain,
  { fromCall = 0, leadS = 0 }: PlaySetup,
): boolean {
  if (!working || failure) return true;
  const { call, progress } = working;
  return call > fromCall ||
    (call === fromCall && progress.kind === "calling" &&
      state.tick >= ticksIn(progress.readyS) - ticksIn(leadS));
}

function handOver(simulation: Simulation, train: OperatedTrain, setup: PlaySetup): void {
  const { controls } = train;
  takeOver(simulation, playerOf(simulation, FIRST_PLAYER)!, train);
  deliverEvents(simulation);
  if (setup.driver === "auto") return;
  train.driver = FIRST_PLAYER;
  controls.master = 0;
  controls.parked = true;
  letGo(simulation, train);
  if (setup.isCold && train.speedMps === 0) leaveCold(simulation, train);
}

/** Runs the railway from `fromS` until the player's train is where they get it. */
function warmUp(
  railway: Railway,
  setup: PlaySetup,
  plan: Plan,
  fromS: number,
): Simulation | undefined {
  const simulation = startTraffic(railway, { ...setup, driver: "auto" }, fromS);
  const lastTick = ticksIn(plan.service.appearS + durationS(plan) + LONGEST_DELAY_S);
  for (;;) {
    const train = trainOf(simulation, FIRST_PLAYER);
    if (train && isReady(simulation, train, setup)) {
      handOver(simulation, train, setup);
      simulation.events.length = 0;
      startScripts(simulation, setup.variables);
      return simulation;
    }
    if ((!train && simulation.state.tick > lastTick) || !leap(simulation, Infinity)) {
      return undefined;
    }
  }
}

/**
 * A simulation with the player's train ready to leave, and the others where their timetables have
 * brought them. It simulates at most one round trip to get there: twice the longest service.
 */
export function startPlay(railway: Railway, setup: PlaySetup): Simulation {
  const plan = railway.plans[railway.planIndexes.get(setup.service ?? "\0") ?? -1];
  if (!plan) return startSimulation(railway, setup);
  const { appearS } = plan.service;
  const longestS = railway.plans.reduce((most, other) => Math.max(most, durationS(other)), 0);
  return warmUp(railway, setup, plan, appearS - Math.min(LONGEST_WARM_UP_S, 2 * longestS)) ??
    warmUp(railway, setup, plan, appearS) ?? startSimulation(railway, setup, appearS);
}
