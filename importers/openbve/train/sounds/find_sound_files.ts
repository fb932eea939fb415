import type { DownloadPlace } from "../../../../packs/mod.ts";
import type { Conversion } from "../../conversion/conversion.ts";
import { findFile } from "../../conversion/find_file.ts";
import { readCfg } from "../../conversion/read_cfg.ts";
import { XmlNode } from "../../conversion/xml_node.ts";
import { defaultSoundFiles, safetySoundFiles } from "./default_sound_files.ts";
import { readSoundXml } from "./read_sound_xml.ts";
import type { SoundFiles } from "./sound_files.ts";

interface Listed {
  readonly role: string;
  readonly written: string;
  readonly place: DownloadPlace;
}

/** What a sound.xml lists, or else a sound.cfg. */
function listedIn(conversion: Conversion, folder: string): Listed[] | undefined {
  const { download } = conversion;
  const xml = download.find("sound.xml", folder);
  const sounds = xml === undefined ? undefined : XmlNode.read(conversion, xml)?.find("carsounds");
  if (sounds) {
    const place = { file: sounds.file };
    return readSoundXml(sounds).map(([role, written]) => ({ role, written, place }));
  }
  const cfg = download.find("sound.cfg", folder);
  return cfg === undefined
    ? undefined
    : readCfg(download, cfg).flatMap(({ name, entries }) =>
      entries.map(({ key, value, place }) => ({
        role: `${name}.${key.replace(/^0+(?=\d)/, "")}`,
        written: value,
        place,
      }))
    );
}

/** The sounds under `[ATS]` are those of the plug-in, if the train `hasPlugin`, and are never played. */
export function findSoundFiles(
  conversion: Conversion,
  folder: string,
  hasPlugin: boolean,
): SoundFiles {
  const { download } = conversion;
  const listed = listedIn(conversion, folder);
  const files = new Map([
    ...safetySoundFiles(download, folder),
    ...listed ? [] : defaultSoundFiles(download, folder),
  ]);
  for (const { role, written, place } of listed ?? []) {
    if (hasPlugin && role.startsWith("ats.")) continue;
    const path = findFile(conversion, written, folder, place);
    if (path !== undefined) files.set(role, path);
  }
  return files;
}
