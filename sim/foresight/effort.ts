/** How hard a search tries, and what it will settle for. */
export interface Effort {
  /** It gives up after this many moves that led nowhere. */
  readonly mostDeadEnds: number;
  /** It also tries the moves of trains that are in nobody's way. */
  readonly isThorough: boolean;
  /** A train that an obstacle shuts in, by every way, counts as finished. */
  readonly isForgiving: boolean;
}

/** Each is tried only if those before it find no order, either with a change or without it. */
export const EFFORTS: readonly Effort[] = [
  { mostDeadEnds: 60, isThorough: false, isForgiving: false },
  { mostDeadEnds: 60, isThorough: false, isForgiving: true },
  { mostDeadEnds: 3000, isThorough: true, isForgiving: true },
];
