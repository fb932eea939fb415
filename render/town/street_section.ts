import type { FoundRow } from "./sheet_index.ts";

/** How a street's width is shared out. Distances are to the right of its line. */
export interface StreetSection {
  /** The middle of each row of parked cars. */
  readonly parkingM: readonly number[];
  /** The middle of what is left to drive on, and its width. */
  readonly middleM: number;
  readonly widthM: number;
}

const PARKING_M = 2;
const MARKED_LANE_M = 3;
/** What must be left of a street with no markings. */
const LEAST_ONE_WAY_M = 2.5;
const LEAST_TWO_WAY_M = 4.5;

export function sectionOf({ values, heightsM, sheet }: FoundRow<"streetPlan">): StreetSection {
  const { width, pavement, lanes, oneWay } = values;
  const neededM = lanes > 1 ? lanes * MARKED_LANE_M : oneWay ? LEAST_ONE_WAY_M : LEAST_TWO_WAY_M;
  const hasParking = pavement > 0 && heightsM.length === 0 && sheet.vehicles.length > 0;
  const rows = hasParking ? Math.max(0, Math.min(2, Math.floor((width - neededM) / PARKING_M))) : 0;
  return {
    parkingM: [1, -1].slice(0, rows).map((side) => (side * (width - PARKING_M)) / 2),
    middleM: rows === 1 ? -PARKING_M / 2 : 0,
    widthM: width - rows * PARKING_M,
  };
}
