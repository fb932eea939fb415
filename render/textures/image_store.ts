import { type Message, msg, pictureKey, type Texture, type World } from "../../packs/mod.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import { blankCanvas } from "./canvas.ts";
import { drawLettering, loadFontFor } from "./draw_lettering.ts";
import { drawGrain, drawGravel, drawOil, drawPlaceholder } from "./draw_patterns.ts";
import {
  hasTransparency,
  type ImageSource,
  loadImage,
  releaseImage,
  type TextureImage,
} from "./load_image.ts";
import { yieldToEventLoop } from "./yield_to_event_loop.ts";

export class LoadedImage {
  hasTransparency = false;
  /** Its file would not decode. A material does without it, and anything else shows the placeholder. */
  readonly hasFailed: boolean;
  readonly #source: ImageSource;
  #drawn: HTMLCanvasElement | undefined;
  #isKept = false;

  constructor(source: ImageSource | undefined) {
    this.hasFailed = source === undefined;
    this.#source = source ?? { draw: drawPlaceholder };
  }

  /** It holds only until it is released. */
  get image(): TextureImage {
    return "draw" in this.#source ? this.#drawn ??= this.#source.draw() : this.#source;
  }

  /** For a texture, which may read it at any time. */
  keep(): TextureImage {
    this.#isKept = true;
    return this.image;
  }

  /** Frees its pixels now, if they are not kept and it can draw them again. */
  releasePixels(): void {
    if (!this.#drawn || !("draw" in this.#source)) return;
    this.#source.release?.();
    if (this.#isKept) return;
    this.#drawn.width = 0;
    this.#drawn = undefined;
  }

  dispose(): void {
    if (!("draw" in this.#source)) releaseImage(this.#source);
  }
}

export interface LoadedVideo {
  readonly video: HTMLVideoElement;
  readonly texture: Extract<Texture, { kind: "file" }>;
}

export function imageKey(texture: Texture): string {
  if (texture.kind === "file") {
    return `file ${pictureKey(texture)} ${JSON.stringify(texture.playback)}`;
  }
  if (texture.kind === "display") return JSON.stringify(texture.display);
  return texture.kind === "lettering" ? JSON.stringify(texture.lettering) : texture.kind;
}

export function textureFailure(file: string): Message {
  return msg("The texture {file} cannot be decoded, so its material is drawn without it", { file });
}

function placeholderNotice(file: string): Message {
  return msg("The texture {file} cannot be decoded, so a placeholder stands in", { file });
}

/** The images that the page itself loads or draws, each once however many materials use it. */
export class ImageStore {
  readonly videos: LoadedVideo[] = [];
  readonly #access: AssetAccess;
  readonly #profile: QualityProfile;
  readonly #files: World["pictures"];
  readonly #images = new Map<string, LoadedImage>();

  constructor(access: AssetAccess, profile: QualityProfile, files: World["pictures"]) {
    this.#access = access;
    this.#profile = profile;
    this.#files = files;
  }

  async load(texture: Texture): Promise<void> {
    if (this.#images.has(imageKey(texture))) return;
    const loaded = new LoadedImage(await this.#source(texture));
    await yieldToEventLoop();
    loaded.hasTransparency = texture.kind === "lettering"
      ? !texture.lettering.board
      : texture.kind === "display"
      ? texture.display.shows === "clock"
      : hasTransparency(loaded.image);
    this.#images.set(imageKey(texture), loaded);
  }

  /** It must be loaded already. */
  get(texture: Texture): LoadedImage {
    return this.#images.get(imageKey(texture))!;
  }

  dispose(): void {
    for (const loaded of this.#images.values()) loaded.dispose();
  }

  #addVideo(loaded: LoadedVideo, file: string): void {
    this.videos.push(loaded);
    loaded.video.onerror = () =>
      this.#access.warn(
        msg("The video {file} is damaged part of the way through, and stops there", { file }),
      );
  }

  async #source(texture: Texture): Promise<ImageSource | undefined> {
    if (texture.kind === "lettering") {
      const lettering = {
        ...texture.lettering,
        text: this.#access.translate(texture.lettering.text),
      };
      await loadFontFor(lettering);
      return { draw: () => drawLettering(lettering, this.#profile.letteringPx) };
    }
    if (texture.kind === "display") return blankCanvas(1, 1).canvas;
    if (texture.kind !== "file") {
      return { draw: { gravel: drawGravel, grain: drawGrain, oil: drawOil }[texture.kind] };
    }
    if (texture.file === undefined) return { draw: drawPlaceholder };
    const header = this.#files.get(pictureKey(texture));
    if (header?.isUnreadable) {
      this.#access.warn(placeholderNotice(texture.file));
      return { draw: drawPlaceholder };
    }
    try {
      const sizes = { ...this.#profile, isStretched: texture.tileM === undefined };
      const source = await loadImage(this.#access, texture.file, sizes, header);
      if (source instanceof HTMLVideoElement) {
        this.#addVideo({ video: source, texture }, texture.file);
      }
      return source;
    } catch {
      this.#access.warn(textureFailure(texture.file));
      return undefined;
    }
  }
}
