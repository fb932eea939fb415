/**
 * *Pegs* are the evenly spaced places on a track at which its height is worked out. The gradient changes
 * evenly from each to the next, so a long section is made of parabolas: a quadratic B-spline, whose
 * control heights are the unknowns.
 */
import { clamp } from "../../../geometry/mod.ts";
import type { Level } from "../../../packs/mod.ts";
import type { PlanPlatform, PlanTrack } from "../layout/layout.ts";
import type { LinearForm } from "../maths/bounded_squares.ts";
import type { Grading } from "./grading.ts";

export interface Peg {
  readonly atM: number;
  readonly groundM: number;
  /** Where the track should be, which is not always where it can be. */
  readonly level: Level;
  readonly source: "data" | "choice" | "guess";
  readonly layer: number;
  readonly isStreet: boolean;
  readonly hasWire: boolean;
  readonly grading: Grading;
  /** The one that is here, or whose stairs are. */
  readonly platform: PlanPlatform | undefined;
}

export interface PeggedTrack {
  readonly track: PlanTrack;
  readonly stepM: number;
  readonly pegs: readonly Peg[];
  /** The number of its first unknown among the network's. It has one more than it has pegs. */
  readonly first: number;
}

export interface PeggedPlace {
  readonly on: PeggedTrack;
  readonly atM: number;
}

export function pegIndex({ on, atM }: PeggedPlace): number {
  return clamp(Math.round(atM / on.stepM), 0, on.pegs.length - 1);
}

export function pegAt(place: PeggedPlace): Peg {
  return place.on.pegs[pegIndex(place)]!;
}

function formAt({ on, atM }: PeggedPlace, factorsAt: (share: number) => number[]): LinearForm {
  const step = clamp(Math.floor(atM / on.stepM), 0, on.pegs.length - 2);
  const first = on.first + step;
  return { unknowns: [first, first + 1, first + 2], factors: factorsAt(atM / on.stepM - step) };
}

export function heightForm(place: PeggedPlace): LinearForm {
  return formAt(
    place,
    (share) => [(1 - share) ** 2 / 2, 0.5 + share * (1 - share), share ** 2 / 2],
  );
}

/** The rise over `runM` of track, which is negative against the way that it is drawn. */
export function riseForm(place: PeggedPlace, runM: number): LinearForm {
  const scale = runM / place.on.stepM;
  return formAt(
    place,
    (share) => [share - 1, 1 - 2 * share, share].map((factor) => factor * scale),
  );
}

export function heightAtM(place: PeggedPlace, controlsM: Float64Array): number {
  const { unknowns, factors } = heightForm(place);
  return unknowns.reduce((sum, unknown, term) => sum + controlsM[unknown]! * factors[term]!, 0);
}
