/** What it would cost a hop, and the trains that it meets, to set off at each of many times. */
import type { Hop } from "./time_course.ts";
import type { TrackDiary } from "./track_diary.ts";

/** Times are chosen from a grid of this step. */
export const STEP_S = 5;

export interface TimeGrid {
  readonly firstS: number;
  readonly size: number;
}

/** The times of setting off, from the grid's start, that would bring a hop up against one other train. */
interface Encounter {
  /** It keeps ahead of the other all the way if it goes before this, and behind it if after that. */
  aheadS: number;
  behindS: number;
  /** Before this it is first at the first cell that they share, and so stays first. */
  readonly partingS: number;
}

/** Needs of one train that are no further apart than this are one meeting with it. */
const SAME_MEETING_S = 20;
/** A train that is passed near the edge of the grid may have been met this long before. */
const MARGIN_S = 600;

function findEncounters(
  diary: TrackDiary,
  { needs }: Hop,
  { firstS, size }: TimeGrid,
  isOther: (owner: number) => boolean,
): Encounter[] {
  const byOwner = new Map<number, Encounter[]>();
  for (const need of needs) {
    const meet = (fromS: number, toS: number, owner: number): void => {
      if (!isOther(owner)) return;
      const aheadS = fromS - need.toS - firstS;
      const behindS = toS - need.fromS - firstS;
      const met = byOwner.get(owner) ?? [];
      const same = met.find((each) =>
        aheadS < each.behindS + SAME_MEETING_S && behindS > each.aheadS - SAME_MEETING_S
      );
      if (same) {
        same.aheadS = Math.min(same.aheadS, aheadS);
        same.behindS = Math.max(same.behindS, behindS);
      } else {byOwner.set(owner, [...met, {
          aheadS,
          behindS,
          partingS: fromS - need.fromS - firstS,
        }]);}
    };
    const fromS = firstS + need.fromS - MARGIN_S;
    const toS = firstS + size * STEP_S + need.toS;
    diary.forEach(need.cell, fromS, toS, meet);
    for (const cell of need.fouls) diary.forEach(cell, fromS, toS, meet);
  }
  return [...byOwner.values()].flat();
}

/** For each step: the longest that the hop's train, or another, would be kept waiting. None overtakes. */
export function findClashesS(
  diary: TrackDiary,
  hop: Hop,
  grid: TimeGrid,
  isOther: (owner: number) => boolean,
): Float64Array {
  const clashesS = new Float64Array(grid.size);
  for (const { aheadS, behindS, partingS } of findEncounters(diary, hop, grid, isOther)) {
    const last = Math.min(grid.size - 1, Math.floor(behindS / STEP_S));
    for (let step = Math.max(0, Math.ceil(aheadS / STEP_S)); step <= last; step++) {
      const timeS = step * STEP_S;
      const clashS = timeS < partingS ? timeS - aheadS : behindS - timeS;
      if (clashS > clashesS[step]!) clashesS[step] = clashS;
    }
  }
  return clashesS;
}
