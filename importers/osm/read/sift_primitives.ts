/** The inner layer of a PBF, by `osmformat.proto`. The tables give its fields' numbers. */
import { PbfReader } from "pbf";
import type { LatLon } from "../../network/maths/projection.ts";
import type { Tags } from "./extract.ts";
import { ELEMENT_TYPES, type ElementType, NONE, type Sieve } from "./scan.ts";

const BLOCK = { strings: 1, group: 2, granularity: 17, latOffset: 19, lonOffset: 20 };
const GROUP = { node: 1, dense: 2, way: 3, relation: 4 };
const ELEMENT = { id: 1, keys: 2, values: 3 };
const NODE = { lat: 8, lon: 9 };
const DENSE = { ids: 1, lats: 8, lons: 9, tags: 10 };
const WAY = { nodes: 8, lats: 9, lons: 10 };
const RELATION = { roles: 8, refs: 9, types: 10 };

const TYPES_BY_FIELD: readonly (ElementType | undefined)[] = [undefined, "node", ...ELEMENT_TYPES];
const NANODEGREES = 1e9;

interface PrimitiveBlock {
  readonly strings: string[];
  /** The places of the sieve's keys among the strings. */
  readonly keys: Set<number>;
  readonly groups: Uint8Array[];
  granularity: number;
  latOffset: number;
  lonOffset: number;
}

function readBlock(bytes: Uint8Array, sieve: Sieve): PrimitiveBlock {
  const reader = new PbfReader(bytes);
  const block: PrimitiveBlock = {
    strings: [],
    keys: new Set(),
    groups: [],
    granularity: 100,
    latOffset: 0,
    lonOffset: 0,
  };
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field === BLOCK.group) block.groups.push(reader.readBytes());
    else if (field === BLOCK.granularity) block.granularity = reader.readVarint();
    else if (field === BLOCK.latOffset) block.latOffset = reader.readVarint(true);
    else if (field === BLOCK.lonOffset) block.lonOffset = reader.readVarint(true);
    else if (field === BLOCK.strings && sieve.visit) {
      const table = new PbfReader(reader.readBytes());
      while (table.nextField()) {
        const text = table.readString();
        if (sieve.keys?.has(text)) block.keys.add(block.strings.length);
        block.strings.push(text);
      }
    }
  }
  return block;
}

/** Each number is written as its difference from the last. */
function readDeltas(reader: PbfReader, values: number[]): void {
  const first = values.length;
  reader.readPackedSVarint(values);
  for (let at = Math.max(1, first); at < values.length; at++) values[at]! += values[at - 1]!;
}

function degrees(block: PrimitiveBlock, offset: number, units: number): number {
  return (offset + block.granularity * units) / NANODEGREES;
}

function pointOf(block: PrimitiveBlock, lat: number, lon: number): LatLon {
  return { lat: degrees(block, block.latOffset, lat), lon: degrees(block, block.lonOffset, lon) };
}

function isOnEarth(place: LatLon | undefined): boolean {
  return place !== undefined && Math.abs(place.lat) <= 90 && Math.abs(place.lon) <= 180;
}

function tagsOf({ strings }: PrimitiveBlock, keys: number[], values: number[]): Tags {
  const tags: Record<string, string | undefined> = {};
  for (const [index, key] of keys.entries()) tags[strings[key] ?? ""] = strings[values[index]!];
  return tags;
}

function siftDense(reader: PbfReader, end: number, block: PrimitiveBlock, sieve: Sieve): void {
  const ids: number[] = [];
  const lats: number[] = [];
  const lons: number[] = [];
  /** Keys and values by turns, with a 0 after each node's. */
  const words: number[] = [];
  for (let field = reader.nextField(end); field; field = reader.nextField(end)) {
    if (field === DENSE.ids) readDeltas(reader, ids);
    else if (field === DENSE.lats) readDeltas(reader, lats);
    else if (field === DENSE.lons) readDeltas(reader, lons);
    else if (field === DENSE.tags && sieve.visit) reader.readPackedVarint(words);
  }
  if (lats.length !== ids.length || lons.length !== ids.length) {
    throw new RangeError("its nodes and their places differ in number");
  }
  let at = 0;
  for (let index = 0; index < ids.length; index++, at++) {
    const id = ids[index]!;
    const lat = degrees(block, block.latOffset, lats[index]!);
    const lon = degrees(block, block.lonOffset, lons[index]!);
    sieve.place?.(id, lat, lon);
    if (!sieve.visit) continue;
    const first = at;
    let passes = sieve.hasId?.("node", id);
    for (; at < words.length && words[at] !== 0; at += 2) passes ||= block.keys.has(words[at]!);
    if (!passes) continue;
    const own = words.slice(first, at);
    const keys = own.filter((_, place) => place % 2 === 0);
    const tags = tagsOf(block, keys, own.filter((_, place) => place % 2 === 1));
    sieve.visit({ type: "node", id, tags, points: [{ lat, lon }], nodes: NONE, members: NONE });
  }
}

/** A look at its id and keys alone, which is all that most elements get. */
function isAskedFor(
  type: ElementType,
  reader: PbfReader,
  end: number,
  block: PrimitiveBlock,
  sieve: Sieve,
): boolean {
  for (let field = reader.nextField(end); field; field = reader.nextField(end)) {
    if (field === ELEMENT.id && sieve.hasId?.(type, reader.readVarint(true))) return true;
    if (field !== ELEMENT.keys || block.keys.size === 0) continue;
    const keysEnd = reader.readPackedEnd();
    while (reader.pos < keysEnd) if (block.keys.has(reader.readVarint())) return true;
  }
  return false;
}

function siftElement(
  type: ElementType,
  reader: PbfReader,
  end: number,
  block: PrimitiveBlock,
  sieve: Sieve,
): void {
  const start = reader.pos;
  if (type !== "node" && !isAskedFor(type, reader, end, block, sieve)) return;
  reader.pos = start;
  let id = 0;
  const keys: number[] = [];
  const values: number[] = [];
  const refs: number[] = [];
  const lats: number[] = [];
  const lons: number[] = [];
  const roles: number[] = [];
  const types: number[] = [];
  for (let field = reader.nextField(end); field; field = reader.nextField(end)) {
    if (field === ELEMENT.id) id = type === "node" ? reader.readSVarint() : reader.readVarint(true);
    else if (field === ELEMENT.keys) reader.readPackedVarint(keys);
    else if (field === ELEMENT.values) reader.readPackedVarint(values);
    else if (type === "node") {
      if (field === NODE.lat) lats.push(reader.readSVarint());
      else if (field === NODE.lon) lons.push(reader.readSVarint());
    } else if (type === "way") {
      if (field === WAY.nodes) readDeltas(reader, refs);
      else if (field === WAY.lats) readDeltas(reader, lats);
      else if (field === WAY.lons) readDeltas(reader, lons);
    } else if (field === RELATION.roles) reader.readPackedVarint(roles);
    else if (field === RELATION.refs) readDeltas(reader, refs);
    else if (field === RELATION.types) reader.readPackedVarint(types);
  }
  // A way that carries its places has one out of range for each node that the extract lacks.
  const places = lats.map((lat, index) => pointOf(block, lat, lons[index] ?? Number.NaN));
  const points = places.filter(isOnEarth);
  const nodes = points.length > 0 ? refs.filter((_, index) => isOnEarth(places[index])) : refs;
  if (type === "node" && points[0]) sieve.place?.(id, points[0].lat, points[0].lon);
  if (type === "way" && points.length === 0 && sieve.hasNode && !refs.some(sieve.hasNode)) return;
  sieve.visit?.({
    type,
    id,
    tags: tagsOf(block, keys, values),
    points,
    nodes: type === "way" ? nodes : NONE,
    members: type !== "relation" ? NONE : refs.map((ref, index) => ({
      type: ELEMENT_TYPES[types[index]!] ?? "node",
      ref,
      role: block.strings[roles[index]!] ?? "",
    })),
  });
}

/** Returns the types of all that the block holds. */
export function siftPrimitives(bytes: Uint8Array, sieve: Sieve): Set<ElementType> {
  const block = readBlock(bytes, sieve);
  const held = new Set<ElementType>();
  const mayHaveAny = block.keys.size > 0 || sieve.hasId !== undefined;
  for (const group of block.groups) {
    const reader = new PbfReader(group);
    for (let field = reader.nextField(); field; field = reader.nextField()) {
      const type = TYPES_BY_FIELD[field];
      if (!type) continue;
      held.add(type);
      // All in a group are of one type.
      if (!sieve.types.includes(type) || !(mayHaveAny || (type === "node" && sieve.place))) break;
      const end = reader.readVarint() + reader.pos;
      if (end > group.length) throw new RangeError("an element runs past its end");
      if (field === GROUP.dense) siftDense(reader, end, block, sieve);
      else siftElement(type, reader, end, block, sieve);
      reader.pos = end;
    }
  }
  return held;
}
