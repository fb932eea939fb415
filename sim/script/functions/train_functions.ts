import { controlName, railLabel, variableName } from "../../../packs/mod.ts";
import { namedControls } from "../../operation/cab_command.ts";
import { isCabTaken, trainOf } from "../../operation/crew.ts";
import { cancelService } from "../../operation/finish_service.ts";
import { isInService, type OperatedTrain } from "../../operation/operated_train.ts";
import { timeS, trainNamed } from "../../operation/operation.ts";
import { refusalToUncouple, uncouple } from "../../operation/uncouple.ts";
import { workCab } from "../../operation/work_cab.ts";
import { readerOf } from "../../systems/read_variable.ts";
import { doorAt, doorwayCount, mendDoor, setDoorFault } from "../../train/door_faults.ts";
import { DOOR_FAULTS } from "../../train/doors.ts";
import { consistOf, formationOf } from "../../train/stock.ts";
import { viewCab } from "../../views/view_cab.ts";
import { viewTrain } from "../../views/view_train.ts";
import type { Plain } from "../state/script_engine.ts";
import { leadPlayer, type ScriptScene } from "../state/script_scene.ts";
import {
  action,
  named,
  number,
  optional,
  query,
  refuse,
  type ScriptFunction,
  text,
  word,
} from "./declare.ts";
import { KMH_PER_MPS } from "./railway_functions.ts";

/** A train that works no service goes by its own name, even while its cars are in another. */
function headcodesOf({ railway, state }: ScriptScene): string[] {
  return [
    ...railway.planIndexes.keys(),
    ...railway.world.trains.map(({ name }) => name),
    ...state.trains.flatMap(({ headcode, portions = [] }) => [
      headcode,
      ...portions.flatMap((portion) => portion.headcode ?? []),
    ]),
  ];
}

const SERVICE = optional(named("service", headcodesOf));

function findTrain(scene: ScriptScene, service: string | null): OperatedTrain | undefined {
  if (service !== null) return trainNamed(scene, service);
  const player = leadPlayer(scene);
  return player && trainOf(scene, player.id);
}

function describeTrain(scene: ScriptScene, train: OperatedTrain): Plain {
  const cab = viewCab(scene, train);
  const view = viewTrain(scene, train, []);
  const { progress, doors, nextStop, signal, protection } = cab;
  return {
    service: cab.service,
    speed: Math.abs(view.speedMps) * KMH_PER_MPS,
    limit: Number.isFinite(view.limitMps) ? view.limitMps * KMH_PER_MPS : null,
    distance: view.distanceM,
    rail: railLabel(scene.railway.track.rails, view.front.rail),
    at: view.front.atM,
    direction: view.front.direction,
    notch: cab.notch,
    reverser: cab.reverser,
    emergency: cab.emergency,
    tripped: Boolean(protection?.tripped),
    automatic: cab.driver === "auto",
    wiper: cab.wiper ?? 0,
    doors: doors?.kind ?? "shut",
    platform: doors?.platform ?? "none",
    boarding: doors?.isBusy ?? false,
    passengers: train.passengers,
    cars: consistOf(scene.railway, train).cars.length,
    dead_cars: cab.deadCars,
    coupled: readerOf(scene, train)("COUPLED") === 1,
    train_ahead: cab.trainAhead?.headcode,
    gap_ahead: cab.trainAhead?.distanceM,
    calling: progress.kind === "calling",
    wait: progress.kind === "calling" ? Math.max(0, progress.readyS - timeS(scene)) : null,
    station: nextStop?.station,
    stop_distance: nextStop?.distanceM,
    stop_braking: nextStop &&
      (view.speedMps * view.speedMps) / (2 * Math.max(0.1, nextStop.distanceM)) - nextStop.dragMps2,
    due: nextStop?.dueS,
    aspect: signal?.aspect,
    aspect_name: signal?.name,
    signal_distance: signal?.distanceM,
    ended: train.failure !== null || !train.working || cab.finished,
  };
}

export const TRAIN_FUNCTIONS: Readonly<Record<string, ScriptFunction>> = {
  train: query(
    "Gives a table about the player's train, or a service's; or nil if it is not in the world.",
    [SERVICE],
    ({ scene }, service) => {
      const train = findTrain(scene, service);
      return [train ? describeTrain(scene, train) : null];
    },
  ),
  train_variable: query(
    "Gives a variable of the player's train, or a service's: the engine's, or one that its systems declare. It is nil if the train is not in the world.",
    [text("name"), SERVICE],
    ({ scene }, name, service) => {
      const train = findTrain(scene, service);
      return [train ? readerOf(scene, train)(variableName(name)) : null];
    },
  ),
  set_fault: action(
    'Takes a share, from 0 to 1, from the `"motors"` or the service `"brakes"` of the player\'s train, or a service\'s. Any share jams its `"doors"`. 0 mends it.',
    [word("part", ["motors", "brakes", "doors"]), number("share", 0, 1), SERVICE],
    ({ scene, scripting }, part, share, wanted) => {
      const service = wanted ?? leadPlayer(scene)?.service;
      if (typeof service !== "string") return;
      const known = scripting.faults.find((faults) => faults.service === service);
      const faults = { service, motors: 0, brakes: 0, doors: 0, ...known, [part]: share };
      scripting.faults = scripting.faults.filter((other) => other !== known);
      if (faults.motors + faults.brakes + faults.doors > 0) scripting.faults.push(faults);
    },
  ),
  set_door: action(
    'Makes one door of the player\'s train, or a service\'s, `"obstructed"`, `"stuck-open"`, `"stuck-shut"`, `"isolated"` or `"sound"`. Cars count from 1 at the front of the train, and doorways from 1 at the front of their car. The side is as the driver sees it.',
    [
      word("state", [...DOOR_FAULTS, "sound"]),
      number("car", 1),
      number("doorway", 1),
      word("side", ["left", "right"]),
      SERVICE,
    ],
    ({ scene }, state, car, doorway, side, service) => {
      const train = findTrain(scene, service);
      if (!train) return;
      const formation = formationOf(scene.railway, train);
      const vehicle = formation.cars[car - 1]?.vehicle;
      if (!vehicle?.doors) refuse("car", "a car of the train that has doors", car);
      const count = doorwayCount(vehicle);
      if (!Number.isInteger(doorway) || doorway > count) {
        refuse("doorway", `a whole number from 1 to ${count}`, doorway);
      }
      const door = doorAt(formation, car - 1, doorway - 1, side);
      if (state === "sound") mendDoor(train, door);
      else setDoorFault(train, door, state);
    },
  ),
  set_control: action(
    "Works a control in a service's cab, as `run --inputs` does. Once it has moved a handle or the doors, the script drives: until it sets `auto` to 1, the train goes on to its next service, or a player takes over. If the whole railway then stands for an hour, its trains stall. A cab that a player has is left alone.",
    [
      named("service", headcodesOf),
      text("control"),
      number("value"),
    ],
    ({ scene }, service, control, value) => {
      const { plans, planIndexes } = scene.railway;
      const train = trainNamed(scene, service);
      const consist = train
        ? consistOf(scene.railway, train)
        : plans[planIndexes.get(service) ?? -1]?.service.consist;
      if (!consist) return;
      const controls = namedControls(consist);
      const { accepts, expected, command } = controls.get(controlName(control)) ??
        refuse("control", `one of ${[...controls.keys()].join(", ")}`, control);
      if (!accepts(value)) refuse("value", `${expected} for ${control}`, value);
      if (!train || isCabTaken(scene, train, "script")) return;
      workCab(scene, train, "script", command(value));
    },
  ),
  uncouple: action(
    "Parts the player's train, or a service's, behind that many cars, or with 0 between its units. Nothing happens unless it stands and has such a coupling. `on_uncouple` gives the new train's name.",
    [number("cars", 0), SERVICE],
    ({ scene }, cars, service) => {
      const train = findTrain(scene, service);
      if (!train || train.failure || refusalToUncouple(scene, train, cars)) return;
      uncouple(scene, train, cars);
    },
  ),
  cancel_service: action(
    "Ends the player's service, or another, if its train stands short of its last call. The passengers leave. The train stays in the world with no route, and blocks the line until someone drives it away.",
    [SERVICE],
    ({ scene }, service) => {
      const train = findTrain(scene, service);
      if (train && isInService(train)) cancelService(scene, train);
    },
  ),
};
