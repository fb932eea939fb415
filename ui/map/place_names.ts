/** Where names go on the line map, so that none is written over another. */
import type { Chart } from "./chart_layout.ts";
import { type Point, WIDTH } from "./diagram.ts";

export interface PlacedNames {
  readonly fontSize: number;
  /** The middle of each station's baseline, or nothing if there is no room at this zoom. */
  readonly places: readonly (Point | undefined)[];
}

/** The largest at which every name has room is used. */
const FONT_SIZES = [14, 12, 10];
/** In font sizes. */
const [LETTER_WIDTH, WIDE_LETTER_WIDTH, GAP] = [0.58, 1, 0.5];
const WIDE_LETTER = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** From the tracks, clear of the trains' names. */
const [ABOVE, BELOW] = [32, 42];

export function nameWidth(name: string, fontSize: number): number {
  return fontSize *
    [...name].reduce(
      (sum, letter) => sum + (WIDE_LETTER.test(letter) ? WIDE_LETTER_WIDTH : LETTER_WIDTH),
      0,
    );
}

function placeAt(stations: Chart["stations"], size: number, fontSize: number): PlacedNames {
  const places: (Point | undefined)[] = stations.map(() => undefined);
  const taken: { at: Point; half: number }[] = [];
  const inOrder = [...stations.entries()].sort(([, a], [, b]) => a.at[0] - b.at[0]);
  for (const [index, { name, at: [middle, top], marks }] of inOrder) {
    const half = nameWidth(name, fontSize) / 2;
    const x = Math.max(half, Math.min(WIDTH - half, middle));
    const below = Math.max(...marks.map(([, y]) => y)) + BELOW * size;
    const y = [top - ABOVE * size, below, top - ABOVE * size - 1.15 * fontSize].find((y) =>
      taken.every((other) =>
        Math.abs(other.at[1] - y) > 1.1 * fontSize ||
        Math.abs(other.at[0] - x) > other.half + half + GAP * fontSize
      )
    );
    if (y !== undefined) taken.push({ at: places[index] = [x, y], half });
  }
  return { fontSize, places };
}

/** Of names that have only one place, those that can be written. The earlier have the first choice. */
export function namesWithRoom(
  wanted: readonly { readonly name: string; readonly at: Point }[],
  fontSize: number,
): Set<string> {
  const taken: typeof wanted[number][] = [];
  for (const { name, at } of wanted) {
    const isClear = taken.every((other) =>
      Math.abs(other.at[1] - at[1]) > fontSize ||
      Math.abs(other.at[0] - at[0]) > nameWidth(`${name} ${other.name}`, fontSize) / 2
    );
    if (isClear) taken.push({ name, at });
  }
  return new Set(taken.map(({ name }) => name));
}

/** `size` is 1 for the whole line, and smaller as the map zooms in. */
export function placeNames(stations: Chart["stations"], size: number): PlacedNames {
  const tries = FONT_SIZES.map((fontSize) => placeAt(stations, size, fontSize * size));
  return tries.find(({ places }) => places.every(Boolean)) ?? tries.at(-1)!;
}
