import type { Vector } from "../../../geometry/mod.ts";
import type { FIGURE_PARTS, FigurePartName } from "../body/figure_parts.ts";
import type { Physique } from "../body/skeleton.ts";

export const HABITS = ["none", "pockets", "clasp", "fold", "doze", "read", "type", "call"] as const;

/** What one does with one's hands when there is nothing to hold. To type is to read with both. */
export type Habit = typeof HABITS[number];

/** One part of a figure as it is worn. The shader of each stuff says what its colours and traits mean. */
export interface WornPart<Name extends FigurePartName = FigurePartName> {
  readonly cut: typeof FIGURE_PARTS[Name]["cuts"][number];
  /** Up to three, as amounts of light. */
  readonly colours: readonly Vector[];
  /** Up to four. */
  readonly traits?: readonly number[];
  /** How far it is moved out from the body, by what is worn under it. */
  readonly standOffM?: number;
}

export type Outfit = { readonly [Name in FigurePartName]?: WornPart<Name> };

/** How someone stands and moves. */
export interface Demeanour extends Physique {
  /** A whole number that their small movements follow from. */
  readonly seed: number;
  /** Their height, as a share of the skeleton's. */
  readonly size: number;
  /** From 0, which is young, to 1. */
  readonly age: number;
  readonly habit: Habit;
}

export interface Character extends Demeanour {
  readonly outfit: Outfit;
}
