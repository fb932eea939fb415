import { isClutter } from "../../packs/mod.ts";
import { exists } from "../store/disk.ts";

/** Lists what an export wrote, so that the next can replace just that. */
export const EXPORT_RECORD = "exported.json";

/** Whether a folder is not there, or holds nothing but clutter. */
export function isVacant(folder: string): boolean {
  return !exists(folder) ||
    Array.from(Deno.readDirSync(folder)).every(({ name }) => isClutter(name));
}
