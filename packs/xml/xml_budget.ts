import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import { XmlFault } from "./xml_fault.ts";

/** How much more XML a pack may have. It is counted down as its files are read. */
export interface XmlBudget {
  bytes: number;
  elements: number;
  attributes: number;
}

export function wholeBudget(): XmlBudget {
  return { bytes: LIMITS.xmlBytes, elements: LIMITS.elements, attributes: LIMITS.attributes };
}

/**
 * Counted by their marks, even within a comment, so that a text is refused before any of it is built.
 * A loose word counts as an attribute, since within a tag it costs the library as much.
 */
const MARKS = { elements: /<(?!\/)/g, attributes: /=|\s(?!<[^/]|<\/[\w-]+>)[^\s=]+(?=\s)/g };

function spend(text: string, what: keyof typeof MARKS, allowed: number): number {
  const mark = new RegExp(MARKS[what]);
  let left = allowed;
  while (mark.test(text)) {
    if (--left >= 0) continue;
    const values = { limit: LIMITS[what] };
    throw new XmlFault(
      Math.max(0, text.lastIndexOf("<", mark.lastIndex - 1)),
      what === "elements"
        ? msg("With this the pack passes the limit of {limit:,} elements", values)
        : msg("With this the pack passes the limit of {limit:,} attributes", values),
    );
  }
  return left;
}

/** The library finds what is nested too deep, but slowly. Marks in comments and values cannot add up to this. */
const SURELY_TOO_DEEP = 50_000;

function refuseDeepNesting(text: string): void {
  if (text.split("<", SURELY_TOO_DEEP).length < SURELY_TOO_DEEP) return;
  const mark = /<(?=[a-z_])|<\/|\/>/gi;
  let depth = 0;
  let firstTooDeep = 0;
  while (depth < SURELY_TOO_DEEP && mark.test(text)) {
    if (text[mark.lastIndex - 1] !== "<") depth--;
    else if (++depth === LIMITS.nesting + 1) firstTooDeep = mark.lastIndex - 1;
  }
  if (depth < SURELY_TOO_DEEP) return;
  throw new XmlFault(
    firstTooDeep,
    msg("Elements are nested more than {limit} deep, which is the limit", {
      limit: LIMITS.nesting,
    }),
  );
}

/** What is left after a text. Throws an `XmlFault` at the first element for which nothing is. */
export function budgetAfter(text: string, budget: XmlBudget): XmlBudget {
  refuseDeepNesting(text);
  return {
    ...budget,
    elements: spend(text, "elements", budget.elements),
    attributes: spend(text, "attributes", budget.attributes),
  };
}
