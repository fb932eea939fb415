/**
 * Overpass JSON and GeoJSON, a run of items at a time. Only brackets and quotes are followed here, to
 * find where an item ends; all parsing is `JSON.parse`'s.
 */
import { megabytes, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { fromFeature } from "./from_feature.ts";
import { fromOverpass } from "./from_overpass.ts";
import { type JsonObject, objectsIn } from "./json_values.ts";
import { type ElementType, EXPECTED, type FileBlock, offer } from "./scan.ts";
import {
  cutShort,
  MOST_ELEMENT_CHARACTERS,
  requireNoError,
  TextFault,
  type TextReader,
} from "./text_faults.ts";

/** Text that is JSON by itself, and where it starts in the file. */
interface JsonItem {
  readonly text: string;
  readonly offset: number;
}

/** A whole string, a bracket, or the quote of a string that the next piece ends. */
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"|["[\]{}]/g;
const LISTS = ['"elements"', '"features"'];

/** Cuts the items out of a document's list. What is left of each document is an item too. */
class ItemCutter {
  #held = "";
  /** Of what is held, in the file. */
  #offset = 0;
  #readTo = 0;
  #depth = 0;
  #lastString = "";
  /** The depth inside the list, while in it. */
  #listDepth: number | undefined;
  /** The document before its list. */
  #head: JsonItem | undefined;
  #isInValue = false;

  cut(piece: string): JsonItem[] {
    const items: JsonItem[] = [];
    const text = this.#held + piece;
    let from = 0;
    const take = (to: number): JsonItem => ({
      text: text.slice(from, to),
      offset: this.#offset + from,
    });
    const tokens = new RegExp(TOKEN);
    tokens.lastIndex = this.#readTo;
    this.#readTo = text.length;
    for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
      const { 0: token, index } = match;
      if (token === '"') {
        this.#readTo = index;
        break;
      }
      if (token.length > 1) this.#lastString = token;
      else if (token === "{" || token === "[") {
        if (this.#depth === 0 || this.#depth === this.#listDepth) {
          from = index;
          this.#isInValue = true;
        }
        const isList = token === "[" && this.#listDepth === undefined && this.#depth <= 1 &&
          (this.#depth === 0 || LISTS.includes(this.#lastString));
        this.#depth++;
        if (!isList) continue;
        this.#head = take(index + 1);
        this.#listDepth = this.#depth;
        this.#isInValue = false;
      } else {
        if (this.#depth === 0) throw new TextFault(this.#offset + index, msg("Nothing is open"));
        if (this.#depth-- === this.#listDepth) {
          this.#listDepth = undefined;
          from = index;
          this.#isInValue = true;
        }
        if (this.#depth !== (this.#listDepth ?? 0)) continue;
        const item = take(index + 1);
        const head = this.#depth === 0 ? this.#head : undefined;
        items.push(head ? { text: head.text + item.text, offset: head.offset } : item);
        if (head) this.#head = undefined;
        this.#isInValue = false;
      }
    }
    if (!this.#isInValue) from = this.#readTo;
    this.#held = text.slice(from);
    this.#offset += from;
    this.#readTo -= from;
    if (this.#held.length <= MOST_ELEMENT_CHARACTERS) return items;
    const limit = megabytes(MOST_ELEMENT_CHARACTERS);
    throw new TextFault(
      this.#offset,
      msg("This element is longer than the limit of {limit}", { limit }),
    );
  }

  end(): void {
    if (this.#depth > 0) throw cutShort(this.#offset + this.#held.length);
  }
}

function parsed({ text, offset }: JsonItem): JsonObject[] {
  try {
    return objectsIn([JSON.parse(text)]);
  } catch (error) {
    const reason = String(error).replace(/^\w+: | at position.*/gs, "").replace(/\s+/g, " ");
    const within = Number(/at position (\d+)/.exec(String(error))?.[1] ?? 0);
    throw new TextFault(offset + within, msg("This is not JSON: {reason}", { reason }));
  }
}

export async function* jsonBlocks(file: string, text: TextReader): AsyncGenerator<FileBlock> {
  const cutter = new ItemCutter();
  let isKnown = false;
  let isSifted = true;
  for await (const piece of text()) {
    const items = cutter.cut(piece);
    if (items.length === 0) continue;
    const last = items.findLast(({ offset }) => offset >= items[0]!.offset)!;
    isSifted = false;
    yield {
      from: items[0]!.offset,
      to: last.offset + last.text.length,
      sift(sieve): Set<ElementType> {
        isSifted = true;
        const held = new Set<ElementType>();
        for (const item of items) {
          for (const value of parsed(item)) {
            requireNoError(String(value.remark ?? ""), file);
            const isFeature = value.type === "Feature";
            const elements = isFeature
              ? fromFeature(value, item.offset)
              : fromOverpass(value, item.offset);
            isKnown ||= isFeature || elements.length > 0 || "elements" in value ||
              "features" in value;
            for (const element of elements) {
              held.add(element.type);
              offer(element, sieve);
            }
          }
        }
        return held;
      },
    };
    isKnown ||= !isSifted;
  }
  cutter.end();
  if (isKnown) return;
  throw new ImportError(
    msg('{file} has no "elements" and no "features": {expected}', { file, expected: EXPECTED }),
  );
}
