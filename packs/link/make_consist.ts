/** Makes a train of any cars: as one is written, or as coupling and dividing leave it. */
import { Problems } from "../diagnostics/problems.ts";
import type { Brake } from "../world/equipment.ts";
import type { Car, Consist, Vehicle } from "../world/train.ts";
import { joinSystems } from "./systems/join_systems.ts";

/** For a consist in which no car declares a brake. */
const STAND_IN_BRAKE: Brake = {
  serviceMps2: 1,
  emergencyMps2: 1.3,
  magneticMps2: 0,
  notches: 5,
  jerkMps3: Infinity,
  compensatesLoad: true,
  holdingShare: 0,
};

function vehiclesIn(cars: readonly Car[]): Vehicle[] {
  return [...new Set(cars.map(({ vehicle }) => vehicle))];
}

function withSomeBrake(cars: readonly Car[]): readonly Car[] {
  if (cars.some(({ vehicle }) => vehicle.brake)) return cars;
  const braked = new Map(
    vehiclesIn(cars).map((vehicle) => [vehicle, { ...vehicle, brake: STAND_IN_BRAKE }]),
  );
  return cars.map((car) => ({ ...car, vehicle: braked.get(car.vehicle)! }));
}

/** Where two cars declare one name differently, the one nearer the front has it, and `problems` is told. */
export function makeConsist(
  name: string,
  cars: readonly Car[],
  problems = new Problems(),
): Consist {
  const items = vehiclesIn(cars.filter(({ isDead }) => !isDead))
    .flatMap(({ systemItems }) => systemItems);
  return { name, cars: withSomeBrake(cars), ...joinSystems(items, vehiclesIn(cars), problems) };
}

/** The same cars, from the other end. */
export function turnedCars(cars: readonly Car[]): Car[] {
  return cars.toReversed().map((car) => ({ ...car, reversed: !car.reversed }));
}

/** `rear` coupled behind `front`. The caller sees that they are within the limit of cars. */
export function joinConsists(front: Consist, rear: Consist, problems?: Problems): Consist {
  return makeConsist(`${front.name} + ${rear.name}`, [...front.cars, ...rear.cars], problems);
}

/** Each part must have a car. Both face as the whole did. */
export function splitConsist(
  { name, cars }: Consist,
  carsOffRear: number,
): { readonly front: Consist; readonly rear: Consist } {
  const kept = cars.length - carsOffRear;
  return {
    front: makeConsist(`${name} (1-${kept})`, cars.slice(0, kept)),
    rear: makeConsist(`${name} (${kept + 1}-${cars.length})`, cars.slice(kept)),
  };
}
