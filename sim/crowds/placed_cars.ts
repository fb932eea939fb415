import type { Transform } from "../../geometry/mod.ts";
import { ConsistBook, type Vehicle, type World } from "../../packs/mod.ts";
import type { CarPose } from "../train/pose_train.ts";
import type { TrainView } from "../views/view_train.ts";

/** A car of a train that is in the world. */
export interface PlacedCar extends CarPose {
  /** It stays the same when the train turns back, becomes another service, couples or divides. */
  readonly key: string;
  readonly train: TrainView;
  /** From the leading car, which is 0. */
  readonly order: number;
  readonly vehicle: Vehicle;
  /** Its own front points to the rear of the train. */
  readonly isReversed: boolean;
  /** How far the doors are open on its own left, which is −x, and on its right. */
  readonly doors: readonly [left: number, right: number];
}

/** A car, as a snapshot has it. */
export interface CarName {
  readonly service: string;
  readonly order: number;
}

/** A position and a frame are in the car's own frame if there is a `car`, and otherwise in the world's. */
export interface Posed {
  readonly car?: CarName;
  readonly frame: Transform;
}

export function nameOf(car: PlacedCar | undefined): CarName | undefined {
  return car && { service: car.train.service, order: car.order };
}

/** How far one door is open or, with no `doorway`, the widest on a side. `side` is −1 for the car's left. */
export function doorsOn(
  { doors, train, order, isReversed }: PlacedCar,
  side: number,
  doorway?: number,
): number {
  const soundOpen = doors[side < 0 ? 0 : 1];
  const faulty = train.faultyDoors.filter((door) =>
    door.order === order && (door.side === "left") === (side < 0 !== isReversed)
  );
  return doorway === undefined
    ? Math.max(soundOpen, ...faulty.map(({ open }) => open))
    : faulty.find((door) => door.doorway === doorway)?.open ?? soundOpen;
}

/** The doorways that have a door which will not open. */
export function lostDoorways({ train, order }: PlacedCar): number[] {
  return train.faultyDoors.flatMap((door) =>
    door.order === order && !door.isInUse ? door.doorway : []
  );
}

/** Tells each car from all others for as long as it is in the world. */
export class Fleet {
  readonly #consists: ConsistBook;

  constructor(world: World) {
    this.#consists = new ConsistBook(world);
  }

  /** Leading car first; none if the train is out of sight. */
  carsOf(train: TrainView): PlacedCar[] {
    const consist = this.#consists.get(train.consistKey);
    const { cars, turned, carsOff, doorsOpen } = train;
    return cars.map((pose, order) => {
      const index = turned ? cars.length - 1 - order : order;
      const { vehicle, reversed } = consist.cars[index]!;
      const [left, right] = order < cars.length - carsOff ? doorsOpen : [0, 0];
      const isReversed = reversed !== turned;
      const doors = isReversed ? [right, left] as const : [left, right] as const;
      return {
        ...pose,
        key: String(train.carIds[order]),
        train,
        order,
        vehicle,
        isReversed,
        doors,
      };
    });
  }
}
