import { FileError, parseXml } from "../../../packs/mod.ts";
import type { Download } from "../conversion/download.ts";
import { XmlNode } from "../conversion/xml_node.ts";

export interface TrainDescription {
  readonly title: string;
  /** Its author's own words. */
  readonly description?: string;
  /** The path of its picture in the download. */
  readonly picture?: string;
  /** The plug-in that it names, which is never run. */
  readonly missingPlugin?: string;
}

const MOST_CHARACTERS = 2000;
const LONGEST_TITLE = 60;

function textOf(download: Download, name: string, folder: string): string[] {
  const path = download.find(name, folder);
  try {
    return path === undefined ? [] : download.lines(path);
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** A train.xml names it, or else an ats.cfg. */
function pluginOf(download: Download, folder: string): string | undefined {
  const { root } = parseXml(textOf(download, "train.xml", folder).join("\n"));
  const named = root && new XmlNode(root, "train.xml").find("train", "plugin");
  const listed = textOf(download, "ats.cfg", folder).map((line) => line.split(";")[0]!.trim());
  const written = [named?.find("file")?.text, named?.text, ...listed].find(Boolean);
  const name = written?.split(/[\\/]/).at(-1)?.replace(/\p{C}/gu, "").slice(0, LONGEST_TITLE);
  return name?.toLowerCase() === "openbveats.dll" ? undefined : name;
}

/** What a train's folder says of it. It is called by the first line of its train.txt, if that is a name. */
export function describeTrain(download: Download, folder: string): TrainDescription {
  const text = textOf(download, "train.txt", folder).join("\n").replace(/[^\P{Cc}\n\t]/gu, "")
    .trim().slice(0, MOST_CHARACTERS);
  const heading = text.split("\n", 1)[0]!.trim();
  const isName = heading.length <= LONGEST_TITLE && /^[\p{L}\d]/u.test(heading) &&
    !/[.:=。：]\s|[.。]$/.test(heading);
  return {
    title: isName ? heading : folder.split("/").at(-1)!.replaceAll("_", " ") || "Train",
    description: text || undefined,
    picture: ["png", "gif", "bmp"].map((type) => download.find(`train.${type}`, folder))
      .find(Boolean),
    missingPlugin: pluginOf(download, folder),
  };
}
