import type { Curve, Vector } from "../../geometry/mod.ts";
import type { SourceLocation } from "../diagnostics/problems.ts";

export type RailId = number & { readonly brand: "RailId" };

/** A section, run in one direction: twice the section's index, plus 1 if against its rail's `at`. */
export type LegId = number & { readonly brand: "LegId" };

export type Direction = "forward" | "backward";

export interface Rail {
  /** Absent if the author gave none. */
  readonly name?: string;
  readonly place: SourceLocation;
  readonly curve: Curve;
  readonly gaugeM: number;
  readonly bed: "ballast" | "slab" | "none";
  /** The engine draws nothing of it. */
  readonly isHidden?: boolean;
  readonly oneWay?: Direction;
  /** How long a switch at the end of one of its sections takes to move. */
  readonly switchTimeS: number;
  /** From one rail joint to the next; 0 if it is welded. */
  readonly jointsM: number;
  /** The points that it was drawn through, or where its pieces meet. */
  readonly points: readonly Vector[];
  /** The centres of its circular arcs. */
  readonly centres: readonly Vector[];
}

export interface RailPlace {
  readonly rail: RailId;
  readonly atM: number;
}

export interface RailStretch {
  readonly rail: RailId;
  readonly fromM: number;
  readonly toM: number;
}

/** A stretch of one rail with no join or switch inside it. */
export type Section = RailStretch;

export interface Track {
  readonly rails: readonly Rail[];
  /** Rail by rail, each in order. */
  readonly sections: readonly Section[];
  /** Where each rail's sections begin in `sections`, and one more entry for the end. */
  readonly firstSections: readonly number[];
  /** For each leg, the legs that run on from its end, straightest first. Several make a switch. */
  readonly onward: readonly (readonly LegId[])[];
}

/**
 * The most sideways acceleration, beyond what cant balances, that a line should ask of passengers.
 * It is 200 mm of cant deficiency on standard gauge; main lines seldom allow more than 150.
 */
export const COMFORTABLE_LATERAL_MPS2 = 1.3;

/** A vehicle fits a rail whose gauge is this near its own. */
export const GAUGE_TOLERANCE_M = 0.005;

export function legOf(section: number, direction: Direction): LegId {
  return (section * 2 + (direction === "backward" ? 1 : 0)) as LegId;
}

export function oppositeLeg(leg: LegId): LegId {
  return (leg ^ 1) as LegId;
}

export function isBackward(leg: LegId): boolean {
  return (leg & 1) === 1;
}

export function sectionOf(track: Pick<Track, "sections">, leg: LegId): Section {
  return track.sections[leg >> 1]!;
}

export function railLabel(rails: readonly Pick<Rail, "name">[], rail: number): string {
  return rails[rail]!.name ?? `rail ${rail + 1}`;
}

/** What is left of a stretch without some others of the same rail. Slivers are dropped. */
export function stretchesOutside<Whole extends RailStretch>(
  whole: Whole,
  taken: readonly RailStretch[],
): Whole[] {
  const left: Whole[] = [];
  let fromM = whole.fromM;
  for (
    const other of [...taken.toSorted((a, b) => a.fromM - b.fromM), {
      fromM: whole.toM,
      toM: whole.toM,
    }]
  ) {
    const toM = Math.min(whole.toM, other.fromM);
    if (toM - fromM > 0.01) left.push({ ...whole, fromM, toM });
    fromM = Math.max(fromM, other.toM);
  }
  return left;
}
