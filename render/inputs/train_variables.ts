import { cross, distance, type Transform } from "../../geometry/mod.ts";
import {
  blendInForce,
  type CAR_EQUIPMENT_VARIABLES,
  type CAR_VARIABLES,
  DOOR_VARIABLES,
  type RailPlace,
  type VariableValues,
  type World,
  type WORLD_VARIABLES,
} from "../../packs/mod.ts";
import type { TrainView } from "../../sim/mod.ts";
import { daylightShare } from "../light/daylight.ts";

export type Variables = Readonly<Record<string, number | string>>;

/** `front` is that of the player's train. */
export function worldVariables(
  { landscape, ambiences, weather: written }: World,
  timeS: number,
  weather = written,
  front?: RailPlace,
): VariableValues<typeof WORLD_VARIABLES> {
  const ambience = (front && ambiences.get(front.rail)) ?? ambiences.values().next().value;
  const lights = blendInForce(ambience?.lights ?? [], front?.atM ?? 0, timeS);
  return {
    TIME: timeS,
    DAYLIGHT: lights.length > 0
      ? lights.reduce((sum, { item, weight }) => sum + weight * item.daylight, 0)
      : daylightShare(landscape.sky, timeS),
    RAIN: Number(weather === "wet"),
    SNOW: Number(weather === "icy"),
  };
}

function curvaturePerM(bogies: readonly Transform[]): number {
  const first = bogies[0];
  const last = bogies.at(-1);
  if (!first || !last || first === last) return 0;
  return Math.abs(cross(first.z, last.z)[1]) / distance(first.origin, last.origin);
}

type CarReading = (view: TrainView, index: number, isReversed: boolean) => number;

/** How far a car's sound doors are open, on the driver's left or else their right. */
function soundDoors(
  { cars, carsOff, doorsOpen }: TrainView,
  index: number,
  isLeft: boolean,
): number {
  return index < cars.length - carsOff ? doorsOpen[isLeft ? 0 : 1] : 0;
}

function doorReading(doorway: number, side: "left" | "right"): CarReading {
  return (view, index, isReversed) => {
    const isLeft = (side === "left") !== isReversed;
    const fault = view.faultyDoors.find((door) =>
      door.order === index && door.doorway === doorway && (door.side === "left") === isLeft
    );
    return fault?.open ?? soundDoors(view, index, isLeft);
  };
}

const NAMED_READINGS: Record<
  keyof typeof CAR_VARIABLES | keyof typeof CAR_EQUIPMENT_VARIABLES,
  CarReading
> = {
  CAR: (_, index) => index + 1,
  LEADING: (_, index, isReversed) => Number(index === 0 && !isReversed),
  TRAILING: ({ cars }, index, isReversed) => Number(index === cars.length - 1 && isReversed),
  ROLLED: ({ distanceM }, _, isReversed) => isReversed ? -distanceM : distanceM,
  CURVE: ({ cars }, index) => 1000 * curvaturePerM(cars[index]?.bogies ?? []),
  DOORS_LEFT: (view, index, isReversed) => soundDoors(view, index, !isReversed),
  DOORS_RIGHT: (view, index, isReversed) => soundDoors(view, index, isReversed),
  CAR_DOORS_OPEN: (view, index) =>
    Number(
      soundDoors(view, index, true) + soundDoors(view, index, false) > 0 ||
        view.faultyDoors.some(({ order, open }) => order === index && open > 0),
    ),
  CAR_COUPLED_FRONT: ({ cars }, index, isReversed) =>
    Number(isReversed ? index < cars.length - 1 : index > 0),
  CAR_COUPLED_REAR: ({ cars }, index, isReversed) =>
    Number(isReversed ? index > 0 : index < cars.length - 1),
  CAR_DEAD: ({ carGauges }, index) => Number(carGauges[index]?.isDead ?? false),
  CAR_VOLTAGE: ({ carGauges }, index) => carGauges[index]?.lineV ?? -1,
  CAR_CURRENT: ({ carGauges }, index) => carGauges[index]?.currentA ?? 0,
  CAR_CYLINDER: ({ carGauges }, index) => (carGauges[index]?.cylinderPa ?? -1e5) / 1e5,
  BRIGHTNESS: ({ carTracks }, index) => carTracks[index]?.brightness ?? 1,
  RUN_SOUND: ({ carTracks }, index) => carTracks[index]?.runSound ?? 0,
  FLANGE_SOUND: ({ carTracks }, index) => carTracks[index]?.flangeSound ?? 0,
};

const CAR_READINGS = new Map<string, CarReading>([
  ...Object.entries(NAMED_READINGS),
  ...DOOR_VARIABLES.map(({ name, doorway, side }) => [name, doorReading(doorway, side)] as const),
]);

/** For a car that faces the front, or else the rear. It gives nothing for a name that is not a car's. */
export function carReader(
  view: TrainView,
  index: number,
  isReversed: boolean,
): (name: string) => number | string | undefined {
  return (name) => {
    const reading = CAR_READINGS.get(name);
    return reading && (view.variables[name] ?? reading(view, index, isReversed));
  };
}

export function carVariables(view: TrainView, index: number, isReversed: boolean): Variables {
  const read = carReader(view, index, isReversed);
  const variables: Record<string, number | string> = {};
  for (const name of CAR_READINGS.keys()) variables[name] = read(name)!;
  return variables;
}
