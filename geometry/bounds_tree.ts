import { type Bounds, boundsOverlap, distanceToBounds, joinBounds } from "./bounds.ts";
import type { Vector } from "./vector.ts";

interface Bounded {
  readonly bounds: Bounds;
}

interface Branch<Item> extends Bounded {
  readonly items: readonly Item[];
  readonly low?: Branch<Item>;
  readonly high?: Branch<Item>;
}

const LEAF_ITEMS = 4;

function grow<Item extends Bounded>(items: Item[]): Branch<Item> {
  const bounds = joinBounds(items.map((item) => item.bounds));
  if (items.length <= LEAF_ITEMS) return { bounds, items, low: undefined, high: undefined };
  const sizes = bounds.max.map((high, axis) => high - bounds.min[axis]!);
  const axis = Math.max(0, sizes.indexOf(Math.max(...sizes)));
  const middleOf = ({ bounds: { min, max } }: Item): number => min[axis]! + max[axis]!;
  items.sort((a, b) => middleOf(a) - middleOf(b));
  const half = items.length >> 1;
  return { bounds, items: [], low: grow(items.slice(0, half)), high: grow(items.slice(half)) };
}

function gather<Item extends Bounded>(
  { bounds, items, low, high }: Branch<Item>,
  accepts: (bounds: Bounds) => boolean,
  found: Item[],
): Item[] {
  if (!accepts(bounds)) return found;
  if (low && high) return gather(low, accepts, gather(high, accepts, found));
  for (const item of items) if (accepts(item.bounds)) found.push(item);
  return found;
}

/** Each pair that overlaps, of one item under `a` and one under `b`. These may be the same branch. */
function pairUp<Item extends Bounded>(
  a: Branch<Item>,
  b: Branch<Item>,
  found: [Item, Item][],
): void {
  if (!boundsOverlap(a.bounds, b.bounds)) return;
  if (a.low && a.high) {
    // The two swap places, so that they are halved by turns.
    pairUp(a === b ? a.low : b, a.low, found);
    pairUp(a === b ? a.high : b, a.high, found);
    if (a === b) pairUp(a.low, a.high, found);
  } else if (b.low) pairUp(b, a, found);
  else {
    for (let index = 0; index < a.items.length; index++) {
      const one = a.items[index]!;
      for (let next = a === b ? index + 1 : 0; next < b.items.length; next++) {
        const other = b.items[next]!;
        if (boundsOverlap(one.bounds, other.bounds)) found.push([one, other]);
      }
    }
  }
}

/** Finds things by where they are, in a time that hardly grows with how many there are. */
export class BoundsTree<Item extends Bounded> {
  readonly #root: Branch<Item>;

  constructor(items: Iterable<Item>) {
    this.#root = grow([...items]);
  }

  /** `accepts` must hold for any box that contains one for which it holds. */
  search(accepts: (bounds: Bounds) => boolean): Item[] {
    return gather(this.#root, accepts, []);
  }

  near(point: Vector, reachM: number): Item[] {
    return this.search((bounds) => distanceToBounds(bounds, point) <= reachM);
  }

  overlapping(other: Bounds): Item[] {
    return this.search((bounds) => boundsOverlap(bounds, other));
  }

  /** Every two items whose boxes overlap, once. */
  pairs(): [Item, Item][] {
    const found: [Item, Item][] = [];
    pairUp(this.#root, this.#root, found);
    return found;
  }
}
