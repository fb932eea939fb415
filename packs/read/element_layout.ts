import { type Attribute, type Children, type Declaration, xmlName } from "../schema/declare.ts";
import { declarationOf, tagOf } from "../schema/schema.ts";
import { readValue } from "./read_value.ts";

export interface AttributeSlot extends Attribute {
  readonly field: string;
  readonly xmlName: string;
  readonly fallbackValue: unknown;
}

export interface ChildSlot extends Children {
  readonly field: string;
}

/** A declaration, indexed for reading. */
export interface ElementLayout {
  readonly tag: string;
  readonly declaration: Declaration;
  readonly attributes: readonly AttributeSlot[];
  readonly attributeByName: ReadonlyMap<string, AttributeSlot>;
  readonly children: readonly ChildSlot[];
  readonly childByTag: ReadonlyMap<string, { readonly key: string; readonly slot: ChildSlot }>;
}

const layouts = new Map<string, ElementLayout>();

function layOut(key: string): ElementLayout {
  const declaration = declarationOf(key);
  const attributes = Object.entries(declaration.attributes).map(([field, attribute]) => ({
    ...attribute,
    field,
    xmlName: xmlName(field),
    fallbackValue: attribute.fallback === undefined
      ? undefined
      : readValue(attribute.fallback, attribute.rule),
  }));
  const children = Object.entries(declaration.children).map(([field, slot]) => ({
    ...slot,
    field,
  }));
  return {
    tag: tagOf(key),
    declaration,
    attributes,
    attributeByName: new Map(attributes.map((slot) => [slot.xmlName, slot])),
    children,
    childByTag: new Map(
      children.flatMap((slot) => slot.keys.map((key) => [tagOf(key), { key, slot }])),
    ),
  };
}

export function layoutOf(key: string): ElementLayout {
  let layout = layouts.get(key);
  if (!layout) layouts.set(key, layout = layOut(key));
  return layout;
}
