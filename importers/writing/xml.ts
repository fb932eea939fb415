import { escapeXml, plainNumber } from "../../packs/edit/mod.ts";

export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** Children no longer than this stay on their parent's line. */
const INLINE_CHARACTERS = 60;

/** An element. Numbers are written to two decimals, and what is undefined is left out. */
export function tag(
  name: string,
  attributes: Attributes = {},
  children: readonly string[] = [],
): string {
  const written = Object.entries(attributes).filter(([, value]) => value !== undefined).map((
    [key, value],
  ) => ` ${key}="${typeof value === "number" ? plainNumber(value) : escapeXml(String(value))}"`)
    .join("");
  const inside = children.join("\n").replace(/\n{3,}/g, "\n\n").trim();
  if (inside === "") return `<${name}${written}/>`;
  if (children.length === 1 && inside.length <= INLINE_CHARACTERS && !inside.includes("\n")) {
    return `<${name}${written}>${inside}</${name}>`;
  }
  return `<${name}${written}>\n${inside.replace(/^(?=.)/gm, "  ")}\n</${name}>`;
}

export function textTag(name: string, text: string, attributes: Attributes = {}): string {
  return `${tag(name, attributes).slice(0, -2)}>${
    escapeXml(text).replaceAll(">", "&gt;")
  }</${name}>`;
}

export function comment(text: string): string {
  return `<!-- ${text.replace(/-(?=-)/g, "- ")} -->`;
}

export function mapFile(children: readonly string[]): string {
  return `${tag("file", { type: "map" }, children)}\n`;
}

export function libraryFile(children: readonly string[]): string {
  return `${tag("file", { type: "lib" }, children)}\n`;
}
