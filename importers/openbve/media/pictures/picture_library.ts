import { MessageError, messageOf, msg } from "../../../../packs/mod.ts";
import { pause } from "../../../source/pause.ts";
import type { Conversion } from "../../conversion/conversion.ts";
import { UniqueNames } from "../../conversion/unique_names.ts";
import { applyColourKey } from "./colour_key.ts";
import { encodePng } from "./encode_png.ts";
import { asWebPicture, decodePicture } from "./picture_file.ts";
import { type ByteColour, type Coverage, coverageOf, type Raster } from "./raster.ts";
import { makeSignalGlow } from "./signal_glow.ts";

export interface PictureTreatment {
  /** The colour that stands for clear. */
  readonly colourKey?: ByteColour;
  /** It is the glow of a BVE 4 signal. */
  readonly isSignalGlow?: boolean;
}

export interface ConvertedPicture {
  /** From the pack's root. */
  readonly src: string;
  readonly width: number;
  readonly height: number;
  readonly coverage: Coverage;
}

/** Pixels wait to be compressed until `finish`. Beyond this many bytes of them, they are decoded again then. */
const MOST_WAITING_BYTES = 256 * 1024 * 1024;
const PICTURES_TO_A_PAUSE = 10;

/** Turns the download's pictures into PNG and JPEG files of the pack, each once. */
export class PictureLibrary {
  readonly #conversion: Conversion;
  readonly #names = new UniqueNames();
  readonly #pictures = new Map<string, ConvertedPicture | undefined>();
  readonly #waiting = new Map<string, () => Raster>();
  #waitingBytes = 0;

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
  }

  pictureOf(path: string, options: PictureTreatment): ConvertedPicture | undefined {
    const key = keyOf(path, options);
    if (this.#pictures.has(key)) return this.#pictures.get(key);
    this.#conversion.task.signal.throwIfAborted();
    try {
      this.#pictures.set(key, this.#convert(path, options));
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      this.#pictures.set(key, undefined);
      this.#conversion.report.leftOut(
        msg("A picture that cannot be read, since {reason}", { reason: messageOf(error) }),
        { file: path },
      );
    }
    return this.#pictures.get(key);
  }

  async finish(): Promise<void> {
    const { output, task } = this.#conversion;
    const count = this.#waiting.size;
    for (const [src, rasterOf] of this.#waiting) {
      if (this.#waiting.size % PICTURES_TO_A_PAUSE === 0) {
        await pause(task, {
          doing: msg("Writing pictures"),
          share: 1 - this.#waiting.size / count,
        });
      }
      output.write(src, await encodePng(rasterOf()));
      this.#waiting.delete(src);
    }
    this.#waitingBytes = 0;
  }

  #convert(path: string, options: PictureTreatment): ConvertedPicture {
    const bytes = this.#conversion.download.files.read(path);
    const web = asWebPicture(bytes);
    const needsPixels = !web || web.mayBeClear || options.colourKey || options.isSignalGlow;
    const raster = needsPixels ? decodePicture(bytes) : undefined;
    const isChanged = raster !== undefined && change(raster, options);
    const plain = this.#pictures.get(keyOf(path, {}));
    if (plain && !isChanged) return plain;

    const { width, height } = raster ?? web!;
    const isCopy = web !== undefined && !isChanged;
    const name = `${this.#names.take(path)}.${isCopy ? web.extension : "png"}`;
    const src = `${this.#conversion.prefix}/pictures/${name}`;
    if (isCopy) this.#conversion.output.write(src, bytes);
    else if ((this.#waitingBytes += raster!.rgba.length) > MOST_WAITING_BYTES) {
      this.#waiting.set(src, this.#decoderOf(path, options));
    } else this.#waiting.set(src, held(raster!));
    this.#conversion.report.converted(msg("Pictures"));

    const picture = { src, width, height, coverage: raster ? coverageOf(raster) : "opaque" };
    if (!isChanged) this.#pictures.set(keyOf(path, {}), picture);
    return picture;
  }

  #decoderOf(path: string, options: PictureTreatment): () => Raster {
    return () => {
      const raster = decodePicture(this.#conversion.download.files.read(path));
      change(raster, options);
      return raster;
    };
  }
}

function held(raster: Raster): () => Raster {
  return () => raster;
}

function keyOf(path: string, { colourKey, isSignalGlow = false }: PictureTreatment): string {
  return `${colourKey} ${isSignalGlow} ${path}`;
}

/** False if the options leave it as it was. */
function change(raster: Raster, { colourKey, isSignalGlow }: PictureTreatment): boolean {
  if (!isSignalGlow) return colourKey !== undefined && applyColourKey(raster, colourKey);
  makeSignalGlow(raster);
  return true;
}
