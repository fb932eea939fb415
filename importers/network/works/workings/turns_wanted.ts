import type { TripPattern } from "../../survey/survey.ts";
import type { DayOfTrips } from "./successors.ts";

/** So many trains a day end one pattern and could go on to another. */
export interface TurnWanted {
  readonly from: TripPattern;
  readonly to: TripPattern;
  readonly count: number;
}

/** The most wanted first, since track that is laid for one serves others. */
export function turnsWanted(days: readonly DayOfTrips[]): TurnWanted[] {
  const most = new Map<TripPattern, Map<TripPattern, number>>();
  for (const { trips, successors } of days) {
    for (const [from, ending] of Map.groupBy(trips, ({ pattern }) => pattern)) {
      const onward = ending.flatMap((trip) => [...successors.after(trip).take(2)]);
      const counts = most.get(from) ?? new Map<TripPattern, number>();
      most.set(from, counts);
      for (const [to, { length }] of Map.groupBy(onward, ({ pattern }) => pattern)) {
        counts.set(to, Math.max(counts.get(to) ?? 0, Math.min(length, ending.length)));
      }
    }
  }
  return [...most].flatMap(([from, counts]) =>
    [...counts].map(([to, count]) => ({ from, to, count }))
  )
    .sort((a, b) => b.count - a.count);
}
