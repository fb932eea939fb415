import type { Vector } from "../../../../geometry/mod.ts";
import { plainNumber } from "../../../../packs/edit/mod.ts";
import { tag } from "../../../writing/xml.ts";

/** A cab's needles lie a fraction of a millimetre above their dials. */
const DECIMALS = 5;
const LARGEST = 1e6;

/** An element of those numbers that are not `usual`, as a list, which is empty if all are. */
export function numbersTag(
  name: string,
  numbers: Readonly<Record<string, number>>,
  usual = 0,
): string[] {
  const written = Object.entries(numbers)
    .map((
      [key, value],
    ) => [key, plainNumber(Math.min(LARGEST, Math.max(-LARGEST, value)), DECIMALS)])
    .filter(([, text]) => Number(text) !== usual);
  return written.length === 0 ? [] : [tag(name, Object.fromEntries(written))];
}

export function positionTag([x, y, z]: Vector): string[] {
  return numbersTag("position", { x, y, z });
}
