/** Gives each journey times that its train can keep among all the others, as near its own as can be. */
import { clamp } from "../../../../geometry/mod.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import type { StopTimes } from "../trips/occupations.ts";
import { TIME_STEP_S, USUAL_DWELL_S } from "../trips/time_course.ts";
import type { Journey } from "../workings/journey.ts";
import { contestedHours, hourBit } from "./contested_hours.ts";
import type { Legs } from "./legs.ts";
import type { ContestedPlaces } from "./places.ts";
import { DayRehearsal, LEAST_DWELL_S } from "./rehearsal.ts";
import type { Rehearsed } from "./rehearsed_train.ts";

export interface TimedJourney extends StopTimes {
  readonly journey: Journey;
  /** When its train is there, unless that comes from another journey. */
  readonly appearS: number;
  readonly next: Journey | undefined;
  /** For each stop: how much later than these times the train is expected, where they could not be moved so far. */
  readonly overdueS: readonly number[];
}

/** A published time stands if the train will be no further from it than this. */
const UNNOTICED_S = 7;
export const MOST_SHIFT_S = 55;
/** A train is given its platform this long before it appears there. */
const APPEARING_LEAD_S = 6;
const PATIENCE_S = { published: 240, madeUp: 1800 };

function rounded(timeS: number): number {
  return TIME_STEP_S * Math.round(timeS / TIME_STEP_S);
}

function shifted(publishedS: number, timeS: number): number {
  const shiftS = timeS - publishedS;
  if (Math.abs(shiftS) <= UNNOTICED_S) return publishedS;
  return publishedS + clamp(rounded(shiftS), -MOST_SHIFT_S, MOST_SHIFT_S);
}

function timed(
  journey: Journey,
  { appears, arrivals, departures, next }: Rehearsed,
  timesS: Float64Array,
  isPublished: boolean,
): TimedJourney {
  const settled = isPublished && journey.trip
    ? shifted
    : (_: number, timeS: number) => rounded(timeS);
  const arrivalsS: number[] = [];
  const departuresS: number[] = [];
  const overdueS: number[] = [];
  for (let stop = 0; stop <= arrivals.length; stop++) {
    const leftS = departuresS[stop - 1] ?? 0;
    const goesS = timesS[departures[stop] ?? arrivals.at(-1)!]!;
    const dueS = (stop < arrivals.length ? journey.departuresS : journey.arrivalsS)[stop]!;
    const departS = Math.max(leftS, settled(dueS, goesS));
    const comesS = stop > 0 && stop < arrivals.length ? timesS[arrivals[stop - 1]!]! : undefined;
    const arriveS = comesS === undefined
      ? departS
      : journey.arrivalsS[stop]! < dueS
      ? settled(journey.arrivalsS[stop]!, comesS)
      : Math.min(rounded(comesS), departS - LEAST_DWELL_S + 2);
    arrivalsS.push(clamp(arriveS, leftS, departS));
    departuresS.push(departS);
    overdueS.push(goesS - departS);
  }
  const readyS = appears === undefined
    ? departuresS[0]! - USUAL_DWELL_S
    : rounded(timesS[appears]! + APPEARING_LEAD_S);
  const appearS = clamp(readyS, 0, departuresS[0]!);
  return { journey, arrivalsS, departuresS, appearS, next, overdueS };
}

export function timeJourneys(
  journeys: readonly Journey[],
  { places, legs, trains, isPublished }: {
    readonly places: ContestedPlaces;
    readonly legs: Legs;
    readonly trains: LineTrains;
    readonly isPublished: boolean;
  },
): TimedJourney[] {
  const contested = contestedHours(
    new Map([...places.singleLines, ...places.twoWayPlatforms]),
    journeys,
  );
  const { precedence, records } = new DayRehearsal({
    placeCount: places.count,
    isPublished,
    patienceS: PATIENCE_S[isPublished ? "published" : "madeUp"],
    legsOf: ({ course, line }) => legs.of(course, trains.get(line)!),
    isSingleLine: (place) => places.singleLines.has(place),
    isContested: (place, timeS) => (contested.get(place)! & hourBit(timeS)) !== 0,
  }, journeys);
  const timesS = precedence.balanced();
  return journeys.map((journey) => timed(journey, records.get(journey)!, timesS, isPublished));
}
