import { basename, join, resolve } from "node:path";
import { impliedManifest } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { PRODUCT_FOLDER } from "../product.ts";
import { isVacant } from "./output_folder.ts";
import { findPackById } from "../store/library.ts";
import { escapeXml } from "../../packs/edit/mod.ts";

const TEMPLATE_FOLDER = join(PRODUCT_FOLDER, "host", "publish", "template");

/** Writes a small line, named after its folder. */
export function writeNewPack(folder: string): void {
  const { id, title } = impliedManifest(basename(resolve(folder)));
  const fields = {
    id: findPackById(id)?.origin === "built-in" ? `my-${id}` : id,
    title: escapeXml(title),
  };
  try {
    if (!isVacant(folder)) throw new Error("it is not empty");
    Deno.mkdirSync(folder, { recursive: true });
    for (const { name } of Deno.readDirSync(TEMPLATE_FOLDER)) {
      const text = Deno.readTextFileSync(join(TEMPLATE_FOLDER, name)).replace(
        /\{(id|title)\}/g,
        (_, field: "id" | "title") => fields[field],
      );
      Deno.writeTextFileSync(join(folder, name), text, { createNew: true });
    }
  } catch (error) {
    throw new InputError(`Cannot write a new pack in ${folder}: ${reasonOf(error)}`);
  }
}
