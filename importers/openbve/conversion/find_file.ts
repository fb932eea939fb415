import type { DownloadPlace } from "../../../packs/mod.ts";
import type { Conversion } from "./conversion.ts";

/** The file that `place` names. One that is absent is reported, unless no name was written at all. */
export function findFile(
  { download, report }: Conversion,
  written: string,
  folder: string,
  place: DownloadPlace,
): string | undefined {
  if (written.trim() === "") return undefined;
  const path = download.find(written, folder);
  if (path === undefined) report.missingFile(written, folder, place);
  return path;
}
