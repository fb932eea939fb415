/** Where names go on the line map, so that none is written over another. */
import type { Point } from "../../../geometry/mod.ts";
import type { ChartStation } from "./chart_layout.ts";
import { WIDTH } from "./diagram.ts";

export interface PlacedNames {
  readonly fontSize: number;
  /** The middle of each station's baseline, or nothing if there is no room at this zoom. */
  readonly places: readonly (Point | undefined)[];
}

/** The largest at which every name has room is used. */
const FONT_SIZES = [14, 12, 10];
/** In font sizes. */
const GAP = 0.5;
const ASCENT = 1;
const DESCENT = 0.26;
/** No letter of the typeface is wider than the first of these that it fits, in font sizes. */
const LETTER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ .,:;'!|()Iijlfrtíì]/, 0.39],
  [/[mw]/, 0.88],
  [/[a-z]/, 0.62],
  [/[\d\-+_/]/, 0.66],
  [/[^MW\P{Lu}]|\p{Ll}/u, 0.78],
];
const WIDEST_LETTER = 1.02;
/** From the tracks, clear of the trains' names. */
const ABOVE = 35;
const BELOW = 44;
const BESIDE = 12;

/** What is drawn on the map, or may be. */
export interface LabelBox {
  readonly middle: Point;
  readonly half: Point;
}

export function nameWidth(name: string, fontSize: number): number {
  const widthOf = (letter: string): number =>
    LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST_LETTER;
  return fontSize * [...name].reduce((sum, letter) => sum + widthOf(letter), 0);
}

/** All that a name may cover, given the middle of its baseline. */
export function labelBoxOf(name: string, [x, y]: Point, fontSize: number): LabelBox {
  return {
    middle: [x, y - (fontSize * (ASCENT - DESCENT)) / 2],
    half: [(nameWidth(name, fontSize) + GAP * fontSize) / 2, (fontSize * (ASCENT + DESCENT)) / 2],
  };
}

export function boxesMeet(a: LabelBox, b: LabelBox): boolean {
  return ([0, 1] as const).every((axis) =>
    Math.abs(a.middle[axis] - b.middle[axis]) < a.half[axis] + b.half[axis]
  );
}

/** The first place at which a name is clear of all that is taken, which it then takes. */
export function takePlace(
  taken: LabelBox[],
  name: string,
  places: readonly Point[],
  fontSize: number,
  width = WIDTH,
): Point | undefined {
  const half = nameWidth(name, fontSize) / 2;
  for (const [x, y] of places) {
    const at: Point = [Math.max(half, Math.min(width - half, x)), y];
    const patch = labelBoxOf(name, at, fontSize);
    if (taken.some((other) => boxesMeet(other, patch))) continue;
    taken.push(patch);
    return at;
  }
  return undefined;
}

/** To the right and to the left of something on a track that runs down the map. */
export function placesBeside(name: string, points: readonly Point[], fontSize: number): Point[] {
  const xs = points.map(([x]) => x);
  const y = points.reduce((sum, point) => sum + point[1], 0) / points.length + 0.36 * fontSize;
  const away = BESIDE + nameWidth(name, fontSize) / 2;
  return [[Math.max(...xs) + away, y], [Math.min(...xs) - away, y]];
}

type Named = Pick<ChartStation, "name" | "at" | "marks" | "isUpright">;

function placeAt(stations: readonly Named[], width: number, fontSize: number): PlacedNames {
  const places: (Point | undefined)[] = stations.map(() => undefined);
  const taken: LabelBox[] = [];
  const inOrder = [...stations.entries()].sort(([, a], [, b]) => a.at[0] - b.at[0]);
  for (const [index, { name, at: [middle, top], marks, isUpright }] of inOrder) {
    const below = Math.max(...marks.map(([, y]) => y)) + BELOW;
    const rows = [top - ABOVE, below, top - ABOVE - 1.3 * fontSize];
    const tries = isUpright
      ? placesBeside(name, marks, fontSize)
      : rows.map((y): Point => [middle, y]);
    places[index] = takePlace(taken, name, tries, fontSize, width);
  }
  return { fontSize, places };
}

/** For the stations that are in a window `width` across, by where they are in it. */
export function placeNames(stations: readonly Named[], width: number): PlacedNames {
  const tries = FONT_SIZES.map((fontSize) => placeAt(stations, width, fontSize));
  return tries.find(({ places }) => places.every(Boolean)) ?? tries.at(-1)!;
}
