import type { HeardTrain, Hearing } from "../../audio/mod.ts";
import { distance } from "../../geometry/mod.ts";
import { asNumber, type Reader, WORLD_VARIABLES } from "../../packs/mod.ts";
import {
  type CameraMode,
  carVariables,
  type Shot,
  type ShownTrain,
  trainVariables,
  type Variables,
} from "../../render/mod.ts";

/** Where each camera that goes with the train is. */
const PLACES: Partial<Record<CameraMode, NonNullable<Hearing["ride"]>["place"]>> = {
  cab: "cab",
  seat: "saloon",
  headOut: "outside",
  chase: "outside",
  nose: "outside",
};

function heardTrain(train: ShownTrain, playerVariables: Variables, isPlayers: boolean): HeardTrain {
  const shared: Variables = isPlayers ? playerVariables : trainVariables(train.view);
  const read: Reader = (name) =>
    asNumber((name in WORLD_VARIABLES ? playerVariables : shared)[name] ?? 0);
  return {
    ...train,
    readerOf(index: number): Reader {
      const { reversed } = train.cars[index]!;
      const own: Variables = carVariables(train.view, index, reversed, read("CARS_OFF"));
      return (name) => own[name] as number | undefined ?? read(name);
    },
    readCab: isPlayers ? read : undefined,
  };
}

/** What the camera hears. `timeS` is that of the trains' views. */
export function hearingOf(
  { camera, trains, followed, variables }: Pick<
    Shot,
    "camera" | "trains" | "followed" | "variables"
  >,
  mode: CameraMode,
  timeS: number,
): Hearing {
  const heard = trains.map((train) => heardTrain(train, variables, train === followed));
  const [train, place] = [heard.find(({ readCab }) => readCab), PLACES[mode]];
  const aways = train?.cars.map(({ body }) => distance(body.origin, camera.origin)) ?? [];
  return {
    timeS,
    listener: camera,
    ride: train && place && { train, place, car: aways.indexOf(Math.min(...aways)) },
    trains: heard,
    readWorld: (name) => name in WORLD_VARIABLES ? asNumber(variables[name] ?? 0) : 0,
  };
}
