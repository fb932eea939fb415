import RAPIER from "@dimforge/rapier3d-compat";
import {
  type Bounds,
  boundsAround,
  IDENTITY,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import { endWallM, gangwayAt, ModelMeasurer, type Saloon, type Vehicle } from "../../packs/mod.ts";
import { doorsOn, type PlacedCar } from "../crowds/placed_cars.ts";
import { jointAt } from "./gangways.ts";
import { rotationOf, xyz } from "./rapier_values.ts";
import { type Solids, withMaterial } from "./solids.ts";

export const WALL_M = 0.09;
/** Doors less open than this let nobody through. */
export const PASSABLE = 0.6;
const UNDERSIDE_M = 0.3;
const ROOF_M = 0.3;
const END_GAP_M = 0.05;
const SEAT_M = 0.45;
/** A gangway's floor goes this far beyond its car's end and its own sides, for the next car may lie askew. */
export const GANGWAY_SPARE_M = 0.8;

type Box = readonly [min: Vector, max: Vector];

const hulls = new WeakMap<Vehicle, Bounds>();

/** The box round a car, in its own frame. */
export function hullOf(
  vehicle: Vehicle,
  meshes: ConstructorParameters<typeof ModelMeasurer>[0],
): Bounds {
  const { saloon, lengthM, collider, model } = vehicle;
  if (!hulls.has(vehicle)) {
    const halfM = (saloon?.halfWidthM ?? 0) + WALL_M;
    const endM = lengthM / 2 - END_GAP_M;
    const { min, max } = saloon
      ? {
        min: [-halfM, UNDERSIDE_M, -endM],
        max: [halfM, saloon.floorM + saloon.heightM + ROOF_M, endM],
      }
      : new ModelMeasurer(meshes).measure(collider ?? model, IDENTITY);
    hulls.set(vehicle, { min: [...min], max: [...max] } as Bounds);
  }
  return hulls.get(vehicle)!;
}

function sideBox(
  { halfWidthM, floorM, heightM }: Saloon,
  side: number,
  fromM: number,
  toM: number,
): Box {
  const inner = side * halfWidthM;
  const outer = side * (halfWidthM + WALL_M);
  return [[Math.min(inner, outer), floorM, fromM], [Math.max(inner, outer), floorM + heightM, toM]];
}

function boxBetween(from: Vector, to: Vector): Box {
  const { min, max } = boundsAround([from, to]);
  return [min, max];
}

function endBox(saloon: Saloon, { min, max }: Bounds, end: number): Box {
  const wallM = endWallM(saloon, end);
  const outerM = end * Math.max(max[2], end * wallM + WALL_M);
  return boxBetween([min[0], saloon.floorM, wallM], [max[0], max[1], outerM]);
}

/** An end wall with its opening, and a roomy box beyond it, which keeps loose things in. */
function gangwayBoxes(saloon: Saloon, { min, max }: Bounds, end: number): Box[] {
  const { halfWidthM, heightM } = gangwayAt(saloon, end)!;
  const { floorM } = saloon;
  const wallM = endWallM(saloon, end);
  const farM = end * (max[2] + GANGWAY_SPARE_M);
  const sideM = halfWidthM + GANGWAY_SPARE_M;
  const topM = max[1];
  return [
    boxBetween([-sideM, min[1], wallM], [sideM, floorM, farM]),
    boxBetween([-sideM, floorM + heightM, wallM], [sideM, topM, farM]),
    boxBetween([-sideM, floorM, farM], [sideM, topM, farM + end * WALL_M]),
    ...[-1, 1].flatMap((side) => [
      boxBetween([side * halfWidthM, floorM, wallM], [side * max[0], topM, wallM + end * WALL_M]),
      boxBetween([side * sideM, floorM, wallM], [side * (sideM + WALL_M), topM, farM]),
    ]),
  ];
}

/** All but its ends and its doors. */
function fixedBoxes(saloon: Saloon, { min, max }: Bounds): Box[] {
  const { floorM, heightM, frontM, rearM, doorways, seats } = saloon;
  const edgesM = [
    frontM,
    ...doorways.flatMap(({ zM, widthM }) => [zM - widthM / 2, zM + widthM / 2]),
    rearM,
  ];
  const [left, low, front] = min;
  const [right, high, rear] = max;
  return [
    [[left, low, front], [right, floorM, rear]],
    [[left, floorM + heightM, front], [right, high, rear]],
    ...[-1, 1].flatMap((side) =>
      edgesM.flatMap((fromM, at) =>
        at % 2 === 0 && edgesM[at + 1]! > fromM
          ? [sideBox(saloon, side, fromM, edgesM[at + 1]!)]
          : []
      )
    ),
    ...seats.map((
      { xM, zM },
    ): Box => [[xM - SEAT_M / 2, floorM, zM - SEAT_M / 2], [
      xM + SEAT_M / 2,
      floorM + SEAT_M,
      zM + SEAT_M / 2,
    ]]),
  ];
}

function describeBox([min, max]: Box): RAPIER.ColliderDesc {
  const [halves, middle] = [-1, 1].map((sign) =>
    max.map((atM, axis) => (atM + sign * min[axis]!) / 2) as unknown as Vector
  );
  return withMaterial(RAPIER.ColliderDesc.cuboid(...halves!).setTranslation(...middle!));
}

/** A car as something solid: its saloon with doors that open, or else its collider, or else a box. */
export class CarShell {
  readonly #world: RAPIER.World;
  readonly #body: RAPIER.RigidBody;
  readonly #doors: readonly (readonly RAPIER.Collider[])[];

  /** For each end that has an open gangway, what shuts it. */
  readonly #ends = new Map<number, RAPIER.Collider>();

  /** Only one that `isForInside` has its gangways. */
  constructor(
    world: RAPIER.World,
    vehicle: Vehicle,
    hull: Bounds,
    solids: Solids,
    isForInside = false,
  ) {
    const { saloon, collider } = vehicle;
    this.#world = world;
    this.#body = world.createRigidBody(RAPIER.RigidBodyDesc.fixed());
    const fixed = saloon
      ? fixedBoxes(saloon, hull).map(describeBox)
      : collider
      ? solids.ofModel(collider, IDENTITY, false).map(({ description }) => description)
      : [describeBox([hull.min, hull.max])];
    for (const description of fixed) world.createCollider(description, this.#body);
    for (const end of saloon ? [-1, 1] : []) {
      const add = (box: Box): RAPIER.Collider => world.createCollider(describeBox(box), this.#body);
      const wall = add(endBox(saloon!, hull, end));
      if (!isForInside || gangwayAt(saloon, end)?.hasDoor !== false) continue;
      gangwayBoxes(saloon!, hull, end).forEach(add);
      this.#ends.set(end, wall);
    }
    this.#doors = [-1, 1].map((side) =>
      saloon?.doorways.map(({ zM, widthM }) =>
        world.createCollider(
          describeBox(sideBox(saloon, side, zM - widthM / 2, zM + widthM / 2)),
          this.#body,
        )
      ) ?? []
    );
  }

  place(frame: Transform): void {
    this.#body.setTranslation(xyz(frame.origin), false);
    this.#body.setRotation(rotationOf(frame), false);
  }

  setDoors(car: PlacedCar): void {
    this.#doors.forEach((leaves, side) => {
      leaves.forEach((leaf, doorway) => {
        const isShut = doorsOn(car, side === 0 ? -1 : 1, doorway) < PASSABLE;
        if (leaf.isEnabled() !== isShut) leaf.setEnabled(isShut);
      });
    });
  }

  setGangways(car: PlacedCar, cars: ReadonlyMap<string, PlacedCar>): void {
    for (const [end, wall] of this.#ends) {
      const isShut = jointAt({ car, end }, cars.values())?.way !== "open";
      if (wall.isEnabled() !== isShut) wall.setEnabled(isShut);
    }
  }

  remove(): void {
    this.#world.removeRigidBody(this.#body);
  }
}
