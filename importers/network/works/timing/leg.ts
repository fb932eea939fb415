/** A *leg* is a train's run from one stop to the next. A *gate* is a point on it where the train can be made to wait. */
import type { PlaceId } from "./places.ts";

/** Another train can have a place so long after some event. */
export interface PlaceRelease {
  readonly place: PlaceId;
  readonly afterS: number;
}

export interface Gate {
  /** From the departure: when a train must have the gate's places, if it is not to be checked. */
  readonly needS: number;
  readonly takes: readonly PlaceId[];
  /** What is left behind before the next gate. */
  readonly frees: readonly PlaceRelease[];
  /** Gates that have the same lie at the end of the same track, where no train overtakes. */
  readonly queue: number;
  /** The next platform that the train comes to. */
  readonly toward: PlaceId | undefined;
}

/** A platform that a leg runs through or ends at, after this share of its time. */
export interface PlatformPassage {
  readonly place: PlaceId;
  readonly share: number;
}

export interface Leg {
  /** The platform that it starts from, and the others in order. */
  readonly from: PlaceId;
  readonly platforms: readonly PlatformPassage[];
  /** The least and the most that it takes. */
  readonly runS: number;
  readonly longestS: number;
  /** What is left behind as the train draws in. These are reckoned from its arrival, and may be before it. */
  readonly freesLast: readonly PlaceRelease[];
  /** The first is the departure. */
  readonly gates: readonly Gate[];
  /** What the train has as it stands at the start. */
  readonly standsOn: readonly PlaceId[];
  /** If trains come both ways to that platform: what it must have too, to be sure of getting clear. */
  readonly claims: readonly PlaceId[];
}
