import { type Command, InvalidArgumentError, Option } from "commander";
import { english, LEVELS, nameFault, verbatim } from "../../packs/names/mod.ts";
import type { DatasetPath } from "../import/open_dataset.ts";
import type { ImportOptions } from "./import.ts";
import type { OpenBveOptions } from "./import_openbve.ts";
import { LOAD } from "./load.ts";
import { JSON_HELP, runCommand } from "../terminal/run_command.ts";

type TypedOptions = Omit<ImportOptions, "date"> & { readonly date?: string };

async function requireDay(date: string, command: Command): Promise<number> {
  const { parseDay } = await LOAD.importers();
  return parseDay(date) ??
    command.error(`error: --date ${JSON.stringify(date)} is not a date such as 2027-01-31`);
}

async function requireId(id: string, command: Command): Promise<void> {
  const { isPackId } = await LOAD.packs();
  const fault = isPackId(id) ? nameFault(id) : "is not just lower-case letters, digits and hyphens";
  if (fault) command.error(`error: --id ${JSON.stringify(id)} ${english(verbatim(fault))}`);
}

function wholeNumber(unit: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected ${unit} from ${least} to ${most}.`);
  };
}

function addImport(parent: Command, format: DatasetPath["format"], routeHelp: string): Command {
  return parent.command(format)
    .option("--route <id>", `${routeHelp}; without it, the routes are listed`)
    .option("-o, --output <folder>", "where to write the pack: a new or empty folder")
    .option("--force", "write into a folder that is not empty, over files of the same names")
    .option(
      "--branch <station>",
      "of a route with branches, take the one that calls here; may be repeated",
      (station: string, before: string[] = []) => [...before, station],
    )
    .addOption(new Option("--level <level>", "build all of it at this level").choices(LEVELS))
    .addOption(
      new Option("--keep <side>", "the side that trains keep to").choices(["left", "right"]),
    )
    .option(
      "--min-radius <metres>",
      "of the tightest curve (default: 120)",
      wholeNumber("metres", 80, 1000),
    )
    .option("--kit <pack>", "the installed pack whose <kit> the line is built of")
    .option("--id <id>", "the pack's id (default: from the line's name)")
    .option("--license <terms>", "the data's licence, for the pack to carry")
    .option("--json", JSON_HELP)
    .action(async (path: string, options: TypedOptions, command: Command) => {
      if (options.route !== undefined && options.output === undefined) {
        command.error("error: --route needs -o, the folder to write the pack in");
      }
      if (options.id !== undefined) await requireId(options.id, command);
      const date = options.date === undefined ? undefined : await requireDay(options.date, command);
      const { runImport } = await LOAD.import();
      await runCommand(
        () => runImport({ format, path, label: path }, { ...options, date }),
        options.json,
      );
    });
}

/** Those that `pack install` has too. */
export function addDownloadOptions(command: Command): Command {
  return command
    .option("--route <file>", "of an OpenBVE download: the route's file, or the end of its path")
    .option(
      "--train <folder>",
      "the train to run it: a folder, an archive, or a name in the download",
    )
    .option("--encoding <name>", "that of its texts, such as shift_jis (default: found for each)")
    .option(
      "--seed <number>",
      "decides what the route leaves to chance (default: 1)",
      wholeNumber("a whole number", 0, 2 ** 32 - 1),
    );
}

function addOpenBveImport(parent: Command): void {
  const command = parent.command("openbve")
    .description("from a BVE or OpenBVE route or train")
    .argument("<path...>", "a route file, a train's folder, or folders and archives that hold them")
    .option("-o, --output <folder>", "where to write the pack; without it, the routes are listed")
    .option("--force", "write into a folder that is not empty, over files of the same names");
  addDownloadOptions(command)
    .option("--id <id>", "the pack's id (default: from the route's or the train's name)")
    .option("--json", JSON_HELP)
    .action(async (paths: string[], options: OpenBveOptions) => {
      if (options.id !== undefined) await requireId(options.id, command);
      const { runOpenBveImport } = await LOAD.importOpenBve();
      await runCommand(() => runOpenBveImport(paths, options), options.json);
    });
}

export function addImportCommands(program: Command): void {
  const parent = program.command("import").description(
    "make a pack of a real line from open data, or of another simulator's route or train",
  );
  addImport(parent, "gtfs", "the route's id or name")
    .description("from a GTFS feed: track, stations and one day's timetable")
    .argument("<feed>", "a folder or a zip")
    .option("--date <yyyy-mm-dd>", "the day (default: the one with most trips)")
    .option("--no-shapes", "ignore the feed's shapes, and curve the track through its stops");
  addImport(parent, "osm", "a relation's ref or name, or the ways' name")
    .description("from OpenStreetMap: track, tunnels, limits and stations")
    .argument("<file>", "OSM XML or Overpass JSON")
    .option(
      "--headway <seconds>",
      "between trains (default: the route's interval, or 300)",
      wholeNumber("seconds", 90, 3600),
    );
  addOpenBveImport(parent);
}
