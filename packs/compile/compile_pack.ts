import { type Problem, Problems } from "../diagnostics/problems.ts";
import { FileError, folderOf, type PackFiles } from "../files/pack_files.ts";
import { walkFiles } from "../files/walk_files.ts";
import { type ReadContext, readElement } from "../read/read_element.ts";
import type { DefinitionKey, Element, Written } from "../schema/schema.ts";
import { wholeBudget } from "../xml/xml_budget.ts";
import { AssetFinder, type AssetUse } from "./asset_finder.ts";
import type { CompiledInstances, CompiledPack, Kit, Manifest } from "./compiled_pack.ts";
import type { OpenPack } from "./open_pack.ts";
import { readXmlFile } from "./read_xml_file.ts";
import { readScripts } from "./read_scripts.ts";
import { messageOf, msg } from "../messages/mod.ts";
import { type LanguageFile, languageFile, LANGUAGES_FOLDER } from "./language_file.ts";

export interface Compilation {
  readonly pack: CompiledPack;
  readonly problems: readonly Problem[];
  /** The files that its XML names. They have been found, and not yet opened. */
  readonly assetUses: readonly AssetUse[];
  /** They are no part of a world. */
  readonly languages: readonly LanguageFile[];
  /** The text of each XML file, to find lines and columns in. */
  readonly sources: ReadonlyMap<string, string>;
}

const NAME_ATTRIBUTE = /\bname\s*=\s*["']\s*([^"'<>\r\n]{1,200}?)\s*["'>\r\n]/gi;

function listXml(files: PackFiles, packId: string, problems: Problems): string[] {
  if (files.onlyXml !== undefined) return [files.onlyXml];
  const root = { source: `${packId}/.`, sourceOffset: 0 };
  try {
    const found = walkFiles(files).filter(({ path }) => /\.xml$/i.test(path));
    if (found.length === 0) {
      problems.error(root, msg("This is not a pack: it has no pack.xml, nor any other XML file"));
    }
    for (const { path } of found.filter(({ kind }) => kind === "outside")) {
      problems.error(
        { source: `${packId}/${path}`, sourceOffset: 0 },
        msg("{path} is a link that leaves the pack", { path }),
      );
    }
    return found.filter(({ kind }) => kind === "file").map(({ path }) => path);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    problems.error(root, msg("Cannot read the pack: {reason}", { reason: messageOf(error) }));
    return [];
  }
}

/** `pack-id:name` stays so if it names this pack or one that it requires; all else is a local name. */
function qualifier({ id, requires }: Manifest): (reference: string) => string {
  const reachable = new Set([id, ...requires.map((requirement) => requirement.id)]);
  return (reference) => {
    const colon = reference.indexOf(":");
    return colon > 0 && reachable.has(reference.slice(0, colon)) ? reference : `${id}:${reference}`;
  };
}

function isLaid(written: Written<DefinitionKey>): boolean {
  if (written.element === "scenery") return (written.rail ?? written.station) !== undefined;
  if ("rows" in written) return true;
  const isArea = written.element === "district" || written.element === "scatter";
  return isArea && (written.rail !== undefined || Boolean(written.points?.length));
}

function isInWorld(written: Written<DefinitionKey>): boolean {
  return isLaid(written) || (written.element === "sound" && written.name === undefined);
}

function packed({ places, ...written }: Element<"instances">): CompiledInstances {
  const poses: number[] = [];
  for (const { x, y, z, yaw, pitch, roll } of places) poses.push(x, y, z, yaw, pitch, roll);
  return { ...written, poses };
}

/** Reads every XML file of one pack. References to definitions are followed later, by `link`. */
export function compilePack(
  { files, manifest, manifestFile, problems: manifestProblems }: OpenPack,
): Compilation {
  const problems = new Problems();
  const sources = new Map<string, string>();
  for (const problem of manifestProblems) problems.add(problem);
  if (manifestFile) sources.set(`${manifest.id}/${manifestFile.path}`, manifestFile.text);

  const assets = new AssetFinder(files, manifest.id, problems);
  const qualify = qualifier(manifest);
  const definitions: Written<DefinitionKey>[][] = [];
  const translations: Element<"translation">[] = [];
  const maps: Element<"map">[] = [];
  const instances: CompiledInstances[][] = [];
  const kits: Kit[] = [];
  const scenes: Element<"scene">[] = [];
  const languages: LanguageFile[] = [];
  const unreadNames: string[] = [];
  const budget = wholeBudget();

  for (const path of listXml(files, manifest.id, problems)) {
    if (path === manifestFile?.path) continue;
    const source = `${manifest.id}/${path}`;
    const xml = readXmlFile(files, path, source, problems, budget);
    sources.set(source, xml.text);
    const context: ReadContext = {
      source,
      problems,
      qualify,
      findAsset: (written, holds, place, attribute) =>
        assets.find(written, folderOf(path), { holds, place, attribute }),
    };
    switch (xml.kind) {
      case "map": {
        const map = readElement(xml.tree, "map", context);
        definitions.push(
          map.definitions.filter((written) => !isInWorld(written) || written.name !== undefined),
        );
        translations.push(...map.translations);
        instances.push(map.instances.map(packed));
        maps.push({
          ...map,
          instances: [],
          translations: [],
          definitions: map.definitions.filter(isInWorld),
        });
        break;
      }
      case "lib": {
        const library = readElement(xml.tree, "lib", context);
        for (const laid of library.definitions.filter(isLaid)) {
          problems.error(
            laid,
            msg('A <{element}> is laid in a map: expected <file type="map">, found a library', {
              element: laid.element,
            }),
            "rail",
          );
        }
        definitions.push([...library.definitions]);
        translations.push(...library.translations);
        kits.push(...library.kits);
        break;
      }
      case "scenes":
        scenes.push(...readElement(xml.tree, "scenes", context).scenes);
        break;
      case "language": {
        const language = languageFile(readElement(xml.tree, "language", context), problems);
        if (language) languages.push(language);
        if (folderOf(path) === LANGUAGES_FOLDER) break;
        problems.warn(
          { source, sourceOffset: xml.tree.offset },
          msg(
            "A language counts only in the pack's folder named languages, so this one is passed over",
          ),
        );
        break;
      }
      case "pack":
        problems.warn(
          { source, sourceOffset: xml.tree.offset },
          msg(
            "A manifest counts only as pack.xml in the pack's top folder, so this one is passed over",
          ),
        );
        break;
      case "broken":
        for (const match of xml.text.matchAll(NAME_ATTRIBUTE)) {
          unreadNames.push(match[1]!.normalize("NFC"));
        }
        break;
    }
  }

  const scripts = readScripts(files, manifest.id, assets.uses.values(), problems);
  for (const [file, text] of scripts) sources.set(file, text);
  const pack = {
    manifest,
    definitions: definitions.flat(),
    maps,
    instances: instances.flat(),
    translations,
    kits,
    scenes,
    scripts,
    unreadNames,
  };
  return {
    pack,
    problems: problems.list(),
    sources,
    languages,
    assetUses: [...assets.uses.values()],
  };
}
