import type { Texture } from "../../packs/mod.ts";
import type { AssetAccess } from "./asset_access.ts";
import { blankCanvas } from "./canvas.ts";
import { drawLettering, loadFontFor } from "./draw_lettering.ts";
import { drawGrain, drawGravel, drawPlaceholder } from "./draw_patterns.ts";
import {
  hasClearParts,
  loadPicture,
  type Picture,
  type PictureSource,
  releasePicture,
} from "./load_picture.ts";
import { takeTurn } from "./take_turn.ts";

export class LoadedPicture {
  hasClearParts = false;
  readonly #source: PictureSource;
  #drawn: HTMLCanvasElement | undefined;
  #isKept = false;

  constructor(source: PictureSource) {
    this.#source = source;
  }

  /** It holds only until it is put away. */
  get picture(): Picture {
    return "draw" in this.#source ? this.#drawn ??= this.#source.draw() : this.#source;
  }

  /** For a texture, which may read it at any time. */
  keep(): Picture {
    this.#isKept = true;
    return this.picture;
  }

  /** Frees its pixels now, if they are not kept and it can draw them again. */
  putAway(): void {
    if (!this.#drawn || !("draw" in this.#source)) return;
    this.#source.tidy?.();
    if (this.#isKept) return;
    this.#drawn.width = 0;
    this.#drawn = undefined;
  }

  dispose(): void {
    if (!("draw" in this.#source)) releasePicture(this.#source);
  }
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
    const loaded = new LoadedPicture(await this.#source(texture));
    await takeTurn();
    loaded.hasClearParts = texture.kind === "lettering"
      ? !texture.lettering.board
      : texture.kind === "display"
      ? texture.display.shows === "clock"
      : hasClearParts(loaded.picture);
    this.#pictures.set(pictureKey(texture), loaded);
  }

  /** It must be loaded already. */
  get(texture: Texture): LoadedPicture {
    return this.#pictures.get(pictureKey(texture))!;
  }

  /** For when they are on the graphics card. */
  putAway(): void {
    for (const loaded of this.#pictures.values()) loaded.putAway();
  }

  dispose(): void {
    for (const loaded of this.#pictures.values()) loaded.dispose();
  }

  async #source(texture: Texture): Promise<PictureSource> {
    if (texture.kind === "lettering") {
      const lettering = {
        ...texture.lettering,
        text: this.#access.translate(texture.lettering.text),
      };
      await loadFontFor(lettering);
      return { draw: () => drawLettering(lettering) };
    }
    if (texture.kind === "display") return blankCanvas(1, 1).canvas;
    if (texture.kind !== "file") {
      return { draw: texture.kind === "gravel" ? drawGravel : drawGrain };
    }
    if (texture.file === undefined) return { draw: drawPlaceholder };
    try {
      return await loadPicture(this.#access, texture.file, this.#smallestSvgPx);
    } catch {
      this.#access.warn(
        `The texture ${texture.file} cannot be decoded, so a placeholder stands in`,
      );
      return { draw: drawPlaceholder };
    }
  }
}
