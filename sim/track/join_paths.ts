/** How two things that stand end to end lie on each other's paths. */
import { oppositeLeg } from "../../packs/mod.ts";
import { legIndexAt, type Path, type PathSpan } from "./path.ts";
import { TOUCHING_M } from "./path_sweep.ts";

/** Towards a span's front (1), or its rear (−1). */
export type End = 1 | -1;

export interface EndsMet {
  /** Which end of each it is that meets the other. They face the same way if these differ. */
  readonly ownEnd: End;
  readonly otherEnd: End;
  readonly gapM: number;
}

function endM({ frontM, rearM }: PathSpan, end: End): number {
  return end > 0 ? frontM : rearM;
}

/** The index of the leg that one end of a span stands on. */
function endIndex(span: PathSpan, end: End): number {
  return legIndexAt(span.path, endM(span, end) - end * TOUCHING_M);
}

function* meetingsAlong(own: PathSpan, other: PathSpan): Generator<EndsMet> {
  for (const otherEnd of [1, -1] as const) {
    const theirs = endIndex(other, otherEnd);
    const leg = other.path.legs[theirs]!;
    const alongM = endM(other, otherEnd) - other.path.startsM[theirs]!;
    for (const [index, each] of own.path.legs.entries()) {
      if (each >> 1 !== leg >> 1) continue;
      const { startsM } = own.path;
      const atM = each === leg ? startsM[index]! + alongM : startsM[index + 1]! - alongM;
      const ownEnd = (each === leg ? -otherEnd : otherEnd) as End;
      yield { ownEnd, otherEnd, gapM: (atM - endM(own, ownEnd)) * ownEnd };
    }
  }
}

/** The ends of two spans that are nearest each other along either's path, if those share any track. */
export function findMeeting(own: PathSpan, other: PathSpan): EndsMet | undefined {
  const seenByOther = meetingsAlong(other, own).map((meeting) => ({
    ...meeting,
    ownEnd: meeting.otherEnd,
    otherEnd: meeting.ownEnd,
  }));
  return [...meetingsAlong(own, other), ...seenByOther]
    .sort((a, b) => Math.abs(a.gapM) - Math.abs(b.gapM))[0];
}

/** A path over the legs that both stand on, measured as `own`'s is. It is the same as that on `own`'s far side. */
export function joinPaths(own: PathSpan, other: PathSpan, meeting: EndsMet): Path {
  const { ownEnd, otherEnd, gapM } = meeting;
  const last = endIndex(own, ownEnd);
  const { firstIndex, legs: ownLegs, startsM: ownStartsM } = own.path;
  const legs = ownEnd > 0 ? ownLegs.slice(0, last + 1) : ownLegs.slice(last);
  const startsM = ownEnd > 0 ? ownStartsM.slice(0, last + 2) : ownStartsM.slice(last);

  // The other's legs, outwards from where the two meet, each with how far beyond that its middle is.
  const isSameWay = ownEnd !== otherEnd;
  const outwards = other.path.legs.map((leg, index) => {
    const fromM = other.path.startsM[index]!;
    const toM = other.path.startsM[index + 1]!;
    const beyondM = gapM + (endM(other, otherEnd) - (fromM + toM) / 2) * otherEnd;
    return { leg: isSameWay ? leg : oppositeLeg(leg), lengthM: toM - fromM, beyondM };
  }).sort((a, b) => a.beyondM - b.beyondM);
  const coveredM = (startsM.at(ownEnd > 0 ? -1 : 0)! - endM(own, ownEnd)) * ownEnd;
  const farM = gapM + other.frontM - other.rearM;
  const added = outwards.filter(({ beyondM, lengthM }) =>
    beyondM > coveredM && beyondM - lengthM / 2 < farM
  );

  for (const { leg, lengthM } of added) {
    if (ownEnd > 0) {
      legs.push(leg);
      startsM.push(startsM.at(-1)! + lengthM);
    } else {
      legs.unshift(leg);
      startsM.unshift(startsM[0]! - lengthM);
    }
  }
  return { firstIndex: ownEnd > 0 ? firstIndex : firstIndex + last - added.length, legs, startsM };
}
