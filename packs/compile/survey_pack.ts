import { Problems } from "../diagnostics/problems.ts";
import { FileError, type PackFiles } from "../files/pack_files.ts";
import { walkFiles } from "../files/walk_files.ts";
import { LIMITS } from "../limits.ts";
import { decodeText } from "../xml/decode_text.ts";
import { readXmlFile } from "./read_xml_file.ts";

/** What a pack offers, at a glance. Only loading it tells whether it is sound. */
export interface Survey {
  /** Without one it is only a library for other packs. */
  readonly hasMap: boolean;
  readonly consists: readonly string[];
  readonly sizeBytes: number;
  /** The path of the picture that stands for it. */
  readonly picture?: string;
}

const MAP_ROOT = /<file\s[^>]*?\btype\s*=\s*["']\s*map\s*["']/i;
const PICTURE = /^picture\.(png|jpe?g|webp|svg)$/i;

function consistsIn(files: PackFiles, path: string): string[] {
  const xml = readXmlFile(files, path, path, new Problems());
  const children = xml.kind === "map" || xml.kind === "lib" ? xml.tree.children : [];
  return children.filter(({ name }) => name.toLowerCase() === "consist")
    .flatMap(({ attributes }) =>
      attributes.find(([name]) => name.toLowerCase() === "name")?.[1].trim().normalize("NFC") ?? []
    );
}

/** A pack that cannot be read is taken to have a map, so that choosing it shows what is wrong. */
export function surveyPack(files: PackFiles): Survey {
  try {
    const paths = files.onlyXml === undefined
      ? walkFiles(files).filter(({ kind }) => kind === "file").map(({ path }) => path)
      : [files.onlyXml];
    const consists: string[] = [];
    let hasMap = false;
    for (
      const path of paths.filter((path) =>
        /\.xml$/i.test(path) && files.sizeOf(path) <= LIMITS.xmlFileBytes
      )
    ) {
      const { text } = decodeText(files.read(path));
      hasMap ||= MAP_ROOT.test(text);
      if (/<consist\b/i.test(text)) consists.push(...consistsIn(files, path));
    }
    const sizeBytes = paths.reduce((sum, path) => sum + files.sizeOf(path), 0);
    return { hasMap, consists, sizeBytes, picture: paths.find((path) => PICTURE.test(path)) };
  } catch (error) {
    if (error instanceof FileError) return { hasMap: true, consists: [], sizeBytes: 0 };
    throw error;
  }
}
