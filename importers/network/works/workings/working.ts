/** How a trip's train comes to it and goes from it, and the journeys that this makes. */
import type { Trip } from "../../survey/survey.ts";
import type { StopTimes } from "../trips/occupations.ts";
import { REVERSAL_S, USUAL_DWELL_S } from "../trips/time_course.ts";
import type { CourseEnd, CourseEnds } from "./course_ends.ts";
import type { EmptyMove } from "./find_shunts.ts";
import type { Journey } from "./journey.ts";
import { arrivesS, leavesS } from "./successors.ts";

export interface TripWorking {
  beginning?: CourseEnd;
  ending?: CourseEnd;
  /** The run by which its train comes out of a depot. */
  out?: EmptyMove;
  /** The trip that its train goes on to. */
  next?: Trip;
  /** The run by which its train goes to that trip, or else home. */
  onward?: EmptyMove;
}

/** Between two trips. The train waits in its siding if it has one, and else at the platform that it goes to. */
export function turningTimes({ runsS }: EmptyMove, comesS: number, goesS: number): StopTimes {
  const leftS = comesS + USUAL_DWELL_S;
  const thereS = leftS + runsS[0]!;
  if (runsS.length === 1) return { arrivalsS: [comesS, thereS], departuresS: [leftS, goesS] };
  const backS = Math.max(thereS + REVERSAL_S, goesS - USUAL_DWELL_S - runsS[1]!);
  return { arrivalsS: [comesS, thereS, backS + runsS[1]!], departuresS: [leftS, backS, goesS] };
}

export function outTimes({ runsS }: EmptyMove, trip: Trip): StopTimes {
  const thereS = leavesS(trip) - USUAL_DWELL_S;
  const leftS = thereS - runsS[0]!;
  return { arrivalsS: [leftS, thereS], departuresS: [leftS, leavesS(trip)] };
}

export function homeTimes(shunt: EmptyMove, trip: Trip): StopTimes {
  return turningTimes(shunt, arrivesS(trip), arrivesS(trip) + USUAL_DWELL_S + shunt.runsS[0]!);
}

/** In the order that their trips leave. */
export function journeysOf(
  workings: ReadonlyMap<Trip, TripWorking>,
  endsOf: (trip: Trip) => CourseEnds,
): Journey[] {
  const ofTrips = new Map<Trip | undefined, Journey>();
  const all: Journey[] = [];
  for (const [trip, working] of [...workings].sort(([a], [b]) => leavesS(b) - leavesS(a))) {
    const { pattern: { line }, arrivalsS, departuresS } = trip;
    const { beginning, ending, out, onward } = working;
    let next = ofTrips.get(working.next);
    if (onward && (next || !working.next)) {
      const times = working.next
        ? turningTimes(onward, arrivesS(trip), leavesS(working.next))
        : homeTimes(onward, trip);
      for (let run = onward.courses.length - 1; run >= 0; run--) {
        const arrivalsS = [times.departuresS[run]!, times.arrivalsS[run + 1]!];
        const departuresS = times.departuresS.slice(run, run + 2);
        all.push(next = { line, course: onward.courses[run]!, arrivalsS, departuresS, next });
      }
    }
    const course = endsOf(trip).courseBy(beginning!, ending!);
    const journey = { line, trip, course, arrivalsS, departuresS, next };
    ofTrips.set(trip, journey);
    all.push(journey);
    if (out) all.push({ line, course: out.courses[0]!, ...outTimes(out, trip), next: journey });
  }
  return all.reverse();
}
