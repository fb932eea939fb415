import type { JSX } from "preact";
import type { Colour, TransitLine } from "../../../packs/mod.ts";

export function colourText(colour: Colour | undefined): string | undefined {
  return colour && `rgb(${colour.map((part) => Math.round(part * 255)).join(" ")})`;
}

export function lineText({ name, title }: TransitLine): string {
  return title && title !== name ? `${name} · ${title}` : name;
}

/** A line's name on its colour. */
export function LineBadge({ line }: { line: TransitLine }): JSX.Element {
  const style = { background: colourText(line.colour), color: colourText(line.textColour) };
  return <span class="line-badge" style={style} aria-hidden="true">{line.name}</span>;
}
