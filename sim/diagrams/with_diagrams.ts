/**
 * Works out *diagrams*, each the work of one train for a day, from a timetable and its depots. What
 * comes of it is more standing trains, more services and more links between them, so that a running
 * simulation knows nothing of depots.
 *
 * Each service is timed as a *duty*, and entered in a *diary* of the track. Duties are linked where
 * one train can work both. A train is then sent out for each that is left without one, and home from
 * each that is left with one, by an empty run that is fitted into the diary.
 */
import {
  type Consist,
  followCars,
  GUESSED_BEARINGS,
  hasError,
  hasWorkings,
  isFreeDrive,
  Problems,
  type Service,
  type World,
} from "../../packs/mod.ts";
import { allotFleet, type FleetAllotment } from "./allot_fleet.ts";
import { linkDuties } from "./link_duties.ts";
import { listDuties } from "./list_duties.ts";
import { buildNetwork } from "./network.ts";
import { settleScenarios } from "./settle_scenarios.ts";
import { CourseTimer } from "./time_course.ts";
import { TimetableDraft } from "./timetable_draft.ts";
import { TrackDiary } from "./track_diary.ts";
import { TrainKinds } from "./train_kinds.ts";
import { WayFinder } from "./way_finder.ts";
import { weighLegs } from "./weigh_legs.ts";

/** A train that cannot leave the world must stop at the end of its service. */
function stoppingAtEnd(service: Service): Service {
  const { calls } = service;
  const last = calls.at(-1)!;
  if (!last.pass) return service;
  const stops = last.stops.map((stop) => ({ ...stop, side: "none" } as const));
  return { ...service, calls: calls.with(-1, { ...last, stops, pass: false, dwellS: 0 }) };
}

function trainsOf({ needs, problems }: FleetAllotment): number {
  return hasError(problems.list()) ? Infinity : needs.reduce((sum, { count }) => sum + count, 0);
}

/** A world that has no depot, or has its diagrams already, is given back as it is; so is one that cannot be worked. */
export function withDiagrams(world: World, problems = new Problems()): World {
  if (!world.depots || world.fleetNeeds || world.services.some(isFreeDrive)) return world;
  const services = world.services.map(stoppingAtEnd);
  const network = buildNetwork(world);
  const timer = new CourseTimer(network);
  const kinds = new TrainKinds();
  const diary = new TrackDiary();
  const cars = hasWorkings(world) ? followCars(world, GUESSED_BEARINGS, new Problems()) : undefined;
  const endConsistOf = (service: Service): Consist => (cars?.endOf(service) ?? service).consist;
  const duties = listDuties(services, { network, timer, kinds, diary, endConsistOf });
  if (!duties) return world;

  const draft = new TimetableDraft(services, world.trains);
  const ways = new WayFinder(network, timer, weighLegs(network, duties));
  const context = { network, ways, kinds, diary, draft };
  const loose = linkDuties(duties, { ...context, problems });
  // A train goes to a nearer depot than its own only if that costs no train and leaves none homeless.
  const moving = allotFleet(duties, loose, context, world.depots.length > 1);
  const strict = moving.hasMoved ? allotFleet(duties, loose, context, false) : moving;
  const best = trainsOf(moving) < Infinity && trainsOf(moving) <= trainsOf(strict)
    ? moving
    : strict;
  for (const problem of best.problems.list()) problems.add(problem);
  if (hasError(problems.list())) return world;
  const { services: worked, trains } = best.draft;
  const scenarios = settleScenarios(world.scenarios, worked, problems);
  return { ...world, services: worked, trains, scenarios, fleetNeeds: best.needs };
}
