import { transfer } from "comlink";
import type { PictureFile } from "../../packs/mod.ts";
import { type PictureFormat, pictureLevels } from "../decoding/decode_picture.ts";
import type { MipLevel } from "../decoding/mip_chain.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import { drawFlat } from "../textures/draw_patterns.ts";
import { LoadedImage, textureFailure } from "../textures/image_store.ts";
import { loadKtx2 } from "../textures/load_ktx2.ts";
import type { Picture } from "../textures/picture_list.ts";
import type { PictureSupply } from "../textures/picture_streamer.ts";
import { yieldToEventLoop } from "../textures/yield_to_event_loop.ts";
import type { SceneryThread } from "./scenery_thread.ts";

/** Has the worker decode a file, and draws any other picture between frames. */
export function pictureSupply(
  pictures: readonly Picture[],
  { remote }: SceneryThread,
  access: AssetAccess,
): PictureSupply {
  async function decoded(
    file: PictureFile,
    format: PictureFormat,
  ): Promise<MipLevel[] | undefined> {
    if (!file.ktx2) return await remote.decodePicture(access.pack, file, format);
    const bitmap = await loadKtx2(access.pack, file, format);
    return await remote.decodePicture(access.pack, transfer(bitmap, [bitmap]), format);
  }

  return {
    sizes: pictures.map(({ size }) => size),
    async load(picture, size): ReturnType<PictureSupply["load"]> {
      const { source, alphaMode, neutral } = pictures[picture]!;
      const format = { ...size, alphaMode };
      if (source instanceof LoadedImage) {
        await yieldToEventLoop();
        const levels = pictureLevels(source.hasFailed ? drawFlat(neutral) : source.image, format);
        source.releasePixels();
        return levels;
      }
      const levels = await decoded(source, format).catch(() => undefined);
      if (!levels) access.warn(textureFailure(source.file));
      return levels ?? pictureLevels(drawFlat(neutral), format);
    },
  };
}
