import { type Bounds, boundsOverlap, distanceToBounds, joinBounds } from "./bounds.ts";
import type { Vector } from "./vector.ts";

interface Bounded {
  readonly bounds: Bounds;
}

/** It is halved when it is first looked into, so a tree that is searched in one place costs little. */
interface Branch<Item> extends Bounded {
  items: readonly Item[];
  low: Branch<Item> | undefined;
  high: Branch<Item> | undefined;
}

const LEAF_ITEMS = 4;

function branchOf<Item extends Bounded>(items: readonly Item[]): Branch<Item> {
  const bounds = joinBounds(items.map((item) => item.bounds));
  return { bounds, items, low: undefined, high: undefined };
}

function halve<Item extends Bounded>(branch: Branch<Item>): void {
  const { bounds, items } = branch;
  const sizes = bounds.max.map((high, axis) => high - bounds.min[axis]!);
  const axis = Math.max(0, sizes.indexOf(Math.max(...sizes)));
  const middles = items.map(({ bounds: { min, max } }) => min[axis]! + max[axis]!);
  const sorted = items.map((_, index) => index).sort((a, b) => middles[a]! - middles[b]!)
    .map((index) => items[index]!);
  const half = items.length >> 1;
  branch.items = [];
  branch.low = branchOf(sorted.slice(0, half));
  branch.high = branchOf(sorted.slice(half));
}

function gather<Item extends Bounded>(
  branch: Branch<Item>,
  accepts: (bounds: Bounds) => boolean,
  found: Item[],
): Item[] {
  if (!accepts(branch.bounds)) return found;
  if (branch.items.length > LEAF_ITEMS) halve(branch);
  const { items, low, high } = branch;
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
  if (a.items.length > LEAF_ITEMS) halve(a);
  if (b.items.length > LEAF_ITEMS) halve(b);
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
    this.#root = branchOf([...items]);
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
