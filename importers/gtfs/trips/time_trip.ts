import { lerp } from "../../../geometry/mod.ts";
import { msg, plural, quoted } from "../../../packs/mod.ts";
import type { Notes, Trip, TripPattern } from "../../network/survey/survey.ts";
import type { FeedTrip } from "../tables/read_trips.ts";
import { placeOf } from "./drop_faulty.ts";

export type TripTimes = Pick<Trip, "arrivalsS" | "departuresS">;

const DAY_S = 24 * 3600;

/** Which of the values make the longest sequence that never falls. The first is always one. */
function risingOnes(values: readonly number[]): Set<number> {
  const ends: number[] = [];
  const before: number[] = [];
  for (const [index, value] of values.entries()) {
    if (!(value >= values[0]!)) continue;
    const length = ends.findLastIndex((end) => values[end]! <= value) + 1;
    before[index] = ends[length - 1] ?? -1;
    ends[length] = index;
  }
  const kept = new Set<number>();
  for (let index = ends.at(-1)!; index >= 0; index = before[index]!) kept.add(index);
  return kept;
}

/**
 * Times that start again at midnight go on from 24:00. Those that are blank, or out of order with
 * the rest, are shared out by distance.
 */
export function timeTrip(trip: FeedTrip, { stops }: TripPattern, notes: Notes): TripTimes {
  const firstS = trip.times[0]!.arriveS!;
  const timesS: number[] = [];
  for (const { arriveS = NaN, departS = NaN } of trip.times) timesS.push(arriveS, departS);
  timesS[0] = Math.min(firstS, timesS[1]! < firstS - DAY_S / 2 ? firstS : timesS[1]!);
  for (const [index, timeS] of timesS.entries()) {
    if (timeS < firstS - DAY_S / 2) timesS[index] = timeS + DAY_S;
  }
  if (!timesS.every((timeS, index) => timeS >= (timesS[index - 1] ?? 0))) {
    const kept = [...risingOnes(timesS)].reverse();
    const atM = (index: number): number => stops[Math.floor(index / 2)]!.atM;
    const wrong = timesS.findIndex((timeS, index) => timeS >= 0 && !kept.includes(index));
    const blanks = timesS.filter(Number.isNaN).length / 2;
    for (const [place, from] of kept.entries()) {
      const to = kept[place + 1];
      for (let index = from + 1; index < (to ?? timesS.length); index++) {
        const share = to === undefined ? 0 : (atM(index) - atM(from)) / (atM(to) - atM(from) || 1);
        timesS[index] = Math.round(lerp(timesS[from]!, timesS[to ?? from]!, share));
      }
    }
    const id = quoted(trip.id);
    if (wrong >= 0) {
      notes.changes.push(
        msg("{place}: the times of the trip {id} go backwards, and are put in order", {
          place: placeOf(trip, trip.times[Math.floor(wrong / 2)]!),
          id,
        }),
      );
    }
    if (blanks > 0) {
      const times = plural(
        blanks,
        "{count:,} blank time, by distance",
        "{count:,} blank times, by distance",
      );
      notes.changes.push(msg("The trip {id} is given {times}", { id, times }));
    }
  }
  return {
    arrivalsS: timesS.filter((_, index) => index % 2 === 0),
    departuresS: timesS.filter((_, index) => index % 2 === 1),
  };
}
