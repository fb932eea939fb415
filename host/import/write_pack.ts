import { join } from "node:path";
import type { BuiltPack } from "../../importers/mod.ts";
import { type Message, msg } from "../../packs/mod.ts";
import { exists, statOf } from "../disk/disk.ts";
import { InputError } from "../input_error.ts";
import { Outputs } from "../output/outputs.ts";
import { formerFiles, originalName, packOriginal, readOriginals } from "./originals.ts";
import { reconcile, type Reconciled } from "./reconcile.ts";

interface Writing {
  /** The files that the pack was made from. */
  readonly inputs?: readonly string[];
  /** Where an edit cannot be carried over, the edited file is set aside, rather than the import refused. */
  readonly force?: boolean;
  /** A file that the user has deleted is written again. */
  readonly restores?: boolean;
}

/** Whatever is replaced has been reconciled first. */
const PACK_FILE = { name: "pack's file", objection: (): undefined => undefined };

function bytesOf(content: string | Uint8Array | undefined): Uint8Array | undefined {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

/** It does not end in `.xml`, so the engine passes over it. */
function asideName(folder: string, name: string): string {
  for (let count = 1;; count++) {
    const aside = `${name}.edited${count === 1 ? "" : `-${count}`}`;
    if (!exists(join(folder, aside))) return aside;
  }
}

/** Writes all of it or none, and loses no edit to an earlier import. It gives what became of each. */
export function writePack(
  { files }: BuiltPack,
  folder: string,
  { inputs = [], force, restores }: Writing = {},
): Message[] {
  using outputs = new Outputs(inputs);
  const write = (name: string, content: string | Uint8Array | undefined): void =>
    content === undefined
      ? outputs.removeIn(folder, name)
      : outputs.fileIn(folder, name, PACK_FILE).append(content);
  const originals = readOriginals(folder);
  const former = formerFiles(folder);
  const told: Message[] = [];
  const clashes: string[] = [];
  for (const file of new Set([...files.keys(), ...originals.keys(), ...former])) {
    const path = join(folder, file);
    const present = statOf(path)?.isFile ? Deno.readFileSync(path) : undefined;
    const fresh = bytesOf(files.get(file));
    const original = originals.get(file);
    const outcome: Reconciled = former.includes(file)
      ? { kind: "clash" }
      : reconcile({ original, present, fresh });
    if (original || fresh) write(originalName(file), fresh && packOriginal(fresh));
    if (outcome.kind === "merged") {
      write(file, outcome.text);
      told.push(msg("Your edits to {file} are carried over", { file }));
    } else if (outcome.kind === "kept" && present) {
      told.push(msg("{file} stays as you left it", { file }));
    } else if (outcome.kind !== "untouched" && !present && !restores) {
      told.push(msg("{file} stays deleted", { file }));
    } else {
      if (outcome.kind === "clash" && present) {
        const aside = asideName(folder, file);
        write(aside, present);
        clashes.push(file);
        told.push(
          original
            ? msg("Your edits do not fit the new {file}, so yours is kept as {aside}", {
              file,
              aside,
            })
            : msg("{file} was in the way, and is kept as {aside}", { file, aside }),
        );
      }
      write(file, fresh);
    }
  }
  if (clashes.length > 0 && !force) {
    throw new InputError(
      `Nothing was written: your edits to ${
        clashes.join(", ")
      } in ${folder} do not fit what the data now gives. Choose another folder, or pass --force to have each kept beside the new one`,
    );
  }
  outputs.commit();
  return told;
}
