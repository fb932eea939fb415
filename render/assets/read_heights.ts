import { msg } from "../../packs/mod.ts";
import { type AssetAccess, fetchAsset } from "../inputs/asset_access.ts";
import type { HeightMap } from "../terrain/terrain_source.ts";
import { smoothCanvas } from "../textures/canvas.ts";
import { loadImage } from "../textures/load_image.ts";
import { fittedSize, pngHeights } from "./png_heights.ts";

const SVG_SIZES = { drawingPx: 1024, fineDrawingPx: 1024, picturePx: 4096, isStretched: false };

async function drawnHeights(access: AssetAccess, file: string): Promise<HeightMap> {
  const source = await loadImage(access, file, SVG_SIZES);
  const image = "draw" in source ? source.draw() : source;
  const { columns, rows } = fittedSize(image);
  const context = smoothCanvas(columns, rows);
  context.drawImage(image, 0, 0, columns, rows);
  const { data } = context.getImageData(0, 0, columns, rows);
  return {
    columns,
    rows,
    values: new Float32Array(columns * rows).map((_, at) => data[at * 4 + 1]! / 255),
  };
}

/** One that cannot be read is a warning, and adds no height. */
export async function readHeights(
  access: AssetAccess,
  file: string,
): Promise<HeightMap | undefined> {
  try {
    return pngHeights(await fetchAsset(access.pack, file)) ?? await drawnHeights(access, file);
  } catch {
    access.warn(msg("The height map {file} cannot be decoded, so it is left out", { file }));
    return undefined;
  }
}
