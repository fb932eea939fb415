/**
 * The words in which the schema is written. An element is declared once, as data; the reader, the
 * TypeScript types, the XSD and the reference all follow from the declaration.
 */
import type { QuantityName } from "./quantities.ts";

/** Bounds are in SI. */
export interface NumberRange {
  readonly above?: number;
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
}

export type ValueRule =
  | { readonly kind: "number"; readonly quantity: QuantityName; readonly range: NumberRange }
  | { readonly kind: "keyword"; readonly words: readonly string[] }
  | { readonly kind: "path"; readonly holds: AssetKind }
  | RowsRule
  | { readonly kind: "expression" | "template" }
  | { readonly kind: "text" | "name" | "reference" | "flag" | "time" | "cant" | "colour" };

/** Many things on the map, a line of text to each: its `field=value`s, and then its points. */
export interface RowsRule {
  readonly kind: "rows";
  readonly shape: "outline" | "line" | "points";
  readonly fields: Readonly<Record<string, Attribute>>;
}

/** Rows stay as text until the camera nears them. Their box is measured from their origin, as x and z. */
export interface RowText {
  readonly text: string;
  readonly min: readonly [number, number];
  readonly max: readonly [number, number];
}

export type AssetKind = "mesh" | "texture" | "script" | "sound" | "document" | "video";

/** A rule, with the type of what reading by it gives. */
export type ValueType<Value> = ValueRule & { readonly gives?: Value };

/** A file that an attribute names. `file` is absent when the pack has no such file. */
export interface AssetReference {
  readonly written: string;
  readonly file?: string;
}

/** Cant may be written as a height, which becomes an angle only once the gauge is known. */
export type Cant = { readonly angleRad: number } | { readonly heightM: number };

/** Red, green and blue from 0 to 1, in sRGB. */
export type Colour = readonly [r: number, g: number, b: number];

export function number(quantity: QuantityName, range: NumberRange = {}): ValueType<number> {
  return { kind: "number", quantity, range };
}

export function keyword<const Word extends string>(...words: Word[]): ValueType<Word> {
  return { kind: "keyword", words };
}

export function path(holds: AssetKind): ValueType<AssetReference> {
  return { kind: "path", holds };
}

export const TEXT: ValueType<string> = { kind: "text" };
export const EXPRESSION: ValueType<string> = { kind: "expression" };
export const TEMPLATE: ValueType<string> = { kind: "template" };
export const NAME: ValueType<string> = { kind: "name" };
/** The name of a definition; the reader gives it as `pack-id:name`. */
export const REFERENCE: ValueType<string> = { kind: "reference" };
export const FLAG: ValueType<boolean> = { kind: "flag" };
/** Seconds since midnight. */
export const TIME: ValueType<number> = { kind: "time" };
export const CANT: ValueType<Cant> = { kind: "cant" };
export const COLOUR: ValueType<Colour> = { kind: "colour" };

export const DISTANCE = number("length");
export const SIZE = number("length", { above: 0 });
export const EXTENT = number("length", { min: 0 });
export const ANGLE = number("angle");
export const SHARE = number("share", { min: 0, max: 1 });
export const DIRECTION = keyword("forward", "backward");

export interface Attribute<Value = unknown> {
  readonly rule: ValueRule;
  readonly help: string;
  readonly required: boolean;
  /** As an author would write it. */
  readonly fallback?: string;
  readonly gives?: [Value];
}

export function required<Value>(rule: ValueType<Value>, help: string): Attribute<Value> {
  return { rule, help, required: true };
}

export function optional<Value>(
  rule: ValueType<Value>,
  help: string,
): Attribute<Value | undefined> {
  return { rule, help, required: false };
}

export function defaulted<Value>(
  rule: ValueType<Value>,
  fallback: string,
  help: string,
): Attribute<Value> {
  return { rule, help, required: false, fallback };
}

/** The child elements that fill one field, and how many of them there may be. */
export interface Children<Key extends string = string, Form = "list" | "one" | "maybe"> {
  readonly keys: readonly Key[];
  readonly form: Form;
  readonly min: number;
  readonly max: number;
}

export function maybe<const Key extends string>(key: Key): Children<Key, "maybe"> {
  return { keys: [key], form: "maybe", min: 0, max: 1 };
}

export function one<const Key extends string>(key: Key): Children<Key, "one"> {
  return { keys: [key], form: "one", min: 1, max: 1 };
}

export function list<const Key extends string>(
  keys: readonly Key[],
  min = 0,
  max = Infinity,
): Children<Key, "list"> {
  return { keys, form: "list", min, max };
}

export interface Declaration {
  /** The name in XML, where it is not the declaration's key: one name may mean several things. */
  readonly tag?: string;
  readonly help: string;
  /** Keyed in camel case; XML spells `maxSpeed` as `max-speed`. */
  readonly attributes: Readonly<Record<string, Attribute>>;
  readonly children: Readonly<Record<string, Children>>;
  /** The attribute that may be written as the element's text instead. */
  readonly content?: string;
  /** It may be named in a library, and `use` may stand for it. */
  readonly definition?: true;
}

export const DEFINITION_ATTRIBUTES = {
  name: optional(NAME, "Its name, for `use`. Needed at the top level of a file."),
  use: optional(REFERENCE, "A definition to start from: `name`, or `pack-id:name`."),
};

/** An element that holds one value: `<radius value="2"/>` or `<radius>2</radius>`. */
export function single<Value>(rule: ValueType<Value>, help: string): {
  help: string;
  attributes: { value: Attribute<Value> };
  children: Record<never, never>;
  content: "value";
} {
  const value = required(rule, "It may be written as the element's text instead.");
  return { help, attributes: { value }, children: {}, content: "value" };
}

export function xmlName(camelCase: string): string {
  return camelCase.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
