import { clamp } from "../../geometry/mod.ts";

export interface Faded<Item> {
  readonly item: Item;
  /** From 0 to 1. It is 0 as an item comes among the nearest, or leaves them. */
  readonly share: number;
}

/** Those in the outer part of the reach fade out. */
const FADING_SHARE = 0.3;

/** At most `most` of those within a reach, the nearest first. */
export function nearestOf<Item>(
  items: Iterable<Item>,
  awayM: (item: Item) => number,
  most: number,
  reachM: number,
): Faded<Item>[] {
  const nearest: { item: Item; awayM: number }[] = [];
  for (const item of items) {
    const itemM = awayM(item);
    if (itemM >= (nearest[most]?.awayM ?? reachM)) continue;
    const at = nearest.findLastIndex((other) => other.awayM <= itemM) + 1;
    nearest.splice(at, 0, { item, awayM: itemM });
    nearest.length = Math.min(nearest.length, most + 1);
  }
  const edgeM = nearest[most]?.awayM ?? reachM;
  return nearest.slice(0, most).map(({ item, awayM }) => ({
    item,
    share: clamp((edgeM - awayM) / (FADING_SHARE * edgeM + 1e-6), 0, 1),
  }));
}
