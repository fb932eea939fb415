/** Finds the track and the workings that a network's timetable needs. */
import { msg } from "../../../packs/mod.ts";
import type { PatternCourse, PlanPlatform, TrackPlan } from "../layout/layout.ts";
import type { LineTrains } from "../layout/line_train.ts";
import type { Brief } from "../survey/brief.ts";
import type { Notes, ServiceDay } from "../survey/survey.ts";
import { Worksite } from "./track/worksite.ts";
import { addLoopsForMeets } from "./trips/add_loops.ts";
import { addLoopsForHeadways, tripsByHeadway } from "./trips/trips_by_headway.ts";
import type { Journey } from "./workings/journey.ts";
import { addDepots } from "./workings/add_depots.ts";
import { DepotRuns } from "./workings/depot_runs.ts";
import { placeSpareTrains, type SpareTrain } from "./workings/spare_trains.ts";
import { journeysOf } from "./workings/working.ts";
import { linkTrips } from "./workings/link_trips.ts";
import { passagesThrough, PlatformDiary } from "./workings/platform_diary.ts";
import { Successors } from "./workings/successors.ts";
import { Turnbacks } from "./workings/turnbacks.ts";
import { turnsWanted } from "./workings/turns_wanted.ts";

export interface Works {
  /** With the track that has been added. */
  readonly layout: TrackPlan;
  /** The first is the day that is played unless another is chosen. */
  readonly journeys: ReadonlyMap<ServiceDay, readonly Journey[]>;
  /** How many trips the first has. */
  readonly services: number;
  /** Every course that a pattern or a journey takes. */
  readonly courses: readonly PatternCourse[];
  /** The places where trains stop that are no platforms. */
  readonly sidings: readonly PlanPlatform[];
  readonly spares: readonly SpareTrain[];
}

/** Takes up what was laid in vain, and opens the rest to the trains that take it. */
function finishTrack(site: Worksite, courses: readonly PatternCourse[], { notes }: Brief): void {
  const stretches = courses.flatMap(({ runs }) => runs.flat());
  const used = new Set(stretches.map(({ track }) => track));
  site.open(stretches);
  const added = site.added.filter(({ use }) => use !== "yard");
  for (const { name } of added) if (!used.has(name)) site.graph.tracks.delete(name);
  const kept = Map.groupBy(added.filter(({ name }) => used.has(name)), ({ use }) => use);
  if (kept.size === 0) return;
  notes.guessed.push(
    msg(
      "Track added to work the timetable: crossovers, {crossovers}; turn-back sidings, {sidings}; passing loops, {loops}",
      {
        crossovers: kept.get("crossover")?.length ?? 0,
        sidings: kept.get("siding")?.length ?? 0,
        loops: kept.get("running")?.length ?? 0,
      },
    ),
  );
}

function describeDepots(notes: Notes, stations: readonly string[], spares: number): void {
  if (stations.length > 0) {
    notes.guessed.push(
      msg("The data has no depot, so one is built behind: {stations}", {
        stations: stations.join(", "),
      }),
    );
  }
  if (spares > 0) {
    notes.guessed.push(msg("Spare trains that stand in depots: {spares}", { spares }));
  }
}

export function planWorks(brief: Brief, layout: TrackPlan, trains: LineTrains): Works {
  const site = new Worksite(layout, brief.kit.trackSpacing);
  const { timetable: given } = brief.survey;
  if (given) addLoopsForMeets(site, given);
  else addLoopsForHeadways(brief, site, trains);
  const turnbacks = new Turnbacks(site, trains);
  const timetable = given ??
    tripsByHeadway(brief, site, trains, (from, to) => turnbacks.layoverS(from, to));
  const days = timetable.days.map((day) => {
    const trips = timetable.trips.filter(({ days }) => days.includes(day));
    return { day, trips, successors: new Successors(trips, trains) };
  });
  for (const turn of turnsWanted(days)) turnbacks.provide(turn);
  const newDepots = addDepots(site, trains, days[0]!.trips);
  const depots = new DepotRuns(site, turnbacks.traffic);
  const ends = site.courses.values().flatMap(({ berths }) => [berths[0]!, berths.at(-1)!]);
  const passages = passagesThrough(site.courses, new Set(ends.map(({ platform }) => platform)));
  const journeys = new Map(days.map((each) => {
    const diary = new PlatformDiary(each.trips, trains, passages);
    const workings = linkTrips(each, { trains, turnbacks, depots, diary });
    return [each.day, journeysOf(workings, ({ pattern }) => turnbacks.endsOf(pattern))];
  }));
  const worked = [...journeys.values()].flat().map(({ course }) => course);
  const courses = [...new Set([...site.courses.values(), ...worked])];
  finishTrack(site, courses, brief);
  const spares = placeSpareTrains(site, trains, courses);
  describeDepots(brief.notes, newDepots, spares.length);
  const sidings = [...turnbacks.sidings, ...depots.roads];
  const services = days[0]!.trips.length;
  return { layout: site.layout, journeys, services, courses, sidings, spares };
}
