import { RIGID_TICKS, TICKS_PER_SECOND } from "../core/tick.ts";
import { clearJams } from "../operation/clear_jams.ts";
import { appearTick, dispatchTrains, nextComingTick } from "../operation/dispatch_trains.ts";
import { endDeadlock, isStuck } from "../operation/find_deadlock.ts";
import { finishService, isReadyToFinish } from "../operation/finish_service.ts";
import { followService } from "../operation/follow_service.ts";
import { isActive, isInService, type OperatedTrain } from "../operation/operated_train.ts";
import { regulateTrain } from "../operation/regulation/regulate_train.ts";
import { runTrain } from "../operation/run_train.ts";
import { setTrailingSwitches } from "../operation/set_trailing_switches.ts";
import { exchangePassengers } from "../passengers/exchange.ts";
import { watchConditions } from "../scoring/watch_conditions.ts";
import { watchConduct } from "../scoring/watch_conduct.ts";
import { runSystemScripts } from "../script/run_system_scripts.ts";
import { SCRIPT_TICKS, stepScripts } from "../script/step_scripts.ts";
import { stepSystems } from "../systems/step_systems.ts";
import { formationOf } from "../train/stock.ts";
import { mostBeaconsWaiting, type SystemsState } from "../train/systems_state.ts";
import { deliverEvents } from "./deliver_events.ts";
import type { Simulation, State } from "./simulation.ts";
import { awaitService, nextSettingOffTick } from "../operation/await_service.ts";
import { nextPlacingTick, placeLeftTrains } from "../operation/place_trains.ts";

/** A rigid train may pass many beacons in its long step, so its systems take a share of the step for each. */
function runSystems(simulation: Simulation, train: OperatedTrain, state: SystemsState): void {
  const formation = formationOf(simulation.railway, train);
  const systems = formation.systems!;
  const passes = train.isRigid ? 1 + mostBeaconsWaiting(systems, state) : 1;
  for (let pass = 0; pass < passes; pass++) {
    runSystemScripts(simulation, systems, train);
    stepSystems(simulation, formation, train, passes);
  }
}

/** One step of one train, through each layer in turn. */
function step(simulation: Simulation, train: OperatedTrain): void {
  if (train.nextPlan !== undefined && awaitService(simulation, train)) {
    return deliverEvents(simulation);
  }
  if (!isActive(train)) return;
  const { regulation } = simulation.railway.world;
  if (regulation) regulateTrain(simulation, regulation, train);
  if (simulation.state.tick % RIGID_TICKS === 0) exchangePassengers(simulation, train);
  if (train.systems) runSystems(simulation, train, train.systems);
  runTrain(simulation, train);
  if (isInService(train) && !train.failure) {
    if (!train.isRigid) watchConduct(simulation, train);
    followService(simulation, train);
    deliverEvents(simulation);
    if (!train.isRigid) watchConditions(simulation, train);
    if (isReadyToFinish(simulation, train)) finishService(simulation, train);
  }
  deliverEvents(simulation);
}

function stepRigidTrains(simulation: Simulation): void {
  // A train that becomes its next service joins a new list, and waits for the next round.
  const { trains } = simulation.state;
  for (let index = 0; index < trains.length; index++) {
    if (trains[index]!.isRigid) step(simulation, trains[index]!);
  }
}

/** Runs one tick. What goes wrong in it is added to the simulation's `events`. */
export function stepSimulation(simulation: Simulation): void {
  const { state, detailed } = simulation;
  state.tick++;
  for (let index = 0; index < detailed.length; index++) step(simulation, detailed[index]!);
  if (state.tick % RIGID_TICKS === 0) {
    stepRigidTrains(simulation);
    for (let index = 0; index < detailed.length; index++) {
      const train = detailed[index]!;
      if (train.authority.isLost && state.trains.includes(train)) {
        setTrailingSwitches(simulation, train);
      }
    }
    clearJams(simulation);
    if (isStuck(simulation)) endDeadlock(simulation);
  }
  if (state.unplaced && state.tick % TICKS_PER_SECOND === 0) placeLeftTrains(simulation);
  dispatchTrains(simulation);
  deliverEvents(simulation);
  if (state.scripting && state.tick % SCRIPT_TICKS === 0) {
    stepScripts(simulation, state.scripting);
    deliverEvents(simulation);
  }
}

/** Whether no train in the world can move. */
function isStill({ trains }: State): boolean {
  for (let index = 0; index < trains.length; index++) {
    if (isActive(trains[index]!)) return false;
  }
  return true;
}

/**
 * Runs at least one tick, and skips those in which nothing can happen, but not past `limitTick`.
 * Returns false, with nothing run, if nothing ever can; but scripts are run up to any limit that is given.
 */
export function leap(simulation: Simulation, limitTick: number): boolean {
  const { state, railway } = simulation;
  let nextTick = state.tick + 1;
  if (isStill(state)) {
    const comingTick = Math.min(
      nextComingTick(simulation) ?? Infinity,
      nextSettingOffTick(simulation),
      nextPlacingTick(simulation),
    );
    if (comingTick === Infinity && !(state.scripting && limitTick < Infinity)) return false;
    nextTick = comingTick;
  } else if (simulation.detailed.length === 0) {
    const due = railway.appearances[state.due];
    nextTick = Math.min(
      (Math.floor(state.tick / RIGID_TICKS) + 1) * RIGID_TICKS,
      due === undefined ? Infinity : appearTick(railway, due),
    );
  }
  if (state.scripting) {
    nextTick = Math.min(nextTick, (Math.floor(state.tick / SCRIPT_TICKS) + 1) * SCRIPT_TICKS);
  }
  state.tick = Math.max(state.tick, Math.min(limitTick, nextTick) - 1);
  stepSimulation(simulation);
  return true;
}
