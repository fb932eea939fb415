/** Finds what is under the pointer, by the same triangles that are drawn. A mesh counts as its box. */
import {
  add,
  addScaled,
  type Bounds,
  boundsAround,
  cross,
  dot,
  IDENTITY,
  multiply,
  relativeTo,
  scale,
  shapeTriangles,
  subtract,
  type Transform,
  transformPoint,
  translation,
  type Triangles,
  type Vector,
  vectorAt,
} from "../../../../geometry/mod.ts";
import {
  forEachLeaf,
  layAlong,
  type Model,
  ModelMeasurer,
  PLACEHOLDER_SHAPE,
  type SourceLocation,
  Tunnels,
  type World,
} from "../../../../packs/mod.ts";
import { terrainSampler } from "../../../../render/chunks/mod.ts";
import type { Ray } from "./projection.ts";

export interface Hit {
  readonly point: Vector;
  /** Where what was hit is written; absent for the ground. */
  readonly place?: SourceLocation;
}

const FURTHEST_M = 3000;
/** Scenery is tried along this much of the ray, and where its rail passes this near. */
const SCENERY_M = 400;
const BESIDE_M = 20;
const BED_HALF_M = 1.3;

function entryM({ origin, way }: Ray, { min, max }: Bounds, marginM = 0): number {
  let first = 0;
  let last = Infinity;
  for (const axis of [0, 1, 2] as const) {
    const [a, b] = [min[axis] - marginM, max[axis] + marginM].map((sideM) =>
      (sideM - origin[axis]) / (way[axis] || 1e-30)
    );
    first = Math.max(first, Math.min(a!, b!));
    last = Math.min(last, Math.max(a!, b!));
  }
  return first <= last ? first : Infinity;
}

/** The ray starts at the origin. */
function meetTriangles(way: Vector, { positions, indices }: Triangles, frame: Transform): number {
  let nearestM = Infinity;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) =>
      transformPoint(frame, vectorAt(positions, indices[at + corner]!))
    ) as [Vector, Vector, Vector];
    const turns = [cross(a, b), cross(b, c), cross(c, a)].map((edge) => dot(edge, way));
    if (turns.some((turn) => turn > 0) && turns.some((turn) => turn < 0)) continue;
    const normal = cross(subtract(b, a), subtract(c, a));
    const awayM = dot(a, normal) / dot(way, normal);
    if (awayM > 0 && awayM < nearestM) nearestM = awayM;
  }
  return nearestM;
}

export class Picker {
  readonly tunnels: Tunnels;
  readonly #world: World;
  readonly #measurer: ModelMeasurer;
  readonly #landAt: ReturnType<typeof terrainSampler>;

  constructor(world: World) {
    this.#world = world;
    this.#measurer = new ModelMeasurer(world.meshes);
    this.#landAt = terrainSampler(world);
    this.tunnels = new Tunnels(world.track, world.scenery, world.passages);
  }

  boundsOf(model: Model, transform: Transform): Bounds {
    const { min, max } = this.#measurer.measure(model, transform);
    return boundsAround([min, max]);
  }

  pick(ray: Ray): Hit | undefined {
    let best: { awayM: number; place?: SourceLocation } = { awayM: this.#meetGround(ray) };
    const offer = (awayM: number, place: SourceLocation | undefined): void => {
      if (awayM < best.awayM) best = { awayM, place };
    };
    const { entities, fixtures, scenery, track } = this.#world;
    for (const { model, transform, place, isHidden } of [...entities, ...fixtures]) {
      if (!model || isHidden || entryM(ray, this.boundsOf(model, transform), 0.01) > best.awayM) {
        continue;
      }
      offer(this.#meetModel(ray.way, model, relativeTo(transform, ray.origin)), place);
    }
    const pieces = this.tunnels.index.pieces.search((bounds) =>
      entryM(ray, bounds, BESIDE_M) < FURTHEST_M
    )
      .map((piece) => ({ piece, awayM: entryM(ray, piece.bounds, BESIDE_M) }))
      .sort((a, b) => a.awayM - b.awayM);
    for (const { piece, awayM } of pieces) {
      if (awayM > best.awayM) break;
      const lay = (laid: World["scenery"][number], place: SourceLocation | undefined): void =>
        layAlong(
          {
            addTriangles: (triangles) => offer(meetTriangles(ray.way, triangles, IDENTITY), place),
            addModel: (model, frame) => {
              const isMet =
                entryM({ ...ray, origin: [0, 0, 0] }, this.boundsOf(model, frame)) < best.awayM;
              if (isMet) offer(this.#meetModel(ray.way, model, frame), place);
            },
          },
          laid,
          piece,
          this.tunnels,
          ray.origin,
        );
      const profile = { points: [[-BED_HALF_M, 0], [BED_HALF_M, 0]] as const, closed: false };
      lay({
        ...piece,
        rows: [],
        fixtures: [],
        enclosed: false,
        sweeps: [{ profile, upright: false }],
      }, track.rails[piece.rail]!.place);
      if (awayM > SCENERY_M) continue;
      for (const laid of scenery) if (laid.rail === piece.rail) lay(laid, laid.place);
    }
    return best.awayM < FURTHEST_M
      ? { point: addScaled(ray.origin, ray.way, best.awayM), place: best.place }
      : undefined;
  }

  #meetModel(way: Vector, model: Model, frame: Transform): number {
    let nearestM = Infinity;
    forEachLeaf(model, frame, (leaf, placed) => {
      if (leaf.kind === "lamp" || leaf.kind === "particles") return;
      const mesh = leaf.kind === "mesh" ? this.#world.meshes.get(leaf.file ?? "") : undefined;
      const shape = leaf.kind !== "mesh"
        ? leaf.shape
        : mesh
        ? { kind: "box", sizeM: subtract(mesh.max, mesh.min), roundingM: 0 } as const
        : PLACEHOLDER_SHAPE;
      const middle = mesh ? translation(scale(add(mesh.min, mesh.max), 0.5)) : IDENTITY;
      nearestM = Math.min(
        nearestM,
        meetTriangles(way, shapeTriangles(shape), multiply(placed, middle)),
      );
    });
    return nearestM;
  }

  /** With no land, the level of the origin stands in. From under ground, nothing is met. */
  #meetGround({ origin, way }: Ray): number {
    if (this.tunnels.cellsAt(origin, 0.5).length > 0) return Infinity;
    if (!this.#landAt) {
      return (-0.2 - origin[1]) / way[1] > 0 ? (-0.2 - origin[1]) / way[1] : Infinity;
    }
    for (let awayM = 0.5; awayM < FURTHEST_M; awayM = awayM * 1.02 + 0.2) {
      const [x, y, z] = addScaled(origin, way, awayM);
      if (y <= (this.#landAt([x, z]) ?? -Infinity)) return awayM > 0.5 ? awayM : Infinity;
    }
    return Infinity;
  }
}
