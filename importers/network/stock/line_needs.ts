import type { PlanPlatform, PlanTrack, TrackPlan } from "../layout/layout.ts";
import { minBy } from "../maths/statistics.ts";
import type { CurrentCollection, Line, Survey, TripPattern } from "../survey/survey.ts";

/** What a line's track asks of its train. */
export interface LineNeeds {
  readonly line: Line;
  readonly patterns: readonly TripPattern[];
  readonly shortest: PlanPlatform;
  readonly gaugeM: number;
  /** What most of its track is tagged with, if any is. */
  readonly collection?: CurrentCollection;
  /** The highest limit that is tagged, or 0. */
  readonly taggedKmh: number;
}

const SAMPLE_M = 50;

export function platformLengthM({ fromM, toM }: PlanPlatform): number {
  return toM - fromM;
}

export function needsOf(line: Line, survey: Survey, layout: TrackPlan): LineNeeds {
  const patterns = survey.patterns.filter((pattern) => pattern.line === line);
  const courses = patterns.map((pattern) => layout.courses.get(pattern)!);
  const shortest = minBy(
    courses.flatMap(({ berths }) => berths.map(({ platform }) => platform)),
    platformLengthM,
  )!;
  const counts = new Map<CurrentCollection, number>();
  let taggedKmh = 0;
  for (const { track, fromM, toM } of courses.flatMap(({ runs }) => runs.flat())) {
    const { line: path }: PlanTrack = layout.tracks.get(track)!;
    for (let atM = Math.min(fromM, toM); atM < Math.max(fromM, toM); atM += SAMPLE_M) {
      const { collection, speedKmh = 0 } = path.at(atM);
      if (collection) counts.set(collection, (counts.get(collection) ?? 0) + 1);
      taggedKmh = Math.max(taggedKmh, speedKmh);
    }
  }
  return {
    line,
    patterns,
    shortest,
    gaugeM: layout.tracks.get(shortest.track)!.gaugeM,
    collection: minBy(counts, ([, count]) => -count)?.[0],
    taggedKmh,
  };
}
