import { MessageError } from "../../../packs/mod.ts";
import type { PackOutput } from "../conversion/conversion.ts";
import { encodePng } from "../media/pictures/encode_png.ts";
import { asWebPicture, decodePicture } from "../media/pictures/picture_file.ts";

/** The pack's picture is the first of those offered that can be read. */
export async function writePicture(
  offered: readonly (() => Uint8Array | undefined)[],
  output: PackOutput,
): Promise<void> {
  for (const read of offered) {
    try {
      const bytes = read();
      if (!bytes) continue;
      const raster = decodePicture(bytes);
      const extension = asWebPicture(bytes)?.extension;
      return output.write(
        `picture.${extension ?? "png"}`,
        extension ? bytes : await encodePng(raster),
      );
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
    }
  }
}
