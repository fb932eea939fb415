import { clamp } from "../../geometry/mod.ts";
import { type ConditionRule, type Message, plural, type ScaleRule } from "../../packs/mod.ts";
import type { PastCall } from "../views/view_calls.ts";
import type { MarkedRun } from "./conduct.ts";

/** How often one of a pack's own rules has counted. Its words are the pack's. */
export interface RuleCount extends Pick<ConditionRule, "label" | "advice" | "per"> {
  /** Times, or seconds. */
  readonly count: number;
  /** Below 0 for a penalty. */
  readonly points: number;
}

/** What one rule makes of a run. */
export interface Verdict {
  readonly lostPoints: number;
  /** Each is false where it does not apply. */
  readonly remarks: readonly (Message | false)[];
  /** For a mark of which nothing else is said. */
  readonly praise?: Message;
  readonly finding?: RuleCount;
}

/** All that a run is marked on. */
export interface Evidence extends MarkedRun {
  /** The calls that the player has made or missed. */
  readonly calls: readonly PastCall[];
  /** How late the train was where the player got it. */
  readonly inheritedS: number;
  readonly hasDoors: boolean;
  /** The same service, driven automatically from the same call. */
  readonly automatic?: MarkedRun;
}

export function missedCalls(count: number): Message | false {
  return count > 0 && plural(count, "missed once", "missed {count} times");
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean over some calls, of which `missed` more earn nothing. */
export function pointsLost(
  { within, worst, points }: ScaleRule,
  errors: readonly number[],
  missed: number,
): number {
  const kept = errors.map((error) => points * clamp(1 - (error - within) / (worst - within), 0, 1));
  return points - mean([...kept, ...new Array<number>(missed).fill(0)]);
}
