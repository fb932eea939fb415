import { folderOf, joinPath, msg } from "../../../packs/mod.ts";
import type { Download } from "../conversion/download.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import { looseNumber } from "../conversion/loose_number.ts";
import { parseCommand } from "./parse_command.ts";
import { Preprocessor } from "./preprocessor.ts";
import { lengthInM, RouteCommand, type Units } from "./route_command.ts";
import { type RouteFolders, RouteScript } from "./route_script.ts";
import { splitStatements, type Statement } from "./split_statements.ts";

/** A position past this is a slip of the keyboard: the longest real routes have half of it. */
const FURTHEST_POSITION_M = 2_000_000;
const POSITION = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:\s*:\s*\d+(?:\.\d*)?){0,9}(?=\s|;|$)/;
const RW_SECTIONS: ReadonlyMap<string, string> = new Map([
  ["object", "structure"],
  ["railway", "track"],
]);

/** The nearest folder above the route that has an `Object`, or else the one that holds `Route`. */
function foldersOf(download: Download, path: string): RouteFolders {
  const route = folderOf(path);
  const names = route === "" ? [] : route.split("/");
  const above = names.map((_, depth) => names.slice(0, names.length - depth).join("/")).concat("");
  const holds = (folder: string, wanted: string): boolean =>
    download.files.list(folder).some(({ name, kind }) =>
      kind === "folder" && name.toLowerCase() === wanted
    );
  const railway = above.find((folder) => holds(folder, "object") && holds(folder, "route")) ??
    above.find((folder) => holds(folder, "object")) ??
    above.find((folder) => holds(folder, "route"));
  return railway === undefined
    ? { route, objects: route, sounds: route }
    : { route, objects: joinPath(railway, "Object"), sounds: joinPath(railway, "Sound") };
}

function namespaceOpenedBy(text: string): string | undefined {
  const [, section, prefix] =
    /^(?:\[\s*(\w*)\s*\]|with[\s(]+(\w*(?:\.\w+)*(?:\([^()]*\)(?:\.\w+)*)?))/i.exec(text) ?? [];
  const name = (section ?? prefix)?.toLowerCase();
  return name && (RW_SECTIONS.get(name) ?? name);
}

/** Each statement but those that open a namespace, with the one that it is in. */
function* inNamespaces(statements: readonly Statement[]): Generator<[Statement, string]> {
  let within = "";
  for (const statement of statements) {
    const opened = namespaceOpenedBy(statement.text);
    if (opened !== undefined) within = opened;
    // A `With` may hold any start of a command, such as `Signal(0)`.
    else if (/\W/.test(within) && statement.text.startsWith(".")) {
      yield [{ ...statement, text: within + statement.text }, ""];
    } else yield [statement, within];
  }
}

function unitsAfter(units: Units, name: string, written: string): Units {
  if (name === "options.unitofspeed") {
    return { ...units, speedKmh: Math.abs(looseNumber(written) ?? 0) || 1 };
  }
  if (name !== "options.unitoflength") return units;
  const factors = written.split(";").map(looseNumber).filter((factor) => factor !== undefined);
  return factors.some((factor) => factor > 0) ? { ...units, lengthsM: factors } : units;
}

function commandsOf(
  statements: readonly Statement[],
  isRw: boolean,
  report: ImportReport,
): RouteCommand[] {
  const commands: RouteCommand[] = [];
  let units: Units = { lengthsM: [1], speedKmh: 1 };
  let positionM = 0;
  for (const [{ text: whole, place, offsetM }, within] of inNamespaces(statements)) {
    const [position = ""] = !isRw || within === "track" ? POSITION.exec(whole) ?? [] : [];
    const text = whole.slice(position.length).trim();
    // A number with words after it is what follows a comma in a comment.
    const isPosition = position !== "" && /^(;|$|\.[a-z]|track\.)/i.test(text);
    if (isPosition) {
      const givenM = lengthInM(position, units)! + offsetM;
      if (givenM >= 0 && givenM <= FURTHEST_POSITION_M) positionM = givenM;
      else report.leftOut(msg("Track positions that are negative, or over 2,000 km"), place);
    }
    if (text === "" || text === "." || text.startsWith(";")) continue;
    const parsed = parseCommand(position === "" || isPosition ? text : whole, within, isRw);
    units = unitsAfter(units, parsed.name, parsed.written);
    const atM = parsed.name.startsWith("track.") ? positionM : 0;
    commands.push(new RouteCommand(parsed, atM, place, units));
  }
  return commands.sort((a, b) => a.positionM - b.positionM);
}

/** `seed` decides `$Rnd`, and each `$Include` that has several files to choose from. */
export function readRouteScript(
  download: Download,
  path: string,
  seed: number,
  report: ImportReport,
): RouteScript {
  const isRw = /\.rw$/i.test(path);
  const lines = download.lines(path);
  const firstLine = isRw ? Math.max(0, lines.findIndex((line) => /^(\[.*\]|\$)/.test(line))) : 0;
  const statements = new Preprocessor(download, report, path, isRw, seed).run(
    splitStatements(lines.map((line, index) => index < firstLine ? "" : line), path, isRw),
  );
  const script = new RouteScript({
    path,
    folders: foldersOf(download, path),
    isRw,
    preamble: lines.slice(0, firstLine).join("\n").trim(),
    commands: commandsOf(statements, isRw, report),
  });
  script.named("options.unitoflength", "options.unitofspeed");
  return script;
}
