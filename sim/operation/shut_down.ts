/** A train that stands with no service is switched off. */
import { letAirLeak } from "../train/auxiliaries.ts";
import { readyAuxiliaries } from "../train/auxiliaries.ts";
import { workSwitch } from "../train/cab_switches.ts";
import { formationOf } from "../train/stock.ts";
import { makeCold, startSystems } from "../train/systems_state.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { systemsOf } from "./work_systems.ts";

export function shutDown({ controls }: OperatedTrain): void {
  workSwitch(controls, { control: "key", value: 0 });
  workSwitch(controls, { control: "lights", value: 0 });
}

/** Whether it has been shut down, and no driver has touched it since. */
export function isShutDown({ working, driver, controls }: OperatedTrain): boolean {
  return !working && driver === "automatic" && controls.isKeyOff === true;
}

/** Leaves a train as a driver finds it after a night: switched off, with its own systems cold. */
export function leaveCold(scene: Operation, train: OperatedTrain): void {
  shutDown(train);
  if (train.systems) makeCold(systemsOf(scene, train)!, train.systems);
  letAirLeak(formationOf(scene.railway, train), train);
}

/** Leaves a train's air and its own systems as the automatic driver has them before it sets off. */
export function makeReady({ railway }: Operation, train: OperatedTrain): void {
  const formation = formationOf(railway, train);
  Object.assign(train, readyAuxiliaries(formation));
  if (formation.systems) train.systems = startSystems(formation.systems);
}
