import {
  DataArrayTexture,
  DataTexture,
  FloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RGBAFormat,
  Vector2,
  Vector3,
  type WebGLRenderer,
} from "three";
import type { MipLevel } from "../decoding/mip_chain.ts";
import { freeNow } from "../gpu/free_now.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import { type AtlasUniforms, REGIONS_ACROSS } from "../shading/atlas_glsl.ts";
import { type AtlasBlock, AtlasSpace } from "./atlas_space.ts";
import { BYTES_PER_PIXEL, type PictureSize, pixelsOf } from "./picture_sizes.ts";

/** The share of the pages that can be counted on, as blocks of all shapes leave gaps. */
const FILLED_SHARE = 0.85;
const LEAST_PAGE_PX = 256;
/** All that WebGL promises. */
const MOST_PAGES = 256;

function layoutOf(
  sizes: readonly PictureSize[],
  mostBytes: number,
): { pages: number; pagePx: number } {
  const allPixels = sizes.reduce((sum, size) => sum + pixelsOf(size), 0);
  const pixels = Math.min(mostBytes / BYTES_PER_PIXEL, allPixels / FILLED_SHARE + 1);
  let pagePx = sizes.reduce(
    (most, { width, height }) => Math.max(most, width, height),
    LEAST_PAGE_PX,
  );
  while (pixels / pagePx ** 2 > MOST_PAGES) pagePx *= 2;
  return { pages: Math.ceil(pixels / pagePx ** 2), pagePx };
}

/**
 * The pictures that are on the graphics card: the pages of one texture array, and a table of where in
 * them each picture is. A picture can therefore come, go or change its size while triangles stay as they are.
 */
export class PictureAtlas {
  readonly uniforms: AtlasUniforms;
  /** How many pixels are sure of a place. */
  readonly roomPixels: number;
  readonly #renderer: WebGLRenderer;
  readonly #pagePx: number;
  readonly #space: AtlasSpace;
  readonly #blocks = new Map<number, AtlasBlock>();
  readonly #regions: Float32Array;

  constructor(
    sizes: readonly PictureSize[],
    { pictureBytes, anisotropy, isLowQuality }: QualityProfile,
    renderer: WebGLRenderer,
  ) {
    const { pages, pagePx } = layoutOf(sizes, pictureBytes);
    const rows = Math.floor(sizes.length / REGIONS_ACROSS) + 1;
    this.roomPixels = pages * pagePx ** 2 * FILLED_SHARE;
    this.#renderer = renderer;
    this.#pagePx = pagePx;
    this.#space = new AtlasSpace(pages, pagePx);
    this.#regions = new Float32Array(rows * REGIONS_ACROSS * 4);

    const regions = new DataTexture(this.#regions, REGIONS_ACROSS, rows, RGBAFormat, FloatType);
    const atlas = Object.assign(new DataArrayTexture(null, pagePx, pagePx, pages), {
      magFilter: LinearFilter,
      minFilter: isLowQuality ? LinearMipmapNearestFilter : LinearMipmapLinearFilter,
      // Only their number is read, to make room for them.
      mipmaps: Array(Math.log2(pagePx) + 1),
      anisotropy,
    });
    atlas.source.dataReady = false;
    atlas.needsUpdate = regions.needsUpdate = true;
    const taps = Math.max(1, Math.min(anisotropy, renderer.capabilities.getMaxAnisotropy()));
    this.uniforms = {
      atlas: { value: atlas },
      atlasRegions: { value: regions },
      atlasTraits: { value: new Vector2(pagePx, taps) },
    };
  }

  get count(): number {
    return this.#blocks.size;
  }

  get usedBytes(): number {
    return this.#blocks.values().reduce((sum, block) => sum + pixelsOf(block), 0) * BYTES_PER_PIXEL;
  }

  /** In place of any that it had of that number. Gives whether there was room, and if so empties the levels. */
  put(picture: number, levels: readonly MipLevel[]): boolean {
    this.remove(picture);
    const block = this.#space.take(levels[0]!.width, levels[0]!.height);
    if (!block) return false;
    const { page, x, y, width, height } = block;
    levels.forEach((mip, level) =>
      this.#renderer.copyTextureToTexture(
        new DataTexture(mip.pixels, mip.width, mip.height),
        this.uniforms.atlas.value,
        null,
        new Vector3(x >> level, y >> level, page),
        0,
        level,
      )
    );
    for (const { pixels } of levels) freeNow(pixels);
    this.#blocks.set(picture, block);
    const pagePx = this.#pagePx;
    this.#setRegion(picture, [page + x / pagePx, y / pagePx, width / pagePx, height / pagePx]);
    return true;
  }

  remove(picture: number): void {
    const block = this.#blocks.get(picture);
    if (!block) return;
    this.#blocks.delete(picture);
    this.#space.giveBack(block);
    this.#setRegion(picture, [0, 0, 0, 0]);
  }

  dispose(): void {
    this.uniforms.atlas.value.dispose();
    this.uniforms.atlasRegions.value.dispose();
  }

  #setRegion(picture: number, region: readonly number[]): void {
    this.#regions.set(region, picture * 4);
    this.uniforms.atlasRegions.value.needsUpdate = true;
  }
}
