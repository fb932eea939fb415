import { type DownloadPlace, type Message, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";

export function refusalAt({ file, line = 1 }: DownloadPlace, reason: Message): ImportError {
  return new ImportError(msg("{file}, line {line}: {reason}", { file, line, reason }));
}
