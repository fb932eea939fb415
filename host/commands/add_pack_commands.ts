import type { Command } from "commander";
import { addDownloadOptions } from "./add_import_commands.ts";
import { LOAD } from "./load.ts";
import { JSON_HELP, PACK_HELP, runCommand } from "../terminal/run_command.ts";

const { store, publish } = LOAD;

const INDEX_HELP = "look in this index.json too, before the remembered ones";

/** Adds a command that takes `--json`. What `load` gives gets its arguments, and then its flags. */
function add<Arguments extends unknown[]>(
  parent: Command,
  usage: string,
  description: string,
  load: () => Promise<(...parameters: Arguments) => number | void | Promise<number | void>>,
): Command {
  return parent.command(usage).description(description).option("--json", JSON_HELP).action(
    function (this: Command) {
      const flags = this.optsWithGlobals();
      return runCommand(
        async () => (await load())(...[...this.processedArgs, flags] as Arguments),
        flags.json,
      );
    },
  );
}

export function addPackCommands(program: Command): void {
  const pack = program.command("pack").description("install, make and publish packs");
  add(pack, "list", "list the built-in and installed packs", async () => (await store()).list);
  add(pack, "search [words...]", "list what the indexes offer", async () => (await store()).search)
    .option(
      "--index <url>",
      INDEX_HELP,
    );
  add(
    pack,
    "info <id>",
    "describe a pack that is installed or offered",
    async () => (await store()).info,
  ).option(
    "--index <url>",
    INDEX_HELP,
  );
  const install = add(
    pack,
    "install <source...>",
    "install a zip, a folder, an address, or an id or id@range from an index, with what it requires; or OpenBVE downloads",
    async () => (await LOAD.install()).install,
  ).option("--index <url>", INDEX_HELP);
  addDownloadOptions(install);
  add(
    pack,
    "update [id]",
    "bring one pack, or all, up to the newest versions that fit",
    async () => (await store()).update,
  ).option("--index <url>", INDEX_HELP);
  add(
    pack,
    "remove <id>",
    "remove an installed pack that no other requires",
    async () => (await store()).remove,
  );
  add(
    pack,
    "new <folder>",
    "write a small line that can be driven at once",
    async () => (await publish()).createPack,
  );
  add(pack, "build <folder>", "check a pack, and zip it", async () => (await publish()).build)
    .option(
      "-o, --output <file>",
      "the zip (default: ID-VERSION.zip)",
    );

  pack.command("translate <code>")
    .description("list every text of the game as a language file, to be translated")
    .option("-o, --output <file>", "write it to this file")
    .action((code, flags) =>
      runCommand(async () => (await LOAD.translate()).translate(code, flags))
    );

  const index = add(
    pack,
    "index <folder>",
    "write index.json for the zips in a folder; or manage the remembered indexes",
    async () => (await publish()).index,
  );
  add(index, "add <url>", "remember an index", async () => (await store()).rememberIndex);
  add(index, "remove <url>", "forget an index", async () => (await store()).forgetIndex);
  add(index, "list", "list the remembered indexes", async () => (await store()).listIndexes);

  add(
    program,
    "export <pack>",
    `write a static site that plays a pack: ${PACK_HELP}`,
    async () => (await publish()).exportPack,
  )
    .requiredOption(
      "-o, --output <folder>",
      "where to write it: a new or empty folder, or an earlier export",
    );
}
