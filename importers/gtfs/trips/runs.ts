/** A *run* is a journey at one time of day. Trips that are alike but for their service are one run. */
import { msg, quoted } from "../../../packs/mod.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { ChosenDay, DatedRun } from "../days/choose_days.ts";
import type { FeedTrip } from "../tables/read_trips.ts";
import { describeDrop } from "./drop_faulty.ts";

export interface FeedRun extends DatedRun {
  /** The first of the trips that it stands for. */
  readonly trip: FeedTrip;
  /** It runs so much later than the trip's own times. */
  readonly laterS: number;
  readonly trips: FeedTrip[];
}

/** By service. */
export function findRuns(trips: readonly FeedTrip[]): Map<string, FeedRun[]> {
  const journeys = new Map<string, Map<number, FeedRun>>();
  const byService = new Map<string, FeedRun[]>();
  let count = 0;
  for (const trip of trips) {
    const { route, shape, headsign, service, times, departuresS } = trip;
    const firstS = times[0]!.departS!;
    let key = [route, shape, headsign, departuresS ? "" : trip.block].join("\n");
    for (const { stop, arriveS, departS } of times) {
      key += `\n${stop} ${arriveS! - firstS} ${departS! - firstS}`;
    }
    const runs = journeys.get(key) ?? new Map<number, FeedRun>();
    journeys.set(key, runs);
    if (!byService.has(service)) byService.set(service, []);
    for (const startS of departuresS ?? [firstS]) {
      const run = runs.get(startS) ??
        { index: count++, route, trip, laterS: startS - firstS, trips: [] };
      runs.set(startS, run);
      run.trips.push(trip);
      byService.get(service)!.push(run);
    }
  }
  return byService;
}

/** Of trips that would run as one train on one day, all but the first. */
export function reportTwins(days: readonly ChosenDay<FeedRun>[], notes: Notes): void {
  const twins = new Map<FeedTrip, FeedTrip>();
  for (const { services, runs } of days) {
    for (const { trips } of runs) {
      if (trips.length === 1) continue;
      const [first, ...others] = trips.filter(({ service }) => services.has(service));
      for (const other of others) twins.set(other, first!);
    }
  }
  for (const [twin, { id }] of twins) {
    notes.changes.push(
      describeDrop(
        twin,
        msg("it repeats {id}, stop for stop and at the same time", { id: quoted(id) }),
      ),
    );
  }
}
