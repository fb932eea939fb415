/** Gives each journey times that its train can keep among all the others, as near its own as can be. */
import { clamp } from "../../../../geometry/mod.ts";
import type { Course } from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { directionOf } from "../../layout/stretches.ts";
import { overlaps } from "../track/berths.ts";
import type { StopTimes } from "../trips/occupations.ts";
import { TIME_STEP_S, USUAL_DWELL_S } from "../trips/time_course.ts";
import type { Journey } from "../workings/journey.ts";
import type { Legs } from "./legs.ts";
import type { PlaceId, Places } from "./places.ts";
import { LEAST_DWELL_S, Rehearsal } from "./rehearsal.ts";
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
/** A train that is in the world has its next trip in view, so a single line is kept for it this long before. */
const FORESEEN_S = 1800;

function hourBit(timeS: number): number {
  return 1 << (Math.floor(Math.max(0, timeS) / 3600) % 32);
}

/** For each single line, a bit for each hour in which trains want it both ways. */
function contestedHours(places: Places, journeys: readonly Journey[]): Map<PlaceId, number> {
  const hours = new Map<Course, number>();
  for (const { course, departuresS, arrivalsS } of places.singleLines.size > 0 ? journeys : []) {
    let bits = hourBit(arrivalsS.at(-1)!);
    for (let timeS = departuresS[0]! - FORESEEN_S; timeS < arrivalsS.at(-1)!; timeS += 3600) {
      bits |= hourBit(timeS);
    }
    hours.set(course, (hours.get(course) ?? 0) | bits);
  }
  const uses = Map.groupBy(
    [...hours].flatMap(([{ runs }, bits]) => runs.flat().map((stretch) => ({ stretch, bits }))),
    ({ stretch }) => stretch.track,
  );
  return new Map(
    places.singleLines.entries().map(([place, line]) => {
      const contested = line.map((part) => {
        const over = uses.get(part.track)?.filter(({ stretch }) => overlaps(stretch, part)) ?? [];
        const wanted = (direction: number): number =>
          over.reduce(
            (all, { stretch, bits }) => directionOf(stretch) === direction ? all | bits : all,
            0,
          );
        return wanted(1) & wanted(-1);
      });
      return [place, contested.reduce((all, bits) => all | bits)];
    }),
  );
}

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
    readonly places: Places;
    readonly legs: Legs;
    readonly trains: LineTrains;
    readonly isPublished: boolean;
  },
): TimedJourney[] {
  const contested = contestedHours(places, journeys);
  const { precedence, records } = new Rehearsal({
    placeCount: places.count,
    isPublished,
    patienceS: PATIENCE_S[isPublished ? "published" : "madeUp"],
    legsOf: ({ course, line }) => legs.of(course, trains.get(line)!),
    isExclusive: (place, timeS) => ((contested.get(place) ?? -1) & hourBit(timeS)) !== 0,
  }, journeys);
  const timesS = precedence.balanced();
  return journeys.map((journey) => timed(journey, records.get(journey)!, timesS, isPublished));
}
