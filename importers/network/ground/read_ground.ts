import type { SourceFile } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { mapFile, tag } from "../../writing/xml.ts";
import type { Layout } from "../layout/layout.ts";
import type { Ground } from "../railway/laid_railway.ts";
import type { Brief, PackFiles } from "../survey/brief.ts";

export function readGround(
  { kit }: Brief,
  _layout: Layout,
  _elevation: readonly SourceFile[],
  _task: Task,
): Promise<{ ground: Ground; files: PackFiles }> {
  const terrain = tag("terrain", { level: 0 }, [tag("material", { use: kit.town.ground })]);
  const files = new Map([["terrain.xml", mapFile([terrain])]]);
  return Promise.resolve({ ground: { heightAtM: () => 0 }, files });
}
