import type { AlphaMode, PictureFile } from "../../packs/mod.ts";
import { fetchAsset } from "../inputs/asset_access.ts";
import { mipChain, type MipLevel } from "./mip_chain.ts";

/** How a picture is to be stored. Its sides are powers of two. */
export interface PictureFormat {
  readonly width: number;
  readonly height: number;
  readonly alphaMode: AlphaMode;
}

const SHRUNK = 1.5;

export function pictureLevels(
  image: CanvasImageSource & Pick<PictureFormat, "width" | "height">,
  { width, height, alphaMode }: PictureFormat,
): MipLevel[] {
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  // The quick filter skips pixels once it shrinks by this much, and the good one is many times slower.
  const isShrunk = image.width > SHRUNK * width || image.height > SHRUNK * height;
  context.imageSmoothingQuality = isShrunk ? "high" : "low";
  context.setTransform(1, 0, 0, -1, 0, height);
  context.drawImage(image, 0, 0, width, height);
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  context.canvas.width = 0;
  return mipChain({ width, height, pixels }, alphaMode);
}

/** The pictures within one GLB are asked for together, and it is fetched once for them. */
const fetching = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

export async function fetchPicture(
  pack: string,
  { file, range: [offset, length] = [0, Infinity] }: Pick<PictureFile, "file" | "range">,
): Promise<Uint8Array<ArrayBuffer>> {
  if (!fetching.has(file)) {
    fetching.set(file, fetchAsset(pack, file).finally(() => fetching.delete(file)));
  }
  return (await fetching.get(file)!).subarray(offset, offset + length);
}

/** From a file, or from a bitmap, which it closes. Nothing if it cannot be fetched or decoded. */
export async function decodePicture(
  pack: string,
  source: Pick<PictureFile, "file" | "range"> | ImageBitmap,
  format: PictureFormat,
): Promise<MipLevel[] | undefined> {
  const bitmap = "file" in source
    ? await fetchPicture(pack, source)
      .then((bytes) => createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" }))
      .catch(() => undefined)
    : source;
  const levels = bitmap && pictureLevels(bitmap, format);
  bitmap?.close();
  return levels;
}
