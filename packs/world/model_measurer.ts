import {
  boundsCorners,
  distance,
  emptyBounds,
  growBounds,
  IDENTITY,
  isEmptyBounds,
  scale,
  type Shape,
  shapeTriangles,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { MeshFile } from "./mesh_file.ts";
import { forEachLeaf, type Model } from "./model.ts";

export interface ModelStats {
  readonly triangles: number;
  /** Meshes that could not be read. */
  readonly placeholders: number;
  readonly min: Vector;
  readonly max: Vector;
}

/** Stands in for a mesh that is missing or cannot be read. */
export const PLACEHOLDER_SHAPE: Shape = { kind: "box", sizeM: [1, 1, 1], roundingM: 0 };

type Box = Pick<ModelStats, "min" | "max">;

interface Measurable {
  readonly triangles: number;
  /** Lists of packed points. */
  readonly points: readonly ArrayLike<number>[];
}

/** Shapes are remembered by their recipes, up to this many: a pack may have a million that all differ. */
const MOST_REMEMBERED = 4096;
const SMALL_M = 8;

/** Counts triangles and finds bounds. */
export class ModelMeasurer {
  readonly #meshes: ReadonlyMap<string, MeshFile>;
  readonly #verticesOf: (file: string) => readonly ArrayLike<number>[] | undefined;
  readonly #shapes = new Map<string, Measurable>();
  readonly #around = new WeakMap<Shape, Measurable["points"]>();
  readonly #boxes = new WeakMap<Model, Box>();

  /** A mesh is measured by its box, unless `verticesOf` gives its vertices for a tight fit. */
  constructor(
    meshes: ReadonlyMap<string, MeshFile>,
    verticesOf: (file: string) => readonly ArrayLike<number>[] | undefined = () => undefined,
  ) {
    this.#meshes = meshes;
    this.#verticesOf = verticesOf;
  }

  /** A model with no shapes has its bounds at its origin. */
  measure(model: Model, transform: Transform): ModelStats {
    const bounds = emptyBounds();
    let triangles = 0;
    let placeholders = 0;
    forEachLeaf(model, transform, (leaf, placed) => {
      if (leaf.kind === "lamp" || leaf.kind === "particles") return;
      const measurable = leaf.kind === "mesh" ? this.#mesh(leaf.file) : this.#shape(leaf.shape);
      if (!measurable) placeholders++;
      const { points, triangles: count } = measurable ?? this.#shape(PLACEHOLDER_SHAPE);
      for (const packed of points) growBounds(bounds, packed, placed);
      triangles += count;
    });
    const { min, max } = isEmptyBounds(bounds)
      ? { min: transform.origin, max: transform.origin }
      : bounds;
    return { triangles, placeholders, min, max };
  }

  /** A box round a model that stands at the origin, which is found once. */
  ownBox(model: Model): Box {
    if (!this.#boxes.has(model)) this.#boxes.set(model, this.#roughBox(model, IDENTITY));
    return this.#boxes.get(model)!;
  }

  /** A box round a model, which is quicker to find than its bounds, and may be a little larger. */
  boxAround(model: Model, transform: Transform): Box {
    const own = this.ownBox(model);
    if (distance(own.min, own.max) > SMALL_M) return this.#roughBox(model, transform);
    const bounds = emptyBounds();
    growBounds(bounds, boundsCorners(own), transform);
    return bounds;
  }

  #roughBox(model: Model, transform: Transform): Box {
    const bounds = emptyBounds();
    forEachLeaf(model, transform, (leaf, placed) => {
      if (leaf.kind === "lamp" || leaf.kind === "particles") return;
      const points = leaf.kind === "mesh"
        ? (this.#mesh(leaf.file) ?? this.#shape(PLACEHOLDER_SHAPE)).points
        : this.#pointsAround(leaf.shape);
      for (const packed of points) growBounds(bounds, packed, placed);
    });
    return isEmptyBounds(bounds) ? { min: transform.origin, max: transform.origin } : bounds;
  }

  /** Boxes and lofts, of which a city has many that all differ, need no triangles. */
  #pointsAround(shape: Shape): Measurable["points"] {
    let points = this.#around.get(shape);
    if (points) return points;
    if (shape.kind === "box") {
      points = [boundsCorners({ min: scale(shape.sizeM, -0.5), max: scale(shape.sizeM, 0.5) })];
    } else if (shape.kind === "loft") {
      points = shape.sections.map(({ profile, transform }) =>
        profile.points.flatMap(([x, y]) => transformPoint(transform, [x, y, 0]))
      );
    } else points = this.#shape(shape).points;
    this.#around.set(shape, points);
    return points;
  }

  #mesh(file: string | undefined): Measurable | undefined {
    const mesh = this.#meshes.get(file ?? "");
    return mesh &&
      { triangles: mesh.triangles, points: this.#verticesOf(mesh.file) ?? [boundsCorners(mesh)] };
  }

  #shape(shape: Shape): Measurable {
    const key = JSON.stringify(shape);
    let measurable = this.#shapes.get(key);
    if (!measurable) {
      const { positions, indices } = shapeTriangles(shape);
      if (this.#shapes.size === MOST_REMEMBERED) this.#shapes.clear();
      this.#shapes.set(key, measurable = { triangles: indices.length / 3, points: [positions] });
    }
    return measurable;
  }
}
