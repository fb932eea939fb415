import type { Texture } from "../../packs/mod.ts";
import type { AssetAccess } from "./asset_access.ts";
import { blankCanvas } from "./canvas.ts";
import { drawLettering } from "./draw_lettering.ts";
import { drawGrain, drawGravel, drawPlaceholder } from "./draw_patterns.ts";
import { hasClearParts, loadPicture, type Picture, releasePicture } from "./load_picture.ts";

export interface LoadedPicture {
  readonly picture: Picture;
  readonly hasClearParts: boolean;
}

export function pictureKey(texture: Texture): string {
  if (texture.kind === "file") return `file ${texture.file}`;
  if (texture.kind === "display") return JSON.stringify(texture.display);
  return texture.kind === "lettering" ? JSON.stringify(texture.lettering) : texture.kind;
}

/** Each picture is fetched and decoded once, however many materials use it. */
export class PictureStore {
  readonly #access: AssetAccess;
  readonly #smallestSvgPx: number;
  readonly #pictures = new Map<string, LoadedPicture>();

  constructor(access: AssetAccess, smallestSvgPx: number) {
    this.#access = access;
    this.#smallestSvgPx = smallestSvgPx;
  }

  async load(texture: Texture): Promise<void> {
    const picture = await this.#picture(texture);
    const isClear = texture.kind === "lettering"
      ? !texture.lettering.board
      : texture.kind === "display"
      ? texture.display.shows === "clock"
      : hasClearParts(picture);
    this.#pictures.set(pictureKey(texture), { picture, hasClearParts: isClear });
  }

  /** It must be loaded already. */
  get(texture: Texture): LoadedPicture {
    return this.#pictures.get(pictureKey(texture))!;
  }

  dispose(): void {
    for (const { picture } of this.#pictures.values()) releasePicture(picture);
  }

  async #picture(texture: Texture): Promise<Picture> {
    if (texture.kind === "lettering") {
      return await drawLettering({
        ...texture.lettering,
        text: this.#access.translate(texture.lettering.text),
      });
    }
    if (texture.kind === "display") return blankCanvas(1, 1).canvas;
    if (texture.kind !== "file") return texture.kind === "gravel" ? drawGravel() : drawGrain();
    if (texture.file === undefined) return drawPlaceholder();
    try {
      return await loadPicture(this.#access, texture.file, this.#smallestSvgPx);
    } catch {
      this.#access.warn(
        `The texture ${texture.file} cannot be decoded, so a placeholder stands in`,
      );
      return drawPlaceholder();
    }
  }
}
