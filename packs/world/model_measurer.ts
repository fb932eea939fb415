import {
  emptyBounds,
  growBounds,
  isEmptyBounds,
  type Shape,
  shapeTriangles,
  type Transform,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import { forEachLeaf, type Model } from "./model.ts";

export interface Measure {
  readonly triangles: number;
  /** Meshes that could not be read. */
  readonly placeholders: number;
  readonly min: Vector;
  readonly max: Vector;
}

/** Stands in for a mesh that is missing or cannot be read. */
export const PLACEHOLDER_SHAPE: Shape = { kind: "box", sizeM: [1, 1, 1], roundingM: 0 };

/** Counts triangles and finds tight bounds, making each shape's triangles only once. */
export class ModelMeasurer {
  readonly #shapes = new Map<string, Triangles>();

  /** A model with no shapes has its bounds at its origin. */
  measure(model: Model, transform: Transform): Measure {
    const bounds = emptyBounds();
    let [triangles, placeholders] = [0, 0];
    forEachLeaf(model, transform, (leaf, placed) => {
      if (leaf.kind === "lamp") return;
      if (leaf.kind === "mesh") placeholders++;
      const { positions, indices } = this.#trianglesOf(
        leaf.kind === "mesh" ? PLACEHOLDER_SHAPE : leaf.shape,
      );
      growBounds(bounds, positions, placed);
      triangles += indices.length / 3;
    });
    const { min, max } = isEmptyBounds(bounds)
      ? { min: transform.origin, max: transform.origin }
      : bounds;
    return { triangles, placeholders, min, max };
  }

  #trianglesOf(shape: Shape): Triangles {
    const key = JSON.stringify(shape);
    let triangles = this.#shapes.get(key);
    if (!triangles) this.#shapes.set(key, triangles = shapeTriangles(shape));
    return triangles;
  }
}
