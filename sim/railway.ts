import type { LegId, World } from "../packs/mod.ts";
import type { BufferStops } from "./track/buffer_stops.ts";
import type { Layout } from "./track/layout.ts";
import type { SpeedLimits } from "./track/speed_limits.ts";
import type { StopIndex } from "./track/stops_ahead.ts";
import type { CoursePlanner } from "./traffic/course_planner.ts";
import type { Plan } from "./traffic/plan.ts";
import type { Ground } from "./train/feel_track.ts";
import type { Platforms } from "./people/demand.ts";
import type { ScriptEngine } from "./script/script_engine.ts";

/** All that a simulation reads and never changes: a world, indexed, with each service's way found. */
export interface Railway extends Ground, Layout {
  readonly world: World;
  readonly limits: SpeedLimits;
  /** The same, lowered where a curve asks for less. The automatic driver keeps to these. */
  readonly carefulLimits: SpeedLimits;
  readonly buffers: BufferStops;
  readonly stops: StopIndex;
  /** Absent if no station has passengers. */
  readonly platforms?: Platforms;
  readonly planner: CoursePlanner;
  readonly plans: readonly Plan[];
  readonly planIndexes: ReadonlyMap<string, number>;
  /** The plans' indexes, in the order that their trains appear. */
  readonly appearances: readonly number[];
  /** Without it, the world's scripts are not run. */
  readonly engine?: ScriptEngine;
  /** In a railway that scripts have changed: the one that they began with, and which signals they hold. */
  readonly written?: Railway;
  readonly heldSignals?: readonly boolean[];
}

export function isHeldAt({ heldSignals, signalAtEnd }: Railway, leg: LegId): boolean {
  return heldSignals?.[signalAtEnd[leg]!] ?? false;
}
