import { type Problem, Problems, type World } from "../packs/mod.ts";
import type { Railway } from "./railway.ts";
import { indexBufferStops } from "./track/buffer_stops.ts";
import { indexCover } from "./track/cover.ts";
import { buildLayout } from "./track/layout.ts";
import { indexLimits } from "./track/index_limits.ts";
import { indexStops } from "./track/stops_ahead.ts";
import { CoursePlanner } from "./traffic/course_planner.ts";
import { planServices } from "./traffic/plan_services.ts";
import { checkFirstStops } from "./traffic/succession.ts";
import { ADHESION_AT_REST } from "./train/adhesion.ts";
import { listPlatforms } from "./people/demand.ts";

/** The problems are those of services that cannot be run. */
export function buildRailway(world: World): { railway: Railway; problems: readonly Problem[] } {
  const problems = new Problems();
  const layout = buildLayout(world);
  const { track } = layout;
  const buffers = indexBufferStops(track, world.buffers);
  const ground = { track, cover: indexCover(world), adhesion: ADHESION_AT_REST[world.weather] };
  const planner = new CoursePlanner(ground, buffers);
  const plans = planServices(world, ground, planner, problems);
  const railway = {
    ...layout,
    ...ground,
    world,
    buffers,
    ...indexLimits(layout, world.limits, plans),
    stops: indexStops(track, world.stations),
    platforms: listPlatforms(world.stations, plans),
    planner,
    plans,
    planIndexes: new Map(plans.map(({ service }, index) => [service.name, index])),
    appearances: [...plans.keys()].sort((a, b) =>
      plans[a]!.service.appearS - plans[b]!.service.appearS
    ),
  };
  checkFirstStops(railway, problems);
  return { railway, problems: problems.list() };
}
