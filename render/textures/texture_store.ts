import {
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture as GpuTexture,
  VideoTexture,
} from "three";
import type { Display, Texture } from "../../packs/mod.ts";
import { imageKey, type ImageStore, type LoadedImage } from "./image_store.ts";

/** The second set of texture coordinates holds metres. */
const METRES_CHANNEL = 1;

export function tilingOf(texture: Texture): {
  tileM?: readonly [number, number];
  repeats?: readonly [number, number];
} {
  return {
    tileM: "tileM" in texture ? texture.tileM : undefined,
    repeats: "repeats" in texture ? texture.repeats : undefined,
  };
}

/** The textures of those materials that cannot draw from the atlas. */
export class TextureStore {
  /** What each live texture is to show. */
  readonly displays = new Map<GpuTexture, Display>();
  readonly images: ImageStore;
  readonly #anisotropy: number;
  /** Clones of one of these share a copy on the graphics card. */
  readonly #bases = new Map<LoadedImage, GpuTexture>();
  readonly #textures = new Map<string, GpuTexture>();

  constructor(images: ImageStore, anisotropy: number) {
    this.images = images;
    this.#anisotropy = anisotropy;
  }

  /** Colours are stored in sRGB; data, such as roughness or normals, is not. */
  get(texture: Texture | undefined, holds: "colour" | "data"): GpuTexture | null {
    if (!texture || this.images.get(texture).hasFailed) return null;
    const { tileM, repeats } = tilingOf(texture);
    const key = `${holds} ${tileM} ${repeats} ${imageKey(texture)}`;
    const known = this.#textures.get(key);
    if (known) return known;

    const loaded = this.images.get(texture);
    if (!this.#bases.has(loaded)) this.#bases.set(loaded, new GpuTexture(loaded.keep()));
    const base = this.#bases.get(loaded)!;
    const made = base.image instanceof HTMLVideoElement
      ? new VideoTexture(base.image)
      : base.clone();
    const isSign = texture.kind === "lettering" || texture.kind === "display";
    made.colorSpace = holds === "colour" ? SRGBColorSpace : NoColorSpace;
    // Signs are mostly seen at a slant, and must stay legible.
    made.anisotropy = isSign ? Math.max(8, this.#anisotropy) : this.#anisotropy;
    if (!isSign) made.wrapS = made.wrapT = RepeatWrapping;
    if (tileM) {
      made.channel = METRES_CHANNEL;
      made.repeat.set(1 / tileM[0], 1 / tileM[1]);
    }
    if (repeats) made.repeat.set(...repeats);
    made.needsUpdate = true;
    if (texture.kind === "display") this.displays.set(made, texture.display);
    this.#textures.set(key, made);
    return made;
  }

  dispose(): void {
    for (const texture of this.#textures.values()) texture.dispose();
  }
}
