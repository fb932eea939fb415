/** What each section of a formation has to fit. */
import { type HeightBand, roomM, sweptM } from "../site/room.ts";
import { roundedUp, spread } from "../site/runs.ts";
import {
  footwayOf,
  type Hand,
  handTowards,
  type Neighbour,
  type SiteSection,
} from "../site/site_section.ts";
import type { SharedFormation } from "./find_formations.ts";

export interface FormationSection {
  readonly section: SiteSection;
  readonly members: readonly Neighbour[];
  /** The neighbours that are not on the formation. */
  readonly others: readonly Neighbour[];
  /** How much more room its trains need to each side than the kit's pieces leave. */
  readonly spareM: number;
  /** How far its outermost tracks are to the left and right, with that. */
  readonly leftM: number;
  readonly rightM: number;
}

/** A structure for one section: the kind that its definition is named for, and what is in that. */
export interface Structure {
  readonly kind: string;
  readonly parts: readonly string[];
}

/** The kit's pieces are no nearer than this to their rail. */
export const PIECES_CLEAR_M = 2;
/** The kit's tunnels take trains of this height. */
const TUNNEL_TRAIN_M = 3.7;
const SPARE_STEP_M = 0.25;
/** The kit's double structures take tracks this far out of place. */
const KIT_TOLERANCE_M = 0.08;

export function crossSections({ sections, members, carried }: SharedFormation): FormationSection[] {
  const needsM = sections.map((section, index) =>
    members[index]!.reduce((most, other) => Math.max(most, sweptM(other.section)), sweptM(section))
  );
  const outerM = (atM: number): number => roundedUp(Math.max(0, atM - 0.02), 0.1);
  const leftM = outerM(-(carried[0]?.leastM ?? 0));
  const rightM = outerM(carried.at(-1)?.mostM ?? 0);
  return spread(needsM, 3).map((needM, index) => {
    const section = sections[index]!;
    const row = members[index]!;
    const spareM = roundedUp(Math.max(0, needM - PIECES_CLEAR_M), SPARE_STEP_M);
    return {
      section,
      members: row,
      others: section.neighbours.filter((other) => !row.includes(other)),
      spareM,
      leftM: leftM + spareM,
      rightM: rightM + spareM,
    };
  });
}

export function edgeM({ leftM, rightM }: FormationSection, hand: Hand): number {
  return hand > 0 ? rightM : leftM;
}

/** The room beyond its outermost track on one hand. There is none where that has a platform. */
export function roomBesideM(cross: FormationSection, hand: Hand, band: HeightBand): number {
  const { section, members, others } = cross;
  const outer = members.at(hand > 0 ? -1 : 0);
  const hasPlatform = outer && hand * outer.rightM > 0
    ? footwayOf(outer.section, -handTowards(section, outer) as Hand)
    : footwayOf(section, hand);
  return hasPlatform ? 0 : roomM(section, hand, band, others) - edgeM(cross, hand);
}

export function hasPlatform({ section, members }: FormationSection): boolean {
  return [section, ...members.map((member) => member.section)].some((each) =>
    each.left ?? each.right
  );
}

/** The hand of its second track, if it has just the two that the kit's double structures are for. */
export function kitPairOf(cross: FormationSection, spacingM: number): Hand | undefined {
  const [other, third] = cross.members;
  const fits = other && !third && cross.spareM === 0 && !hasPlatform(cross) &&
    Math.abs(Math.abs(other.rightM) - spacingM) < KIT_TOLERANCE_M;
  return fits ? Math.sign(other.rightM) as Hand : undefined;
}

/** How many times as high as the kit's a tunnel has to be. */
export function headroomOf({ rail }: SiteSection): number {
  return Math.max(1, roundedUp((rail.gauge.heightM + 0.5) / (TUNNEL_TRAIN_M + 0.5), 0.05));
}

/** Halfway between each two tracks that have at least this much between their trains. */
export function aislesM(
  { carried }: SharedFormation,
  cross: FormationSection,
  widthM: number,
): number[] {
  const needM = Math.max(
    sweptM(cross.section),
    ...cross.members.map(({ section }) => sweptM(section)),
  );
  const tracks = [...carried, { leastM: 0, mostM: 0 }].sort((a, b) => a.leastM - b.leastM);
  return tracks.slice(1).flatMap(({ leastM }, order) => {
    const { mostM } = tracks[order]!;
    return leastM - mostM >= 2 * needM + widthM ? Math.round((leastM + mostM) * 5) / 10 : [];
  });
}
