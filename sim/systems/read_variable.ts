/** What a name means on a train: its own variable, else the engine's, the world's, or its equipment's. */
import {
  asNumber,
  CAR_EQUIPMENT_NAMES,
  type Systems,
  type VariableReader,
  type Weather,
} from "../../packs/mod.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import { type Operation, type OperationState, timeS } from "../operation/operation.ts";
import { systemsOf } from "../operation/work_systems.ts";
import {
  CAR_EQUIPMENT_READINGS,
  DOOR_READINGS,
  DRIVING_READINGS,
  EQUIPMENT_READINGS,
  LEADING_CAR_READINGS,
  TRAIN_READINGS,
} from "./train_variables.ts";

/** The operation, with what scripts have changed that a variable can tell. */
export interface VariableScene extends Operation {
  readonly state: OperationState & {
    readonly scripting?: {
      readonly variables: Readonly<Record<string, number | string>>;
      readonly weather: Weather | null;
    };
  };
}

export type SceneReading = (scene: VariableScene, train: OperatedTrain) => number;

function weatherOf({ state, railway }: VariableScene): Weather {
  return state.scripting?.weather ?? railway.world.weather;
}

const ENGINE_READINGS = new Map<string, SceneReading>(Object.entries({
  TIME: timeS,
  RAIN: (scene: VariableScene) => Number(weatherOf(scene) === "wet"),
  SNOW: (scene: VariableScene) => Number(weatherOf(scene) === "icy"),
  ...LEADING_CAR_READINGS,
  ...TRAIN_READINGS,
  ...DRIVING_READINGS,
}));

const EQUIPMENT = new Map<string, SceneReading>([
  ...Object.entries({ ...EQUIPMENT_READINGS, ...CAR_EQUIPMENT_READINGS }),
  ...DOOR_READINGS,
]);

export function worldValue(
  { state, railway }: VariableScene,
  name: string,
): number | string | undefined {
  return state.scripting?.variables[name] ?? railway.world.story.variables.get(name);
}

/** For a name that the train does not itself declare. */
export function readingOf(name: string): SceneReading {
  const equipment = EQUIPMENT.get(name);
  return ENGINE_READINGS.get(name) ?? ((scene, train) => {
    const value = worldValue(scene, name);
    return value === undefined ? equipment?.(scene, train) ?? 0 : asNumber(value);
  });
}

/** Whether the engine or the world has a variable of this name. */
export function isReadable(scene: VariableScene, name: string): boolean {
  return ENGINE_READINGS.has(name) || EQUIPMENT.has(name) || worldValue(scene, name) !== undefined;
}

const slots = new WeakMap<Systems, ReadonlyMap<string, number>>();

/** By the variables' names. */
export function slotsOf(systems: Systems): ReadonlyMap<string, number> {
  if (!slots.has(systems)) {
    slots.set(systems, new Map(systems.variables.map(({ variable }, slot) => [variable, slot])));
  }
  return slots.get(systems)!;
}

export function readerOf(scene: VariableScene, train: OperatedTrain): VariableReader {
  const systems = systemsOf(scene, train);
  return (name) => {
    const slot = systems && slotsOf(systems).get(name);
    return slot === undefined ? readingOf(name)(scene, train) : train.systems!.values[slot]!;
  };
}

const OF_ANY_TRAIN = Object.keys({ ...TRAIN_READINGS, ...EQUIPMENT_READINGS })
  .map((name) => [name, readingOf(name)] as const);
const WITH_DRIVING = [...OF_ANY_TRAIN, ...Object.entries(DRIVING_READINGS)];

/** All of a train's variables but those of the world and of each car. A rigid train has none of its driving. */
export function readVariables(scene: VariableScene, train: OperatedTrain): Record<string, number> {
  const variables: Record<string, number> = {};
  for (const [name, read] of train.isRigid ? OF_ANY_TRAIN : WITH_DRIVING) {
    variables[name] = read(scene, train);
  }
  // Where the world has one of these names, it hides each car's own.
  for (const name of CAR_EQUIPMENT_NAMES) {
    const value = worldValue(scene, name);
    if (value !== undefined) variables[name] = asNumber(value);
  }
  systemsOf(scene, train)?.variables.forEach(({ variable }, slot) => {
    variables[variable] = train.systems!.values[slot]!;
  });
  return variables;
}
