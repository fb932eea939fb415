/** Lengths and colours, as OpenStreetMap's tags write them. */
import COLOUR_NAMES from "color-name";

const FOOT_M = 0.3048;
const INCH_M = 0.0254;
const FEET = /^([\d.]+)\s*(?:'|ft|feet)\s*(?:([\d.]+)\s*(?:"|in))?/;
/** A mapper who writes `red` or `yellow` means a wall's, not a poster's. This much grey is mixed in. */
const NAMED_GREY_SHARE = 0.4;
const GREY = 170;

/** Nothing unless it is above 0 and no more than `most`. Of several, the first. */
export function lengthOf(text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  const feet = FEET.exec(text.trim());
  const length = feet
    ? Number(feet[1]) * FOOT_M + Number(feet[2] ?? 0) * INCH_M
    : Number.parseFloat(text.replace(",", "."));
  return length > 0 && length <= most ? length : undefined;
}

export function hexOf(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const word = text.split(";")[0]!.toLowerCase().replace(/[\s_-]/g, "");
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(word)?.[1];
  if (digits) return `#${digits}`;
  const names: Readonly<Record<string, readonly number[]>> = COLOUR_NAMES;
  if (!Object.hasOwn(names, word)) return undefined;
  const parts = names[word]!;
  const isVivid = Math.max(...parts) - Math.min(...parts) > GREY / 2;
  const share = isVivid ? NAMED_GREY_SHARE : NAMED_GREY_SHARE / 3;
  const mixed = parts.map((part) => Math.round(part + share * (GREY - part)));
  return `#${mixed.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
