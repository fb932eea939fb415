import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildFolder, keepBuild } from "./kept_build.ts";

/** All that the commands are made from. */
const SOURCES = [
  "geometry",
  "packs",
  "sim",
  "runtime",
  "importers",
  "audio",
  "host",
  "deno.json",
  "deno.lock",
];

/** Only when needed. The cast keeps Deno from reading it before it starts, as in `commands/load.ts`. */
const loadBundler = (): Promise<typeof import("./bundle_commands.ts")> =>
  import("./bundle_commands.ts" as string);

/** It throws if the build is there but cannot be read, as when another user has made it. */
function isBuilt(folder: string): boolean {
  try {
    Deno.openSync(join(folder, "main.js")).close();
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    throw error;
  }
}

/** Of processes that start together, one builds and the others wait for it. */
async function build(folder: string): Promise<void> {
  Deno.mkdirSync(dirname(folder), { recursive: true });
  using lock = await Deno.open(join(dirname(folder), "lock"), { create: true, write: true });
  await lock.lock(true);
  if (!isBuilt(folder)) keepBuild(folder, await (await loadBundler()).bundleForClone());
}

/**
 * The address of the module that runs a command line. Deno takes a quarter of a second to load the
 * source, file by file, so a clone bundles it after each change.
 */
export async function findCommands(): Promise<string> {
  try {
    const folder = buildFolder("commands", SOURCES);
    if (!isBuilt(folder)) await build(folder);
    return pathToFileURL(join(folder, "main.js")).href;
  } catch {
    // A clone that cannot be written to only starts more slowly, and Deno reports a fault in the source.
    return import.meta.resolve("../main.ts");
  }
}
