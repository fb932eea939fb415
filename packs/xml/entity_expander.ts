import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { XmlBody } from "./body_of.ts";
import { XmlFault } from "./xml_fault.ts";

const PREDEFINED = [["lt", "<"], ["gt", ">"], ["amp", "&"], ["quot", '"'], ["apos", "'"]] as const;
const REFERENCE = /&(?:#(\d{1,8})|#[xX]([\da-fA-F]{1,8})|([\w.:-]{1,100}));/g;
const ENTITY = /<!--[^]*?-->|<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)')/g;

/** Of two with one name, the first counts. The library drops any whose text has a reference. */
function declaredEntities(doctype: string): Map<string, string> {
  return new Map(
    Array.from(doctype.matchAll(ENTITY)).filter(([, name]) => name)
      .map((match) => [match[1]!, match[2] ?? match[3]!] as const).reverse(),
  );
}

/**
 * Returns a function that spells out character references, and the entities that `doctype` gives
 * as text. Any other `&` stays as written, so an external entity is never fetched.
 */
export function entityExpander(doctype?: XmlBody["doctype"]): (text: string) => string {
  const predefined = new Map<string, string>(PREDEFINED);
  const declared = declaredEntities(doctype?.text ?? "");
  let added = 0;

  function expandDeclared(name: string, value: string, depth: number): string {
    added += value.length + 1;
    if (added <= LIMITS.entityCharacters && depth < LIMITS.nesting) return expand(value, depth + 1);
    throw new XmlFault(
      doctype!.offset,
      msg("The entity &{name}; expands past the limit of {limit:,} characters a file", {
        name,
        limit: LIMITS.entityCharacters,
      }),
    );
  }

  function expand(text: string, depth: number): string {
    if (!text.includes("&")) return text;
    return text.replace(REFERENCE, (written, decimal?: string, hex?: string, name?: string) => {
      if (name === undefined) {
        const code = decimal === undefined ? parseInt(hex!, 16) : Number(decimal);
        return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : written;
      }
      const value = declared.get(name);
      return predefined.get(name) ??
        (value === undefined ? written : expandDeclared(name, value, depth));
    });
  }
  return (text) => expand(text, 0);
}
