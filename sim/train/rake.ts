/** A *rake* is some cars in the state that they are in, on their way from one train to another. */
import { orderOf } from "./door_faults.ts";
import type { DoorFault } from "./doors.ts";
import { mergePortions, slicePortions, turnedPortions } from "./portions.ts";
import { formationOf, portionsOf, type StockedGround } from "./stock.ts";
import { atRest, type Portion, type Train, type UnitState } from "./train.ts";

interface CarState {
  /** The unit that it was in, and its share of that one's forces. */
  readonly unit: UnitState;
  readonly share: number;
  /** How far it has dropped back on the couplers, from any one mark. */
  readonly lagM: number;
  readonly doorFaults: readonly DoorFault[];
}

/** Both lists run from its leading end. */
export interface Rake {
  readonly portions: readonly Portion[];
  readonly cars: readonly CarState[];
}

const FORCES = ["effortN", "askedN", "electricN", "airN", "pullN", "stopN"] as const;

export function rakeOf(ground: StockedGround, train: Train): Rake {
  const formation = formationOf(ground, train);
  const portions = portionsOf(ground, train);
  const faults = Map.groupBy(train.doorFaults ?? [], ({ car }) => orderOf(formation, car));
  const cars: CarState[] = [];
  formation.units.forEach((unit, index) => {
    for (const order of unit.cars) {
      cars[order] = {
        unit: train.units[index]!,
        share: 1 / unit.cars.length,
        lagM: train.bodies[unit.body]!.lagM,
        doorFaults: faults.get(order) ?? [],
      };
    }
  });
  return { portions: train.turned ? turnedPortions(portions) : portions, cars };
}

/** Its motors are off, since they pulled the other way. */
export function turnRake({ portions, cars }: Rake): Rake {
  return {
    portions: turnedPortions(portions),
    cars: cars.toReversed().map((car) => ({
      ...car,
      unit: { ...car.unit, effortN: 0, pullN: 0 },
      lagM: 0 - car.lagM,
    })),
  };
}

export function sliceRake({ portions, cars }: Rake, first: number, end: number): Rake {
  return { portions: slicePortions(portions, first, end), cars: cars.slice(first, end) };
}

/** The coupler between them is at rest. */
export function joinRakes(ahead: Rake, behind: Rake): Rake {
  const shiftM = ahead.cars.at(-1)!.lagM - behind.cars[0]!.lagM;
  return {
    portions: [...ahead.portions, ...behind.portions],
    cars: [...ahead.cars, ...behind.cars.map((car) => ({ ...car, lagM: car.lagM + shiftM }))],
  };
}

/** A rake's portions as a train that is `turned`, or not, holds them. */
export function heldPortions({ portions }: Rake, turned: boolean): Portion[] {
  return mergePortions(turned ? turnedPortions(portions) : portions);
}

/**
 * Makes a rake a train's cars, behind its `frontM`, with their brakes, couplers and doors as they
 * were. The train must then be given its speed, and feel the track.
 */
export function takeRake(ground: StockedGround, train: Train, rake: Rake): void {
  const { cars } = rake;
  train.portions = heldPortions(rake, train.turned);
  const formation = formationOf(ground, train);
  const { units, bodies } = atRest(formation, train.path, train.frontM);
  formation.units.forEach((unit, index) => {
    const state = units[index]!;
    const own = unit.cars.map((order) => cars[order]!);
    for (const force of FORCES) {
      state[force] = own.reduce((sum, car) => sum + car.unit[force] * car.share, 0);
    }
    if (!unit.vehicle.traction) state.effortN = state.pullN = 0;
    state.level = own[0]!.unit.level;
    state.primedS = own[0]!.unit.primedS;
    if (unit.body > 0) bodies[unit.body]!.lagM = own[0]!.lagM - cars[0]!.lagM;
  });
  const rearM = train.frontM - formation.lengthM - bodies.at(-1)!.lagM;
  const brakeN = units.reduce((sum, { airN, electricN }) => sum + airN + electricN, 0);
  const effortN = units.reduce((sum, unit) => sum + unit.effortN, 0);
  Object.assign(train, { units, bodies, rearM, effortN, brakeN, steadyBrakeN: brakeN });

  const doorFaults = cars.flatMap((car, order) =>
    car.doorFaults.map((fault) => ({ ...fault, car: orderOf(formation, order) }))
  );
  if (doorFaults.length > 0) train.doorFaults = doorFaults;
  else delete train.doorFaults;
}
