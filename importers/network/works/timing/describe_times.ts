/** Tells the report which of a feed's times were moved, and which will not be kept. */
import { msg, timeOfDay } from "../../../../packs/mod.ts";
import { minBy } from "../../maths/statistics.ts";
import type { Notes, Trip } from "../../survey/survey.ts";
import { MOST_SHIFT_S, type TimedJourney } from "./time_journeys.ts";

/** `check --drive` allows a train this much. */
const TOLERATED_S = 15;
const MOST_WARNINGS = 5;

/** For each stop, the greater of the shifts of its published times. */
function shiftsOfS({ arrivalsS, departuresS }: TimedJourney, trip: Trip): number[] {
  return trip.departuresS.map((departS, stop) => {
    const arrivingS = arrivalsS[stop]! - trip.arrivalsS[stop]!;
    if (stop === departuresS.length - 1) return arrivingS;
    const leavingS = departuresS[stop]! - departS;
    const hasArrival = stop > 0 && trip.arrivalsS[stop]! < departS;
    return hasArrival && Math.abs(arrivingS) > Math.abs(leavingS) ? arrivingS : leavingS;
  });
}

function signed(shiftS: number): string {
  return shiftS > 0 ? `+${shiftS}` : `${shiftS}`;
}

function describeShifts(all: readonly TimedJourney[], notes: Notes): void {
  const lines = new Set<string>();
  const moved = new Set<Trip>();
  for (const timed of all) {
    const { trip } = timed.journey;
    const shifts = !trip
      ? []
      : shiftsOfS(timed, trip).flatMap((shiftS, stop) =>
        shiftS === 0 ? [] : `${trip.pattern.stops[stop]!.site.name} ${signed(shiftS)}`
      ).join(", ");
    if (!trip || shifts.length === 0) continue;
    const values = {
      trip: trip.id,
      line: trip.pattern.line.label,
      time: timeOfDay(trip.departuresS[0]!),
      shifts: `${shifts}`,
    };
    const key = Object.values(values).join("\n");
    if (lines.has(key)) continue;
    lines.add(key);
    moved.add(trip);
    notes.changes.push(
      msg("Trip {trip} ({line}, {time}) is retimed, in seconds: {shifts}", values),
    );
  }
  if (moved.size === 0) return;
  const trips = new Set(all.flatMap(({ journey: { trip } }) => trip ?? []));
  notes.guessed.push(
    msg(
      "Trips with a time moved, by {most} s at most, where no train could keep it or two would meet: {moved:,} of {trips:,}",
      { moved: moved.size, trips: trips.size, most: MOST_SHIFT_S },
    ),
  );
}

function describeDelays(all: readonly TimedJourney[], notes: Notes): void {
  const delays = all.flatMap(({ journey: { trip, line }, overdueS }) => {
    const stop = overdueS.findIndex((lateS) => lateS > TOLERATED_S);
    if (!trip || stop < 0) return [];
    return { trip, line, site: trip.pattern.stops[stop]!.site, lateS: Math.max(...overdueS) };
  });
  const byLine = [...Map.groupBy(delays, ({ line }) => line)].sort((a, b) =>
    b[1].length - a[1].length
  );
  for (const [{ label }, late] of byLine.slice(0, MOST_WARNINGS)) {
    const [{ name }] = minBy(Map.groupBy(late, ({ site }) => site), ([, { length }]) => -length)!;
    notes.warnings.push(
      msg(
        "{line}: trips that the track or the train will make over a minute late: {count:,}, by up to {most:0} s, most from {station} on",
        {
          line: label,
          count: new Set(late.map(({ trip }) => trip)).size,
          most: MOST_SHIFT_S - minBy(late.map(({ lateS }) => -lateS), (earlyS) => earlyS)!,
          station: name,
        },
      ),
    );
  }
}

export function describeTimes(all: readonly TimedJourney[], notes: Notes): void {
  describeShifts(all, notes);
  describeDelays(all, notes);
}
