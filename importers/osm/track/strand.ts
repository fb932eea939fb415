/** A *strand* is track that runs straight on through its switches, before it is cut into the layout's tracks. */
import type { DirectionSign, PlanTrack } from "../../network/layout/layout.ts";
import type { PlanPoint, Polyline } from "../../network/maths/polyline.ts";
import type { TrackPoint } from "../../network/survey/survey.ts";
import type { TrackStep } from "../graph/map_graph.ts";

export interface MapStrand extends Pick<PlanTrack, "mode"> {
  /** None in a slip, which the map has only as a node. */
  readonly steps: readonly TrackStep[];
  /** Along the rough line, to the start of each step. */
  readonly startsM: readonly number[];
  readonly rough: Polyline<TrackPoint>;
  /** A train of some pattern runs on it. */
  readonly isUsed: boolean;
  readonly stops: StrandStop[];
  start?: StrandPlace;
  end?: StrandPlace;
}

export interface StrandStop {
  readonly roughM: number;
  /** How far its platform reaches each way. */
  readonly reachM: number;
  /** Where a platform that is not mapped has no room, the side to make some on: 1 for the right. */
  readonly crampedSide?: number;
}

/** A place on the rough line of a strand, and a way to face. */
export interface StrandPlace {
  readonly strand: MapStrand;
  readonly roughM: number;
  /** Where it is the end of another strand, whether the two are drawn the same way. */
  readonly direction: DirectionSign;
}

export type StrandEnd = "start" | "end";

export const STRAND_ENDS: readonly StrandEnd[] = ["start", "end"];

/** A strand as it is built. */
export interface StrandShape {
  line: Polyline<TrackPoint>;
  /** The place on the line that stands for one on the rough line. */
  placeM(roughM: number): number;
  /** Where its ends have come to meet other strands. */
  readonly meets: { start?: PlanPoint; end?: PlanPoint };
  /** Of the curves that it meets them by. */
  tightestM: number;
}

export type StrandShapes = ReadonlyMap<MapStrand, StrandShape>;

/** The way along the host that a train goes on, when it leaves the strand by that end. */
export function toeOf(end: StrandEnd, { direction }: StrandPlace): DirectionSign {
  return end === "end" ? direction : -direction as DirectionSign;
}
