import type { DownloadPlace } from "../../../packs/mod.ts";
import type { Download } from "./download.ts";

export interface CfgEntry {
  /** In lower case, with no spaces. */
  readonly key: string;
  readonly value: string;
  readonly place: DownloadPlace;
}

export interface CfgSection {
  /** In lower case, with no spaces. */
  readonly name: string;
  readonly entries: CfgEntry[];
  readonly place: DownloadPlace;
}

function plain(text: string): string {
  return text.replace(/\s/g, "").toLowerCase();
}

/** A file of `[Section]`s and `Key = Value`s, with comments after `;`. Other lines are passed over. */
export function readCfg(download: Download, file: string): CfgSection[] {
  const sections: CfgSection[] = [];
  download.lines(file).forEach((written, index) => {
    const line = written.split(";", 1)[0]!.trim();
    const place = { file, line: index + 1 };
    const equals = line.indexOf("=");
    if (line.startsWith("[")) {
      sections.push({ name: plain(line.slice(1).split("]", 1)[0]!), entries: [], place });
    } else if (equals > 0) {
      const key = plain(line.slice(0, equals));
      sections.at(-1)?.entries.push({ key, value: line.slice(equals + 1).trim(), place });
    }
  });
  return sections;
}
