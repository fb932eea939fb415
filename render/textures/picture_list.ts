import {
  type AlphaMode,
  type PictureFile,
  pictureKey,
  type Texture,
  type World,
} from "../../packs/mod.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import { letteringSize } from "./draw_lettering.ts";
import { imageKey, type ImageStore, type LoadedImage } from "./image_store.ts";
import { fullSize, type PictureSize } from "./picture_sizes.ts";

/** Something that the atlas may be asked to hold. */
export interface Picture {
  /** The worker decodes a file. Only the page can draw the others. */
  readonly source: PictureFile | LoadedImage;
  readonly size: PictureSize;
  /** Drawing it would stall a frame, so it is held from the start. */
  readonly isKept: boolean;
  /** The most that any material makes of its alpha. */
  alphaMode: AlphaMode;
  /** The colour that leaves a material as it would be without the picture, for when that will not decode. */
  readonly neutral: string;
}

const ALPHA_MODES: readonly AlphaMode[] = ["opaque", "blended", "cutout"];

export function pictureFileOf(texture: Texture, files: World["pictures"]): PictureFile | undefined {
  const file = texture.kind === "file" ? files.get(pictureKey(texture)) : undefined;
  return file?.isUnreadable ? undefined : file;
}

/** Numbers the pictures of a world's materials. One that is not among `files` must be among the images. */
export class PictureList {
  readonly pictures: Picture[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #files: World["pictures"];
  readonly #images: ImageStore;
  readonly #profile: QualityProfile;

  constructor(files: World["pictures"], images: ImageStore, profile: QualityProfile) {
    this.#files = files;
    this.#images = images;
    this.#profile = profile;
  }

  hasTransparency(texture: Texture): boolean {
    return pictureFileOf(texture, this.#files)?.hasAlpha ??
      this.#images.get(texture).hasTransparency;
  }

  add(texture: Texture, alphaMode: AlphaMode, neutral: string): number {
    const key = imageKey(texture);
    if (!this.#numbers.has(key)) {
      this.#numbers.set(key, this.pictures.push(this.#of(texture, neutral)) - 1);
    }
    const number = this.#numbers.get(key)!;
    const picture = this.pictures[number]!;
    if (ALPHA_MODES.indexOf(alphaMode) > ALPHA_MODES.indexOf(picture.alphaMode)) {
      picture.alphaMode = alphaMode;
    }
    return number;
  }

  #of(texture: Texture, neutral: string): Picture {
    const { picturePx, letteringPx } = this.#profile;
    const file = pictureFileOf(texture, this.#files);
    const size = texture.kind === "lettering"
      ? letteringSize(texture.lettering, letteringPx)
      : file ?? this.#images.get(texture).image;
    return {
      source: file ?? this.#images.get(texture),
      size: fullSize(size, picturePx),
      isKept: !file && texture.kind !== "lettering",
      alphaMode: "opaque",
      neutral,
    };
  }
}
