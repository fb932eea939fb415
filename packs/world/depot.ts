/** Depots, and the diagrams that are worked out for the trains in them. */
import type { SourceLocation } from "../diagnostics/problems.ts";
import type { Direction, RailStretch } from "./track.ts";
import type { Consist } from "./train.ts";

/** Track on which one train is kept. Its stretch is where that may stand, clear of all others. */
export interface Road extends RailStretch {
  /** Its number, which is the name of its stops at the depot's station. */
  readonly name: string;
  /** The way that trains go into it. They stand at its far end. */
  readonly direction: Direction;
}

export interface DepotFleet {
  readonly place: SourceLocation;
  readonly consist: Consist;
  /** Absent if there are to be as many as are needed. */
  readonly count?: number;
}

export interface Depot {
  readonly place: SourceLocation;
  /** That of its station too. */
  readonly name: string;
  readonly roads: readonly Road[];
  /** If there are none, it takes any train that fits. */
  readonly fleets: readonly DepotFleet[];
  readonly turnRoundS: number;
}

/** How many trains of one kind the diagrams take from the depots, and when the last of them starts work. */
export interface FleetNeed {
  readonly consist: Consist;
  readonly count: number;
  readonly atS: number;
}

export function consistLengthM({ cars }: Consist): number {
  return cars.reduce((sum, { vehicle }) => sum + vehicle.lengthM, 0);
}
