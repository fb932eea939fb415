import type { LineTrains } from "../../layout/line_train.ts";
import { sum } from "../../maths/statistics.ts";
import type { Trip, TripPattern } from "../../survey/survey.ts";
import { reversedBerth } from "../track/berths.ts";
import { joinedTracks } from "../track/joined_tracks.ts";
import { layDepot } from "../track/lay_depot.ts";
import type { Worksite } from "../track/worksite.ts";
import { endOf, startOf } from "./successors.ts";

/** A railway with fewer trips a day is a shuttle, whose train stays at its platform. */
const FEWEST_TRIPS = 60;

/** Gives one depot to each railway that has no yard, behind its busiest terminus that has room. */
export function addDepots(site: Worksite, trains: LineTrains, trips: readonly Trip[]): string[] {
  const railways = joinedTracks(site.graph.tracks.values());
  const counts = Map.groupBy(trips, ({ pattern }) => pattern);
  const countOf = (pattern: TripPattern): number => counts.get(pattern)!.length;
  const byRailway = Map.groupBy(
    [...counts.keys()].sort((a, b) => countOf(b) - countOf(a)),
    (pattern) => railways.get(site.courses.get(pattern)!.berths[0]!.platform.track)!,
  );
  return [...byRailway].flatMap(([tracks, patterns]) => {
    const hasYard = tracks.values().some((track) => site.track(track).use === "yard");
    if (hasYard || sum(patterns.map(countOf)) < FEWEST_TRIPS) return [];
    const trainM = Math.max(...patterns.map(({ line }) => trains.get(line)!.lengthM));
    const served = patterns.find((leaving) => {
      const departure = reversedBerth(site.courses.get(leaving)!.berths[0]!);
      const coming = patterns.find((other) =>
        other.line === leaving.line && endOf(other) === startOf(leaving)
      );
      return coming && layDepot(site, departure, site.courses.get(coming)!.berths.at(-1)!, trainM);
    });
    return served ? startOf(served).name : [];
  });
}
