import { decodeText } from "../../packs/mod.ts";
import { readRecord, RecordError, type Replay, type Save, writeRecord } from "../../sim/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { replaceFile } from "../store/disk.ts";

/** Does some work with a save or a replay, and names the file if it is refused. */
export function usingRecord<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof RecordError) throw new InputError(`Cannot use ${path}: ${error.message}`);
    throw error;
  }
}

export function loadRecord(path: string, kind: "save" | "replay"): Save | Replay {
  let text: string;
  try {
    text = decodeText(Deno.readFileSync(path)).text;
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}`);
  }
  const record = usingRecord(path, () => readRecord(text));
  if (record.kind === kind) return record;
  const flag = record.kind === "save" ? "--resume" : "--replay";
  throw new InputError(`Cannot use ${path}: it is a ${record.kind}, which ${flag} takes`);
}

export function storeRecord(path: string, record: Save | Replay): void {
  try {
    replaceFile(path, writeRecord(record));
  } catch (error) {
    throw new InputError(`Cannot write the ${record.kind} ${path}: ${reasonOf(error)}`);
  }
}
