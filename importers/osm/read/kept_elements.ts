import { msg } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import { ImportError } from "../../source/import_error.ts";
import { IdTable } from "./id_table.ts";
import {
  ELEMENT_TYPES,
  type ElementType,
  NONE,
  type ReadElement,
  type ReadMember,
  type Scan,
} from "./scan.ts";

/** Each takes about a kilobyte. */
const MOST_ELEMENTS = 2_000_000;

function longer<Item>(a: readonly Item[], b: readonly Item[]): readonly Item[] {
  return b.length > a.length ? b : a;
}

/** An element may be given twice: once with its tags, say, and once with its nodes. */
function merged(known: ReadElement, element: ReadElement): ReadElement {
  const areParts = known.isUnordered && element.isUnordered;
  const whole = [known, element].find(({ isUnordered, members }) => !isUnordered && members.length);
  if (areParts) (known.members as ReadMember[]).push(...element.members);
  const isOrdered = !known.isUnordered && !element.isUnordered;
  return {
    ...known,
    tags: { ...known.tags, ...element.tags },
    points: longer(known.points, element.points),
    nodes: longer(known.nodes, element.nodes),
    members: isOrdered
      ? longer(known.members, element.members)
      : (whole ?? (known.isUnordered ? known : element)).members,
    isUnordered: !isOrdered && !whole,
  };
}

function isBare({ type, nodes, points }: ReadElement): boolean {
  return type === "way" && nodes.length > points.length;
}

/** The elements that are kept of some files, and the further scans that make them whole. */
export class KeptElements {
  readonly #scan: Scan;
  readonly #kept: Record<ElementType, Map<number, ReadElement>> = {
    node: new Map(),
    way: new Map(),
    relation: new Map(),
  };
  #count = 0;

  constructor(scan: Scan) {
    this.#scan = scan;
  }

  get(type: ElementType, id: number): ReadElement | undefined {
    return this.#kept[type].get(id);
  }

  all(type: ElementType): IteratorObject<ReadElement> {
    return this.#kept[type].values();
  }

  keep(element: ReadElement): void {
    const { type, id, isUnordered, members } = element;
    const known = this.get(type, id);
    if (known) return void this.#kept[type].set(id, merged(known, element));
    this.#kept[type].set(id, isUnordered ? { ...element, members: [...members] } : element);
    if (++this.#count <= MOST_ELEMENTS) return;
    throw new ImportError(
      msg("The extract has over {limit:,} things to build: cut your city out of it", {
        limit: MOST_ELEMENTS,
      }),
    );
  }

  drop({ type, id }: ReadElement): void {
    if (this.#kept[type].delete(id)) this.#count--;
  }

  /** Fetches the members of these relations, and the rest of what was given by its tags alone. */
  async fetchMembers(relations: readonly ReadElement[]): Promise<void> {
    const lacking = {
      node: new Set<number>(),
      way: new Set<number>(),
      relation: new Set<number>(),
    };
    const members = relations.flatMap((relation) => relation.members);
    for (const { type, ref } of members) {
      if (type !== "relation" && !this.get(type, ref)) lacking[type].add(ref);
    }
    for (const { type, id, points, nodes } of [...this.all("node"), ...this.all("way")]) {
      if (points.length + nodes.length === 0) lacking[type].add(id);
    }
    const types = ELEMENT_TYPES.filter((type) => lacking[type].size > 0);
    const hasId = (type: ElementType, id: number): boolean => lacking[type].has(id);
    const visit = (element: ReadElement): void => {
      if (hasId(element.type, element.id)) this.keep(element);
    };
    if (types.length > 0) await this.#scan({ types, hasId, visit });
    for (const { type, ref: id, points } of members) {
      if (points?.length) this.keep({ type, id, tags: {}, points, nodes: NONE, members: NONE });
    }
  }

  /** Gives each way the places of its nodes. Returns the ways of which the files lack some. */
  async placeNodes(): Promise<ReadElement[]> {
    const bare = this.all("way").filter(isBare).toArray();
    if (bare.length === 0) return [];
    const ids = new IdTable();
    for (const { nodes } of bare) for (const id of nodes) ids.add(id);
    const degrees = new Float64Array(2 * ids.slotCount).fill(Number.NaN);
    await this.#scan({
      types: ["node"],
      place(id, lat, lon): void {
        const slot = ids.slotOf(id);
        if (slot < 0) return;
        degrees[2 * slot] = lat;
        degrees[2 * slot + 1] = lon;
      },
    });
    const placeOf = (id: number): LatLon => {
      const at = 2 * ids.slotOf(id);
      return { lat: degrees[at]!, lon: degrees[at + 1]! };
    };
    return bare.filter((way) => {
      const nodes = way.nodes.filter((id) => !Number.isNaN(degrees[2 * ids.slotOf(id)]));
      const placed = nodes.length < way.points.length
        ? { ...way, nodes: NONE }
        : { ...way, nodes, points: nodes.map(placeOf) };
      this.#kept.way.set(way.id, placed);
      return nodes.length < way.nodes.length;
    });
  }
}
