import type { Layout } from "../../network/layout/layout.ts";
import type { Projection } from "../../network/maths/projection.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { MappedTown } from "../../network/town/town.ts";
import type { SourceFile } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";

export function readTown(
  _files: readonly SourceFile[],
  _projection: Projection,
  _layout: Layout,
  _notes: Notes,
  _task: Task,
): Promise<MappedTown> {
  return Promise.resolve({ buildings: [] });
}
