import type { Formation } from "./formation.ts";
import { motorCurrentA } from "./motor_current.ts";
import { cylinderPaAt } from "./pressures.ts";
import type { Train } from "./train.ts";

/** What instruments on one car would read. */
export interface CarGauges {
  /** Absent if its train has no pickups. */
  readonly lineV?: number;
  readonly cylinderPa?: number;
  readonly currentA: number;
  /** It is hauled dead. */
  readonly isDead: boolean;
}

/** `car` counts from the leading one. */
export function readCarGauges(formation: Formation, train: Train, car: number): CarGauges {
  const { supply } = train;
  const index = formation.isRigid
    ? formation.units.findIndex(({ cars }) => cars.includes(car))
    : car;
  const unit = formation.units[index]!;
  const air = unit.vehicle.brake?.air;
  const isUnfed = supply?.isFed[car] === false;
  const currentA = motorCurrentA(formation, train, index);
  return {
    lineV: isUnfed ? 0 : supply?.lineV,
    cylinderPa: air && cylinderPaAt(air, unit, train.units[index]!.airN),
    currentA: isUnfed ? Math.min(0, currentA) : currentA,
    isDead: formation.cars[car]!.isDead,
  };
}
