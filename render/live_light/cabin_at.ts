import {
  multiply,
  pointInFrame,
  type Transform,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import type { Saloon } from "../../packs/mod.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import { driverEye, type ShownCar } from "../inputs/shown_train.ts";

/** A cab or a saloon, as a box round a frame that moves with it. */
export interface Cabin {
  readonly kind: "cab" | "saloon";
  readonly carId: number;
  /** It is at the driver's eye, or at about that height in the middle of the saloon. */
  readonly frame: Transform;
  readonly low: Vector;
  readonly high: Vector;
}

/** A pack does not say how large its cab is. */
const CAB_LOW: Vector = [-1.3, -1.3, -1.2];
const CAB_HIGH: Vector = [1.3, 0.8, 0.8];
const MIDDLE_SHARE = 0.62;

export function saloonCabin({ id, body }: ShownCar, saloon: Saloon): Cabin {
  const { floorM, halfWidthM, heightM, frontM, rearM } = saloon;
  const middleM = MIDDLE_SHARE * heightM;
  const halfLengthM = (rearM - frontM) / 2;
  return {
    kind: "saloon",
    carId: id,
    frame: multiply(body, translation([0, floorM + middleM, frontM + halfLengthM])),
    low: [-halfWidthM, -middleM, -halfLengthM],
    high: [halfWidthM, heightM - middleM, halfLengthM],
  };
}

/** The one that the camera is in, if any. A gangway counts as the nearer saloon's. */
export function cabinAt(
  { isInCab, followed, trains, camera }: Pick<
    FrameData,
    "isInCab" | "followed" | "trains" | "camera"
  >,
): Cabin | undefined {
  const driven = isInCab ? followed?.cars[followed.view.cabCar] : undefined;
  if (driven) {
    const frame = multiply(driven.heading, translation(driverEye(driven.vehicle)));
    return { kind: "cab", carId: driven.id, frame, low: CAB_LOW, high: CAB_HIGH };
  }
  for (const { cars } of trains) {
    for (const car of cars) {
      const { saloon, lengthM } = car.vehicle;
      if (!saloon) continue;
      const [x, y, z] = pointInFrame(car.body, camera.origin);
      const isWithin = Math.abs(x) < saloon.halfWidthM && Math.abs(z) <= lengthM / 2 &&
        y > saloon.floorM && y < saloon.floorM + saloon.heightM;
      if (isWithin) return saloonCabin(car, saloon);
    }
  }
  return undefined;
}
