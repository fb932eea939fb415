import { Problems } from "../diagnostics/problems.ts";
import { FileError, type PackFiles } from "../files/pack_files.ts";
import { walkFiles } from "../files/walk_files.ts";
import { LIMITS } from "../limits.ts";
import { decodeText } from "../files/decode_text.ts";
import { readXmlFile } from "./read_xml_file.ts";
import { readValue } from "../read/read_value.ts";
import { FLAG } from "../schema/declare.ts";

/** What a pack offers, at a glance. Only loading it tells whether it is sound. */
export interface PackSummary {
  /** Without one it is only a library for other packs. */
  readonly hasMap: boolean;
  readonly consists: readonly string[];
  readonly lesson?: string;
  readonly sizeBytes: number;
  /** The path of the picture that stands for it. */
  readonly picture?: string;
  readonly hasCredits?: boolean;
}

/** Beside the manifest: who made the pack, and on what terms, in their own words. */
export const CREDITS_FILE = "credits.txt";

const MAP_ROOT = /<file\s[^>]*?\btype\s*=\s*["']\s*map\s*["']/i;
const PICTURE = /^picture\.(png|jpe?g|webp|svg)$/i;

/** The attributes of each element of one kind at the top of a file. */
function listed(files: PackFiles, path: string, tag: string): Map<string, string>[] {
  const xml = readXmlFile(files, path, path, new Problems());
  const children = xml.kind === "map" || xml.kind === "lib" ? xml.tree.children : [];
  return children.filter(({ name }) => name.toLowerCase() === tag).map(({ attributes }) =>
    new Map(attributes.map(([name, value]) => [name.toLowerCase(), value.trim().normalize("NFC")]))
  );
}

/** Whether a summary, or the manifest or the picture that go with it, may need this file. */
export function isSummarised(path: string): boolean {
  return /\.xml$/i.test(path) || PICTURE.test(path);
}

/** A pack that cannot be read is taken to have a map, so that choosing it shows what is wrong. */
export function summarisePack(files: PackFiles): PackSummary {
  try {
    const paths = files.onlyXml === undefined
      ? walkFiles(files).filter(({ kind }) => kind === "file").map(({ path }) => path)
      : [files.onlyXml];
    const consists: string[] = [];
    let hasMap = false;
    let lesson: string | undefined;
    for (
      const path of paths.filter((path) =>
        /\.xml$/i.test(path) && files.sizeOf(path) <= LIMITS.xmlFileBytes
      )
    ) {
      const { text } = decodeText(files.read(path));
      hasMap ||= MAP_ROOT.test(text);
      if (/<consist\b/i.test(text)) {
        consists.push(...listed(files, path, "consist").flatMap((each) => each.get("name") ?? []));
      }
      if (/\blesson\s*=/i.test(text)) {
        lesson ??= listed(files, path, "scenario").find((each) =>
          readValue(each.get("lesson") ?? "", FLAG) === true
        )?.get("name");
      }
    }
    const sizeBytes = paths.reduce((sum, path) => sum + files.sizeOf(path), 0);
    return {
      hasMap,
      consists,
      lesson,
      sizeBytes,
      picture: paths.find((path) => PICTURE.test(path)),
      hasCredits: paths.includes(CREDITS_FILE) || undefined,
    };
  } catch (error) {
    if (error instanceof FileError) return { hasMap: true, consists: [], sizeBytes: 0 };
    throw error;
  }
}
