import type { Transform, Triangles, Vector } from "../../geometry/mod.ts";
import type { Material } from "../world/material.ts";
import type { Model } from "../world/model.ts";

/** What scenery is laid into: a chunk to be drawn, or something to walk on. */
export interface ScenerySink {
  /** It has no use for a sweep whose `sizeM` is less. */
  readonly leastSweepM?: number;
  /** It has no use for dressing. */
  readonly isBare?: boolean;
  /** Absent if it takes no sweeps. */
  addTriangles?(triangles: Triangles, material: Material | undefined, sizeM: number): void;
  addModel(
    model: Model,
    frame: Transform,
    along: { atM: number; isKept?: (point: Vector) => boolean },
  ): void;
}
