/** How one car's saloon is joined to the next. An `end` is the sign of z there, in the car's own frame. */
import { clamp, lerp, pointInFrame, transformPoint, type Vector } from "../../geometry/mod.ts";
import { endWallM, gangwayAt } from "../../packs/mod.ts";
import type { PlacedCar } from "../crowds/placed_cars.ts";

export interface CarEnd {
  readonly car: PlacedCar;
  readonly end: number;
}

/** The end of another car that is coupled to this one, and what lies between their saloons. */
export interface CarJoint extends CarEnd {
  readonly way: "open" | "door" | "wall";
}

export function jointAt({ car, end }: CarEnd, cars: Iterable<PlacedCar>): CarJoint | undefined {
  const step = car.isReversed ? -end : end;
  const next = Iterator.from(cars).find(({ train, order }) =>
    train === car.train && order === car.order + step
  );
  if (!next) return undefined;
  const nextEnd = next.isReversed ? step : -step;
  const own = gangwayAt(car.vehicle.saloon, end);
  const theirs = gangwayAt(next.vehicle.saloon, nextEnd);
  const way = !own || !theirs ? "wall" : own.hasDoor || theirs.hasDoor ? "door" : "open";
  return { car: next, end: nextEnd, way };
}

/**
 * Keeps someone who is past an end wall within the gangway, which bends and shears as the two cars move.
 * If there is none, as after uncoupling, they are back inside the wall.
 */
export function keptInGangway(
  car: PlacedCar,
  cars: Iterable<PlacedCar>,
  feet: Vector,
  radiusM: number,
): Vector {
  const [x, y, z] = feet;
  const saloon = car.vehicle.saloon!;
  if (z >= saloon.frontM + radiusM && z <= saloon.rearM - radiusM) return feet;
  const end = z < (saloon.frontM + saloon.rearM) / 2 ? -1 : 1;
  const wallM = endWallM(saloon, end);
  const joint = jointAt({ car, end }, cars);
  if (joint?.way !== "open") return [x, y, wallM - end * (radiusM + 0.03)];
  if ((z - wallM) * end <= 0) return feet;

  const theirs = joint.car.vehicle.saloon!;
  const threshold = pointInFrame(
    car.body,
    transformPoint(joint.car.body, [0, theirs.floorM, endWallM(theirs, joint.end)]),
  );
  const share = clamp((z - wallM) / (threshold[2] - wallM || 1), 0, 1);
  const roomM = lerp(
    gangwayAt(saloon, end)!.halfWidthM,
    gangwayAt(theirs, joint.end)!.halfWidthM,
    share,
  ) - radiusM;
  const middleM = share * threshold[0];
  return [clamp(x, middleM - roomM, middleM + roomM), y, z];
}
