/** How hard a search tries, and what it will settle for. */
export interface Effort {
  /** It gives up after this many moves that led nowhere, and one more for each of the longest order that it has tried. */
  readonly mostDeadEnds: number;
  /** It also tries the moves of trains that are in nobody's way. */
  readonly isThorough: boolean;
  /** A train that an obstacle shuts in, by every way, counts as finished. */
  readonly isForgiving: boolean;
}

const QUICK: Effort = { mostDeadEnds: 60, isThorough: false, isForgiving: false };

/** For a train that is already on its way, which a quick search's failure must not stop. */
export const LONG: Effort = { mostDeadEnds: 3000, isThorough: true, isForgiving: false };

/** Each is tried only if those before it find no order, either with a change or without it. */
export const EFFORTS: readonly Effort[] = [
  QUICK,
  { ...QUICK, isForgiving: true },
  { ...LONG, isForgiving: true },
];
