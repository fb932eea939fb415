import { folderOf, joinPath, msg } from "../../../packs/mod.ts";
import type { Download } from "../conversion/download.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import { looseNumber } from "../conversion/loose_number.ts";
import { type Namespace, parseCommand, type ParsedCommand } from "./parse_command.ts";
import { Preprocessor } from "./preprocessor.ts";
import { lengthInM, RouteCommand, type Units } from "./route_command.ts";
import { type RouteFolders, RouteScript } from "./route_script.ts";
import { splitStatements, type Statement } from "./split_statements.ts";

/** A track position as it is written, a command, or the one and then the other. */
interface ParsedStatement extends Omit<Statement, "text"> {
  readonly position?: string;
  readonly command?: ParsedCommand;
}

/** A position past this is a slip of the keyboard: the longest real routes have half of it. */
const FURTHEST_POSITION_M = 2_000_000;
const NEAR_ZERO_M = 2000;
/** Only in RW can it hold commas, which then mean nothing. */
const POSITION = /^[+-]?(?:\d[\d,]*(?:\.\d*)?|\.\d+)(?:\s*:\s*\d+(?:\.\d*)?){0,9}(?=[\s;,]|$)/;
/** Any other word is prose, as in `; built in 2004, with thanks to Ada`. */
const WITH =
  /^with[\s(]+((?:options|route|train|structure|texture|cycle|signal|track)\b(?:\.\w+)*(?:\([^()]*\)(?:\.\w+)*)?)/i;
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

function namespaceOpenedBy(text: string): Namespace | undefined {
  const section = /^\[([^\]]*)\]\s*(?:;|$)/.exec(text)?.[1]?.trim().toLowerCase();
  if (section !== undefined) return { name: RW_SECTIONS.get(section) ?? section, isSection: true };
  const name = WITH.exec(text)?.[1]?.toLowerCase();
  return name === undefined ? undefined : { name, isSection: false };
}

/** Each statement but those that open a namespace, with the one that it is in. */
function* inNamespaces(statements: readonly Statement[]): Generator<[Statement, Namespace]> {
  let within: Namespace = { name: "", isSection: false };
  for (const statement of statements) {
    const opened = namespaceOpenedBy(statement.text);
    if (opened !== undefined) within = opened;
    // A `With` may hold any start of a command, such as `Signal(0)`.
    else if (/\W/.test(within.name) && statement.text.startsWith(".")) {
      yield [{ ...statement, text: within.name + statement.text }, within];
    } else yield [statement, within];
  }
}

function parseStatements(statements: readonly Statement[], isRw: boolean): ParsedStatement[] {
  return Array.from(inNamespaces(statements), ([{ text: whole, place, offsetM }, within]) => {
    const [number = ""] = !isRw || within.name === "track" ? POSITION.exec(whole) ?? [] : [];
    const rest = whole.slice(number.length).replace(/^[\s,]+/, "");
    // A number with words after it is what follows a comma in a comment.
    const isPosition = number !== "" && /^(;|$|\.[a-z]|track\.)/i.test(rest);
    const text = isPosition ? rest : whole;
    return {
      position: isPosition ? number.replaceAll(",", "") : undefined,
      command: /^(;|\.?$)/.test(text) ? undefined : parseCommand(text, within, isRw),
      place,
      offsetM,
    };
  });
}

/** They hold for the whole route, wherever it gives them. */
function unitsOf(statements: readonly ParsedStatement[]): Units {
  const lastOf = (name: string): (number | undefined)[] =>
    statements.findLast(({ command }) => command?.name === name)?.command?.args.map(looseNumber) ??
      [];
  const lengthsM = lastOf("options.unitoflength").map((factor = 0) => Math.max(0, factor));
  return {
    lengthsM: [...lengthsM.slice(0, -1), lengthsM.at(-1) || 1],
    speedKmh: Math.max(0, lastOf("options.unitofspeed")[0] ?? 0) || 1,
  };
}

function commandsOf(statements: readonly ParsedStatement[], report: ImportReport): RouteCommand[] {
  const commands: RouteCommand[] = [];
  const units = unitsOf(statements);
  // What is said before any position belongs to the route's start, which may be far from 0.
  const firstM = statements.reduce(
    (leastM, { position, offsetM }) =>
      position === undefined ? leastM : Math.min(leastM, lengthInM(position, units)! + offsetM),
    Infinity,
  );
  let positionM = firstM > NEAR_ZERO_M && firstM <= FURTHEST_POSITION_M ? firstM : 0;
  for (const { position, command, place, offsetM } of statements) {
    if (position !== undefined) {
      const givenM = lengthInM(position, units)! + offsetM;
      if (givenM >= 0 && givenM <= FURTHEST_POSITION_M) positionM = givenM;
      else report.leftOut(msg("Track positions that are negative, or over 2,000 km"), place);
    }
    if (!command) continue;
    const atM = command.name.startsWith("track.") ? positionM : 0;
    commands.push(new RouteCommand(command, atM, place, units));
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
    commands: commandsOf(parseStatements(statements, isRw), report),
  });
  script.named("options.unitoflength", "options.unitofspeed");
  return script;
}
