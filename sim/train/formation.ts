import type { Consist, Vehicle } from "../../packs/mod.ts";

export interface FormedCar {
  readonly vehicle: Vehicle;
  /** Its own front points to the rear of the train. */
  readonly reversed: boolean;
  /** From the front of the train to the car's middle, on straight track. */
  readonly middleBackM: number;
  /** The same for each of its bogies, leading one first. */
  readonly bogiesBackM: readonly number[];
}

/** A consist as it runs in one direction, with the sums that every tick needs. */
export interface Formation {
  /** From the leading end. */
  readonly cars: readonly FormedCar[];
  /** The consist's last car leads. */
  readonly turned: boolean;
  readonly lengthM: number;
  readonly firstBogieBackM: number;
  readonly lastBogieBackM: number;
  readonly inertiaKg: number;
  readonly maxSpeedMps: number;
  readonly resistance: Vehicle["resistance"];
  readonly serviceBrakeN: number;
  readonly emergencyBrakeN: number;
  readonly powerNotches: number;
  readonly brakeNotches: number;
}

export function formTrain(consist: Consist, turned: boolean): Formation {
  let lengthM = 0;
  const cars = (turned ? consist.cars.toReversed() : consist.cars).map((car): FormedCar => {
    const { vehicle } = car;
    const reversed = car.reversed !== turned;
    const middleBackM = lengthM + vehicle.lengthM / 2;
    lengthM += vehicle.lengthM;
    const bogiesBackM = vehicle.bogies.map(({ offsetM }) =>
      middleBackM + (reversed ? offsetM : -offsetM)
    );
    return {
      vehicle,
      reversed,
      middleBackM,
      bogiesBackM: reversed ? bogiesBackM.reverse() : bogiesBackM,
    };
  });
  const vehicles = cars.map(({ vehicle }) => vehicle);
  const total = (valueOf: (vehicle: Vehicle) => number): number =>
    vehicles.reduce((sum, vehicle) => sum + valueOf(vehicle), 0);
  return {
    cars,
    turned,
    lengthM,
    firstBogieBackM: cars[0]!.bogiesBackM[0]!,
    lastBogieBackM: cars.at(-1)!.bogiesBackM.at(-1)!,
    inertiaKg: total(({ inertiaKg }) => inertiaKg),
    maxSpeedMps: Math.min(...vehicles.map(({ maxSpeedMps }) => maxSpeedMps)),
    resistance: {
      aN: total(({ resistance }) => resistance.aN),
      bNPerMps: total(({ resistance }) => resistance.bNPerMps),
      cNPerMps2: total(({ resistance }) => resistance.cNPerMps2),
    },
    serviceBrakeN: total(({ brake, inertiaKg }) => (brake?.serviceMps2 ?? 0) * inertiaKg),
    emergencyBrakeN: total(({ brake, inertiaKg }) => (brake?.emergencyMps2 ?? 0) * inertiaKg),
    powerNotches: vehicles.find(({ traction }) => traction)?.traction?.notches ?? 1,
    brakeNotches: vehicles.find(({ brake }) => brake)?.brake?.notches ?? 1,
  };
}
