import { lerp } from "../../../../geometry/mod.ts";
import type { PatternCourse, PlanPlatform, PlanTrack, Stretch } from "../../layout/layout.ts";
import { directionOf, joinedRuns, lengthOfM, partOfRun } from "../../layout/stretches.ts";
import { middleOfM, overlaps } from "./berths.ts";
import { drawSiding } from "./draw_siding.ts";
import { shiftLengthM } from "./switch_curves.ts";
import { STAIRS_M, type Worksite } from "./worksite.ts";

/** Between a platform's end and the curves, for a starting signal. */
const BEYOND_PLATFORM_M = STAIRS_M + 14;

function diverted(run: readonly Stretch[], along: Stretch, loop: PlanTrack): Stretch[] {
  const onLoopM = (atM: number): number =>
    lerp(0, loop.line.lengthM, Math.abs(atM - along.fromM) / lengthOfM(along));
  return joinedRuns(run.flatMap((stretch) => {
    const direction = directionOf(stretch);
    const isBeside = stretch.track === along.track && direction === directionOf(along) &&
      overlaps(stretch, along);
    if (!isBeside) return [stretch];
    const enteredM = direction * (along.fromM - stretch.fromM);
    const leftM = enteredM + lengthOfM(along);
    const { fromM, toM } = partOfRun([stretch], enteredM, leftM)[0]!;
    return [
      ...partOfRun([stretch], 0, enteredM),
      { track: loop.name, fromM: onLoopM(fromM), toM: onLoopM(toM) },
      ...partOfRun([stretch], leftM),
    ];
  }));
}

/**
 * Gives a station on a single line a second track, with a platform outside it, and sends the trains
 * of one direction over it. Says whether there was room.
 */
export function layLoop(site: Worksite, platform: PlanPlatform): boolean {
  const { track, side, site: station } = platform;
  const rightM = site.spacingM * (side === "left" ? 1 : -1);
  const direction = rightM > 0 === (site.layout.keeps === "right") ? 1 : -1;
  const reachM = lengthOfM(platform) / 2 + BEYOND_PLATFORM_M +
    shiftLengthM(site.track(track).mode, site.spacingM);
  const middleM = middleOfM(platform);
  const along = { track, fromM: middleM - direction * reachM, toM: middleM + direction * reachM };
  const isTaken = side === "both" || site.hasJunctionOn(along, STAIRS_M) ||
    site.platforms.some((other) =>
      other !== platform && other.track === track && overlaps(other, along, STAIRS_M)
    );
  const name = `${station.name} loop`;
  const drawn = !isTaken &&
    drawSiding(site, { name, along, rightM: direction * rightM, isLoop: true });
  if (!drawn) return false;
  const loop = site.add(drawn);
  const second: PlanPlatform = {
    site: station,
    track: loop.name,
    fromM: (loop.line.lengthM - lengthOfM(platform)) / 2,
    toM: (loop.line.lengthM + lengthOfM(platform)) / 2,
    side: site.layout.keeps,
    isMapped: false,
  };
  site.platforms.push(second);
  const rerouted = ({ berths, runs }: PatternCourse): PatternCourse => ({
    berths: berths.map((berth) =>
      berth.platform === platform && berth.direction === direction
        ? { platform: second, direction: 1 }
        : berth
    ),
    runs: runs.map((run) => diverted(run, along, loop)),
  });
  for (const [pattern, course] of site.courses) site.courses.set(pattern, rerouted(course));
  return true;
}
