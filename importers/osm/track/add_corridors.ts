import { layCorridors } from "../../network/corridors/lay_corridors.ts";
import type { TrackPlan } from "../../network/layout/layout.ts";
import type { Brief } from "../../network/survey/brief.ts";
import { type MapItinerary, patternAlong } from "../graph/itinerary.ts";

/** Lays each pattern that has no course yet as a corridor: along the map's line, if it has an itinerary. */
export function addCorridors(
  brief: Brief,
  itineraries: readonly MapItinerary[],
  mapped: TrackPlan | undefined,
): TrackPlan {
  const { survey, choices } = brief;
  const rest = survey.patterns.filter((pattern) => !mapped?.courses.has(pattern));
  if (mapped && rest.length === 0) return mapped;
  const routed = new Map(itineraries.map(({ pattern, runs }) => [pattern, runs]));
  const standIns = new Map(rest.map((pattern) => {
    const runs = routed.get(pattern);
    const sites = pattern.stops.map(({ site }) => site);
    return [pattern, runs ? { ...pattern, ...patternAlong(pattern.line, sites, runs) } : pattern];
  }));
  const timetable = survey.timetable && {
    ...survey.timetable,
    trips: survey.timetable.trips.map((trip) => ({
      ...trip,
      pattern: standIns.get(trip.pattern) ?? trip.pattern,
    })),
  };
  const others = [...mapped?.tracks.values() ?? []];
  const laid = layCorridors(
    {
      ...brief,
      survey: { ...survey, timetable },
      choices: { ...choices, keep: mapped?.keeps ?? choices.keep },
    },
    [...standIns.values()],
    others,
  );
  const courses = rest.map((pattern) =>
    [pattern, laid.courses.get(standIns.get(pattern)!)!] as const
  );
  return {
    ...mapped ?? laid,
    tracks: new Map([...mapped?.tracks ?? [], ...laid.tracks]),
    platforms: [...mapped?.platforms ?? [], ...laid.platforms],
    courses: new Map([...mapped?.courses ?? [], ...courses]),
  };
}
