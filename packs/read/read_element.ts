/** The one reader: it turns any XML element into values by its declaration in the schema. */
import { withSuggestion } from "../diagnostics/nearest_name.ts";
import { locationOf, type Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";

import { type Message, msg, oneOf } from "../messages/mod.ts";
import type { AssetKind, AssetReference } from "../schema/declare.ts";
import { describeNumber } from "../schema/describe_number.ts";
import { type Element, type ElementKey, tagOf } from "../schema/schema.ts";
import type { XmlElement } from "../xml/parse_elements.ts";
import {
  type AttributeSlot,
  type ChildSlot,
  type ElementLayout,
  layoutOf,
} from "./element_layout.ts";
import { BadValue } from "./read_number.ts";
import { placeholderValue, readValue } from "./read_value.ts";
import { QUANTITIES } from "../schema/quantities.ts";

/** What the reader needs to know of the file and the pack around an element. */
export interface ReadContext {
  readonly source: string;
  readonly problems: Problems;
  qualify(reference: string): string;
  findAsset(
    written: string,
    holds: AssetKind,
    place: SourceLocation,
    attribute: string,
  ): AssetReference;
}

type Draft = SourceLocation & { element: string; broken?: true } & Record<string, unknown>;

/** Attributes that tell an editor where the XSD is. */
const EDITOR_ATTRIBUTE = /^(xmlns(:|$)|xsi:|xml:)/;

function setValue(
  draft: Draft,
  layout: ElementLayout,
  slot: AttributeSlot,
  text: string,
  context: ReadContext,
): void {
  const { rule, field } = slot;
  const value = readValue(text.trim(), rule);
  if (value instanceof BadValue) {
    const { tag } = layout;
    const { reason } = value;
    const message = field === "value"
      ? msg("Bad <{tag}>: {reason}", { tag, reason })
      : msg("Bad {attribute} of <{tag}>: {reason}", { attribute: slot.xmlName, tag, reason });
    context.problems.add({
      severity: "error",
      ...locationOf(draft),
      message,
      attribute: slot.xmlName,
      valueOffset: value.offset,
    });
    draft[field] = placeholderValue(rule);
    draft.broken = true;
  } else if (rule.kind === "reference") {
    draft[field] = context.qualify(value as string);
  } else if (rule.kind === "path") {
    draft[field] = context.findAsset(value as string, rule.holds, draft, slot.xmlName);
  } else {
    draft[field] = value;
  }
}

function readAttributes(
  draft: Draft,
  xml: XmlElement,
  layout: ElementLayout,
  context: ReadContext,
): void {
  for (const [name, text] of xml.attributes) {
    const slot = layout.attributeByName.get(name) ?? layout.attributeByName.get(name.toLowerCase());
    if (slot) {
      setValue(draft, layout, slot, text, context);
    } else if (!EDITOR_ATTRIBUTE.test(name.toLowerCase())) {
      const problem = msg("<{tag}> has no attribute {name}, so it is ignored", {
        tag: layout.tag,
        name: quoted(name),
      });
      const message = layout.childByTag.has(name.toLowerCase())
        ? msg("{problem}. Write it as an element inside: <{name} …/>", {
          problem,
          name: name.toLowerCase(),
        })
        : withSuggestion(problem, name, () => layout.attributeByName.keys());
      context.problems.warn(draft, message, name);
    }
  }
  if (xml.text.trim() === "") return;
  const slot = layout.attributes.find(({ field }) => field === layout.declaration.content);
  if (slot && draft[slot.field] === undefined) setValue(draft, layout, slot, xml.text, context);
  else {context.problems.warn(
      draft,
      msg("The text {text} in <{tag}> is ignored", {
        text: quoted(xml.text.trim()),
        tag: layout.tag,
      }),
    );}
}

function readChildren(
  draft: Draft,
  xml: XmlElement,
  layout: ElementLayout,
  context: ReadContext,
): void {
  for (const childXml of xml.children) {
    const { name } = childXml;
    const known = layout.childByTag.get(name) ?? layout.childByTag.get(name.toLowerCase());
    if (!known) {
      const problem = msg("<{name}> is not known in <{tag}>, so it is ignored", {
        name,
        tag: layout.tag,
      });
      const message = layout.attributeByName.has(name.toLowerCase())
        ? msg('{problem}. Write it as an attribute: {name}="…"', {
          problem,
          name: name.toLowerCase(),
        })
        : withSuggestion(problem, name, () => layout.childByTag.keys(), (tag) => `<${tag}>`);
      context.problems.warn({ source: context.source, sourceOffset: childXml.offset }, message);
      continue;
    }
    const { key, slot } = known;
    const child = readDraft(childXml, key, context);
    if (child.broken) draft.broken = true;
    if (slot.form === "list") {
      // Most lists hold one child, and pushing to an empty one would make room for seventeen.
      const list = draft[slot.field] as Draft[] | undefined;
      if (list) list.push(child);
      else draft[slot.field] = [child];
    } else if (draft[slot.field] === undefined) {
      draft[slot.field] = child;
    } else {
      context.problems.error(
        child,
        msg("<{tag}> may hold only one <{child}>, and this is a second", {
          tag: layout.tag,
          child: tagOf(key),
        }),
      );
    }
  }
}

function missingAttribute(tag: string, { rule, xmlName: attribute }: AttributeSlot): Message {
  const problem = msg('<{tag}> needs {attribute}="…"', { tag, attribute });
  if (rule.kind !== "keyword" && rule.kind !== "number") return problem;
  const expected = rule.kind === "keyword"
    ? oneOf(rule.words)
    : describeNumber(QUANTITIES[rule.quantity], rule.range);
  return msg("{problem}: expected {expected}", { problem, expected });
}

function wrongCount(tag: string, { keys, min, max }: ChildSlot, found: number): Message {
  const children = oneOf(keys.map((key) => `<${tagOf(key)}>`));
  if (found === 0 && min === 1) return msg("<{tag}> needs a {children}", { tag, children });
  const wanted = min === max
    ? msg("exactly {min}", { min })
    : found < min
    ? msg("at least {min}", { min })
    : msg("at most {max}", { max });
  return msg("<{tag}> needs {wanted} of {children}, found {found}", {
    tag,
    wanted,
    children,
    found,
  });
}

/** Fills in defaults, and reports what is missing if there is anyone to report it to. */
function complete(draft: Draft, layout: ElementLayout, problems?: Problems): Draft {
  for (const slot of layout.attributes) {
    if (draft[slot.field] !== undefined) continue;
    if (slot.required) {
      problems?.error(draft, missingAttribute(layout.tag, slot));
      draft[slot.field] = placeholderValue(slot.rule);
      draft.broken = true;
    } else if (slot.fallbackValue !== undefined) {
      draft[slot.field] = slot.fallbackValue;
    }
  }
  for (const slot of layout.children) {
    if (slot.form === "maybe") continue;
    const found = draft[slot.field];
    const count = Array.isArray(found) ? found.length : Number(found !== undefined);
    if (count < slot.min || count > slot.max) {
      problems?.error(draft, wrongCount(layout.tag, slot, count));
      draft.broken = true;
    }
    if (found !== undefined) continue;
    const element = slot.keys[0]!;
    draft[slot.field] = slot.form === "list" ? [] : complete(
      { element, ...locationOf(draft), broken: true },
      layoutOf(element),
    );
  }
  return draft;
}

function readDraft(xml: XmlElement, key: string, context: ReadContext): Draft {
  const layout = layoutOf(key);
  const draft: Draft = { element: key, source: context.source, sourceOffset: xml.offset };
  readAttributes(draft, xml, layout, context);
  readChildren(draft, xml, layout, context);
  const restsOnDefinition = layout.declaration.definition && draft.use !== undefined;
  return restsOnDefinition ? draft : complete(draft, layout, context.problems);
}

export function readElement<Key extends ElementKey>(
  xml: XmlElement,
  key: Key,
  context: ReadContext,
): Element<Key> {
  // The schema gives both the draft's fields and this type's.
  return readDraft(xml, key, context) as unknown as Element<Key>;
}
