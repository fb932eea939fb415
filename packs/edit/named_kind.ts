import type { AttributeSlot } from "../read/element_layout.ts";
import type { Outline } from "./outline_xml.ts";

/** The attributes that name something, and of what kind. */
const NAMING: Readonly<Record<string, string>> = {
  "rail": "rail",
  "to": "rail",
  "signal": "signal",
  "station": "station",
  "from": "station",
  "stop": "stop",
  "consist": "consist",
  "material": "material",
  "type": "signal-type",
  "service": "service",
  "next": "service",
  "join": "service",
  "becomes": "service",
  "train": "train",
  "scene": "scene",
  "pattern": "pattern",
  "default-pattern": "pattern",
};

/** The kind of thing that an attribute names, if it names one: a tag such as `model` or `station`, or `rail`. */
export function namedKind({ tag }: Outline, { rule, xmlName }: AttributeSlot): string | undefined {
  if (rule.kind !== "name" && rule.kind !== "reference") return undefined;
  if (xmlName !== "use") return NAMING[xmlName];
  return tag === "car" ? "vehicle" : tag;
}
