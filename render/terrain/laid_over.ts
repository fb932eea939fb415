import {
  type Bounds,
  boundsOfBox,
  BoundsTree,
  boxAround,
  type Point,
  squareAbout,
} from "../../geometry/mod.ts";
import type { Footprint, Landscape } from "../../packs/mod.ts";

type Outlined = Pick<Landscape, "buildings" | "districts" | "scatters">;

interface Listed {
  readonly order: number;
  readonly bounds: Bounds;
}

/** What is further than this from a square neither stands in it nor keeps anything out of it. */
const BUILDING_REACH_M = 60;
const DISTRICT_REACH_M = 600;

const trees = new WeakMap<readonly unknown[], BoundsTree<Listed>>();

function near<Item extends { readonly outline: Footprint }>(
  items: readonly Item[],
  middle: Point,
  halfM: number,
): Item[] {
  if (!trees.has(items)) {
    const listed = items.flatMap(({ outline }, order) =>
      outline.length > 0 ? { order, bounds: boundsOfBox(boxAround(outline)) } : []
    );
    trees.set(items, new BoundsTree(listed));
  }
  return trees.get(items)!.overlapping(boundsOfBox(squareAbout(middle, halfM)))
    .sort((a, b) => a.order - b.order).map(({ order }) => items[order]!);
}

/** What may bear on a square of the map, in the order that it is written. */
export function laidOver(landscape: Outlined, middle: Point, halfM: number): Outlined {
  return {
    buildings: near(landscape.buildings, middle, halfM + BUILDING_REACH_M),
    districts: near(landscape.districts, middle, halfM + DISTRICT_REACH_M),
    scatters: near(landscape.scatters, middle, halfM),
  };
}
