/** OSM XML, a slice at a time. Trees are slow to build, so only what passes the sieve is parsed. */
import {
  bodyOf,
  LIMITS,
  markupFaults,
  megabytes,
  msg,
  parseXml,
  type XmlElement,
  XmlFault,
} from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { fromXml } from "./from_xml.ts";
import { type ElementType, EXPECTED, type FileBlock, type Sieve } from "./scan.ts";
import { cutShort, requireNoError, TextFault, type TextReader } from "./text_faults.ts";

/** Whole elements of the root, and where they are in the file. */
interface Slice {
  readonly text: string;
  readonly offset: number;
  readonly isLast: boolean;
}

const OPENING = "<osm>";
const COMMENT = /<!--[^]*?(?:-->|$)/g;
/** Where a file may be cut: before an element, unless that is in a comment. */
const CUT = /<!--[^]*?(?:-->|$)|<(node|way|relation)(?=[\s/>])/g;
const ID = /\sid\s*=\s*["']([^"']*)/;
const LAT = /\slat\s*=\s*["']([^"']+)/;
const LON = /\slon\s*=\s*["']([^"']+)/;
const REF = /\sref\s*=\s*["']([^"']*)/g;
const KEY = /\sk\s*=\s*["']([^"']*)/g;
const REMARK = /<remark>([^]*?)<\/remark>/g;
/** A line of the page that Overpass sends when it is busy, or the query is wrong. */
const PAGE_ERROR = />Error<\/strong>:([^<]*)/;
/** The last cut is looked for this far from the end first. */
const TAIL_CHARACTERS = 4096;

function cutsIn(text: string): RegExpExecArray[] {
  return Array.from(text.matchAll(CUT)).filter((match) => match[1]);
}

function lastCut(text: string): number {
  const from = text.includes("<!--") ? 0 : Math.max(0, text.length - TAIL_CHARACTERS);
  const inTail = cutsIn(text.slice(from)).at(-1);
  return inTail ? from + inTail.index : cutsIn(text).at(-1)?.index ?? 0;
}

/** Makes a document of a slice for `read`, and moves any fault to its place in the file. */
function asDocument<Result>(slice: Slice, read: (xml: string) => Result): Result {
  const opening = slice.offset === 0 ? "" : OPENING;
  try {
    return read(opening + slice.text + (slice.isLast ? "" : "</osm>"));
  } catch (error) {
    if (!(error instanceof XmlFault)) throw error;
    if (slice.isLast && !/<\/osm\s*>/i.test(slice.text)) {
      throw cutShort(slice.offset + slice.text.length);
    }
    const within = error.offset < opening.length
      ? slice.text.length
      : error.offset - opening.length;
    throw new TextFault(slice.offset + within, error.reason);
  }
}

function validate(xml: string): void {
  const [fault] = markupFaults(bodyOf(xml).text);
  if (fault) throw fault;
}

function childrenOf(xml: string): readonly XmlElement[] {
  const { root, faults: [fault] } = parseXml(xml);
  if (fault) throw fault;
  return root!.children;
}

function checkRoot(start: string, file: string): void {
  const { text, rootFrom } = bodyOf(start);
  const root = /^<([\w:.-]+)/.exec(text.slice(rootFrom))?.[1] ?? "osm";
  if (root === "osm") return;
  requireNoError(PAGE_ERROR.exec(start)?.[1] ?? "", file);
  throw new ImportError(
    msg("{file} holds <{root}>: {expected}", { file, root, expected: EXPECTED }),
  );
}

async function* slicesOf(file: string, text: TextReader): AsyncGenerator<Slice> {
  let held = "";
  let offset = 0;
  for await (const piece of text()) {
    if (offset === 0 && held === "") checkRoot(piece, file);
    held += piece;
    const cut = lastCut(held);
    if (cut > 0) yield { text: held.slice(0, cut), offset, isLast: false };
    held = held.slice(cut);
    offset += cut;
    if (held.length <= LIMITS.xmlFileBytes) continue;
    const limit = megabytes(LIMITS.xmlFileBytes);
    throw new TextFault(offset, msg("This element is longer than the limit of {limit}", { limit }));
  }
  yield { text: held, offset, isLast: true };
}

/** Judges an element by its text, and tells the sieve where a node is. */
function passes(type: ElementType, text: string, sieve: Sieve): boolean {
  const { keys, hasId, hasNode, place } = sieve;
  const id = hasId || place ? Number(ID.exec(text)?.[1]) : 0;
  if (type === "node" && place) {
    const lat = Number(LAT.exec(text)?.[1]);
    const lon = Number(LON.exec(text)?.[1]);
    if (Math.abs(lat) <= 90 && Math.abs(lon) <= 180) place(id, lat, lon);
  }
  const hasKey = (): boolean =>
    text.includes("<tag") && text.matchAll(KEY).some((match) => keys!.has(match[1]!));
  if (!hasId?.(type, id) && !(keys && hasKey())) return false;
  return type !== "way" || !hasNode || LAT.test(text) ||
    text.matchAll(REF).some((match) => hasNode(Number(match[1])));
}

function sift({ text, offset, isLast }: Slice, sieve: Sieve): Set<ElementType> {
  const held = new Set<ElementType>();
  const read = (from: number, to: number): void => {
    const isEnd = isLast && to === text.length;
    const run = { text: text.slice(from, to), offset: offset + from, isLast: isEnd };
    for (const child of asDocument(run, childrenOf)) {
      const element = fromXml(child, run.offset + child.offset - OPENING.length);
      if (element) sieve.visit?.(element);
    }
  };
  const cuts = cutsIn(text);
  let runFrom: number | undefined;
  for (const [count, { 1: name, index }] of cuts.entries()) {
    const type = name as ElementType;
    held.add(type);
    const isAskedFor = sieve.types.includes(type) &&
      passes(type, text.slice(index, cuts[count + 1]?.index), sieve);
    if (isAskedFor) runFrom ??= index;
    else if (runFrom !== undefined) {
      read(runFrom, index);
      runFrom = undefined;
    }
  }
  if (runFrom !== undefined) read(runFrom, text.length);
  return held;
}

/** The first scan validates all of the file. */
export async function* xmlBlocks(file: string, text: TextReader): AsyncGenerator<FileBlock> {
  for await (const slice of slicesOf(file, text)) {
    yield {
      from: slice.offset,
      to: slice.offset + slice.text.length,
      sift(sieve, isFirstScan): Set<ElementType> {
        if (isFirstScan) {
          for (const [, remark] of slice.text.replace(COMMENT, "").matchAll(REMARK)) {
            requireNoError(remark!.replaceAll("&quot;", '"'), file);
          }
          asDocument(slice, validate);
        }
        return sift(slice, sieve);
      },
    };
  }
}
