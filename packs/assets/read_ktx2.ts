import { KHR_DF_MODEL_ETC1S, KHR_DF_MODEL_UASTC, type KTX2Container, read } from "ktx-parse";
import { FileError } from "../files/pack_files.ts";
import { msg } from "../messages/mod.ts";
import type { PictureHeader } from "../world/picture_file.ts";

export const KTX2_MAGIC = "\xabKTX 20\xbb";
const UASTC_RGBA_CHANNEL = 3;

function containerOf(bytes: Uint8Array): KTX2Container {
  try {
    // The library reads by the buffer, and would run on into whatever follows.
    return read(bytes.slice());
  } catch {
    throw new FileError(msg("it is cut short"));
  }
}

/** Throws unless it is one flat picture that the Basis transcoder takes. */
export function readKtx2(bytes: Uint8Array): PictureHeader {
  const container = containerOf(bytes);
  const { pixelWidth, pixelHeight, pixelDepth, layerCount, faceCount, keyValue } = container;
  const { colorModel, samples } = container.dataFormatDescriptor[0]!;
  if (colorModel !== KHR_DF_MODEL_ETC1S && colorModel !== KHR_DF_MODEL_UASTC) {
    throw new FileError(msg("a KTX2 picture must be encoded as Basis ETC1S or UASTC"));
  }
  if (pixelDepth > 0 || layerCount > 1 || faceCount > 1) {
    throw new FileError(msg("it is a cube, an array or a volume, and not one flat picture"));
  }
  return {
    width: pixelWidth,
    height: pixelHeight,
    hasAlpha: colorModel === KHR_DF_MODEL_ETC1S
      ? samples.length > 1
      : samples[0]?.channelType === UASTC_RGBA_CHANNEL,
    ktx2: { isBottomUp: String(keyValue.KTXorientation).startsWith("ru") },
  };
}
