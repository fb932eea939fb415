import { transfer } from "comlink";
import type { Vector } from "../../geometry/mod.ts";
import { decodeMesh } from "../decoding/decode_mesh.ts";
import { decodePicture } from "../decoding/decode_picture.ts";
import { ChunkBuilder } from "./chunk_builder.ts";
import { buffersOf, type ChunkUpdate } from "./chunk_update.ts";

class TransferringBuilder extends ChunkBuilder {
  override async next(eye: Vector, most: number): Promise<ChunkUpdate> {
    const update = await super.next(eye, most);
    return transfer(update, buffersOf(update));
  }
}

/** What a view's worker does for it. Large arrays are handed over, and not copied. */
export const SCENERY_WORKER = {
  ChunkBuilder: TransferringBuilder,
  decodeMesh,
  async decodePicture(
    ...request: Parameters<typeof decodePicture>
  ): ReturnType<typeof decodePicture> {
    const levels = await decodePicture(...request);
    return levels && transfer(levels, levels.map(({ pixels }) => pixels.buffer));
  },
};
