import { checkAudio } from "../../../packs/assets/mod.ts";
import { FileError, msg } from "../../../packs/mod.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { UniqueNames } from "../conversion/unique_names.ts";
import {
  type ConvertedPicture,
  PictureLibrary,
  type PictureTreatment,
} from "./pictures/picture_library.ts";

/** The pictures and recordings that a conversion uses. What cannot be read is reported, and is undefined. */
export class Media {
  readonly #conversion: Conversion;
  readonly #pictures: PictureLibrary;
  readonly #soundNames = new UniqueNames();
  readonly #sounds = new Map<string, string | undefined>();

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
    this.#pictures = new PictureLibrary(conversion);
  }

  picture(path: string, options: PictureTreatment = {}): ConvertedPicture | undefined {
    return this.#pictures.pictureOf(path, options);
  }

  /** Its path from the pack's root. */
  sound(path: string): string | undefined {
    if (!this.#sounds.has(path)) this.#sounds.set(path, this.#copySound(path));
    return this.#sounds.get(path);
  }

  /** Writes the files that are not written yet. */
  async finish(): Promise<void> {
    await this.#pictures.finish();
  }

  #copySound(path: string): string | undefined {
    const { download, output, prefix, report } = this.#conversion;
    try {
      const bytes = download.files.read(path);
      checkAudio(bytes);
      const extension = /\.(ogg|flac|mp3)$/i.exec(path)?.[1]?.toLowerCase() ?? "wav";
      const src = `${prefix}/sounds/${this.#soundNames.take(path)}.${extension}`;
      output.write(src, bytes);
      report.converted(msg("Sounds"));
      return src;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      report.leftOut(msg("A sound that cannot be read, since {reason}", { reason: error.reason }), {
        file: path,
      });
      return undefined;
    }
  }
}
