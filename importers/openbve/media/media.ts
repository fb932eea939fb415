import type { Conversion } from "../conversion/conversion.ts";
import {
  type ConvertedPicture,
  PictureLibrary,
  type PictureTreatment,
} from "./pictures/picture_library.ts";
import { SoundLibrary } from "./sounds/sound_library.ts";

/** The pictures and recordings that a conversion uses. What cannot be read is reported, and is undefined. */
export class Media {
  readonly #pictures: PictureLibrary;
  readonly #sounds: SoundLibrary;

  constructor(conversion: Conversion) {
    this.#pictures = new PictureLibrary(conversion);
    this.#sounds = new SoundLibrary(conversion);
  }

  picture(path: string, options: PictureTreatment = {}): ConvertedPicture | undefined {
    return this.#pictures.pictureOf(path, options);
  }

  /** Its path from the pack's root. */
  sound(path: string): string | undefined {
    return this.#sounds.soundOf(path)?.src;
  }

  /** How long a recording lasts, if it is a WAV. */
  soundSeconds(path: string): number | undefined {
    return this.#sounds.soundOf(path)?.durationS;
  }

  /** Writes the files that are not written yet. */
  async finish(): Promise<void> {
    await this.#pictures.finish();
  }
}
