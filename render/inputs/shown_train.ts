import { blendFrames, type Transform, turnedAbout, type Vector } from "../../geometry/mod.ts";
import type { Car, ConsistBook, Vehicle } from "../../packs/mod.ts";
import type { CarPose, Snapshot, TrainView } from "../../sim/mod.ts";

export interface ShownCar extends CarPose {
  /** It stays the same whatever train the car is in. */
  readonly id: number;
  readonly vehicle: Vehicle;
  /** The body's frame, turned if need be so that its front is the train's. */
  readonly heading: Transform;
  /** Its own front points to the rear of the train. */
  readonly reversed: boolean;
}

/** A train where it is to be drawn, between two ticks. */
export interface ShownTrain {
  readonly service: string;
  /** Leading car first. */
  readonly cars: readonly ShownCar[];
  /** At the later tick. */
  readonly view: TrainView;
}

/** All that blending needs of a snapshot. */
export interface EarlierSnapshot extends Pick<Snapshot, "timeS"> {
  readonly trains: readonly Pick<TrainView, "carIds" | "turned" | "cars">[];
}

/** The simulation at two ticks, and how far the moment to be drawn lies between them. */
export interface TickPair {
  readonly before: EarlierSnapshot;
  readonly after: Snapshot;
  readonly blend: number;
}

export function blendTrains(
  { before, after, blend }: TickPair,
  consists: ConsistBook,
): ShownTrain[] {
  const trains = [...after.trains, ...after.phantoms ?? []];
  return trains.filter(({ cars }) => cars.length > 0).map((train) => {
    const { service, turned, carIds } = train;
    const earlier = before.trains.find((other) =>
      other.carIds[0] === carIds[0] && other.turned === turned &&
      other.cars.length === train.cars.length
    ) ?? train;
    const consist = consists.get(train.consistKey);
    const cars = train.cars.map((pose, index): ShownCar => {
      const car: Car = consist.cars.at(turned ? -1 - index : index)!;
      const was = earlier.cars[index]!;
      const body = blendFrames(was.body, pose.body, blend);
      const bogies = pose.bogies.map((bogie, order) =>
        blendFrames(was.bogies[order]!, bogie, blend)
      );
      const reversed = car.reversed !== turned;
      return {
        id: carIds[index]!,
        vehicle: car.vehicle,
        body,
        bogies,
        reversed,
        heading: reversed ? turnedAbout(body) : body,
      };
    });
    return { service, cars, view: train };
  });
}

/** The driver's eye in the cab car's `heading` frame. A car with no cab is driven from its front. */
export function driverEye({ cab, lengthM }: Vehicle): Vector {
  return cab?.eye ?? [0, 2.6, -lengthM / 2 + Math.min(1, lengthM / 4)];
}

/** What those aboard a car feel of its motion, in its own frame. */
export interface CarRide {
  readonly feltRightMps2: number;
  readonly feltBackMps2: number;
  readonly speedMps: number;
}

export function rideOf(view: TrainView, isReversed: boolean): CarRide {
  const way = isReversed ? -1 : 1;
  return {
    feltRightMps2: way * view.gauges.lateralMps2,
    feltBackMps2: way * view.accelerationMps2,
    speedMps: Math.abs(view.speedMps),
  };
}
