import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { VERSION } from "../product.ts";
import { addImportCommands } from "./add_import_commands.ts";
import { addPackCommands } from "./add_pack_commands.ts";
import { addRunCommand } from "./add_run_command.ts";
import { LOAD } from "./load.ts";
import { JSON_HELP, PACK_HELP, runCommand } from "../terminal/run_command.ts";
import type { CheckOptions } from "./check.ts";
import type { InspectOptions } from "./inspect.ts";
import type { PlayOptions } from "./play.ts";
import { DAY_HELP, parsePort, parseWindow, requireWith } from "./option_rules.ts";
import { refuseMistyped } from "./refuse_mistyped.ts";
import type { SchemaOptions } from "./schema.ts";
import { addMusicCommand } from "./add_music_command.ts";
import { addToolCommands } from "./add_tool_commands.ts";

const EXIT_WRONG_CALL = 2;

function parseDistances(text: string): number[] {
  const distancesM = text.split(",").map((part) => part.trim() === "" ? NaN : Number(part));
  if (distancesM.some(Number.isNaN)) {
    throw new InvalidArgumentError("Expected metres, such as 0,12.5,300.");
  }
  return distancesM;
}

/** Runs one command line, and sets the exit status. */
export async function main(args: readonly string[]): Promise<void> {
  const program = new Command("thirdrail")
    .description("A train simulator whose lines, trains, cabs and sounds are XML packs.")
    .version(VERSION)
    .showHelpAfterError("(add --help for more)")
    .exitOverride();

  program.command("play", { isDefault: true })
    .description("open the game in a browser (the default command)")
    .argument("[pack]", `what Play starts: ${PACK_HELP}`)
    .option(
      "--port <number>",
      "the port to listen on; 0 takes any free one (default: 7340, or any if that is taken)",
      parsePort,
    )
    .option("--day <day>", DAY_HELP)
    .option("--no-open", "only print the address")
    .option("--benchmark", "ride a fixed course, print what its frames cost, and stop")
    .addOption(
      new Option("--quality <tier>", "draw in this tier, whatever the settings say").choices([
        "low",
        "medium",
        "high",
      ]),
    )
    .action(async (pack: string | undefined, options: PlayOptions) => {
      const { play } = await LOAD.play();
      await runCommand(() => play(pack, options));
    });

  program.command("check")
    .description("report every problem in a pack")
    .argument("<pack>", PACK_HELP)
    .option("--strict", "fail on a warning too")
    .option("--drive", "run every service too: can it finish, and keep its times?")
    .option("--day <day>", DAY_HELP)
    .option(
      "--between <from-to>",
      "drive only those that leave then, such as 7:00-9:30",
      parseWindow,
    )
    .option("--json", JSON_HELP)
    .action(async (pack: string, options: CheckOptions, command: Command) => {
      requireWith(command, "drive", ["between"]);
      const { check } = await LOAD.check();
      await runCommand(() => check(pack, options), options.json);
    });

  program.command("inspect")
    .description("show what a pack resolves to: entities, rails, stations and services")
    .argument("<pack>", PACK_HELP)
    .option("--rail <name>", "sample this rail")
    .option("--at <s,s,…>", "at these distances along it (default: its ends)", parseDistances)
    .option("--day <day>", DAY_HELP)
    .option("--json", JSON_HELP)
    .action(async (pack: string, options: InspectOptions, command: Command) => {
      requireWith(command, "rail", ["at"]);
      const { inspect } = await LOAD.inspect();
      await runCommand(() => inspect(pack, options), options.json);
    });

  addRunCommand(program);
  addPackCommands(program);
  addImportCommands(program);
  addToolCommands(program);
  addMusicCommand(program);

  program.command("schema")
    .description("print the pack format as an XSD, for completion and help in an editor")
    .option("--reference", "print the element reference as Markdown instead")
    .option("-o, --output <file>", "write it to this file")
    .action(async (options: SchemaOptions) => {
      const { schema } = await LOAD.schema();
      await runCommand(() => schema(options));
    });

  try {
    refuseMistyped(program, args[0]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    Deno.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_CALL;
  }
}
