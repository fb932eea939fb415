import { layoutOf } from "../read/element_layout.ts";
import { tagAt } from "../tags/tag_at.ts";
import { bodyOf } from "../xml/body_of.ts";
import { entityExpander } from "../xml/entity_expander.ts";
import { parseElements, type XmlElement } from "../xml/parse_elements.ts";
import { XmlFault } from "../xml/xml_fault.ts";

const expand = entityExpander();

/** `from` and `to` are those of its value, within the quotes. */
export interface OutlineAttribute {
  readonly name: string;
  readonly value: string;
  readonly from: number;
  readonly to: number;
}

/** An element, and where its parts are in the text. Names are in lower case. */
export interface Outline {
  readonly tag: string;
  /** Its key in the schema, if it is known there. */
  readonly key?: string;
  readonly parent?: Outline;
  readonly attributes: readonly OutlineAttribute[];
  readonly children: Outline[];
  readonly from: number;
  /** The end of its last attribute, or of its name; and of its start tag. */
  readonly attributesTo: number;
  readonly tagTo: number;
  /** Where its end tag begins; absent for `<a/>`. It is the text's end while that is yet to be written. */
  readonly closeFrom?: number;
  readonly to: number;
}

export function attributeOf(
  element: Pick<Outline, "attributes">,
  name: string,
): string | undefined {
  return element.attributes.find((attribute) => attribute.name === name)?.value;
}

function keyOf(
  tag: string,
  attributes: Outline["attributes"],
  parent?: Outline,
): string | undefined {
  if (parent) return parent.key && layoutOf(parent.key).childByTag.get(tag)?.key;
  const type = tag === "file" ? attributeOf({ attributes }, "type")?.toLowerCase() ?? "map" : tag;
  return ["map", "lib", "pack", "language", "scenes"].find((key) => key === type);
}

function outlineOf(text: string, element: XmlElement, parent?: Outline): Outline {
  const { name, attributes: written, attributesTo } = tagAt(text, element.offset);
  const attributes = written.map(({ name, raw, from }) => ({
    name: name.toLowerCase(),
    value: expand(raw).trim().normalize("NFC"),
    from,
    to: from + raw.length,
  }));
  const tag = name.toLowerCase();
  const tagTo = text.indexOf(">", attributesTo) + 1;
  const { end } = element;
  const closeFrom = end === undefined ? text.length : text.lastIndexOf("<", end - 1);
  const outline: Outline = {
    tag,
    key: keyOf(tag, attributes, parent),
    parent,
    attributes,
    children: [],
    from: element.offset,
    attributesTo,
    tagTo,
    closeFrom: end === tagTo ? undefined : closeFrom,
    to: end ?? text.length,
  };
  for (const child of element.children) outline.children.push(outlineOf(text, child, outline));
  return outline;
}

/** The root element, if the parser can find one. Elements may be left open. */
export function outlineXml(text: string): Outline | undefined {
  try {
    const [root] = parseElements(bodyOf(text).text);
    return root && outlineOf(text, root);
  } catch (error) {
    if (error instanceof XmlFault) return undefined;
    throw error;
  }
}

/** The innermost element that an offset is in. */
export function elementAt(root: Outline | undefined, offset: number): Outline | undefined {
  let found: Outline | undefined;
  for (let next = root; next && next.from <= offset && offset < next.to;) {
    found = next;
    next = next.children.findLast(({ from }) => from <= offset);
  }
  return found;
}

export function descendantsOf(root: Outline | undefined): Outline[] {
  const all = root ? [root] : [];
  for (const element of all) for (const child of element.children) all.push(child);
  return all;
}
