import { type Problem, Problems } from "../diagnostics/problems.ts";
import { FileFinder } from "../files/file_finder.ts";
import type { PackFiles } from "../files/pack_files.ts";
import type { Manifest } from "./compiled_pack.ts";
import { impliedManifest, readManifest } from "./read_manifest.ts";
import { readXmlFile } from "./read_xml_file.ts";

/** A pack of which only the manifest has been read: enough to list it, and to find what it requires. */
export interface OpenPack {
  readonly files: PackFiles;
  readonly manifest: Manifest;
  readonly manifestFile?: { readonly path: string; readonly text: string };
  readonly problems: readonly Problem[];
}

/** `name` is that of the pack's folder or file, for a pack with no manifest. */
export function openPack(files: PackFiles, name: string): OpenPack {
  const implied = impliedManifest(name);
  const bare = { files, manifest: implied, problems: [] };
  const finding = new FileFinder(files).find("pack.xml", "");
  if (finding.kind !== "found" || (files.onlyXml ?? finding.path) !== finding.path) return bare;

  // The file's full name starts with the id that is about to be read from it.
  const { path } = finding;
  const problems = new Problems();
  const xml = readXmlFile(files, path, path, problems);
  if (xml.kind !== "pack" && xml.kind !== "broken") return bare;
  const manifest = xml.kind === "pack" ? readManifest(xml.tree, path, implied, problems) : implied;
  const source = `${manifest.id}/${path}`;
  return {
    files,
    manifest: {
      ...manifest,
      requires: manifest.requires.map((requirement) => ({ ...requirement, source })),
    },
    manifestFile: { path, text: xml.text },
    problems: problems.list().map((problem) => ({ ...problem, source })),
  };
}
