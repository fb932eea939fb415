/** A *way* is the stops that some trips call at, with their shape. A *leg* is the track between two. */
import type { PlanPoint, Polyline } from "../../network/maths/polyline.ts";
import type { Line } from "../../network/survey/survey.ts";
import type { SitedStop } from "../stations/placed_stop.ts";

export interface FeedWay {
  readonly line: Line;
  readonly stops: readonly SitedStop[];
  readonly shape?: Polyline;
}

export interface FeedLeg {
  readonly from: SitedStop;
  readonly to: SitedStop;
  /** Whether it is the way's own shape, that carried on past its end, another's, or a guess. */
  readonly source: "own" | "extended" | "borrowed" | "guessed";
  /** Absent until it is guessed. */
  points?: readonly PlanPoint[];
  /** The train does not call at its end. */
  readonly runsOn?: boolean;
}
