/** Lengths and colours, as OpenStreetMap's tags write them. */
import COLOUR_NAMES from "color-name";

const FOOT_M = 0.3048;
const INCH_M = 0.0254;
const FEET = /^([\d.]+)\s*(?:'|ft|feet)\s*(?:([\d.]+)\s*(?:"|in))?/;
/** A mapper who writes `red` or `#ffff00` means a wall's colour, not a poster's. */
const MOST_CHROMA = 110;
const GREY = 150;

/** Nothing unless it is above 0 and no more than `most`. Of several, the first. */
export function lengthOf(text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  const feet = FEET.exec(text.trim());
  const length = feet
    ? Number(feet[1]) * FOOT_M + Number(feet[2] ?? 0) * INCH_M
    : Number.parseFloat(text.replace(",", "."));
  return length > 0 && length <= most ? length : undefined;
}

function partsOf(word: string): readonly number[] | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(word)?.[1];
  const names: Readonly<Record<string, readonly number[]>> = COLOUR_NAMES;
  if (!digits) return Object.hasOwn(names, word) ? names[word] : undefined;
  return (digits.length === 3 ? digits.replace(/./g, "$&$&") : digits).match(/../g)!
    .map((pair) => Number.parseInt(pair, 16));
}

export function hexOf(text: string | undefined): string | undefined {
  const parts = text && partsOf(text.split(";")[0]!.toLowerCase().replace(/[\s_-]/g, ""));
  if (!parts) return undefined;
  const share = Math.min(1, MOST_CHROMA / (Math.max(...parts) - Math.min(...parts)));
  const toned = parts.map((part) => Math.round(GREY + share * (part - GREY)));
  return `#${toned.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
