import type { PlanPoint } from "../../network/maths/polyline.ts";
import type { StationSite } from "../../network/survey/survey.ts";
import type { FeedStop } from "../tables/read_stops.ts";

export interface PlacedStop extends FeedStop, PlanPoint {
  /** Without what only tells its platform, or is in most names of the feed. */
  readonly plainName: string;
  /** The feed has it nowhere near its line, and its place is a guess. */
  readonly isAstray?: boolean;
}

/** A stop that trips call at, under its station. */
export interface SitedStop extends PlacedStop {
  readonly site: StationSite;
}
