import type { PatternCourse, PlanBerth, PlanPlatform, Stretch } from "../../layout/layout.ts";
import type { LineTrain } from "../../layout/line_train.ts";
import { directionOf, lengthOfM } from "../../layout/stretches.ts";
import { type Heading, opposite } from "./track_graph.ts";

export function middleOfM({ fromM, toM }: Stretch): number {
  return (fromM + toM) / 2;
}

export function headingOf({ platform, direction }: PlanBerth): Heading {
  return { track: platform.track, atM: middleOfM(platform), direction };
}

export function reversedBerth({ platform, direction }: PlanBerth): PlanBerth {
  return { platform, direction: opposite(direction) };
}

export function isSameBerth(a: PlanBerth, b: PlanBerth): boolean {
  return a.platform === b.platform && a.direction === b.direction;
}

/** A train stands at the end of a platform, unless that is longer than it by more than this. */
const SPARE_PLATFORM_M = 20;

/** From the middle of a platform to the front of a train that stands there. */
export function markReachM(platform: PlanPlatform, trainM: number): number {
  const platformM = lengthOfM(platform);
  return (platformM > trainM + SPARE_PLATFORM_M ? trainM + 2 : platformM) / 2;
}

/** Whether a way that begins or ends in a berth with this stretch has no switch under the train. */
export function clearsPlatform(
  stretch: Stretch | undefined,
  { platform }: PlanBerth,
  { lengthM }: LineTrain,
): boolean {
  return stretch?.track === platform.track && lengthOfM(stretch) >= markReachM(platform, lengthM);
}

/** Where a train is when it has gone so far along a run, or at the run's end. */
export function headingAlong(run: readonly Stretch[], alongM: number): Heading {
  let leftM = alongM;
  const stretch = run.find((each) => {
    if (leftM <= lengthOfM(each)) return true;
    leftM -= lengthOfM(each);
    return false;
  });
  const last = stretch ?? run.at(-1)!;
  const direction = directionOf(last);
  return { track: last.track, atM: stretch ? last.fromM + direction * leftM : last.toM, direction };
}

/** Whether a train leaves one of a course's stops the way that it came. */
export function reversesAt({ berths, runs }: PatternCourse, stop: number): boolean {
  const { platform, direction } = berths[stop]!;
  const first = runs[stop]?.find((stretch) => lengthOfM(stretch) > 0);
  return stop > 0 && first?.track === platform.track && directionOf(first) !== direction;
}

export function overlaps(a: Stretch, b: Stretch, marginM = 0): boolean {
  return Math.min(a.fromM, a.toM) < Math.max(b.fromM, b.toM) + marginM &&
    Math.min(b.fromM, b.toM) < Math.max(a.fromM, a.toM) + marginM;
}
