/** Items fall into one group if they have a key in common, or are linked by others that do. */
export function linkedGroups<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<unknown>,
): Item[][] {
  const all = [...items];
  const parents = all.map((_, index) => index);
  const rootOf = (index: number): number => {
    while (parents[index] !== index) index = parents[index] = parents[parents[index]!]!;
    return index;
  };
  const holders = new Map<unknown, number>();
  all.forEach((item, index) => {
    for (const key of keysOf(item)) {
      const holder = holders.get(key);
      if (holder === undefined) holders.set(key, index);
      else parents[rootOf(index)] = rootOf(holder);
    }
  });
  return [...Map.groupBy(all, (_, index) => rootOf(index)).values()];
}
