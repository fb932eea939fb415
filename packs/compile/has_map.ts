import { FileError } from "../files/pack_files.ts";
import { walkFiles } from "../files/walk_files.ts";
import { LIMITS } from "../limits.ts";
import { decodeText } from "../xml/decode_text.ts";
import type { OpenPack } from "./open_pack.ts";

const MAP_ROOT = /<file\s[^>]*?\btype\s*=\s*["']\s*map\s*["']/i;

/** Whether a pack seems to have a world to play, without reading it through. In doubt, it has. */
export function hasMap({ files }: OpenPack): boolean {
  try {
    return files.onlyXml !== undefined ||
      walkFiles(files).some(({ path }) =>
        /\.xml$/i.test(path) &&
        (files.sizeOf(path) > LIMITS.xmlFileBytes ||
          MAP_ROOT.test(decodeText(files.read(path)).text))
      );
  } catch (error) {
    if (error instanceof FileError) return true;
    throw error;
  }
}
