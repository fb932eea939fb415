import type { JobProgress } from "../../packs/mod.ts";
import type { Task } from "./task.ts";

/** A report gets out, and a cancellation gets in, only while nothing is being worked out. */
export async function pause(task: Task, progress: JobProgress): Promise<void> {
  task.report(progress);
  await new Promise((resolve) => setTimeout(resolve));
  task.signal.throwIfAborted();
}
