import { looseInteger } from "../conversion/loose_number.ts";
import { closingBracket } from "./closing_bracket.ts";

export interface ParsedCommand {
  /** In lower case, with its namespace and its suffix, and one spelling for each command. */
  readonly name: string;
  readonly indices: readonly number[];
  /** All of its arguments, as they were written. */
  readonly written: string;
  readonly args: readonly string[];
}

/** What `With` or a `[Section]` has opened. After `With`, only a command with a dot is in it. */
export interface Namespace {
  readonly name: string;
  readonly isSection: boolean;
}

const HEAD = /^(?:([a-z]*)\.\s*)?([a-z]*)/i;
const INDICES = /^\s*\(([^)]*)\)((?:\s*\.(?:load|set|params|x|aspect|day|night)(?=[\s(=.]|$))*)/i;
const TAKES_INDICES =
  /^(structure\.|texture\.|cycle\.|signal$|route\.signal$|train\.(run|rail|flange|timetable)$)/;
/** Their first argument is free text, which may begin with a bracket of its own. */
const TAKES_TEXT = /^(track\.sta|track\.station|route\.comment|route\.timetable)$/;

const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ["structure.back", "texture.background"],
  ["structure.background", "texture.background"],
  ["route.runinterval", "train.interval"],
  ["train.gauge", "route.gauge"],
  ["train.file", "train.folder"],
  ["train.rail", "train.run"],
  // These follow a full name such as Train.Folder with no `With`, and BVE takes them as meant.
  ["route.run", "train.run"],
  ["route.flange", "train.flange"],
  ["structure.run", "train.run"],
  ["structure.flange", "train.flange"],
  ["track.sig", "track.signal"],
  ["track.tr", "track.transponder"],
  ["track.poi", "track.pointofinterest"],
  ["track.background", "track.back"],
  ["track.stoppos", "track.stop"],
]);

function fullName(space: string | undefined, word: string, within: Namespace): string {
  if (space === undefined && !within.isSection) return word;
  const name = `${space || within.name}.${word}`;
  if (name === ".run" || name === ".flange") return `train${name}`;
  return SPELLINGS.get(name) ?? name;
}

function withoutBrackets(rest: string, name: string): string {
  const text = rest.trim();
  if (!text.startsWith("(")) return text;
  const closing = closingBracket(text, 0);
  if (closing < 0) return text.slice(1);
  const isOwnBracket = TAKES_TEXT.test(name) && /^\s/.test(rest) && closing < text.length - 1;
  return isOwnBracket ? text : text.slice(1, closing);
}

function withArguments(
  name: string,
  indices: number[],
  written: string,
  isRw: boolean,
): ParsedCommand {
  const args = written.split(isRw ? /[;,]/ : ";").map((piece) => piece.trim());
  return { name, indices, written, args: args.slice(0, args.findLastIndex(Boolean) + 1) };
}

/** What is no command gets a name that none has. */
export function parseCommand(text: string, within: Namespace, isRw: boolean): ParsedCommand {
  const [, number, value = ""] = isRw ? /^(\d+)\s*=(.*)/s.exec(text) ?? [] : [];
  if (number !== undefined && (within.name === "cycle" || within.name === "signal")) {
    const name = within.name === "cycle" ? "cycle.ground" : "signal";
    return withArguments(name, [Number(number)], value.trim(), isRw);
  }
  const [head, space, word] = HEAD.exec(text)!;
  const base = fullName(space?.toLowerCase(), word!.toLowerCase(), within);
  const [indexed = "", indices = "", suffixes = ""] =
    (TAKES_INDICES.test(base) ? INDICES.exec(text.slice(head.length)) : null) ?? [];
  const name = base + suffixes.toLowerCase().replace(/\s|\.(load|set|params)/g, "");
  const rest = text.slice(head.length + indexed.length);
  const numbers = indices.split(";").map((index) => index.trim() === "" ? 0 : looseInteger(index));
  // Taken for index 0, it would replace the route's real definition of that.
  const isStray = numbers.includes(undefined) || (name === "signal" && indexed === "");
  return withArguments(
    isStray ? "" : name,
    numbers.map((index) => index ?? 0),
    /^\s*=/.test(rest) ? rest.replace("=", "").trim() : withoutBrackets(rest, name),
    isRw,
  );
}
