/** Turns, cuts and mends the lists of portions that coupled and divided trains are made of. */
import type { Portion } from "./train.ts";

/** The same cars, from the other end. */
export function turnedPortions(portions: readonly Portion[]): Portion[] {
  return portions.toReversed().map((portion) => ({ ...portion, isReversed: !portion.isReversed }));
}

/** The cars from index `first` up to `end`. */
export function slicePortions(portions: readonly Portion[], first: number, end: number): Portion[] {
  let ahead = 0;
  return portions.flatMap((portion) => {
    const low = Math.max(0, first - ahead);
    const high = Math.min(portion.count, end - ahead);
    ahead += portion.count;
    const from = portion.from + (portion.isReversed ? portion.count - high : low);
    return high > low ? { ...portion, from, count: high - low } : [];
  });
}

function runsOnInto(ahead: Portion, behind: Portion): boolean {
  const lower = ahead.isReversed ? behind : ahead;
  const upper = ahead.isReversed ? ahead : behind;
  return ahead.origin === behind.origin && ahead.isReversed === behind.isReversed &&
    ahead.dead === behind.dead && lower.from + lower.count === upper.from;
}

/** Cars that are together again as they were written are one portion. */
export function mergePortions(portions: readonly Portion[]): Portion[] {
  const merged: Portion[] = [];
  for (const portion of portions) {
    const ahead = merged.at(-1);
    if (ahead && runsOnInto(ahead, portion)) {
      merged[merged.length - 1] = {
        ...ahead.headcode === undefined ? ahead : portion,
        from: Math.min(ahead.from, portion.from),
        count: ahead.count + portion.count,
      };
    } else merged.push(portion);
  }
  return merged;
}

/** The same cars, no longer dead. */
export function revived({ dead: _dead, ...portion }: Portion): Portion {
  return portion;
}
