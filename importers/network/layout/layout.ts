/**
 * A railway in plan, track by track. A track is never split by what joins it, so a place on it holds
 * while crossovers and sidings are added. A *course* is the track that one pattern takes.
 */
import type { ImportSummary } from "../../../packs/mod.ts";
import type { Polyline } from "../maths/polyline.ts";
import type { Side } from "../survey/choices.ts";
import type { Mode, StationSite, TrackPoint, TripPattern } from "../survey/survey.ts";

/** With or against the way that a track is drawn. */
export type DirectionSign = 1 | -1;

/** Where one end of a track meets another track, or its own, in position and heading. */
export interface Junction {
  readonly track: string;
  /** In mid-track it makes a switch, and at an end a plain join. */
  readonly atM: number;
  /** Whether the two are drawn the same way there. */
  readonly direction: DirectionSign;
}

export interface PlanTrack {
  /** Unique, and the name of its rail in the pack. */
  readonly name: string;
  readonly mode: Mode;
  readonly gaugeM: number;
  readonly use: "running" | "crossover" | "siding" | "yard";
  /** Smooth enough to run on, with points about 5 m apart. */
  readonly line: Polyline<TrackPoint>;
  readonly oneWay?: DirectionSign;
  /** Where no tag gives a speed, in place of what is usual for its mode. */
  readonly topSpeedKmh?: number;
  /** An end with no junction has a buffer stop, unless a later track joins it. */
  readonly start?: Junction;
  readonly end?: Junction;
}

export interface TrackPlace {
  readonly track: string;
  readonly atM: number;
}

/** A stretch of one track. */
export interface Stretch {
  readonly track: string;
  readonly fromM: number;
  readonly toM: number;
}

/** One platform edge, with `fromM` below `toM`. Each is one object, which courses share. */
export interface PlanPlatform extends Stretch {
  readonly site: StationSite;
  /** Looking the way that the track is drawn. */
  readonly side: Side | "both";
  /** Its length is the map's, and no guess. */
  readonly isMapped: boolean;
}

export interface PlanBerth {
  readonly platform: PlanPlatform;
  /** The way that the train comes in; at a pattern's first stop, the way that it leaves. */
  readonly direction: DirectionSign;
}

export interface PatternCourse {
  /** One for each of the pattern's stops. */
  readonly berths: readonly PlanBerth[];
  /**
   * For each stop but the last, the track from the middle of its platform to the middle of the next.
   * Where `toM` is below `fromM`, the train runs against the way that the track is drawn.
   */
  readonly runs: readonly (readonly Stretch[])[];
}

export interface TrackPlan {
  /** By name. A track's junctions name only itself and those before it. */
  readonly tracks: ReadonlyMap<string, PlanTrack>;
  readonly platforms: readonly PlanPlatform[];
  /** One for each pattern of the survey. */
  readonly courses: ReadonlyMap<TripPattern, PatternCourse>;
  /** The side of a double track that trains keep to. */
  readonly keeps: Side;
  /** From the track to the line that the data gives for it. Absent if the data gives none. */
  readonly fit?: ImportSummary["fit"];
}
