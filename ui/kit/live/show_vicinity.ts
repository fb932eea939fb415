import {
  composeTransform,
  IDENTITY,
  multiply,
  type Transform,
  transformPoint,
} from "../../../geometry/mod.ts";
import {
  type FirstPersonPose,
  type FrameData,
  rideOf,
  type ShownTrain,
} from "../../../render/mod.ts";
import type { CarName, VicinityView } from "../../../sim/mod.ts";

export interface ShownVicinity extends Pick<FrameData, "things" | "crowds" | "player"> {
  readonly firstPerson?: FirstPersonPose;
}

/** Puts what is in a car where that car is drawn, so that it cannot shake against it. */
export function showVicinity(
  vicinity: VicinityView | undefined,
  trains: readonly ShownTrain[],
  isOnFoot: boolean,
  unseen: ShownTrain | undefined,
): ShownVicinity {
  const frameOf = (car: CarName | undefined): Transform | undefined =>
    car ? trains.find(({ service }) => service === car.service)?.cars[car.order]?.body : IDENTITY;
  const { things = [], figureBatches: figureBatches = [], pedestrian } = vicinity ?? {};
  const frame = pedestrian && frameOf(pedestrian.car);
  const facing = { yawRad: pedestrian?.yawRad ?? 0, pitchRad: 0, rollRad: 0 };
  return {
    things: new Map(
      things.flatMap(({ index, car, frame }) =>
        frameOf(car) ? [[index, multiply(frameOf(car)!, frame)]] : []
      ),
    ),
    crowds: figureBatches.flatMap((figureBatch) => {
      const { car: name, frame } = figureBatch;
      if (!name) return figureBatch;
      const train = trains.find(({ service }) => service === name.service);
      const car = train?.cars[name.order];
      if (!train || !car || train === unseen) return [];
      return {
        ...figureBatch,
        frame: multiply(car.body, frame),
        ride: rideOf(train.view, car.reversed),
      };
    }),
    player: pedestrian && frame &&
      {
        ...pedestrian,
        frame: multiply(frame, composeTransform(pedestrian.feet, facing, [1, 1, 1])),
        isLookedFrom: isOnFoot,
      },
    firstPerson: pedestrian && frame &&
      { ...pedestrian, frame: { ...frame, origin: transformPoint(frame, pedestrian.eye) } },
  };
}
