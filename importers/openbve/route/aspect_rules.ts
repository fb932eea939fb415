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

/** `list` has an aspect for each count of clear sections, from 1. A distant's own is not a block. */
function countedRules(list: readonly number[], isDistant: boolean): [number, string][] {
  return list.map((number, index) => {
    const blocks = index + (isDistant ? 0 : 1);
    const isLast = index === list.length - 1;
    if (index === 0) return [number, isLast ? "1" : "NEXT_ASPECT = 3"];
    return [number, `NEXT_ASPECT < 3 & FREE_BLOCKS ${isLast ? ">=" : "="} ${blocks}`];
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
  /** How many sections, from this one, come before one that never clears. */
  readonly clearCount: number;
}

export function aspectRules(
  { aspects: given, followsNext }: RouteSection,
  { next, clearCount }: Onward,
  speedOf: (number: number) => number,
): SectionRules {
  const isDistant = speedOf(given[0]!) > 0;
  const counted = given.slice(1, 1 + Math.min(clearCount, MOST_BLOCKS_SEEN));
  const rules = followsNext
    ? followingRules(given, next)
    : countedRules(counted.length > 0 ? counted : given, isDistant);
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
