import { english, isClutter } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { Draft } from "../output/draft.ts";
import { exists } from "../disk/disk.ts";

/** Whether a folder is not there, or holds nothing but clutter. What a killed command left is first taken back. */
export function isVacant(folder: string): boolean {
  if (!exists(folder)) return true;
  Draft.clearAbandoned(Deno.realPathSync(folder));
  return Array.from(Deno.readDirSync(folder)).every(({ name }) => isClutter(name));
}

/** For the folder that an import is to write its pack in. */
export function requireRoom(folder: string, force: boolean | undefined): void {
  try {
    if (isVacant(folder) || force) return;
  } catch (error) {
    throw new InputError(`Cannot write the pack in ${folder}: ${english(reasonOf(error))}`);
  }
  throw new InputError(
    `${folder} is not empty. Choose another folder, or pass --force to write over its files`,
  );
}
