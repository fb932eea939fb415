import type { SourceLocation } from "../diagnostics/problems.ts";

/** A station at which a train that is more than `lateS` late turns back. */
export interface ShortTurn {
  readonly place: SourceLocation;
  readonly station: string;
  readonly lateS: number;
}

/** What may be done about late trains. */
export interface Regulation {
  readonly leastDwellS: number;
  readonly leastLayoverS: number;
  readonly brakingMps2: number;
  readonly mostHoldS: number;
  readonly keepOrderS: number;
  /** An early train coasts down to this. */
  readonly slowestMps?: number;
  readonly turns: readonly ShortTurn[];
}
