import { msg } from "../messages/mod.ts";
import { bodyOf } from "./body_of.ts";
import { entityExpander } from "./entity_expander.ts";
import { parseElements, type XmlElement } from "./parse_elements.ts";
import { tagAt } from "../tags/tag_at.ts";
import { faultAfterRoot, markupFaults } from "./markup_faults.ts";
import { budgetAfter, wholeBudget, type XmlBudget } from "./xml_budget.ts";
import { XmlFault } from "./xml_fault.ts";

export interface ParsedXml {
  /** Where there are faults, it has only its name and offset. */
  readonly root?: XmlElement;
  readonly faults: readonly XmlFault[];
  /** What is left after this text. */
  readonly budget: XmlBudget;
}

const MOST_FAULTS = 20;
/** In characters. Each fault takes a pass over the text, so a large one has fewer reported. */
const MOST_VALIDATED = 20_000_000;

function bareRoot(body: string, offset: number): XmlElement | undefined {
  if (!/^<[\p{L}_:]/u.test(body.slice(offset, offset + 3))) return undefined;
  return { name: tagAt(body, offset).name, offset, attributes: [], children: [], text: "" };
}

/** A whole document as a tree, of no more elements and attributes than `allowed` has left. */
export function parseXml(xml: string, allowed = wholeBudget()): ParsedXml {
  const { text, rootFrom, doctype } = bodyOf(xml);
  const refused = (faults: XmlFault[]): ParsedXml => ({
    root: bareRoot(text, rootFrom),
    faults,
    budget: allowed,
  });
  try {
    if (rootFrom === text.length) {
      throw new XmlFault(
        0,
        msg('The file has no elements: expected <file type="map">, "lib" or "pack"'),
      );
    }
    const budget = budgetAfter(text, allowed);
    const passes = Math.min(MOST_FAULTS, Math.ceil(MOST_VALIDATED / text.length));
    const faults = markupFaults(text).take(passes).toArray();
    if (faults.length > 0) return refused(faults);
    const [root, second] = parseElements(text, entityExpander(doctype));
    // The validator lets an empty one pass.
    if (second) throw faultAfterRoot(text, second.offset);
    return { root, faults, budget };
  } catch (fault) {
    if (!(fault instanceof XmlFault)) throw fault;
    return refused([fault]);
  }
}
