/** What changes along a rail. Each list is in order of distance, and then of time. */
import type { Vector } from "../../geometry/mod.ts";
import type { Colour } from "../schema/declare.ts";
import type { Sound } from "./sound.ts";
import type { Direction, RailId } from "./track.ts";

export interface Waypoint {
  readonly atM: number;
}

/** Several at one place take turns through the day. */
export interface TimedWaypoint extends Waypoint {
  readonly timeS: number;
  readonly fadeS: number;
}

export interface Backdrop extends TimedWaypoint {
  readonly file?: string;
  readonly repeat: number;
  readonly topRad: number;
  readonly bottomRad: number;
}

export interface RouteLight extends TimedWaypoint {
  /** How white looks in each. */
  readonly shade: Colour;
  readonly sun: Colour;
  readonly sunDirection: Vector;
  readonly daylight: number;
}

export interface Fog extends Waypoint {
  /** Absent where the air is clear. */
  readonly bank?: { readonly startM: number; readonly endM: number; readonly colour: Colour };
}

export interface Brightness extends Waypoint {
  readonly value: number;
}

export interface RailSurface extends Waypoint {
  readonly grip: number;
  readonly roughnessM: number;
  readonly runSound: number;
  readonly flangeSound: number;
}

export const PLAIN_SURFACE: RailSurface = {
  atM: 0,
  grip: 1,
  roughnessM: 0,
  runSound: 0,
  flangeSound: 0,
};

export interface RailRange {
  readonly fromM: number;
  readonly toM: number;
}

export interface LineNotice extends RailRange {
  readonly direction?: Direction;
  readonly when?: string;
  readonly text?: string;
  readonly colour?: Colour;
  readonly file?: string;
  readonly isDocument: boolean;
  readonly sounds: readonly Sound[];
}

export interface Ambience {
  readonly backdrops: readonly Backdrop[];
  readonly lights: readonly RouteLight[];
  readonly fogs: readonly Fog[];
  readonly brightnesses: readonly Brightness[];
  readonly covers: readonly RailRange[];
  readonly surfaces: readonly RailSurface[];
  readonly knocks: readonly Waypoint[];
  readonly notices: readonly LineNotice[];
}

export type Ambiences = ReadonlyMap<RailId, Ambience>;

/** The pictures of their backdrops, or of their notices. */
export function ambienceFilesOf(ambiences: Ambiences, kind: "backdrops" | "notices"): string[] {
  return [...ambiences.values()].flatMap((each) => each[kind].flatMap(({ file }) => file ?? []));
}
