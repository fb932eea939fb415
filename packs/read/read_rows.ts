import { type Point, signedArea } from "../../geometry/mod.ts";
import { quoted } from "../diagnostics/problems.ts";
import { type Message, msg, oneOf } from "../messages/mod.ts";
import { type RowsRule, type RowText, type ValueRule, xmlName } from "../schema/declare.ts";
import { BadValue, unexpected } from "./read_number.ts";

export interface TextRow {
  readonly values: Readonly<Record<string, unknown>>;
  /** One line or outline, and then any holes. */
  readonly rings: readonly (readonly Point[])[];
  /** Of each point of a line, if they are written with one. */
  readonly heightsM: readonly number[];
}

type ValueReader = (text: string, rule: ValueRule) => unknown;

const ROW = /[^\n;]+/g;
const POINT = /^(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)(?:,(-?\d+(?:\.\d+)?))?$/;
const HOLE = "|";
const LEAST_POINTS = { outline: 3, line: 2, points: 1 };
const MOST_POINTS = 20_000;
const FURTHEST_M = 100_000;

function faultOf({ rings, heightsM }: TextRow, { shape }: RowsRule): Message | undefined {
  const least = LEAST_POINTS[shape];
  const count = rings.reduce((sum, ring) => sum + ring.length, 0);
  if (rings.some((ring) => ring.length < least) || count > MOST_POINTS) {
    return msg("expected from {least} to {most:,} points", { least, most: MOST_POINTS });
  }
  if (shape !== "outline" && rings.length > 1) return msg("only an outline can have a hole");
  if (shape === "outline" && signedArea(rings[0]!) === 0) return msg("its outline has no area");
  if (heightsM.length === 0 || (shape === "line" && heightsM.length === count)) return undefined;
  return msg("only a line can have heights, and then at every point");
}

/** Each row, with its points moved by `origin`; or the first fault, and no more. */
export function* readRows(
  text: string,
  rule: RowsRule,
  readValue: ValueReader,
  [originX, originZ]: Point = [0, 0],
): Generator<TextRow | BadValue> {
  const fields = Object.entries(rule.fields);
  const defaults = Object.fromEntries(fields.map(([field, { fallback, rule }]) => [
    field,
    fallback === undefined ? undefined : readValue(fallback, rule),
  ]));
  // The same few words come over and over.
  const known = new Map<string, readonly [field: string, value: unknown]>();
  const readField = (word: string): readonly [string, unknown] | BadValue => {
    const [name, written] = word.split("=");
    const found = fields.find(([field]) => xmlName(field) === name);
    if (!found || written === undefined) {
      const words = ["x,z", ...fields.map(([field]) => `${xmlName(field)}=…`)];
      return unexpected(oneOf(words), word);
    }
    const value = readValue(written, found[1].rule);
    return value instanceof BadValue ? value : known.set(word, [found[0], value]).get(word)!;
  };
  const readRow = (line: string): TextRow | BadValue => {
    const values = { ...defaults };
    const rings: Point[][] = [[]];
    const heightsM: number[] = [];
    for (const word of line.split(/\s+/)) {
      const point = POINT.exec(word);
      if (point) {
        const x = Number(point[1]);
        const z = Number(point[3] ?? point[2]);
        if (Math.max(Math.abs(x), Math.abs(z)) > FURTHEST_M) {
          return unexpected(msg("a point within {most:,} m", { most: FURTHEST_M }), word);
        }
        rings.at(-1)!.push([originX + x, originZ + z]);
        if (point[3] !== undefined) heightsM.push(Number(point[2]));
      } else if (word === HOLE) rings.push([]);
      else {
        const field = known.get(word) ?? readField(word);
        if (field instanceof BadValue) return field;
        values[field[0]] = field[1];
      }
    }
    const row = { values, rings, heightsM };
    const fault = faultOf(row, rule);
    return fault ? new BadValue(fault) : row;
  };

  let number = 0;
  for (const [written] of text.matchAll(ROW)) {
    const line = written.trim();
    if (line === "") continue;
    const row = readRow(line);
    number++;
    if (row instanceof BadValue) {
      const place = { number, row: quoted(line), reason: row.reason };
      return yield new BadValue(msg("in row {number}, {row}: {reason}", place));
    }
    yield row;
  }
}

/** Checks every row, and keeps only their text and their box. */
export function measureRows(
  text: string,
  rule: RowsRule,
  readValue: ValueReader,
): RowText | BadValue {
  const min: [number, number] = [Infinity, Infinity];
  const max: [number, number] = [-Infinity, -Infinity];
  for (const row of readRows(text, rule, readValue)) {
    if (row instanceof BadValue) return row;
    for (const [x, z] of row.rings[0]!) {
      min[0] = Math.min(min[0], x);
      min[1] = Math.min(min[1], z);
      max[0] = Math.max(max[0], x);
      max[1] = Math.max(max[1], z);
    }
  }
  return min[0] > max[0] ? { text: "", min: [0, 0], max: [0, 0] } : { text, min, max };
}
