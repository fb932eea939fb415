import {
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture as GpuTexture,
  VideoTexture,
} from "three";
import type { Texture } from "../../packs/mod.ts";
import type { AssetAccess } from "./asset_access.ts";
import { drawLettering } from "./draw_lettering.ts";
import { drawGrain, drawGravel, drawPlaceholder } from "./draw_patterns.ts";
import { hasClearParts, loadPicture, type Picture, releasePicture } from "./load_picture.ts";

interface LoadedPicture {
  /** Its clones share one copy on the graphics card. */
  readonly base: GpuTexture<Picture>;
  readonly hasClearParts: boolean;
}

/** The second set of texture coordinates holds metres. */
const METRES_CHANNEL = 1;

export function pictureKey(texture: Texture): string {
  if (texture.kind === "file") return `file ${texture.file}`;
  return texture.kind === "lettering" ? JSON.stringify(texture.lettering) : texture.kind;
}

/** Each picture is fetched and decoded once, however many materials use it. */
export class TextureStore {
  readonly #access: AssetAccess;
  readonly #anisotropy: number;
  readonly #pictures = new Map<string, LoadedPicture>();
  readonly #textures = new Map<string, GpuTexture>();

  constructor(access: AssetAccess, anisotropy: number) {
    this.#access = access;
    this.#anisotropy = anisotropy;
  }

  async load(texture: Texture): Promise<void> {
    const picture = await this.#picture(texture);
    this.#pictures.set(pictureKey(texture), {
      base: new GpuTexture(picture),
      hasClearParts: hasClearParts(picture),
    });
  }

  hasClearParts(texture: Texture): boolean {
    return this.#pictures.get(pictureKey(texture))!.hasClearParts;
  }

  /** A loaded texture. Colours are stored in sRGB; data, such as roughness or normals, is not. */
  get(texture: Texture | undefined, holds: "colour" | "data"): GpuTexture | null {
    if (!texture) return null;
    const tileM = texture.kind === "lettering" ? undefined : texture.tileM;
    const repeats = texture.kind === "file" ? texture.repeats : undefined;
    const key = `${holds} ${tileM} ${repeats} ${pictureKey(texture)}`;
    const known = this.#textures.get(key);
    if (known) return known;

    const { base } = this.#pictures.get(pictureKey(texture))!;
    const made = base.image instanceof HTMLVideoElement
      ? new VideoTexture(base.image)
      : base.clone();
    made.colorSpace = holds === "colour" ? SRGBColorSpace : NoColorSpace;
    // Signs are mostly seen at a slant, and must stay legible.
    made.anisotropy = texture.kind === "lettering"
      ? Math.max(8, this.#anisotropy)
      : this.#anisotropy;
    if (texture.kind !== "lettering") made.wrapS = made.wrapT = RepeatWrapping;
    if (tileM) {
      made.channel = METRES_CHANNEL;
      made.repeat.set(1 / tileM[0], 1 / tileM[1]);
    }
    if (repeats) made.repeat.set(...repeats);
    made.needsUpdate = true;
    this.#textures.set(key, made);
    return made;
  }

  dispose(): void {
    for (const texture of this.#textures.values()) texture.dispose();
    for (const { base } of this.#pictures.values()) releasePicture(base.image);
  }

  async #picture(texture: Texture): Promise<Picture> {
    if (texture.kind === "lettering") return await drawLettering(texture.lettering);
    if (texture.kind !== "file") return texture.kind === "gravel" ? drawGravel() : drawGrain();
    if (texture.file === undefined) return drawPlaceholder();
    try {
      return await loadPicture(this.#access, texture.file);
    } catch {
      this.#access.warn(
        `The texture ${texture.file} cannot be decoded, so a placeholder stands in`,
      );
      return drawPlaceholder();
    }
  }
}
