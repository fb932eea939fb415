export interface WrittenAttribute {
  readonly name: string;
  readonly nameFrom: number;
  /** What stands between the quotes, with no reference spelled out, and where that begins. */
  readonly raw: string;
  readonly from: number;
}

/** Names are in their own letter case. */
export interface WrittenTag {
  readonly name: string;
  readonly attributes: readonly WrittenAttribute[];
  /** The end of its last attribute, or of its name. */
  readonly attributesTo: number;
}

const NAME = /<?\/?([^\s<>/]*)/y;
const ATTRIBUTE = /(\s*)([^\s=<>/"']+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;

/** The parser says where a tag is, but not its attributes. This finds them, as far as they are sound. */
export function tagAt(text: string, offset: number): WrittenTag {
  NAME.lastIndex = offset;
  const [opening = "", name = ""] = NAME.exec(text) ?? [];
  const attributes: WrittenAttribute[] = [];
  let at = ATTRIBUTE.lastIndex = offset + opening.length;
  for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
    const raw = match[3] ?? match[4]!;
    const nameFrom = at + match[1]!.length;
    at = ATTRIBUTE.lastIndex;
    attributes.push({ name: match[2]!, nameFrom, raw, from: at - 1 - raw.length });
  }
  return { name, attributes, attributesTo: at };
}
