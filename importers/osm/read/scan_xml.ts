import {
  bodyOf,
  joined,
  LIMITS,
  markupFaults,
  megabytes,
  msg,
  parseXml,
  type XmlElement,
  XmlFault,
} from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import { ImportError } from "../../source/import_error.ts";
import { type SourceFile, textOf } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { EXPECTED, keyOf, latLonOf, type OsmElement, type Scan, type Sieve } from "./extract.ts";

/** Whole elements of the root, and where they are in the file. */
interface Slice {
  readonly text: string;
  readonly offset: number;
  readonly isLast: boolean;
}

const OPENING = "<osm>";
const TYPES = ["node", "way", "relation"];
/** Where a file may be cut: before one of those, unless that is in a comment. */
const CUT = /<!--[^]*?(?:-->|$)|<(node|way|relation)(?=[\s/>])/g;
const ID = /\sid\s*=\s*["']([^"']*)/;

function cutsIn(text: string): RegExpExecArray[] {
  return Array.from(text.matchAll(CUT)).filter(([, type]) => type);
}

/** As `line:column`. The file is read again for it, since none of it was kept. */
async function positionOf(file: SourceFile, offset: number, task: Task): Promise<string> {
  let line = 1;
  let lineStart = 0;
  let start = 0;
  for await (const text of textOf(file, task)) {
    for (const { index } of text.slice(0, offset - start).matchAll(/\n|\r(?!\n|$)/g)) {
      line++;
      lineStart = start + index + 1;
    }
    if ((start += text.length) >= offset) break;
  }
  return `${line}:${offset - lineStart + 1}`;
}

/** Makes a document of a slice for `read`, and moves any fault to its place in the file. */
function asDocument<Result>(slice: Slice, read: (xml: string) => Result): Result {
  const opening = slice.offset === 0 ? "" : OPENING;
  try {
    return read(opening + slice.text + (slice.isLast ? "" : "</osm>"));
  } catch (error) {
    if (!(error instanceof XmlFault)) throw error;
    const within = error.offset < opening.length
      ? slice.text.length
      : error.offset - opening.length;
    throw new XmlFault(slice.offset + within, error.reason);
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

function pointsOf(values: Record<string, string>): LatLon[] {
  return values.lat ? latLonOf(values) : [];
}

function fromXml({ name: type, attributes, children }: XmlElement): OsmElement | undefined {
  const own = Object.fromEntries(attributes);
  if (!TYPES.includes(type) || own.action === "delete") return undefined;
  const valuesOf = (element: XmlElement): Record<string, string> =>
    Object.fromEntries(element.attributes);
  const named = (...names: string[]): XmlElement[] =>
    children.filter(({ name }) => names.includes(name));
  const tags = named("tag").map(valuesOf).map(({ k = "", v = "" }) => [k, v]);
  return {
    type,
    id: own.id ?? "",
    tags: Object.assign(Object.create(null), Object.fromEntries(tags)),
    points: [own, ...named("nd", "center").map(valuesOf)].flatMap(pointsOf),
    nodes: named("nd").map((node) => valuesOf(node).ref ?? ""),
    members: named("member").map((member) => {
      const values = valuesOf(member);
      const { type = "", ref = "", role = "" } = values;
      const points = [values, ...member.children.map(valuesOf)].flatMap(pointsOf);
      return { type, ref, role, points };
    }),
  };
}

function checkRoot(start: string, file: string): void {
  const { text, rootFrom } = bodyOf(start);
  const root = /^<([\w:.-]+)/.exec(text.slice(rootFrom))?.[1] ?? "osm";
  if (root === "osm") return;
  throw new ImportError(
    msg("{file} holds <{root}>: {expected}", { file, root, expected: EXPECTED }),
  );
}

async function* slicesOf(file: SourceFile, task: Task): AsyncGenerator<Slice> {
  let held = "";
  let offset = 0;
  for await (const piece of textOf(file, task)) {
    if (offset === 0 && held === "") checkRoot(piece, file.name);
    held += piece;
    const cut = cutsIn(held).at(-1)?.index ?? 0;
    if (cut > 0) yield { text: held.slice(0, cut), offset, isLast: false };
    held = held.slice(cut);
    offset += cut;
    if (held.length <= LIMITS.xmlFileBytes) continue;
    const limit = megabytes(LIMITS.xmlFileBytes);
    throw new XmlFault(offset, msg("This element is longer than the limit of {limit}", { limit }));
  }
  yield { text: held, offset, isLast: true };
}

/** The runs of elements in a slice that pass the sieve. */
function* sifted({ text, offset, isLast }: Slice, sieve: Sieve): Generator<Slice> {
  const cuts = cutsIn(text);
  let from: number | undefined;
  for (const [count, { 1: type, index }] of cuts.entries()) {
    const element = text.slice(index, cuts[count + 1]?.index);
    const passes = sieve instanceof RegExp
      ? sieve.test(element)
      : sieve.has(keyOf(type!, ID.exec(element)?.[1] ?? ""));
    if (passes) from ??= index;
    else if (from !== undefined) {
      yield { text: text.slice(from, index), offset: offset + from, isLast: false };
      from = undefined;
    }
  }
  if (from !== undefined) yield { text: text.slice(from), offset: offset + from, isLast };
}

/**
 * Reads OSM XML a slice at a time. The first scan validates all of it, but trees are slow to build, so
 * only what passes the sieve is parsed.
 */
export function scanXml(file: SourceFile, task: Task): Scan {
  let isValid = false;
  return async (sieve, visit) => {
    try {
      for await (const slice of slicesOf(file, task)) {
        if (!isValid) asDocument(slice, validate);
        for (const run of sifted(slice, sieve)) {
          for (const element of asDocument(run, childrenOf).map(fromXml)) {
            if (element) visit(element);
          }
        }
      }
      isValid = true;
    } catch (error) {
      if (!(error instanceof XmlFault)) throw error;
      const position = await positionOf(file, error.offset, task);
      throw new ImportError(joined([`${file.name}:${position}`, error.reason], ": "));
    }
  };
}
