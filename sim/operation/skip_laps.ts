import type { Plan } from "./planning/plan.ts";

/** A day that repeats itself is foreseen for this many laps, and then from its last. */
const LAPS_KEPT = 2;

/** Plans with the same number make the same calls with as long a train. */
export function numberPatterns(plans: readonly Plan[]): Int32Array {
  const numbers = new Map<unknown, number>();
  const numberOf = (thing: unknown): number =>
    numbers.get(thing) ?? numbers.set(thing, numbers.size).size - 1;
  const byCourse = new Map<Plan["course"], number>();
  return Int32Array.from(plans, ({ service, stock, course }) => {
    const pattern = byCourse.get(course) ?? numberOf(JSON.stringify([
      stock.formation.lengthM,
      service.calls.map(({ stops, pass, reverse }) => [stops.map(numberOf), pass, reverse]),
    ]));
    byCourse.set(course, pattern);
    return pattern;
  });
}

/**
 * For each plan of one train's day, the latest that can stand in for it: one with the same calls,
 * whole laps later, where each lap that is skipped is just like those that are kept.
 */
export function skipLaps(
  day: readonly number[],
  patterns: Int32Array,
  isSkippable: (plan: number) => boolean,
): number[] {
  const standIns = [...day];
  const laterPlaces = new Map<number, number>();
  /** How many plans in a row, from each, are like the one a lap later. */
  let alike = 0;
  let lastLap = 0;
  for (let place = day.length - 1; place >= 0; place--) {
    const pattern = patterns[day[place]!]!;
    const isSameLap = lastLap > 0 && patterns[day[place + lastLap]!] === pattern;
    const lap = isSameLap ? lastLap : (laterPlaces.get(pattern) ?? place) - place;
    alike = lap === 0 || !isSkippable(day[place]!) ? 0 : isSameLap ? alike + 1 : 1;
    lastLap = lap;
    laterPlaces.set(pattern, place);
    if (lap > 0 && alike >= LAPS_KEPT * lap) standIns[place] = standIns[place + lap]!;
  }
  return standIns;
}
