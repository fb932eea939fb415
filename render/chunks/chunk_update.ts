import type { Vector } from "../../geometry/mod.ts";
import type { Message } from "../../packs/mod.ts";
import type { BatchData } from "../batching/batch_data.ts";
import type { Lamp } from "../light/lamp.ts";
import type { LightGridUpdate } from "../light/light_grid_update.ts";
import type { StreetLife } from "./chunk.ts";

export interface BuiltChunk extends BatchData {
  readonly key: string;
  readonly origin: Vector;
  /** Whether it can be seen from the open air, and the tunnel cells that it can be seen in. */
  readonly isOpen: boolean;
  readonly cells: readonly number[];
  /** A tile of terrain. */
  readonly isTile?: boolean;
  readonly streetLife?: StreetLife;
  /** In the world. */
  readonly lamps: readonly Lamp[];
}

/** What the worker hands to the page: changes that are to be made in one frame, removals first. */
export interface ChunkUpdate extends LightGridUpdate {
  readonly droppedChunks: string[];
  readonly chunks: BuiltChunk[];
  readonly warnings: Message[];
  /** Nothing more is wanted from where the camera was said to be. */
  isLast: boolean;
  /** The camera is under the terrain. */
  readonly isUnderground: boolean;
}

/** What can be handed over without copying. */
export function buffersOf({ chunks, bricks }: ChunkUpdate): ArrayBuffer[] {
  return [...chunks.flatMap(({ submeshes }) => submeshes), ...bricks].flatMap(Object.values)
    .flatMap((value) => ArrayBuffer.isView(value) ? value.buffer as ArrayBuffer : []);
}
