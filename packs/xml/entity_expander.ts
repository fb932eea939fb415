import { grouped, LIMITS } from "../limits.ts";

export class ExpansionError extends Error {}

const PREDEFINED = [["lt", "<"], ["gt", ">"], ["amp", "&"], ["quot", '"'], ["apos", "'"]] as const;
const REFERENCE = /&(?:#(\d{1,8})|#[xX]([\da-fA-F]{1,8})|([\w.:-]{1,100}));/g;
const DECLARATION = /<!--[^]*?-->|<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)')/g;

/**
 * Returns a function that spells out character references, and the entities that `doctype` gives
 * as text. Any other `&` stays as written, so an external entity is never fetched.
 */
export function entityExpander(doctype: string): (text: string) => string {
  const predefined = new Map<string, string>(PREDEFINED);
  // Reversed, because of two declarations the first counts.
  const declared = new Map(
    Array.from(doctype.matchAll(DECLARATION)).filter(([, name]) => name).map((match) =>
      [match[1]!, match[2] ?? match[3]!] as const
    ).reverse(),
  );
  let added = 0;

  function expandDeclared(name: string, value: string, depth: number): string {
    added += value.length + 1;
    if (added <= LIMITS.entityCharacters && depth < LIMITS.nesting) return expand(value, depth + 1);
    throw new ExpansionError(
      `The entity &${name}; expands past the limit of ${
        grouped(LIMITS.entityCharacters)
      } characters a file`,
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
