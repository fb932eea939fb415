/** Whether two stretches of track, each on a path of its own, are too near for a train on each. */
import { isBackward, oppositeLeg } from "../../packs/mod.ts";
import type { Layout } from "../track/layout.ts";
import type { PathSpan } from "../track/path.ts";

/** Measured forwards along its section. */
interface TakenPart {
  readonly section: number;
  readonly fromM: number;
  readonly toM: number;
}

export interface TrackTaken {
  readonly parts: readonly TakenPart[];
  /** The arms of junctions on which it is not clear of the others. */
  readonly arms: readonly number[];
}

export function trackTaken(
  { junctionAtEnd, clearancesM }: Layout,
  { path: { legs, startsM }, frontM, rearM }: PathSpan,
): TrackTaken {
  const parts: TakenPart[] = [];
  const arms: number[] = [];
  legs.forEach((leg, index) => {
    const fromStartM = Math.max(0, rearM - startsM[index]!);
    const fromEndM = Math.max(0, startsM[index + 1]! - frontM);
    const lengthM = startsM[index + 1]! - startsM[index]!;
    if (fromStartM + fromEndM >= lengthM) return;
    const backward = isBackward(leg);
    parts.push({
      section: leg >> 1,
      fromM: backward ? fromEndM : fromStartM,
      toM: lengthM - (backward ? fromStartM : fromEndM),
    });
    const back = oppositeLeg(leg);
    if (junctionAtEnd[leg]! >= 0 && fromEndM < clearancesM[leg]!) arms.push(leg);
    if (junctionAtEnd[back]! >= 0 && fromStartM < clearancesM[back]!) arms.push(back);
  });
  return { parts, arms };
}

export function isClashing(
  { fouls, junctionAtEnd, track: { onward } }: Layout,
  one: TrackTaken,
  other: TrackTaken,
): boolean {
  const touches = (own: TakenPart, theirs: TakenPart): boolean =>
    own.section === theirs.section
      ? own.fromM < theirs.toM && theirs.fromM < own.toM
      : fouls.get(own.section)?.includes(theirs.section) ?? false;
  // Two arms that lead into each other are one line, on which trains only touch end to end.
  const converges = (own: number, theirs: number): boolean =>
    own !== theirs && junctionAtEnd[own] === junctionAtEnd[theirs] &&
    !onward[own]!.some((leg) => oppositeLeg(leg) === theirs);
  return one.parts.some((own) => other.parts.some((theirs) => touches(own, theirs))) ||
    one.arms.some((own) => other.arms.some((theirs) => converges(own, theirs)));
}
