import type { Bounds, Vector } from "../../geometry/mod.ts";
import type { Model } from "../../packs/mod.ts";
import type { Batcher } from "../batching/batcher.ts";
import type { RoadRun } from "../roads/road_run.ts";
import type { KerbsideLife } from "../terrain/dress_tile.ts";

/** What the page draws of a chunk's streets for itself. Runs are measured from the chunk's origin. */
export interface StreetLife extends KerbsideLife {
  /** Of the square round the origin that it is all in. */
  readonly sideM: number;
  readonly runs: readonly RoadRun[];
}

/** A part of the static world that is built when the camera comes near, and dropped when it has gone. */
export interface Chunk {
  readonly key: string;
  /** Its vertices are measured from here, so that single precision is enough for them. */
  readonly origin: Vector;
  readonly bounds: Bounds;
  /** Whether it can be seen from the open air, and the tunnel cells that it can be seen in. */
  readonly isOpen: boolean;
  readonly cells: readonly number[];
  /** A tile of terrain, which others of other sizes may replace. */
  readonly isTile?: boolean;
  /** The largest thing in it, which decides from how far off it is wanted. */
  readonly sizeM: number;
  /** All that it may show, whose mesh files must be at hand before it is filled. */
  readonly models: readonly Model[];
  /** Adds its shapes, measured from `origin`. */
  fill(batcher: Batcher): StreetLife | void;
}
