import {
  distance,
  dot,
  sampleCurve,
  samplePosition,
  sampleTangent,
  scale,
  type Vector,
} from "../../../geometry/mod.ts";
import type { LaidRail } from "../railway/laid_railway.ts";
import { AT_END_M } from "./lay_rail.ts";

export interface RailEnd {
  readonly rail: LaidRail;
  readonly atM: number;
  readonly position: Vector;
  readonly outwards: Vector;
  readonly isInMidRail: boolean;
}

const TOGETHER_M = 0.01;

function endsOf(rail: LaidRail, rails: ReadonlyMap<string, LaidRail>): RailEnd[] {
  return [rail.track.start, rail.track.end].map((junction, index) => {
    const atM = index * rail.curve.lengthM;
    const sample = sampleCurve({ ...rail.curve, isRing: false }, atM);
    const other = junction && rails.get(junction.track)!;
    const otherM = other?.railM(junction!.atM) ?? 0;
    return {
      rail,
      atM,
      position: samplePosition(sample),
      outwards: scale(sampleTangent(sample), index * 2 - 1),
      isInMidRail: otherM >= AT_END_M && otherM <= other!.curve.lengthM - AT_END_M,
    };
  });
}

/** The ends from which no rail runs on. */
export function freeEnds(rails: ReadonlyMap<string, LaidRail>): RailEnd[] {
  const ends = [...rails.values()].flatMap((rail) => endsOf(rail, rails));
  const byEast = Map.groupBy(ends, ({ position }) => Math.round(position[0]));
  return ends.filter(({ position, outwards }) =>
    ![-1, 0, 1].flatMap((step) => byEast.get(Math.round(position[0]) + step) ?? []).some((other) =>
      distance(other.position, position) <= TOGETHER_M &&
      (other.isInMidRail || dot(other.outwards, outwards) < 0)
    )
  );
}
