import type { LevelSpan } from "../railway/laid_railway.ts";

/** A track's long section, in metres of the plan. */
export interface LongSection {
  readonly levels: readonly LevelSpan[];
  /** Of the rail tops. */
  heightM(planM: number): number;
}
