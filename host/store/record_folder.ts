import { join } from "node:path";
import { InputError } from "../input_error.ts";
import { REAL_DISK, replaceFile } from "./disk.ts";
import { homeFolder } from "./home_folder.ts";

/** The page may name only these, so a name is never a path. */
const RECORD_NAME = /^[\w-]{1,100}\.json$/;

function pathOf(name: string): string {
  if (!RECORD_NAME.test(name)) {
    throw new InputError(`Expected a name such as save-1.json, found "${name}"`);
  }
  return join(homeFolder(), "records", name);
}

/** Saves, replays and personal bests, each a file that the page gives its meaning. */
export const RECORD_FOLDER = {
  list(): { name: string; writtenMs: number }[] {
    try {
      return [...Deno.readDirSync(join(homeFolder(), "records"))]
        .filter(({ name, isFile }) => isFile && RECORD_NAME.test(name))
        .map(({ name }) => ({
          name,
          writtenMs: Deno.statSync(pathOf(name)).mtime?.getTime() ?? 0,
        }));
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return [];
      throw error;
    }
  },
  read: (name: string): Promise<string> => Deno.readTextFile(pathOf(name)),
  write(name: string, text: string): void {
    const path = pathOf(name);
    REAL_DISK.makeFolder(join(path, ".."));
    replaceFile(path, text);
  },
  remove: (name: string): void => REAL_DISK.remove(pathOf(name)),
};
