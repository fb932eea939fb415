/**
 * What a reader of open data makes of the chosen routes, whatever the format. A *line* is a route as
 * passengers know it; a *pattern* is one way that its trains run, with its stations.
 */
import type { ImportNote, ImportRoute, Level } from "../../../packs/mod.ts";
import type { PlanPoint, Polyline } from "../maths/polyline.ts";
import type { Projection } from "../maths/projection.ts";

export type Mode = "metro" | "light-rail" | "tram" | "rail" | "monorail" | "funicular";

export type CurrentCollection = "rail" | "wire" | "none";

/** What the data says of the track from this point to the next. */
export interface TrackPoint extends PlanPoint {
  readonly level?: Level;
  /** OpenStreetMap's `layer`, or else its `level`: an order, and no depth. */
  readonly layer?: number;
  readonly speedKmh?: number;
  readonly collection?: CurrentCollection;
  /** It lies in a road. */
  readonly isStreet?: boolean;
}

/** Each is one object, which patterns share. */
export interface Line extends Omit<ImportRoute, "mode"> {
  readonly mode: Mode;
  /** Short, and unique in the survey: the names of its services and its consist begin with it. */
  readonly label: string;
  /** The time between trains, where the data gives only that. */
  readonly headwayS?: number;
}

/** A station. Each is one object, which patterns share, and its name is unique in the survey. */
export interface StationSite extends PlanPoint {
  readonly name: string;
}

export interface PatternStop {
  readonly site: StationSite;
  /** Along the pattern's path, to the middle of the platform. It never falls from stop to stop. */
  readonly atM: number;
  /** Trains leave the way that they came, and the path doubles back here. */
  readonly reverses?: boolean;
}

export interface TripPattern {
  readonly line: Line;
  readonly stops: readonly PatternStop[];
  /** In the direction of travel. It may be the middle of the railway, and not one track of it. */
  readonly path: Polyline<TrackPoint>;
  /** The data has no track, and the path is only a curve through the stations. */
  readonly isGuessed: boolean;
}

/** The dates on which the same trips run. */
export interface ServiceDay {
  /** Unique, and fit for a menu, as `Weekdays` or `2026-12-25`. */
  readonly name: string;
  /** In days from 1970, in order. */
  readonly dates: readonly number[];
}

export interface Trip {
  /** The data's own, for the report. */
  readonly id: string;
  readonly pattern: TripPattern;
  readonly days: readonly ServiceDay[];
  /** What its signs say, where the data does. */
  readonly headsign?: string;
  readonly block?: string;
  /** For each of the pattern's stops, from the start of its day. They never fall. */
  readonly arrivalsS: readonly number[];
  readonly departuresS: readonly number[];
}

export interface FeedTimetable {
  /** The first is the one that is played unless another is chosen. */
  readonly days: readonly ServiceDay[];
  readonly trips: readonly Trip[];
}

/** Sentences for the report. */
export interface Notes {
  readonly taken: ImportNote[];
  readonly guessed: ImportNote[];
  readonly warnings: ImportNote[];
  /** One for each station, trip or time that was dropped, moved or changed. */
  readonly changes: ImportNote[];
}

export interface Credit {
  readonly author: string;
  readonly license: string;
  /** The sentence that the data's makers ask for. */
  readonly attribution: string;
}

export interface Survey {
  /** The network's name, or the line's if there is only one. */
  readonly title: string;
  readonly lines: readonly Line[];
  readonly stations: readonly StationSite[];
  /** Pairs of stations between which passengers walk. */
  readonly interchanges: readonly (readonly [StationSite, StationSite])[];
  readonly patterns: readonly TripPattern[];
  /** Absent where the data has none. */
  readonly timetable?: FeedTimetable;
  readonly projection: Projection;
  readonly credits: readonly Credit[];
}
