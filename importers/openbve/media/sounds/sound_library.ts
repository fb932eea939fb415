import { FileError, megabytes, msg } from "../../../../packs/mod.ts";
import type { Conversion } from "../../conversion/conversion.ts";
import { UniqueNames } from "../../conversion/unique_names.ts";
import { convertSound } from "./convert_sound.ts";

export interface ConvertedSound {
  /** From the pack's root. */
  readonly src: string;
  readonly durationS?: number;
}

const MOST_BYTES = 128 * 1024 * 1024;

/** Writes each of the download's recordings once, as something that a browser plays. */
export class SoundLibrary {
  readonly #conversion: Conversion;
  readonly #names = new UniqueNames();
  readonly #sounds = new Map<string, ConvertedSound | undefined>();

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
  }

  soundOf(path: string): ConvertedSound | undefined {
    if (!this.#sounds.has(path)) this.#sounds.set(path, this.#convert(path));
    return this.#sounds.get(path);
  }

  #convert(path: string): ConvertedSound | undefined {
    const { download: { files }, output, prefix, report } = this.#conversion;
    try {
      if (files.sizeOf(path) > MOST_BYTES) {
        throw new FileError(msg("it is larger than {limit}", { limit: megabytes(MOST_BYTES) }));
      }
      const sound = convertSound(files.read(path));
      if (!sound) return undefined;
      const src = `${prefix}/sounds/${this.#names.take(path)}.${sound.extension}`;
      output.write(src, sound.bytes);
      report.converted(msg("Sounds"));
      return { src, durationS: sound.durationS };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      report.leftOut(msg("A sound that cannot be read, since {reason}", { reason: error.reason }), {
        file: path,
      });
      return undefined;
    }
  }
}
