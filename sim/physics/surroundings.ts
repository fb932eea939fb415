/**
 * The spaces in which people and loose things move. The *ground* is the world near them. Each car that
 * holds any has a space of its own, which moves with it, so that what rides in it cannot drift.
 */
import {
  addScaled,
  type Bounds,
  distance,
  distanceToBounds,
  dot,
  GRAVITY_MPS2,
  IDENTITY,
  ORIGIN,
  pointInFrame,
  relativeTo,
  scale,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { World } from "../../packs/mod.ts";
import type { PlacedCar } from "../crowds/placed_cars.ts";
import { CarShell, GANGWAY_SPARE_M, hullOf } from "./car_shell.ts";
import { jointAt } from "./gangways.ts";
import { xyz } from "./rapier_values.ts";
import { SolidMovers } from "./solid_movers.ts";
import type { Solids } from "./solids.ts";
import { PhysicsWorld, type SolidGroup } from "./physics_world.ts";

/** A point in a car's frame, or with no `car` in the world's. */
export interface LocalPoint {
  readonly car?: string;
  readonly point: Vector;
}

/** The ground holds what is this near anything on it. Its origin is moved when that is this far off. */
const HELD_M = 8;
const ORIGIN_KEPT_M = 400;
/** One is in a saloon from this far inside its walls, and out of it from as far beyond them. */
const THRESHOLD_M = 0.03;
/** The floor of the next car may be this much higher. */
const STEP_M = 0.3;

/** What is felt in a car: gravity, less its own acceleration along the track and round its curve. */
function feltIn({ body, bogies, train, isReversed }: PlacedCar): Vector {
  const first = bogies[0];
  const last = bogies.at(-1);
  const forward = isReversed ? 1 : -1;
  const bend = first && last && first !== last
    ? scale(subtract(first.z, last.z), forward / distance(first.origin, last.origin))
    : ORIGIN;
  const acceleration = addScaled(
    scale(body.z, forward * train.accelerationMps2),
    bend,
    train.speedMps * train.speedMps,
  );
  const felt = subtract([0, -GRAVITY_MPS2, 0], acceleration);
  return [dot(felt, body.x), dot(felt, body.y), dot(felt, body.z)];
}

export class Surroundings {
  readonly solids: Solids;
  readonly movers: SolidMovers;
  /** All that are in sight, by key. */
  cars: ReadonlyMap<string, PlacedCar> = new Map();
  /** The cars of trains that are only shown. They are solid, and cannot be entered. */
  phantomCars: readonly PlacedCar[] = [];
  /** Solids of the engine's own, which are always held. */
  readonly props = new Map<string, SolidGroup>();
  readonly #meshes: World["meshes"];
  #ground = new PhysicsWorld(ORIGIN);
  #shells = new Map<string, CarShell>();
  readonly #inside = new Map<string, { readonly space: PhysicsWorld; readonly shell: CarShell }>();

  constructor(world: World, solids: Solids) {
    this.#meshes = world.meshes;
    this.movers = new SolidMovers(world, solids);
    this.solids = solids;
  }

  get colliderCount(): number {
    return this.#spaces.reduce((sum, { world }) => sum + world.colliders.len(), 0);
  }

  get solidCars(): PlacedCar[] {
    return [...this.cars.values(), ...this.phantomCars];
  }

  hullOf({ vehicle }: PlacedCar): Bounds {
    return hullOf(vehicle, this.#meshes);
  }

  /** It must have been among those last prepared for. */
  spaceOf(car: string | undefined): PhysicsWorld {
    return car === undefined ? this.#ground : this.#inside.get(car)!.space;
  }

  /** From a car's frame to the world's; nothing if the car has gone. */
  frameOf(car: string | undefined): Transform | undefined {
    return car === undefined ? IDENTITY : this.cars.get(car)?.body;
  }

  /** The car whose saloon a point of the world is in, if any. It keeps to `was` until it is clearly out. */
  saloonAt(point: Vector, was?: string): PlacedCar | undefined {
    let found: PlacedCar | undefined;
    let leastM = Infinity;
    for (const car of this.cars.values()) {
      const beyondM = this.#beyondEndM(car, point, was);
      if (beyondM >= leastM) continue;
      found = car;
      leastM = beyondM;
    }
    return found;
  }

  /** Has the spaces hold what is near each of some places, and no more. */
  prepare(places: readonly LocalPoint[]): void {
    this.#prepareGround(places.flatMap(({ car, point }) => car === undefined ? [point] : []));
    const keys = new Set(places.flatMap(({ car }) => car ?? []));
    for (const [key, { space }] of this.#inside) {
      if (!keys.has(key) && this.#inside.delete(key)) space.free();
    }
    for (const key of keys) {
      const car = this.cars.get(key)!;
      const isNew = !this.#inside.has(key);
      if (isNew) {
        const space = new PhysicsWorld(ORIGIN);
        this.#inside.set(key, {
          space,
          shell: new CarShell(space.world, car.vehicle, this.hullOf(car), this.solids, true),
        });
      }
      const { space, shell } = this.#inside.get(key)!;
      shell.setDoors(car);
      shell.setGangways(car, this.cars);
      space.world.gravity = xyz(feltIn(car));
      if (isNew) space.refresh();
    }
  }

  step(elapsedS: number): void {
    for (const space of this.#spaces) space.step(elapsedS);
  }

  free(): void {
    for (const space of this.#spaces) space.free();
  }

  get #spaces(): PhysicsWorld[] {
    return [this.#ground, ...Array.from(this.#inside.values(), ({ space }) => space)];
  }

  /** How far beyond a car's end a point is, which is negative within it; `Infinity` unless it is in its saloon or a gangway. */
  #beyondEndM(car: PlacedCar, point: Vector, was: string | undefined): number {
    const { key, body, vehicle: { saloon, lengthM } } = car;
    if (!saloon || distance(point, body.origin) > lengthM) return Infinity;
    const [x, y, z] = pointInFrame(body, point);
    const marginM = key === was ? THRESHOLD_M : -THRESHOLD_M;
    const beyondM = Math.abs(z) - lengthM / 2 - marginM;
    const isAbreast = Math.abs(x) < saloon.halfWidthM + marginM && y > saloon.floorM - STEP_M &&
      y < saloon.floorM + saloon.heightM;
    if (!isAbreast || beyondM > GANGWAY_SPARE_M) return Infinity;
    if (key === was || (z > saloon.frontM && z < saloon.rearM)) return beyondM;
    const joint = jointAt({ car, end: Math.sign(z) }, this.cars.values());
    return joint?.way === "open" && joint.car.key === was ? beyondM : Infinity;
  }

  #prepareGround(points: readonly Vector[]): void {
    if (points[0] && distance(points[0], this.#ground.origin) > ORIGIN_KEPT_M) {
      this.#ground.free();
      this.#ground = new PhysicsWorld(points[0]);
      this.#shells = new Map();
    }
    const ground = this.#ground;
    const pieces = new Map(this.props);
    const earlier = this.#shells;
    for (const point of points) {
      this.solids.gather(point, HELD_M, pieces);
      this.movers.gather(point, HELD_M, pieces);
    }
    let isNew = ground.hold(pieces);
    this.#shells = new Map();
    for (const car of points.length > 0 ? this.solidCars : []) {
      if (
        !points.some((point) =>
          distanceToBounds(this.hullOf(car), pointInFrame(car.body, point)) < HELD_M
        )
      ) continue;
      isNew ||= !earlier.has(car.key);
      const shell = earlier.get(car.key) ??
        new CarShell(ground.world, car.vehicle, this.hullOf(car), this.solids);
      this.#shells.set(car.key, shell);
      shell.place(relativeTo(car.body, ground.origin));
      shell.setDoors(car);
    }
    for (const [key, shell] of earlier) if (!this.#shells.has(key)) shell.remove();
    if (isNew) ground.refresh();
  }
}
