import type { PictureFile } from "../../packs/mod.ts";
import { fetchPicture } from "../decoding/decode_picture.ts";
import type { PictureSize } from "./picture_sizes.ts";

/** At no less than some size, if it is that large. Rejects if it cannot be fetched or transcoded. */
export async function loadKtx2(
  pack: string,
  picture: PictureFile,
  wanted: PictureSize,
): Promise<ImageBitmap> {
  const { transcodePicture } = await import("./ktx2_loader.ts");
  const pixels = await transcodePicture(await fetchPicture(pack, picture), wanted);
  return await createImageBitmap(
    pixels,
    picture.ktx2?.isBottomUp ? { imageOrientation: "flipY" } : {},
  );
}
