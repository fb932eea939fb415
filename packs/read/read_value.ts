import { didYouMean, nearestName } from "../diagnostics/nearest_name.ts";
import { quoted } from "../diagnostics/problems.ts";
import { msg, oneOf } from "../messages/mod.ts";
import type { Cant, Colour, ValueRule } from "../schema/declare.ts";
import { BadValue, hasUnitOf, missing, readNumber, unexpected } from "./read_number.ts";
import { measureRows } from "./read_rows.ts";

import { ExpressionError, parseExpression } from "../expression/parse_expression.ts";
import { compileTemplate } from "../expression/template.ts";

const FLAGS = new Map([
  ["true", true],
  ["yes", true],
  ["1", true],
  ["false", false],
  ["no", false],
  ["0", false],
]);
const OTHER_SPELLINGS = new Map([["center", "centre"], ["forwards", "forward"], [
  "backwards",
  "backward",
]]);
const TIME_OF_DAY = /^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?$/;

function readKeyword(text: string, words: readonly string[]): string | BadValue {
  const word = OTHER_SPELLINGS.get(text.toLowerCase()) ?? text.toLowerCase();
  if (words.includes(word)) return word;
  const nearest = nearestName(word, words);
  return new BadValue(didYouMean(unexpected(oneOf(words), text).reason, nearest && `"${nearest}"`));
}

export function readTime(text: string): number | BadValue {
  const [, hours, minutes, seconds = "0"] = TIME_OF_DAY.exec(text) ?? [];
  if (hours === undefined) {
    return unexpected(msg("a time such as 8:05 or 8:05:30"), text);
  }
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function readCant(text: string): Cant | BadValue {
  if (hasUnitOf(text, "length")) {
    const heightM = readNumber(text, "length", { min: -1, max: 1 });
    return heightM instanceof BadValue ? heightM : { heightM };
  }
  const angleRad = readNumber(text, "angle", {});
  if (angleRad instanceof BadValue) return angleRad;
  if (Math.abs(angleRad) <= Math.PI / 2) return { angleRad };
  return new BadValue(
    msg('expected degrees from -90 to 90, found {text}. A height needs its unit, as in "100 mm"', {
      text: quoted(text),
    }),
  );
}

function readColour(text: string): Colour | BadValue {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[1];
  if (digits === undefined) {
    return unexpected(msg("a colour such as #1a7f5a"), text);
  }
  const value = parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

function readCompiled(text: string, compile: (text: string) => unknown): string | BadValue {
  try {
    compile(text);
    return text;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return new BadValue(
      msg("expected an expression, found {text}, and {reason}", {
        text: quoted(text),
        reason: error.reason,
      }),
      error.offset,
    );
  }
}

/** Reads trimmed text by a rule. References and paths come back as written. */
export function readValue(text: string, rule: ValueRule): unknown {
  switch (rule.kind) {
    case "number":
      return readNumber(text, rule.quantity, rule.range);
    case "keyword":
      return readKeyword(text, rule.words);
    case "flag":
      return FLAGS.get(text.toLowerCase()) ??
        unexpected(msg("true or false"), text);
    case "time":
      return readTime(text);
    case "cant":
      return readCant(text);
    case "colour":
      return readColour(text);
    case "expression":
      return readCompiled(text, parseExpression);
    case "template":
      return readCompiled(text, compileTemplate);
    case "rows":
      return measureRows(text, rule, readValue);
    case "text":
      return text;
    case "name":
    case "reference":
    case "path":
      if (text !== "") return text.normalize("NFC");
      return missing(rule.kind === "path" ? msg("a file") : msg("a name"));
  }
}

/** A harmless value of the rule's type, to hold the place of one that could not be read. */
export function placeholderValue(rule: ValueRule): unknown {
  switch (rule.kind) {
    case "number":
      return 1;
    case "keyword":
      return rule.words[0];
    case "flag":
      return false;
    case "time":
      return 0;
    case "cant":
      return { angleRad: 0 };
    case "colour":
      return [1, 1, 1];
    case "rows":
      return { text: "", min: [0, 0], max: [0, 0] };
    case "path":
      return { written: "" };
    case "expression":
      return "0";
    case "template":
    case "text":
    case "name":
    case "reference":
      return "";
  }
}
