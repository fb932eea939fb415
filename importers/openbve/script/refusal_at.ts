import { type Message, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Place } from "../conversion/import_report.ts";

export function refusalAt({ file, line = 1 }: Place, reason: Message): ImportError {
  return new ImportError(msg("{file}, line {line}: {reason}", { file, line, reason }));
}
