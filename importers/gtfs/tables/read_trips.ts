import { type Message, msg } from "../../../packs/mod.ts";
import { tidyName } from "../../network/survey/names.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Feed } from "./feed.ts";
import type { Row } from "./read_table.ts";

export interface StopTime {
  readonly stop: string;
  readonly sequence: number;
  /** Both are there, or neither. */
  readonly arriveS?: number;
  readonly departS?: number;
  /** Nobody may get on or off. */
  readonly isPassing: boolean;
  /** Its row in `stop_times.txt`. */
  readonly line: number;
}

export interface FeedTrip {
  readonly id: string;
  /** That of the feed that it is in. */
  readonly prefix: string;
  readonly route: string;
  readonly service: string;
  readonly shape: string;
  readonly block: string;
  headsign: string;
  /** When each run leaves, if `frequencies.txt` repeats it. */
  departuresS?: Set<number>;
  times: StopTime[];
  /** The first thing that is wrong with its rows. */
  fault?: Message;
}

const SHORTEST_HEADWAY_S = 20;
const DAY_S = 24 * 3600;
/** Of the chosen routes, on all days together. */
const MOST_TRIPS = 1_000_000;

function refuseBeyondLimit(count: number): void {
  if (count <= MOST_TRIPS) return;
  throw new ImportError(
    msg("These routes have more than {limit:,} trips, which is the limit. Choose fewer", {
      limit: MOST_TRIPS,
    }),
  );
}

async function readFrequencies(feed: Feed, trips: ReadonlyMap<string, FeedTrip>): Promise<void> {
  const required = ["trip_id", "start_time", "end_time", "headway_secs"];
  let count = trips.size;
  await feed.readAny("frequencies.txt", { required, only: ["trip_id", trips] }, (row) => {
    const startS = row.timeS("start_time");
    const endS = row.timeS("end_time");
    const headwayS = row.number("headway_secs", SHORTEST_HEADWAY_S);
    const departuresS = trips.get(row.id("trip_id"))!.departuresS ??= new Set();
    const untilS = endS < startS ? endS + DAY_S : endS;
    for (let atS = startS; atS < untilS || atS === startS; atS += headwayS) {
      departuresS.add(Math.round(atS));
      refuseBeyondLimit(++count);
    }
  });
}

/** The trips of some routes, as yet without their times. */
export async function readTrips(feed: Feed, routes: ReadonlySet<string>): Promise<FeedTrip[]> {
  const trips = new Map<string, FeedTrip>();
  const required = ["route_id", "service_id", "trip_id"];
  await feed.read("trips.txt", { required, only: ["route_id", routes] }, (row) => {
    trips.set(row.id("trip_id"), {
      id: row.id("trip_id"),
      prefix: row.heading.prefix,
      route: row.id("route_id"),
      service: row.id("service_id"),
      shape: row.id("shape_id"),
      block: row.id("block_id"),
      headsign: tidyName(row.text("trip_headsign")),
      times: [],
    });
    refuseBeyondLimit(trips.size);
  });
  await readFrequencies(feed, trips);
  return [...trips.values()].sort((a, b) => a.id < b.id ? -1 : 1);
}

function timeIn(row: Row, column: string): number | undefined {
  return row.text(column) === "" ? undefined : row.timeS(column);
}

/** Gives each trip its times, in order. Where two have one `stop_sequence`, the earlier is first. */
export async function readStopTimes(feed: Feed, wanted: readonly FeedTrip[]): Promise<void> {
  const trips = new Map(wanted.map((trip) => [trip.id, trip]));
  const required = ["trip_id", "arrival_time", "departure_time", "stop_id", "stop_sequence"];
  const stops = new Map<string, string>();
  const signed = new Map<FeedTrip, number>();
  await feed.read("stop_times.txt", { required, only: ["trip_id", trips] }, (row) => {
    const trip = trips.get(row.id("trip_id"))!;
    try {
      const arriveS = timeIn(row, "arrival_time");
      const departS = timeIn(row, "departure_time");
      const sequence = row.number("stop_sequence");
      const stop = row.id("stop_id");
      if (!stops.has(stop)) stops.set(stop, stop);
      trip.times.push({
        stop: stops.get(stop)!,
        sequence,
        arriveS: arriveS ?? departS,
        departS: departS ?? arriveS,
        isPassing: row.text("pickup_type") === "1" && row.text("drop_off_type") === "1",
        line: row.line,
      });
      const sign = row.text("stop_headsign");
      if (sign && (trip.headsign === "" || sequence < (signed.get(trip) ?? -1))) {
        trip.headsign = tidyName(sign);
        signed.set(trip, sequence);
      }
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      trip.fault ??= error.reason;
    }
  });
  for (const { times } of wanted) {
    times.sort((a, b) => a.sequence - b.sequence || a.arriveS! - b.arriveS! || 0);
  }
}
