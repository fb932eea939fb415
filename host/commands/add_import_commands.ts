import { type Command, InvalidArgumentError, Option } from "commander";
import { english, LEVELS, nameFault, verbatim } from "../../packs/names/mod.ts";
import type { DataPath, DatasetPaths } from "../import/open_dataset.ts";
import type { ImportOptions } from "./import.ts";
import type { OpenBveOptions } from "./import_openbve.ts";
import { LOAD } from "./load.ts";
import { JSON_HELP, runCommand } from "../terminal/run_command.ts";

interface TypedOptions extends Omit<ImportOptions, "date" | "routes"> {
  readonly route?: readonly string[];
  readonly all?: boolean;
  readonly date?: string;
  readonly osm?: readonly string[];
  readonly elevation?: readonly string[];
}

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

function repeated(text: string, before: readonly string[] = []): string[] {
  return [...before, text];
}

function dataPaths(paths: readonly string[] = []): DataPath[] {
  return paths.map((path) => ({ path, label: path }));
}

async function importFrom(
  source: Omit<DatasetPaths, "elevation">,
  options: TypedOptions,
  command: Command,
): Promise<void> {
  const routes = options.all ? "all" : options.route;
  if (routes !== undefined && options.output === undefined) {
    command.error(
      `error: ${options.all ? "--all" : "--route"} needs -o, the folder to write the pack in`,
    );
  }
  if (options.id !== undefined) await requireId(options.id, command);
  const date = options.date === undefined ? undefined : await requireDay(options.date, command);
  const { runImport } = await LOAD.import();
  await runCommand(
    () =>
      runImport({ ...source, elevation: dataPaths(options.elevation) }, {
        ...options,
        routes,
        date,
      }),
    options.json,
  );
}

function addImport(parent: Command, name: string, routeHelp: string): Command {
  return parent.command(name)
    .option(
      "--route <id,...>",
      `${routeHelp}; without it or --all, the routes are listed`,
      repeated,
    )
    .addOption(new Option("--all", "every route on rails").conflicts("route"))
    .option(
      "-o, --output <folder>",
      "where to write the pack: a new or empty folder, or an earlier import",
    )
    .option("--force", "write into any folder; a file that is in the way is kept as NAME.edited")
    .option("--elevation <file...>", "the land's heights: GeoTIFF, SRTM .hgt or ESRI .asc")
    .option("--branch <station>", "only the trains that call here; may be repeated", repeated)
    .addOption(new Option("--level <level>", "build all of it at this level").choices(LEVELS))
    .addOption(
      new Option("--keep <side>", "the side that trains keep to").choices(["left", "right"]),
    )
    .option(
      "--min-radius <metres>",
      "of the tightest curve (default: by the kind of line)",
      wholeNumber("metres", 15, 1000),
    )
    .option(
      "--consist <pack:name>",
      "an installed train for every line (default: one made to fit each)",
    )
    .option("--kit <pack>", "the installed pack whose <kit> the railway is built of")
    .option("--id <id>", "the pack's id (default: from its title)")
    .option("--license <terms>", "the data's licence, for the pack to carry")
    .option("--json", JSON_HELP);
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
    "make a pack of a real city's railways from open data, or of another simulator's route or train",
  );
  addImport(parent, "gtfs", "routes, by id or name")
    .description("from a GTFS feed: lines, stations and the timetable")
    .argument("<feed>", "a folder or a zip")
    .option("--osm <file...>", "take the track and the town from OpenStreetMap")
    .option(
      "--date <yyyy-mm-dd>",
      "only this day (default: each kind of day, for the player to pick)",
    )
    .option("--no-shapes", "ignore the feed's shapes, and curve the track through its stops")
    .action((path: string, options: TypedOptions, command: Command) =>
      importFrom({ feed: { path, label: path }, maps: dataPaths(options.osm) }, options, command)
    );
  addImport(parent, "osm", "routes, by a relation's ref or name, or the ways' name")
    .description("from OpenStreetMap: track, tunnels, limits, stations and the town")
    .argument("<file...>", "OSM XML or PBF, Overpass JSON or GeoJSON; several are read as one")
    .option(
      "--headway <seconds>",
      "between trains (default: the route's interval, or 300)",
      wholeNumber("seconds", 90, 3600),
    )
    .action((paths: string[], options: TypedOptions, command: Command) =>
      importFrom({ maps: dataPaths(paths) }, options, command)
    );
  addOpenBveImport(parent);
}
