import { decode as decodeJpeg } from "jpeg-js";
import { decompressFrame, parseGIF } from "gifuct-js";
import { checkTexture } from "../../../../packs/assets/mod.ts";
import { FileError, messageOf, msg } from "../../../../packs/mod.ts";
import { decodeBmp } from "./decode_bmp.ts";
import { decodePng } from "./decode_png.ts";
import { type Raster, requirePixelRoom } from "./raster.ts";

/** A picture that a browser reads as it stands. */
export interface WebPicture {
  readonly extension: "png" | "jpg";
  readonly width: number;
  readonly height: number;
  readonly mayBeClear: boolean;
}

const PNG_COLOUR_TYPE_AT = 25;
const PNG_ALPHA_BIT = 4;
/** The chunks that come before a PNG's pixels are within this many bytes, but for a large colour profile. */
const PNG_HEAD_BYTES = 65_536;

function latin(bytes: Uint8Array, length: number): string {
  return new TextDecoder("latin1").decode(bytes.subarray(0, length));
}

/** Nothing for another format. Throws if it is a PNG or a JPEG that a browser could not draw. */
export function asWebPicture(bytes: Uint8Array): WebPicture | undefined {
  const isPng = latin(bytes, 4).endsWith("PNG");
  if (!isPng && !(bytes[0] === 0xff && bytes[1] === 0xd8)) return undefined;
  const { width, height } = checkTexture(bytes, "")!;
  requirePixelRoom(width, height);
  const mayBeClear = isPng &&
    ((bytes[PNG_COLOUR_TYPE_AT]! & PNG_ALPHA_BIT) !== 0 ||
      /tRNS|IDAT|$/.exec(latin(bytes, PNG_HEAD_BYTES))![0] !== "IDAT");
  return { extension: isPng ? "png" : "jpg", width, height, mayBeClear };
}

function decodeGif(bytes: Uint8Array): Raster {
  const { lsd: { width, height }, gct, frames } = parseGIF(bytes.slice().buffer);
  const frame = frames.find((each) => "image" in each);
  if (!frame) throw new FileError(msg("it is cut short"));
  requirePixelRoom(width, height);
  requirePixelRoom(frame.image.descriptor.width, frame.image.descriptor.height);
  const { dims, patch } = decompressFrame(frame, gct, true);
  const rgba = new Uint8Array(width * height * 4);
  const rowBytes = 4 * Math.min(dims.width, width - dims.left);
  for (let row = 0; rowBytes > 0 && row < Math.min(dims.height, height - dims.top); row++) {
    const from = row * dims.width * 4;
    rgba.set(patch.subarray(from, from + rowBytes), ((dims.top + row) * width + dims.left) * 4);
  }
  return { width, height, rgba };
}

/** Knows a picture by its first bytes, whatever its name. Of an animation it takes the first frame. */
export function decodePicture(bytes: Uint8Array): Raster {
  try {
    if (latin(bytes, 2) === "BM") return decodeBmp(bytes);
    if (latin(bytes, 4) === "GIF8") return decodeGif(bytes);
    const extension = asWebPicture(bytes)?.extension;
    if (extension === "png") return decodePng(bytes);
    if (extension === "jpg") {
      const { width, height, data } = decodeJpeg(bytes, { useTArray: true });
      return { width, height, rgba: data };
    }
  } catch (error) {
    // A decoder can throw anything at a damaged file.
    throw new FileError(messageOf(error));
  }
  throw new FileError(msg("it is not a BMP, PNG, GIF or JPEG picture"));
}
