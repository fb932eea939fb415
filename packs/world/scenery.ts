import type { Curve, Profile, Transform } from "../../geometry/mod.ts";
import type { SourceLocation } from "../diagnostics/problems.ts";
import type { Material } from "./material.ts";
import type { Model } from "./model.ts";
import type { Beside } from "./spot.ts";
import type { RailStretch } from "./track.ts";

/** It thickens from nothing at one height to its `amount` at another. */
export interface Grime {
  readonly fromM: number;
  readonly toM: number;
  readonly amount: number;
}

export interface Sweep {
  readonly profile: Profile;
  readonly material?: Material;
  readonly upright: boolean;
  /** Its textures' widths lie along the rail. */
  readonly isLengthwise?: boolean;
  /** It breaks off where it would be in another track's way. */
  readonly hasGaps?: boolean;
  /** It pictures a conductor rail, and so breaks off where that does. */
  readonly isConductor?: boolean;
  /** Present if it is dressing: how far off it is drawn. */
  readonly dressingM?: number;
  readonly grimes?: readonly Grime[];
}

/** A model repeated along a rail. */
export interface RepeatedModel extends Pick<Sweep, "upright" | "hasGaps" | "isConductor"> {
  readonly model: Model;
  readonly everyM: number;
  /** From the scenery's start. */
  readonly firstM: number;
  /** In a passage, the only legs that it is on. */
  readonly only?: "stairs" | "level";
}

/** What lies beyond an end of some scenery. */
export type SceneryEnd = "portal" | "dead-end" | "inside";

/** A model at the scenery's ends, or at its stops. Linking makes an entity of each. */
export interface Fixture {
  readonly model: Model;
  readonly at: "stop" | "end" | SceneryEnd;
  readonly upright: boolean;
}

/** Where the terrain meets the track, measured from the rail. */
export interface TrackFormation {
  readonly leftM: number;
  readonly rightM: number;
  readonly heightM: number;
  readonly isBridge: boolean;
}

/** What scenery is made of, wherever it is laid. */
export interface SceneryTemplate {
  readonly sweeps: readonly Sweep[];
  readonly rows: readonly RepeatedModel[];
  readonly fixtures: readonly Fixture[];
  readonly formation?: TrackFormation;
  /** It hides the bed and the sleepers. */
  readonly isPaved?: boolean;
  /** The wall that closes its ends. */
  readonly bulkhead?: { readonly material?: Material };
  readonly enclosed: boolean;
  /** How thick the air in it is, times the usual. */
  readonly haze?: number;
}

export const EMPTY_TEMPLATE: SceneryTemplate = {
  sweeps: [],
  rows: [],
  fixtures: [],
  enclosed: false,
};

export interface Scenery extends SceneryTemplate, RailStretch {
  /** Absent if the engine laid it. */
  readonly place?: SourceLocation;
  readonly beside?: Beside;
  /** How much more of it there is before its start and after its end, round a ring or on other rails. */
  readonly beforeM?: number;
  readonly afterM?: number;
}

/** What an end of a passage's leg is: a bend into the next leg, a way in, or a wall. */
export type LegEnd = "bend" | "open" | "shut";

/** One straight length of a passage, from 0 to the length of its curve. It is on no rail. */
export interface PassageLeg extends Scenery {
  /** The middle of its floor. */
  readonly curve: Curve;
  /** Where its profiles stand at each end: plumb, and stretched across a bend. */
  readonly frames: readonly [Transform, Transform];
  readonly ends: readonly [LegEnd, LegEnd];
  /** Its passage's place among the world's. Where two coincide, the earlier stands. */
  readonly passage: number;
}

export function withModels<Whole extends SceneryTemplate>(
  template: Whole,
  change: (model: Model) => Model,
): Whole {
  return {
    ...template,
    rows: template.rows.map((row) => ({ ...row, model: change(row.model) })),
    fixtures: template.fixtures.map((fixture) => ({ ...fixture, model: change(fixture.model) })),
  };
}
