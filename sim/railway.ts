import { type Problem, Problems, type RailId, type World } from "../packs/mod.ts";
import { type BufferStops, indexBufferStops } from "./track/buffer_stops.ts";
import { indexCover } from "./track/cover.ts";
import { curveLimits } from "./track/curve_limits.ts";
import { indexSpeedLimits, type SpeedLimits } from "./track/speed_limits.ts";
import { indexStops, type StopIndex } from "./track/stops_ahead.ts";
import type { Plan } from "./traffic/plan.ts";
import { planServices } from "./traffic/plan_services.ts";

import { ADHESION_AT_REST } from "./train/adhesion.ts";
import type { Ground } from "./train/feel_track.ts";

/** All that a simulation reads and never changes: a world, indexed, with each service's way found. */
export interface Railway extends Ground {
  readonly world: World;
  readonly limits: SpeedLimits;
  /** The same, lowered where a curve asks for less. The automatic driver keeps to these. */
  readonly carefulLimits: SpeedLimits;
  readonly buffers: BufferStops;
  readonly stops: StopIndex;
  readonly plans: readonly Plan[];
}

/** The problems are those of services that cannot be run. */
export function buildRailway(world: World): { railway: Railway; problems: readonly Problem[] } {
  const problems = new Problems();
  const { track } = world;
  const buffers = indexBufferStops(track, world.buffers);
  const ground = { track, cover: indexCover(world), adhesion: ADHESION_AT_REST[world.weather] };
  const plans = planServices(world, ground, buffers, problems);
  const limits = indexSpeedLimits(track, world.limits);
  const topMps = plans.reduce((top, { formations }) => Math.max(top, formations[0].maxSpeedMps), 0);
  const forCurves = curveLimits(
    track,
    plans.length > 0 ? track.rails.keys() as Iterable<RailId> : [],
    topMps,
  );
  const railway = {
    ...ground,
    world,
    buffers,
    limits,
    carefulLimits: forCurves.length === 0
      ? limits
      : indexSpeedLimits(track, [...world.limits, ...forCurves]),
    stops: indexStops(track, world.stations),
    plans,
  };
  return { railway, problems: problems.list() };
}
