import { MessageError, messageOf, msg } from "../../../packs/mod.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { applyColourKey } from "../media/pictures/colour_key.ts";
import { encodePng } from "../media/pictures/encode_png.ts";
import { decodePicture } from "../media/pictures/picture_file.ts";
import type { Raster } from "../media/pictures/raster.ts";
import { ObjectFile } from "../objects/source/object_file.ts";
import { readStillObject } from "../objects/readers/read_still_object.ts";
import type { Finish } from "../objects/still/still_object.ts";
import { paintPanorama } from "./paint_panorama.ts";

/** Each takes a second or so to paint. */
const MOST_PANORAMAS = 12;

/** An object that is a background moves with the eye, so a picture of it from its middle will do as well. */
export class ObjectPanoramas {
  readonly #conversion: Conversion;
  readonly #painted = new Map<string, string | undefined>();

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
  }

  async srcOf(path: string): Promise<string | undefined> {
    if (!this.#painted.has(path)) this.#painted.set(path, await this.#paint(path));
    return this.#painted.get(path);
  }

  async #paint(file: string): Promise<string | undefined> {
    const { output, prefix, report } = this.#conversion;
    const src = `${prefix}/panoramas/${this.#painted.size + 1}.png`;
    try {
      if (this.#painted.size >= MOST_PANORAMAS) {
        throw new MessageError(msg("the route has more than {limit}", { limit: MOST_PANORAMAS }));
      }
      const object = readStillObject(new ObjectFile(this.#conversion, file));
      output.write(src, await encodePng(paintPanorama(object, (finish) => this.#rasterOf(finish))));
      report.approximated(msg("Objects that are backgrounds become pictures"), { file });
      return src;
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      const reason = messageOf(error);
      report.leftOut(msg("A background object, since {reason}", { reason }), { file });
      return undefined;
    }
  }

  #rasterOf({ dayPicture, colourKey }: Finish): Raster | undefined {
    if (dayPicture === undefined) return undefined;
    const raster = decodePicture(this.#conversion.download.files.read(dayPicture));
    if (colourKey) applyColourKey(raster, colourKey);
    return raster;
  }
}
