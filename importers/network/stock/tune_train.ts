/** The least top speed and power that keep a line's timetable. */
import { type Rating, rerated, type Vehicle } from "../../../packs/mod.ts";
import type { Mode } from "../survey/survey.ts";
import type { LineNeeds } from "./line_needs.ts";
import type { LineSchedule } from "./line_schedule.ts";
import { performanceOf } from "./measure_train.ts";

export interface Tuning {
  readonly speedKmh: number;
  /** Absent if the cars are left as the kit has them. */
  readonly rating?: Rating;
}

/** Up to what the liveliest real metro cars have. */
const RATINGS: readonly Rating[] = [
  { effort: 1, power: 1, brake: 1 },
  { effort: 1.05, power: 1.15, brake: 1.15 },
  { effort: 1.1, power: 1.3, brake: 1.25 },
  { effort: 1.15, power: 1.5, brake: 1.35 },
];
const FASTEST_KMH: Readonly<Record<Mode, number>> = {
  "metro": 130,
  "light-rail": 100,
  "tram": 80,
  "rail": 160,
  "monorail": 90,
  "funicular": 40,
};
/** For a main line with no timetable and no limit tagged. */
const RAIL_KMH = 120;
const STEP_KMH = 10;
/** A train is good enough if it is no later than this, or hardly later than the best could be. */
const ON_TIME_S = 5;
const NEARLY_BEST_S = 1;

export function tuned(cars: readonly Vehicle[], { speedKmh, rating }: Tuning): readonly Vehicle[] {
  if (!rating) return cars.map((car) => ({ ...car, maxSpeedMps: speedKmh / 3.6 }));
  return cars.map((car) => rerated({ ...car, maxSpeedMps: speedKmh / 3.6 }, rating));
}

export function tuneTrain(
  cars: readonly Vehicle[],
  kitKmh: number,
  { line, taggedKmh }: LineNeeds,
  schedule: LineSchedule | undefined,
): Tuning {
  const fastestKmh = Math.max(kitKmh, FASTEST_KMH[line.mode]);
  const usualKmh = line.mode === "rail" && taggedKmh === 0 ? RAIL_KMH : 0;
  const neededKmh = Math.min(fastestKmh, Math.ceil(Math.max(taggedKmh, usualKmh) / 5) * 5);
  const slowestKmh = Math.max(kitKmh, neededKmh);
  const settled = (speedKmh: number, rating: Rating): Tuning =>
    speedKmh === kitKmh && rating === RATINGS[0] ? { speedKmh } : { speedKmh, rating };
  if (!schedule) return settled(slowestKmh, RATINGS[0]!);

  const latenessS = (speedKmh: number, rating: Rating): number =>
    schedule.latenessS(performanceOf(tuned(cars, { speedKmh, rating })));
  if (latenessS(slowestKmh, RATINGS[0]!) <= ON_TIME_S) return settled(slowestKmh, RATINGS[0]!);
  const goodS = Math.max(ON_TIME_S, latenessS(fastestKmh, RATINGS.at(-1)!) + NEARLY_BEST_S);
  const rating = RATINGS.find((rating) => latenessS(fastestKmh, rating) <= goodS)!;
  let speedKmh = slowestKmh;
  while (speedKmh < fastestKmh && latenessS(speedKmh, rating) > goodS) {
    speedKmh = Math.min(fastestKmh, speedKmh + STEP_KMH);
  }
  return settled(speedKmh, rating);
}
