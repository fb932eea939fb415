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
import { startUnderWay } from "./start_under_way.ts";
import { canEnterUnderWay } from "./enter_under_way.ts";
import { bookedCallsOf } from "../operation/regulation/booked_times.ts";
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
/** The seconds that a start may simulate, of all its trains together. Each 100,000 take about a second. */
const MOST_WARM_UP_TRAIN_S = 120_000;
/** Trains that are put in their places stand at first, and are run for this long before the player comes. */
const GATHERING_SPEED_S = 15;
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

/** Runs the railway on until the player's train is where they get it. */
function warmUp(simulation: Simulation, setup: PlaySetup, plan: Plan): Simulation | undefined {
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

/** When a start that simulates its way there begins: a round trip before, which is twice the longest service. */
function warmUpFromS({ plans }: Railway, { service }: Plan): number {
  const longestS = plans.reduce((most, other) => Math.max(most, durationS(other)), 0);
  return service.appearS - Math.min(LONGEST_WARM_UP_S, 2 * longestS);
}

function leavingAtS(railway: Railway, plan: Plan, call: number): number {
  return bookedCallsOf(railway, plan)[call]!.departS;
}

/** Whether a start puts the trains straight in their places, since simulating them there would take too long. */
export function startsUnderWay(railway: Railway, plan: Plan, fromCall = 0): boolean {
  if (!canEnterUnderWay(plan) || plan.service.calls[fromCall]?.pass !== false) return false;
  const fromS = warmUpFromS(railway, plan);
  const toS = leavingAtS(railway, plan, fromCall);
  const trainS = railway.plans.reduce((sum, other) => {
    const { appearS } = other.service;
    return appearS < fromS || appearS > toS ? sum : sum + Math.min(durationS(other), toS - appearS);
  }, 0);
  return trainS > MOST_WARM_UP_TRAIN_S;
}

/** As `startPlay`, for a service that `canEnterUnderWay`. Nothing if its place is taken. */
export function startPlayUnderWay(railway: Railway, setup: PlaySetup): Simulation | undefined {
  const { fromCall: call = 0, leadS = 0 } = setup;
  const index = railway.planIndexes.get(setup.service!)!;
  const plan = railway.plans[index]!;
  const nowS = Math.floor(leavingAtS(railway, plan, call) - leadS - GATHERING_SPEED_S);
  const simulation = startUnderWay(
    railway,
    { ...setup, driver: "auto" },
    { plan: index, call },
    nowS,
  );
  return simulation && warmUp(simulation, setup, plan);
}

/** A simulation with the player's train ready to leave, and the others where their timetables have brought them. */
export function startPlay(railway: Railway, setup: PlaySetup): Simulation {
  const plan = railway.plans[railway.planIndexes.get(setup.service ?? "\0") ?? -1];
  if (!plan) return startSimulation(railway, setup);
  const { appearS } = plan.service;
  const simulatedFrom = (fromS: number): Simulation | undefined =>
    warmUp(startTraffic(railway, { ...setup, driver: "auto" }, fromS), setup, plan);
  const first = startsUnderWay(railway, plan, setup.fromCall)
    ? startPlayUnderWay(railway, setup)
    : simulatedFrom(warmUpFromS(railway, plan));
  return first ?? simulatedFrom(appearS) ?? startSimulation(railway, setup, appearS);
}
