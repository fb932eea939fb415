import { type X2jOptions, XMLParser } from "fast-xml-parser";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import { faultInMarkup } from "./fault_in_markup.ts";
import { XmlFault } from "./xml_fault.ts";

export interface XmlElement {
  /** As written, in its own letter case. */
  readonly name: string;
  readonly offset: number;
  /** Just past its end tag, if it has got one. */
  readonly end?: number;
  readonly attributes: readonly (readonly [name: string, value: string])[];
  readonly children: readonly XmlElement[];
  readonly text: string;
}

/** Spells out the references in a value. */
type Expand = (text: string) => string;

/** One node as fast-xml-parser gives it with `preserveOrder`. */
type ParserNode = Record<string | symbol, unknown>;

/** The library refuses or changes these names, so each gets a mark that no name can begin with. */
const RESERVED = new Set([
  ...Object.getOwnPropertyNames(Object.prototype),
  "__proto__",
  "prototype",
]);
const marked = (name: string): string => RESERVED.has(name) ? `$${name}` : name;
const unmarked = (name: string): string => name[0] === "$" ? name.slice(1) : name;

/** No parser is made until it is needed, so a page that parses no XML does not carry the library. */
const OPTIONS: X2jOptions = {
  preserveOrder: true,
  captureMetaData: true,
  attributeNamePrefix: "",
  transformAttributeName: marked,
  transformTagName: marked,
  cdataPropName: "#cdata",
  parseTagValue: false,
  processEntities: false,
  ignorePiTags: true,
  jPath: false,
  // Its own limit would not say where it was passed.
  maxNestedTags: Infinity,
};

const NONE: readonly never[] = [];

function elementKey(node: ParserNode): string | undefined {
  for (const key in node) if (key[0] !== "#" && key !== ":@") return key;
  return undefined;
}

function checkLimits({ name: tag, offset, attributes }: XmlElement, depth: number): void {
  if (depth > LIMITS.nesting) {
    const values = { limit: LIMITS.nesting };
    throw new XmlFault(
      offset,
      msg("Elements are nested more than {limit} deep, which is the limit", values),
    );
  }
  if (attributes.length > LIMITS.attributesOfElement) {
    const values = { tag, limit: LIMITS.attributesOfElement };
    throw new XmlFault(
      offset,
      msg("<{tag}> has more than {limit:,} attributes, which is the limit", values),
    );
  }
}

/**
 * The outermost elements of a body. The parser minds few mistakes: any end tag closes the innermost
 * element, and some may be left open. Without `expand` there are no attributes, which is far quicker.
 * Throws an `XmlFault`.
 */
export function parseElements(body: string, expand?: Expand): readonly XmlElement[] {
  const placeKey = XMLParser.getMetaDataSymbol() as unknown as symbol;

  function toElement(node: ParserNode, key: string, depth: number): XmlElement {
    const place = node[placeKey] as { startIndex: number; endIndex?: number };
    // It takes a mistyped comment for an element.
    if (key[0] === "!") throw faultInMarkup(body, place.startIndex);
    const written = node[":@"] as Record<string, string> | undefined;
    const element = {
      name: unmarked(key),
      offset: place.startIndex,
      end: place.endIndex,
      attributes: written && expand
        ? Object.keys(written).map((name) => [unmarked(name), expand(written[name]!)] as const)
        : NONE,
      children: NONE as readonly XmlElement[],
      text: "",
    };
    checkLimits(element, depth);
    const nodes = node[key] as ParserNode[];
    element.children = elementsAmong(nodes, depth + 1);
    if (expand && nodes.length > element.children.length) element.text = textAmong(nodes, expand);
    return element;
  }

  function elementsAmong(nodes: readonly ParserNode[], depth: number): readonly XmlElement[] {
    const elements: XmlElement[] = [];
    for (const node of nodes) {
      const key = elementKey(node);
      if (key !== undefined) elements.push(toElement(node, key, depth));
    }
    // A list that was pushed to has room for sixteen more, and a copy has none.
    return elements.length > 0 ? elements.slice() : NONE;
  }

  return elementsAmong(parseNodes(body, expand === undefined), 1);
}

function textAmong(nodes: readonly ParserNode[], expand: Expand): string {
  let text = "";
  for (const node of nodes) {
    if ("#text" in node) text += expand(String(node["#text"]));
    else if ("#cdata" in node) text += (node["#cdata"] as ParserNode[])[0]!["#text"];
  }
  return text;
}

/** Markup that has no end. Past the last end of its kind, it cannot have one. */
const ENDLESS = [["<!--", "-->"], ["<![CDATA[", "]]>"], ["<?", "?>"]] as const;

function parseNodes(body: string, ignoreAttributes: boolean): ParserNode[] {
  try {
    return new XMLParser({ ...OPTIONS, ignoreAttributes }).parse(body);
  } catch {
    // It does not say where it stopped.
    const suspects = [
      ...ENDLESS.map(([opening, closing]) => body.indexOf(opening, body.lastIndexOf(closing))),
      body.search(/<!(?!--|\[CDATA\[)/),
      body.lastIndexOf("<"),
    ];
    throw faultInMarkup(body, suspects.find((offset) => offset >= 0)!);
  }
}
