/**
 * An order in which each rail comes after those that it starts from or ends on. It uses no
 * recursion, since a line may be a chain of thousands. Rails in a ring of needs are left out.
 */
export function layingOrder(needs: readonly (readonly number[])[]): number[] {
  const waiting = needs.map((needed) => needed.length);
  const dependants: number[][] = needs.map(() => []);
  needs.forEach((needed, rail) => needed.forEach((other) => dependants[other]!.push(rail)));

  const order = waiting.flatMap((count, rail) => count === 0 ? [rail] : []);
  for (const rail of order) {
    for (const dependant of dependants[rail]!) {
      if (--waiting[dependant]! === 0) order.push(dependant);
    }
  }
  return order;
}

/** One ring among the rails that `layingOrder` left out, each needing the next. */
export function findRing(
  needs: readonly (readonly number[])[],
  order: readonly number[],
): number[] {
  const laid = new Set(order);
  const visited = new Set<number>();
  let rail = needs.findIndex((_, index) => !laid.has(index));
  while (rail >= 0 && !visited.has(rail)) {
    visited.add(rail);
    rail = needs[rail]!.find((other) => !laid.has(other))!;
  }
  const trail = [...visited];
  return trail.slice(trail.indexOf(rail));
}
