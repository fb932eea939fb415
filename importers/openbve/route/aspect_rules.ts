/** BVE's numbered aspects, as the rules of a signal type. */
import { MOST_BLOCKS_SEEN } from "../../../packs/mod.ts";
import type { RouteSection } from "../line/read_sections.ts";
import type { RouteScript } from "../script/route_script.ts";

export interface AspectRule {
  readonly number: number;
  readonly means: "danger" | "caution" | "clear";
  readonly speedKmh?: number;
  readonly when?: string;
}

export interface SectionRules {
  readonly kind: "main" | "distant" | "repeater";
  readonly aspects: readonly AspectRule[];
  /** How many sections beyond it must be clear for its best aspect. */
  readonly ahead: number;
}

/** Of the standard signals' aspects, from red. Those after these have no limit. */
const STANDARD_SPEEDS_KMH = [0, 25, 55, 75];

export function aspectName(number: number): string {
  return `a${number}`;
}

export function aspectSpeeds(script: RouteScript): (number: number) => number {
  const given = script.byIndex("route.signal");
  return (number) =>
    number === 0 ? 0 : given.get(number)?.speedKmh(0) ?? STANDARD_SPEEDS_KMH[number] ?? Infinity;
}

/** BVE counts every section up to a red one, where our rules count only the blocks of main signals. */
function countedRules(
  list: readonly number[],
  onward: Onward,
  isDistant: boolean,
): [number, string][] {
  const best = list.length - 1;
  const counts = onward.counts.filter((count) => count < best);
  if (!onward.endsAtRed || counts.length < onward.counts.length) counts.push(best);
  return counts.map((count, index) => {
    const isLast = index === counts.length - 1;
    if (index === 0) return [list[count]!, isLast ? "1" : "NEXT_ASPECT = 3"];
    const blocks = Math.min(MOST_BLOCKS_SEEN, index + (isDistant ? 0 : 1));
    return [list[count]!, `NEXT_ASPECT < 3 & FREE_BLOCKS ${isLast ? ">=" : "="} ${blocks}`];
  });
}

function followingRules(list: readonly number[], next?: SectionRules): [number, string][] {
  const above = (number: number): number => list.find((each) => each > number) ?? list.at(-1)!;
  const rules = next?.aspects.map(({ number }): [number, string] => [
    above(number),
    number === 0 ? "NEXT_ASPECT = 3" : `NEXT_IS_${aspectName(number).toUpperCase()}`,
  ]) ?? [];
  return [...rules.filter(([number]) => number !== list.at(-1)), [list.at(-1)!, "1"]];
}

export interface Onward {
  /** Those of the next section that guards a block. */
  readonly next?: SectionRules;
  /** How many sections on each of the next few of those is. */
  readonly counts: readonly number[];
  /** The last of them never clears. */
  readonly endsAtRed: boolean;
}

export function aspectRules(
  { aspects: given, followsNext }: RouteSection,
  onward: Onward,
  speedOf: (number: number) => number,
): SectionRules {
  const isDistant = speedOf(given[0]!) > 0;
  const rules = followsNext
    ? followingRules(given, onward.next)
    : countedRules(given, onward, isDistant);
  const best = Math.max(...given);
  const aspects = [...Map.groupBy(rules, ([number]) => number)]
    .filter(([number]) => speedOf(number) > 0)
    .map(([number, group]): AspectRule => ({
      number,
      means: number < best ? "caution" : "clear",
      speedKmh: Number.isFinite(speedOf(number)) ? Math.max(1, speedOf(number)) : undefined,
      when: group.map(([, when]) => when).join(" | "),
    }));
  const ahead = Math.min(MOST_BLOCKS_SEEN, Math.max(2, given.length - 1));
  if (isDistant && aspects.length > 0) return { kind: "distant", aspects, ahead };
  return { kind: "main", aspects: [{ number: 0, means: "danger" }, ...aspects], ahead };
}
