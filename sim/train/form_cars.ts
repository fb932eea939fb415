import type { Consist, Vehicle } from "../../packs/mod.ts";

/** A car in its place in a train. Distances are from the train's front, on straight track. */
export interface FormedCar {
  readonly vehicle: Vehicle;
  readonly load: number;
  /** It is hauled dead, and `vehicle` has only what still works. */
  readonly isDead: boolean;
  /** Its own front points to the rear of the train. */
  readonly reversed: boolean;
  readonly middleBackM: number;
  /** Leading one first. */
  readonly bogiesBackM: readonly number[];
  /** Whether its leading end rests on the car ahead, and its trailing end on the car behind. */
  readonly hung: { readonly leading: boolean; readonly trailing: boolean };
}

const deadVehicles = new WeakMap<Vehicle, Vehicle>();

/** Its friction brake follows the live cars', and its parking brake is wound off. Nothing else of it works but the doors. */
function hauledDead(vehicle: Vehicle): Vehicle {
  const { brake } = vehicle;
  const dead = deadVehicles.get(vehicle) ?? {
    ...vehicle,
    auxiliaryW: 0,
    traction: undefined,
    pickups: undefined,
    reservoir: undefined,
    compressor: undefined,
    brake: brake && { ...brake, electric: undefined, parking: undefined },
  };
  deadVehicles.set(vehicle, dead);
  return dead;
}

/** A consist's cars from its leading end, which is its last car if it is `turned`. */
export function formCars(consist: Consist, serviceLoad: number, turned: boolean): FormedCar[] {
  let lengthM = 0;
  return (turned ? consist.cars.toReversed() : consist.cars).map((car): FormedCar => {
    const { load = serviceLoad } = car;
    const vehicle = car.isDead ? hauledDead(car.vehicle) : car.vehicle;
    const { front, rear } = vehicle.hung;
    const reversed = car.reversed !== turned;
    const middleBackM = lengthM + vehicle.lengthM / 2;
    lengthM += vehicle.lengthM;
    const bogiesBackM = vehicle.bogies.map(({ offsetM }) =>
      middleBackM + (reversed ? offsetM : -offsetM)
    );
    return {
      vehicle,
      load,
      isDead: car.isDead ?? false,
      reversed,
      middleBackM,
      bogiesBackM: reversed ? bogiesBackM.reverse() : bogiesBackM,
      hung: reversed ? { leading: rear, trailing: front } : { leading: front, trailing: rear },
    };
  });
}

/** Where a car is held up: at its bogies and its hung ends, leading one first. */
export function supportsBackM({ vehicle, middleBackM, bogiesBackM, hung }: FormedCar): number[] {
  return [
    ...hung.leading ? [middleBackM - vehicle.lengthM / 2] : [],
    ...bogiesBackM,
    ...hung.trailing ? [middleBackM + vehicle.lengthM / 2] : [],
  ];
}

const SAME_PIVOT_M = 0.001;

/** Whether two neighbours are joined by a shared bogie or an articulation, and not by couplers. */
export function isArticulated(ahead: FormedCar, behind: FormedCar): boolean {
  return ahead.hung.trailing || behind.hung.leading ||
    supportsBackM(behind)[0]! - supportsBackM(ahead).at(-1)! < SAME_PIVOT_M;
}
