import { pictureLevels } from "../decoding/decode_picture.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import { drawPlaceholder } from "../textures/draw_patterns.ts";
import { LoadedImage, textureFailure } from "../textures/image_store.ts";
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
  return {
    sizes: pictures.map(({ size }) => size),
    async load(picture, size): ReturnType<PictureSupply["load"]> {
      const { source, alphaMode } = pictures[picture]!;
      const format = { ...size, alphaMode };
      if (source instanceof LoadedImage) {
        await yieldToEventLoop();
        const levels = pictureLevels(source.image, format);
        source.releasePixels();
        return levels;
      }
      const levels = await remote.decodePicture(access.pack, source, format).catch(() => undefined);
      if (!levels) access.warn(textureFailure(source.file));
      return levels ?? pictureLevels(drawPlaceholder(), format);
    },
  };
}
