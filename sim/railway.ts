import { type Problem, Problems, type World } from "../packs/mod.ts";
import { type BufferStops, indexBufferStops } from "./track/buffer_stops.ts";
import { indexSpeedLimits, type SpeedLimits } from "./track/speed_limits.ts";
import { indexStops, type StopIndex } from "./track/stops_ahead.ts";
import type { Plan } from "./traffic/plan.ts";
import { planServices } from "./traffic/plan_services.ts";

/** All that a simulation reads and never changes: a world, indexed, with each service's way found. */
export interface Railway {
  readonly world: World;
  readonly limits: SpeedLimits;
  readonly buffers: BufferStops;
  readonly stops: StopIndex;
  readonly plans: readonly Plan[];
}

/** The problems are those of services that cannot be run. */
export function buildRailway(world: World): { railway: Railway; problems: readonly Problem[] } {
  const problems = new Problems();
  const buffers = indexBufferStops(world.track, world.buffers);
  const railway = {
    world,
    buffers,
    limits: indexSpeedLimits(world.track, world.limits),
    stops: indexStops(world.track, world.stations),
    plans: planServices(world, buffers, problems),
  };
  return { railway, problems: problems.list() };
}
