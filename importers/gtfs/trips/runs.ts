/** A *run* is a journey at one time of day. Trips that are alike but for their service are one run. */
import { msg, quoted } from "../../../packs/mod.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { ChosenDay, DatedRun } from "../days/choose_days.ts";
import type { FeedTrip } from "../tables/read_trips.ts";
import { describeDrop } from "./drop_faulty.ts";

export interface FeedRun extends DatedRun {
  /** The first of the trips that it stands for. */
  readonly trip: FeedTrip;
  readonly block: string;
  /** It runs so much later than the trip's own times. */
  readonly laterS: number;
  readonly trips: FeedTrip[];
}

/** The same for trips that make the same calls at the same intervals. */
function journeyOf({ route, headsign, times }: FeedTrip): string {
  const firstS = times[0]!.departS!;
  const calls = times.map(({ stop, arriveS, departS }) =>
    `${stop} ${arriveS! - firstS} ${departS! - firstS}`
  );
  return [route, headsign, ...calls].join("\n");
}

/** Feeds name a train's day anew in each service. Blocks that hold the same runs get the first one's name. */
function nameBlocks(journeys: ReadonlyMap<FeedTrip, number>): Map<string, string> {
  const firsts = new Map<string, string>();
  const names = new Map<string, string>();
  for (const [block, trips] of Map.groupBy(journeys.keys(), ({ block }) => block)) {
    if (block === "" || trips.some(({ service }) => service !== trips[0]!.service)) continue;
    const key = trips.map((trip) => `${journeys.get(trip)} ${trip.times[0]!.departS}`).sort()
      .join();
    if (!firsts.has(key)) firsts.set(key, block);
    names.set(block, firsts.get(key)!);
  }
  return names;
}

/** By service. */
export function findRuns(trips: readonly FeedTrip[]): Map<string, FeedRun[]> {
  const numbers = new Map<string, number>();
  const numbered = new Map(trips.map((trip) => {
    const journey = journeyOf(trip);
    if (!numbers.has(journey)) numbers.set(journey, numbers.size);
    return [trip, numbers.get(journey)!];
  }));
  const blocks = nameBlocks(numbered);
  const journeys = new Map<string, Map<number, FeedRun>>();
  const byService = new Map<string, FeedRun[]>();
  let count = 0;
  for (const [trip, journey] of numbered) {
    const { route, service, times, departuresS } = trip;
    const firstS = times[0]!.departS!;
    const block = departuresS ? "" : blocks.get(trip.block) ?? trip.block;
    const key = `${journey} ${block}`;
    const runs = journeys.get(key) ?? new Map<number, FeedRun>();
    journeys.set(key, runs);
    if (!byService.has(service)) byService.set(service, []);
    for (const startS of departuresS ?? [firstS]) {
      const run = runs.get(startS) ??
        { index: count++, route, trip, block, laterS: startS - firstS, trips: [] };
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
