/** Shares the track out among *formations*: lengths of one kind of structure, each for one or more tracks. */
import { abreastM, curvePoint } from "../../../../geometry/mod.ts";
import { isFree, nearestM, trainTopM } from "../site/room.ts";
import { runsOf } from "../site/runs.ts";
import {
  HANDS,
  markBuilt,
  type Neighbour,
  sectionsIn,
  type SiteRail,
  type SiteSection,
  unbuilt,
} from "../site/site_section.ts";

export type Bearing = "tunnel" | "ground" | "street" | "viaduct" | "flyover";

/** A track that lies on another's formation, between two distances to the right of it. */
export interface CarriedTrack {
  readonly rail: SiteRail;
  leastM: number;
  mostM: number;
}

export interface SharedFormation {
  readonly bearing: Bearing;
  /** Of the rail that it is laid along. */
  readonly sections: readonly SiteSection[];
  /** From left to right. */
  readonly carried: readonly CarriedTrack[];
  /** For each section, the neighbours that are carried. */
  readonly members: readonly (readonly Neighbour[])[];
}

/** Tracks share a formation when they are so far apart, and no further from the first. */
const LEAST_GAP_M = 3;
const MOST_GAP_M = 6.5;
const WIDEST_M = 15;
const SAME_HEIGHT_M = 0.15;
/** A carried track may wander this far before the formation changes its width. */
const WANDER_M = 0.7;
const FEWEST_SECTIONS = 4;
/** Lower than this, a viaduct is a bank. */
const LOWEST_DECK_M = 1.5;
export const DECK_DEPTH_M = 2.4;
export const DECK_HALF_M = 3.6;
/** A bank's shoulder, from its own rail to the one at its foot, and then its slope. */
const SHOULDER_M = 6;
const BANK_SLOPE = 0.6;
const STEP_M = 0.7;

/** Whether a bank would have to stand on a lower track. */
function overhangs({ neighbours }: SiteSection): boolean {
  return neighbours.some((other) => {
    const awayM = Math.max(nearestM(other, 1), nearestM(other, -1));
    return other.section.level !== "tunnel" &&
      -other.upM > STEP_M + BANK_SLOPE * Math.max(0, awayM - SHOULDER_M);
  });
}

function bearingOf(section: SiteSection): Bearing {
  const { level, isStreet, overGroundM, neighbours } = section;
  if (level === "tunnel") return "tunnel";
  const isRaised = level === "elevated" && overGroundM > LOWEST_DECK_M;
  if (!isRaised && !overhangs(section)) return isStreet ? "street" : "ground";
  const halfM = DECK_HALF_M + Math.max(0, section.reachM + section.leanM - 1.9);
  const lower = neighbours.filter(({ upM }) => upM < -0.5);
  const hasDepth = isFree(lower, -halfM, halfM, [-DECK_DEPTH_M - 0.2, trainTopM(section)]);
  return hasDepth ? "viaduct" : "flyover";
}

/** The neighbours that lie level with a section and in step from it, from left to right. */
function besideOf(section: SiteSection, mayCarry: (other: SiteSection) => boolean): Neighbour[] {
  return HANDS.flatMap((hand) => {
    const row = section.neighbours
      .filter(({ rightM, upM }) => hand * rightM > 0 && Math.abs(upM) < 3)
      .sort((a, b) => hand * (a.rightM - b.rightM));
    const count = row.findIndex(({ section: other, rightM, upM, isAlongside }, order) => {
      const gapM = hand * (rightM - (row[order - 1]?.rightM ?? 0));
      return !isAlongside || Math.abs(upM) > SAME_HEIGHT_M || gapM < LEAST_GAP_M ||
        gapM > MOST_GAP_M || hand * rightM > WIDEST_M || !mayCarry(other);
    });
    return count < 0 ? row : row.slice(0, count);
  }).sort((a, b) => a.rightM - b.rightM);
}

/** Widens the tracks' places to take in another section's, if they are the same tracks and near enough. */
function takesIn(carried: readonly CarriedTrack[], row: readonly Neighbour[]): boolean {
  const fits = carried.length === row.length && carried.every(({ rail, leastM, mostM }, order) => {
    const { section, rightM } = row[order]!;
    return rail === section.rail && Math.max(mostM - rightM, rightM - leastM) < WANDER_M;
  });
  carried.forEach((track, order) => {
    if (!fits) return;
    track.leastM = Math.min(track.leastM, row[order]!.rightM);
    track.mostM = Math.max(track.mostM, row[order]!.rightM);
  });
  return fits;
}

function markCarried({ sections, members, carried }: SharedFormation): void {
  if (carried.length === 0) return;
  const { rail: lead, fromM } = sections[0]!;
  for (const gap of unbuilt(lead, { fromM, toM: sections.at(-1)!.toM })) {
    carried.forEach(({ rail }, order) => {
      const endsM = [[gap.fromM, 1], [gap.toM, -1]].map(([atM, inwards]) => {
        const index = sections.findIndex(({ toM }) => toM >= atM!);
        const { section: other, rightM } = members[index]![order]!;
        const { way } = sections[index]!;
        // Where the two diverge their ends are not parallel, so what follows has to overlap.
        const skewM = (Math.abs(rightM) + DECK_HALF_M) *
          Math.abs(way.x * other.way.z - way.z * other.way.x);
        const point = curvePoint(lead.curve, atM! + inwards! * skewM);
        return abreastM(rail.curve, other.fromM, point, 6);
      });
      const span = { fromM: Math.min(...endsM), toM: Math.max(...endsM) };
      markBuilt(rail, span);
      for (const section of sectionsIn(rail, span)) section.isCarried = true;
    });
  }
}

/** A formation may reach just into a hall, so as to meet its end. */
function isWithinHall({ rail, index }: SiteSection): boolean {
  return [-1, 0, 1].every((step) => rail.sections[index + step]?.isBuilt);
}

function formationsOf(
  rail: SiteRail,
  bearings: ReadonlyMap<SiteRail, readonly Bearing[]>,
  done: ReadonlySet<SiteRail>,
): SharedFormation[] {
  const own = bearings.get(rail)!;
  const rows = rail.sections.map((section, index) => {
    const bearing = own[index]!;
    const mayCarry = (other: SiteSection): boolean =>
      !done.has(other.rail) && !isWithinHall(other) &&
      [-1, 0, 1].every((step) =>
        other.rail.sections[other.index + step]?.isCarried === false &&
        bearings.get(other.rail)![other.index + step] === bearing
      );
    const isAlone = section.isBuilt || section.isCarried || bearing === "street" ||
      bearing === "flyover";
    const row = isAlone ? [] : besideOf(section, mayCarry);
    const carried = row.map(({ section, rightM }): CarriedTrack => (
      { rail: section.rail, leastM: rightM, mostM: rightM }
    ));
    return { bearing, row, carried };
  });
  const runs = runsOf(rows, (a, b) => a.bearing === b.bearing && takesIn(a.carried, b.row));
  const formations = runs.map(({ value: { bearing, carried }, first, end }): SharedFormation => {
    const isShared = end - first >= FEWEST_SECTIONS;
    return {
      bearing,
      sections: rail.sections.slice(first, end),
      carried: isShared ? carried : [],
      members: rows.slice(first, end).map(({ row }) => isShared ? row : []),
    };
  });
  formations.forEach(markCarried);
  const isOne = (a: SharedFormation, b: SharedFormation): boolean =>
    a.bearing === b.bearing && a.carried.length + b.carried.length === 0;
  return runsOf(formations, isOne).map(({ value, first, end }) => ({
    ...value,
    sections: formations.slice(first, end).flatMap(({ sections }) => sections),
    members: formations.slice(first, end).flatMap(({ members }) => members),
  }));
}

/** The longest rails carry the others. A formation is to be built only where its rail is not `built` already. */
export function findFormations(rails: readonly SiteRail[]): SharedFormation[] {
  const bearings = new Map(rails.map((rail) => [rail, rail.sections.map(bearingOf)]));
  const done = new Set<SiteRail>();
  return rails.toSorted((a, b) => b.curve.lengthM - a.curve.lengthM).flatMap((rail) =>
    formationsOf(rail, bearings, done.add(rail))
  );
}
