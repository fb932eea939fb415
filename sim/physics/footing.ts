import {
  add,
  ORIGIN,
  subtract,
  type Transform,
  transformDirection,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { World } from "../../packs/mod.ts";
import type { PlacedCar } from "../crowds/placed_cars.ts";
import { clearPlaceNear, groundBelow, platformNear, standInFloor } from "./find_footing.ts";
import { type Pedestrian, yawOf } from "./pedestrian.ts";
import type { Surroundings } from "./surroundings.ts";

export type FootingNotice = "moved-clear" | "no-floor";

/** With nowhere to go back to, one who has fallen is put this far back up. */
const LIFT_M = 30;

/** Puts someone down where they can stand. */
export class Footing {
  readonly #world: World;
  readonly #surroundings: Surroundings;

  constructor(world: World, surroundings: Surroundings) {
    this.#world = world;
    this.#surroundings = surroundings;
  }

  /** Facing along the place's −z. It says what had to be done about the place. */
  putAt(pedestrian: Pedestrian, { origin, z }: Transform): FootingNotice[] {
    const notices: FootingNotice[] = [];
    if (standInFloor(origin, pedestrian.walker, this.#surroundings)) notices.push("no-floor");
    const fits = this.#fits(pedestrian, origin);
    if (!fits) notices.push("moved-clear");
    const point = fits ? origin : this.#clearOf(pedestrian, origin) ?? origin;
    pedestrian.place({ point, yawRad: yawOf(subtract(ORIGIN, z)) });
    return notices;
  }

  /** Says whether there is a platform with room. */
  putOnPlatform(pedestrian: Pedestrian, near: Vector): boolean {
    const platform = platformNear(this.#world, near);
    const point = platform && this.#clearOf(pedestrian, platform.feet);
    if (point) pedestrian.place({ point, yawRad: yawOf(platform.facing) });
    return point !== undefined;
  }

  /** On the driver's left or right, facing the car. */
  putBesideCab(pedestrian: Pedestrian, car: PlacedCar, isLeft: boolean): void {
    const front = car.isReversed ? 1 : -1;
    const sideM = (this.#surroundings.hullOf(car).max[0] + 0.8) * (isLeft ? front : -front);
    const beside = transformPoint(car.body, [sideM, 0.7, front * (car.vehicle.lengthM / 2 - 1)]);
    const point = this.#clearOf(pedestrian, beside) ?? beside;
    pedestrian.place({ point, yawRad: yawOf(subtract(car.body.origin, point)) });
  }

  /** `outside` is in the car's frame. It says whether the ground there has room. */
  climbOut(pedestrian: Pedestrian, { body }: PlacedCar, outside: Vector): boolean {
    const outwards = transformDirection(body, [Math.sign(outside[0]), 0, 0]);
    const sill = transformPoint(body, outside);
    const point = groundBelow(sill, outwards, pedestrian.walker, this.#surroundings);
    if (point) pedestrian.place({ point, yawRad: yawOf(outwards) });
    return point !== undefined;
  }

  /** After a mishap: on the nearest platform, or else at the start. */
  rescue(pedestrian: Pedestrian, lastSeen: Vector): void {
    if (this.putOnPlatform(pedestrian, lastSeen)) return;
    this.floorStart(pedestrian);
    const start = this.#world.player?.transform.origin ?? add(lastSeen, [0, LIFT_M, 0]);
    const point = this.#clearOf(pedestrian, start) ?? start;
    pedestrian.place({ point, yawRad: pedestrian.saved.yawRad });
  }

  regain(pedestrian: Pedestrian): void {
    const { saved } = pedestrian;
    if (saved.car !== undefined || this.#fits(pedestrian, saved.point)) return;
    const point = this.#clearOf(pedestrian, saved.point);
    if (point) pedestrian.place({ ...saved, point });
  }

  /** Gives the pack's `<player>` a floor, if it has none. */
  floorStart({ walker }: Pedestrian): void {
    const point = this.#world.player?.transform.origin;
    if (point) standInFloor(point, walker, this.#surroundings);
  }

  #fits({ walker }: Pedestrian, point: Vector): boolean {
    this.#surroundings.prepare([{ point }]);
    return walker.fits(this.#surroundings.spaceOf(undefined), point);
  }

  #clearOf({ walker }: Pedestrian, point: Vector): Vector | undefined {
    return clearPlaceNear(point, walker, this.#surroundings);
  }
}
