/** What someone on foot could use from where they stand. */
import {
  distance,
  dot,
  normalise,
  pointInFrame,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import { endWallM } from "../../packs/mod.ts";
import { doorsOn, type PlacedCar } from "../crowds/placed_cars.ts";
import { PASSABLE } from "./car_shell.ts";
import { type CarEnd, jointAt } from "./gangways.ts";
import type { Thing } from "./loose_things.ts";

export type Interaction =
  | { readonly kind: "stand" | "put-down" }
  | { readonly kind: "sit"; readonly seat: number }
  | { readonly kind: "pick-up"; readonly thing: Thing }
  /** Through a door in the end of this car, and in by that `end` of the next. */
  | ({ readonly kind: "next-car" } & CarEnd)
  /** By a side door. The point is in the car's frame, just beyond the doorway. */
  | { readonly kind: "climb-out" | "climb-in"; readonly car: PlacedCar; readonly point: Vector }
  | { readonly kind: "drive"; readonly car: PlacedCar; readonly isRear: boolean }
  | { readonly kind: Barrier };

/** Why the end of a car leads nowhere. */
export type Barrier = "no-gangway" | "rear-cab" | "rear-cab-moving" | "train-failed";

export interface Stance {
  readonly car?: PlacedCar;
  /** These are in the car's frame, or else the world's. */
  readonly feet: Vector;
  readonly facing: Vector;
  /** The headcode of a train that waits for them. */
  readonly kept?: string;
}

/** Things can be used from this near, within this cosine of straight ahead. */
const REACH_M = 1.5;
const AHEAD = 0.6;
const END_DOOR_HALF_M = 0.6;
const CAB_REACH_M = 2.8;
const HEAVIEST_KG = 35;
/** A side door is used from this near its wall, and from this far below its sill. One is then this far beyond it. */
const DOOR_REACH_M = 1;
const HIGHEST_SILL_M = 2.2;
const STEP_IN_M = 0.35;
const BEYOND_DOOR_M = 0.55;

/** How far off a point is on the level, or `Infinity` if it is not in front. */
function awayOf({ feet, facing }: Stance, [x, , z]: Vector): number {
  const way = subtract([x, feet[1], z], feet);
  return dot(normalise(way), facing) > AHEAD ? distance(way, [0, 0, 0]) : Infinity;
}

function cabAt(car: PlacedCar, isLeading: boolean): Interaction | undefined {
  const { hasEnded, endsRefusal } = car.train;
  if (!isLeading && (!car.vehicle.cab || endsRefusal === "no-cab")) return undefined;
  if (hasEnded) return { kind: "train-failed" };
  if (isLeading || !endsRefusal) return { kind: "drive", car, isRear: !isLeading };
  return { kind: endsRefusal === "ends-moving" ? "rear-cab-moving" : "rear-cab" };
}

/** What lies through the end of the saloon, for someone who faces it from within `reachM`. */
export function throughTheEnd(
  { car, feet, facing }: Stance,
  cars: Iterable<PlacedCar>,
  reachM = REACH_M,
): Interaction | undefined {
  const saloon = car?.vehicle.saloon;
  const end = Math.sign(facing[2]);
  if (!car || !saloon || Math.abs(facing[2]) < AHEAD || Math.abs(feet[0]) > END_DOOR_HALF_M) {
    return undefined;
  }
  if (Math.abs(endWallM(saloon, end) - feet[2]) > reachM) return undefined;
  const joint = jointAt({ car, end }, cars);
  if (!joint) return cabAt(car, end < 0 !== car.isReversed);
  if (joint.way === "open") return undefined;
  return joint.way === "door" ? { ...joint, kind: "next-car" } : { kind: "no-gangway" };
}

/**
 * A side door of a standing train that cannot just be walked through. Anyone may climb up to an open one,
 * but only crew open a shut one: of a train that is out of service, or waits for them.
 */
function sideDoor(stance: Stance, car: PlacedCar): Interaction | undefined {
  const { body, train, vehicle: { saloon } } = car;
  if (!saloon || train.speedMps !== 0 || train.wreck) return undefined;
  const isInside = stance.car === car;
  const [x, y, z] = isInside ? stance.feet : pointInFrame(body, stance.feet);
  const outwards = isInside ? stance.facing[0] : -dot(stance.facing, body.x);
  const side = Math.sign(outwards);
  const doorway = saloon.doorways.findIndex(({ zM, widthM }) => Math.abs(z - zM) < widthM / 2);
  const fromWallM = (saloon.halfWidthM - side * x) * (isInside ? 1 : -1);
  const sillM = saloon.floorM - y;
  const isAtDoor = doorway >= 0 && Math.abs(outwards) > AHEAD && fromWallM > 0 &&
    fromWallM < (isInside ? REACH_M : DOOR_REACH_M) && Math.abs(sillM) < HIGHEST_SILL_M;
  if (!isAtDoor) return undefined;
  const isOffered = doorsOn(car, side, doorway) >= PASSABLE
    ? sillM > STEP_IN_M
    : !train.hasTimetable || train.service === stance.kept;
  const beyondM = saloon.halfWidthM + (isInside ? BEYOND_DOOR_M : -BEYOND_DOOR_M);
  const point: Vector = [side * beyondM, saloon.floorM, saloon.doorways[doorway]!.zM];
  return isOffered ? { kind: isInside ? "climb-out" : "climb-in", car, point } : undefined;
}

/** The cab of a standing train, for someone on the ground beside it. */
function cabBeside({ feet }: Stance, cars: Iterable<PlacedCar>): Interaction | undefined {
  for (const car of cars) {
    for (const [order, way] of [[0, -1], [car.train.cars.length - 1, 1]] as const) {
      if (car.order !== order || car.train.speedMps !== 0) continue;
      const [x, y, z] = pointInFrame(car.body, feet);
      const cabM = (car.isReversed ? -way : way) * (car.vehicle.lengthM / 2 - 1);
      if (Math.abs(x) < CAB_REACH_M && Math.abs(y) < 2 && Math.abs(z - cabM) < 1.3) {
        return cabAt(car, way < 0);
      }
    }
  }
  return undefined;
}

export function offerAt(
  stance: Stance,
  cars: readonly PlacedCar[],
  things: readonly Thing[],
  isTaken: (seat: number) => boolean,
): Interaction | undefined {
  const seats = stance.car?.vehicle.saloon?.seats ?? [];
  const nearby = [
    ...seats.flatMap(({ xM, zM }, seat) =>
      isTaken(seat) ? [] : { offer: { kind: "sit", seat } as const, point: [xM, 0, zM] as const }
    )
      .map(({ offer, point }) => ({ offer, awayM: awayOf(stance, point) })),
    ...things.filter(({ car, live, pose }) =>
      car === stance.car?.key && live && !live.space.isFreed && live.body.mass() <= HEAVIEST_KG &&
      Math.abs(pose.origin[1] - stance.feet[1]) < REACH_M
    ).map((thing) => ({
      offer: { kind: "pick-up", thing } as const,
      awayM: awayOf(stance, thing.pose.origin) / 1.2,
    })),
  ].filter(({ awayM }) => awayM < REACH_M).sort((a, b) => a.awayM - b.awayM);
  if (!stance.car) {
    const door = cars.values().map((car) => sideDoor(stance, car)).find(Boolean);
    return nearby[0]?.offer ?? door ?? cabBeside(stance, cars);
  }
  const end = throughTheEnd(stance, cars);
  const thing = nearby[0]?.offer.kind === "pick-up" ? nearby[0].offer : undefined;
  const isBarred = end !== undefined && !("car" in end);
  return (isBarred ? thing ?? end : end) ?? thing ?? sideDoor(stance, stance.car) ??
    nearby[0]?.offer;
}
