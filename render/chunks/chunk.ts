import type { Bounds, Vector } from "../../geometry/mod.ts";
import type { Batch } from "../batch.ts";

/** A part of the fixed world that is built when the camera comes near, and dropped when it has gone. */
export interface Chunk {
  /** Its vertices are measured from here, so that single precision is enough for them. */
  readonly origin: Vector;
  readonly bounds: Bounds;
  /** Adds its shapes, measured from `origin`. */
  fill(batch: Batch): void;
  /** Whether a point is inside scenery of this chunk that shuts out daylight. */
  encloses?(point: Vector): boolean;
}
