import { type AttributeSlot, layoutOf } from "../read/element_layout.ts";
import { describeValue } from "../schema/describe_schema.ts";
import { tagAt } from "../tags/tag_at.ts";
import { namedKind } from "./named_kind.ts";
import { elementAt, type Outline, outlineXml } from "./outline_xml.ts";

export interface Suggestion {
  readonly label: string;
  /** What is put in. The cursor goes to its first `|`, which is left out. */
  readonly insert: string;
  readonly detail?: string;
  readonly help?: string;
}

/** Each takes the place of the text from `from` to the cursor. */
export interface Suggestions {
  readonly from: number;
  readonly kind: "element" | "attribute" | "value";
  readonly options: readonly Suggestion[];
}

/** The names that a pack has of a kind: a tag such as `model` or `station`, `rail`, or `file`. */
export type NamesOf = (kind: string) => Iterable<string>;

function valuesFor(
  element: Outline,
  slot: AttributeSlot,
  namesOf: NamesOf,
): Iterable<string> {
  const { rule } = slot;
  if (rule.kind === "keyword") return rule.words;
  if (rule.kind === "flag") return ["true", "false"];
  if (rule.kind === "path") return namesOf("file");
  const kind = namedKind(element, slot);
  return kind === undefined ? [] : namesOf(kind);
}

function childrenOf(key: string): Suggestion[] {
  return Array.from(layoutOf(key).childByTag, ([tag, child]) => {
    const { attributes, children, declaration: { help, content } } = layoutOf(child.key);
    const needed = attributes.filter(({ required }) => required).map(({ xmlName }) =>
      ` ${xmlName}="|"`
    );
    const end = children.length > 0 || (content && needed.length === 0) ? `>|</${tag}>` : "|/>";
    return { label: tag, insert: tag + needed.join("") + end, help };
  });
}

/** What the schema allows at a cursor, in a text that may be half written. */
export function completeXml(
  text: string,
  offset: number,
  namesOf: NamesOf,
): Suggestions | undefined {
  const before = text.slice(0, offset);
  const from = before.lastIndexOf("<");
  if (from < 0 || before.lastIndexOf("<!--") > before.lastIndexOf("-->")) return undefined;
  const typed = before.slice(from);
  const element = elementAt(
    outlineXml(`${before.slice(0, from)}${/^<[\w-]+/.exec(typed)?.[0] ?? "<_"}/>`),
    from,
  );
  if (/^<[\w-]*$/.test(typed)) {
    const key = element?.parent?.key;
    return key ? { from: from + 1, kind: "element", options: childrenOf(key) } : undefined;
  }
  const rest =
    /^<[\w-]+(?:\s+[^\s=<>]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s+([\w-]*)(?:\s*=\s*["']([^"']*))?$/.exec(
      typed,
    );
  if (!rest || !element?.key) return undefined;
  const { attributes, attributeByName } = layoutOf(element.key);
  const [, name = "", value] = rest;
  if (value !== undefined) {
    const slot = attributeByName.get(name.toLowerCase());
    const values = new Set(slot ? valuesFor(element, slot, namesOf) : []);
    const options = Array.from(
      values,
      (label) => ({ label, insert: label.replaceAll("&", "&amp;").replaceAll('"', "&quot;") }),
    );
    return { from: offset - value.length, kind: "value", options };
  }
  const whole = tagAt(before.slice(0, offset - name.length) + text.slice(offset), from);
  const options = attributes.filter(({ xmlName }) =>
    whole.attributes.every((each) => each.name.toLowerCase() !== xmlName)
  )
    .map((slot) => ({
      label: slot.xmlName,
      insert: `${slot.xmlName}="|"`,
      detail: describeValue(slot) + (slot.fallback ? `; ${slot.fallback}` : ""),
      help: slot.help,
    }));
  return { from: offset - name.length, kind: "attribute", options };
}
