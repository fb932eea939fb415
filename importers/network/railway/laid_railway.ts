/** A layout with its heights, as the engine lays it. All that stands by the track is placed by this. */
import type { Curve } from "../../../geometry/mod.ts";
import type { Level } from "../../../packs/mod.ts";
import type { PlanTrack, TrackPlan } from "../layout/layout.ts";
import type { SpeedLimit } from "../layout/speed_limits.ts";
import type { PlanPoint } from "../maths/polyline.ts";

/** The land, before it is cut and filled to meet the track. */
export interface NaturalGround {
  heightAtM(point: PlanPoint): number;
}

/** In metres along the rail. */
export interface LevelSpan {
  readonly fromM: number;
  readonly toM: number;
  /** Where the rail truly is: `tunnel` has cover, and `surface` takes in cuttings and banks. */
  readonly level: Level;
}

export interface LaidRail {
  readonly track: PlanTrack;
  readonly curve: Curve;
  /** From end to end, in order. */
  readonly levels: readonly LevelSpan[];
  /** Those that the pack has, in metres of the plan. */
  readonly limits: readonly SpeedLimit[];
  /** How far along the rail a place on the track's line is. */
  railM(planM: number): number;
  planM(railM: number): number;
}

export interface LaidRailway {
  readonly layout: TrackPlan;
  /** By name. */
  readonly rails: ReadonlyMap<string, LaidRail>;
  readonly ground: NaturalGround;
}
