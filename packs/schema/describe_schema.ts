/** The schema in words and lists, for the XSD and the reference to share. */
import { english, oneOf, verbatim } from "../messages/mod.ts";
import { describeNumber } from "./describe_number.ts";
import { type Attribute, type Declaration, xmlName } from "./declare.ts";
import { QUANTITIES, type Quantity } from "./quantities.ts";

const KINDS = {
  text: "text",
  expression: "an expression",
  template: "text with expressions in braces",
  name: "a name",
  reference: "the name of a definition",
  flag: "true or false",
  time: "a time of day",
  cant: "an angle or a height",
  colour: "a colour",
  path: "a path",
  rows: "rows",
} as const;

/** "a length above 0 (m)". */
export function describeValue({ rule }: Attribute): string {
  if (rule.kind === "keyword") return english(verbatim(oneOf(rule.words)));
  if (rule.kind !== "number") return KINDS[rule.kind];
  const quantity: Quantity = QUANTITIES[rule.quantity];
  const [unit] = Object.keys(quantity.units);
  return english(describeNumber(quantity, rule.range)) + (unit ? ` (${unit})` : "");
}

export function attributesOf({ attributes }: Declaration): [name: string, attribute: Attribute][] {
  return Object.entries(attributes).map(([field, attribute]) => [xmlName(field), attribute]);
}
