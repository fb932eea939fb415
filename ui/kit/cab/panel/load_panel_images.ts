import type { Point } from "../../../../geometry/mod.ts";
import { assetAddress, msg, panelFilesOf, type World } from "../../../../packs/mod.ts";
import type { AssetAccess } from "../../../../render/mod.ts";
import { drawingSurface } from "./drawing_surface.ts";

export interface PanelImage {
  readonly source: CanvasImageSource;
  /** As its file gives it. */
  readonly size: Point;
  /** The source's pixels to each of those. */
  readonly density: number;
}

/** By their files. One that could not be read is absent. */
export type PanelImages = ReadonlyMap<string, PanelImage>;

/** A drawing has no pixels of its own, so it is drawn larger to stay sharp. */
const SVG_DENSITY = 4;
const LARGEST_SVG_PX = 3072;

async function loadPanelImage(file: string, access: AssetAccess): Promise<PanelImage> {
  const image = new Image();
  await new Promise((onload, onerror) =>
    Object.assign(image, { onload, onerror, src: assetAddress(access.pack, file) })
  );
  const size: Point = [image.naturalWidth, image.naturalHeight];
  if (!/\.svg$/i.test(file)) return { source: image, size, density: 1 };
  const density = Math.min(SVG_DENSITY, LARGEST_SVG_PX / Math.max(...size));
  const context = drawingSurface(size[0] * density, size[1] * density);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return { source: context.canvas, size, density };
}

/** The pictures of all of a world's flat cabs. */
export async function loadPanelImages(world: World, access: AssetAccess): Promise<PanelImages> {
  const images = new Map<string, PanelImage>();
  await Promise.all(Array.from(panelFilesOf(world), (file) =>
    loadPanelImage(file, access).then(
      (image) => images.set(file, image),
      () => access.warn(msg("The picture {file} cannot be decoded, so the cab lacks it", { file })),
    )));
  return images;
}
