import type { Task } from "../../source/task.ts";
import type { Download } from "./download.ts";
import type { ImportReport } from "./import_report.ts";

/** Takes the files of the new pack as they are made, so that it is never held whole. */
export interface PackOutput {
  write(path: string, content: string | Uint8Array): void;
}

/** What each part of one route's or one train's conversion shares. */
export interface Conversion {
  readonly download: Download;
  readonly output: PackOutput;
  /** The pack's folder for this conversion's files, and the start of its definitions' names. */
  readonly prefix: "route" | "train";
  readonly report: ImportReport;
  readonly task: Task;
}
