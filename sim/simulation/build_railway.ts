import { isFreeDrive, type Problem, Problems, type World } from "../../packs/mod.ts";
import { withDiagrams } from "../diagrams/with_diagrams.ts";
import { checkFirstStops } from "../operation/check_first_stops.ts";
import { checkShortTurns } from "../operation/regulation/check_short_turns.ts";
import { checkGappedStops } from "../operation/check_gapped_stops.ts";
import { CoursePlanner } from "../operation/planning/course_planner.ts";
import { planServices } from "../operation/planning/plan_services.ts";
import { listPlatforms } from "../passengers/demand.ts";
import { indexSignals } from "../signalling/index_signals.ts";
import { indexBufferStops } from "../track/buffer_stops.ts";
import { indexConductors } from "../track/conductors.ts";
import { indexCover } from "../track/cover.ts";
import { indexBeacons } from "../track/index_beacons.ts";
import { indexLimits } from "../track/index_limits.ts";
import { buildLayout, type Layout } from "../track/layout.ts";
import { indexStops } from "../track/stops_ahead.ts";
import { ADHESION_AT_REST } from "../train/adhesion.ts";
import { topSpeedOf } from "../train/stock.ts";
import type { Railway } from "./simulation.ts";

/** The problems are those of services that cannot be run. A world that has its diagrams may come with its layout. */
export function buildRailway(
  linked: World,
  known?: Layout,
): { railway: Railway; problems: readonly Problem[] } {
  const problems = new Problems();
  const world = withDiagrams(linked, problems);
  const layout = known ?? buildLayout(world);
  const { track } = layout;
  const buffers = indexBufferStops(track, world.buffers);
  const ground = {
    track,
    cover: indexCover(world),
    conductors: indexConductors(world),
    ambiences: world.ambiences.size > 0 ? world.ambiences : undefined,
    adhesion: ADHESION_AT_REST[world.weather],
  };
  const planner = new CoursePlanner(ground, buffers);
  const timetable = planServices(world, { ...layout, ...ground, buffers, planner }, problems);
  const { plans, stock } = timetable;
  const railway: Railway = {
    ...layout,
    ...ground,
    world,
    buffers,
    ...timetable,
    signalling: indexSignals(layout, world),
    ...indexLimits(track, world.limits, topSpeedOf({ stock })),
    isUnattended: plans.length === 1 && isFreeDrive(plans[0]!.service),
    stops: indexStops(track, world.stations),
    beacons: indexBeacons(track, world.beacons),
    platforms: listPlatforms(world.stations, plans),
    planner,
    appearances: [...plans.keys()].sort((a, b) =>
      plans[a]!.service.appearS - plans[b]!.service.appearS
    ),
  };
  checkFirstStops(railway, problems);
  checkGappedStops(railway, problems);
  checkShortTurns(railway, problems);
  return { railway, problems: problems.list() };
}
