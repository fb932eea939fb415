import type { Point } from "../../geometry/mod.ts";

/** An arm follows its `travel` this far behind, so that it does not jump when it is switched. */
export const WIPER_LAG_S = 0.06;

export interface Wiper {
  /** From the middle of its pane. */
  readonly pivot: Point;
  /** From the pivot to each end of its blade. */
  readonly innerM: number;
  readonly outerM: number;
  /** Anticlockwise from up, as seen from inside. */
  readonly fromRad: number;
  readonly toRad: number;
  /** An expression for how far it is from one to the other. */
  readonly travel: string;
}

/** A pane in the x–y plane of a model, with its inner side towards +z. */
export interface Glass {
  readonly widthM: number;
  readonly heightM: number;
  readonly dirt: number;
  readonly wipers: readonly Wiper[];
}
