/** Where a train can be parted, and which of its cabs it is driven from. */
import { canPart, type Car, hasCabFacing, turnedCars } from "../../packs/mod.ts";
import { hasCabAtRear } from "./formation.ts";
import { turnedPortions } from "./portions.ts";
import { consistOf, formationOf, portionsOf, type StockedGround } from "./stock.ts";
import type { Train } from "./train.ts";

export interface Coupling {
  /** How many cars are ahead of it. */
  readonly cars: number;
  /** Two trains were coupled here, or two cabs meet. */
  readonly isBetweenUnits: boolean;
  /** It is the one that parts if the driver names none. */
  readonly isDefault: boolean;
}

/** From the leading end. */
export function carsOf(ground: StockedGround, train: Train): readonly Car[] {
  const { cars } = consistOf(ground, train);
  return train.turned ? turnedCars(cars) : cars;
}

/** How many cars are ahead of each place where two trains were coupled. */
function joinsOf(ground: StockedGround, train: Train): Set<number> {
  const portions = portionsOf(ground, train);
  let ahead = 0;
  return new Set(
    (train.turned ? turnedPortions(portions) : portions).map(({ count }) => ahead += count),
  );
}

/**
 * Those that can be parted, from the front. The default is the first between live cars and dead
 * ones, else where two trains were coupled, else where two cabs meet.
 */
export function couplingsOf(ground: StockedGround, train: Train): Coupling[] {
  const cars = carsOf(ground, train);
  const joins = joinsOf(ground, train);
  const places = [...cars.keys()].filter((at) => at > 0 && canPart(cars[at - 1]!, cars[at]!));
  const doCabsMeet = (at: number): boolean =>
    hasCabFacing(cars[at - 1]!, -1) && hasCabFacing(cars[at]!, 1);
  const usual = places.find((at) => cars[at - 1]!.isDead !== cars[at]!.isDead) ??
    places.find((at) => joins.has(at)) ?? places.find(doCabsMeet);
  return places.map((at) => ({
    cars: at,
    isBetweenUnits: joins.has(at) || doCabsMeet(at),
    isDefault: at === usual,
  }));
}

/** The driver's car, from 0 at the front: the first, unless cars with no cab have been coupled ahead of one that has. */
export function cabCarOf(ground: StockedGround, train: Train): number {
  if (!train.portions) return 0;
  return Math.max(0, formationOf(ground, train).cars.findIndex((car) => hasCabFacing(car, 1)));
}

/** Whether it could be driven the other way. One that is not as it was written may be, from any cab that faces so. */
export function canChangeEnds(ground: StockedGround, train: Train): boolean {
  const formation = formationOf(ground, train);
  return hasCabAtRear(formation) ||
    (train.portions !== undefined && formation.cars.some((car) => hasCabFacing(car, -1)));
}
