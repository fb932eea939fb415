/** What a driver does to a train's own systems. */
import { clamp } from "../../geometry/mod.ts";
import { type DeclaredControl, nextPosition, type Systems } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import { workSwitch } from "../train/cab_switches.ts";
import { stockOf } from "../train/stock.ts";
import { moveControl, positionOf, releaseSprungControls } from "../train/systems_state.ts";
import type { Train } from "../train/train.ts";
import type { DeclaredCommand } from "./cab_command.ts";
import type { Operation } from "./operation.ts";

/** Long enough for a small compressor to fill an empty train. */
const LONGEST_START_UP_TICKS = ticksIn(900);

export function systemsOf({ railway }: Operation, train: Train): Systems | undefined {
  return stockOf(railway, train).formation.systems;
}

/** −1 if the train has no such control. */
export function controlSlot(scene: Operation, train: Train, name: string): number {
  const variables = systemsOf(scene, train)?.variables ?? [];
  return variables.findIndex((each) => each.role === "control" && each.name === name);
}

/** The train must have that control. */
export function workDeclared(scene: Operation, train: Train, command: DeclaredCommand): void {
  const systems = systemsOf(scene, train)!;
  const slot = controlSlot(scene, train, command.name);
  const control = systems.variables[slot] as DeclaredControl;
  const value = command.control === "step"
    ? nextPosition(control, positionOf(train.systems!, slot), command.value)
    : clamp(command.value, control.min, control.max);
  moveControl(systems, train.systems!, slot, value);
}

/** Whoever had the cab lets go of its buttons. */
export function letGo(scene: Operation, train: Train): void {
  if (train.systems) releaseSprungControls(systemsOf(scene, train)!, train.systems);
}

/** The standard controls are set at once. The train's own follow, as its systems come to life. */
export function beginStartUp({ state: { tick } }: Operation, { controls, systems }: Train): void {
  workSwitch(controls, { control: "key", value: 1 });
  workSwitch(controls, { control: "lights", value: 1 });
  controls.emergency = false;
  controls.reverser ||= 1;
  if (systems) systems.startUp = { nextTick: tick, lastTick: tick + LONGEST_START_UP_TICKS };
}
