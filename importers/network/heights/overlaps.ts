/** An *overlap* is where two tracks cross or part in plan. They are at one height there, or well apart. */
import { runsOf } from "../maths/runs.ts";
import { minBy } from "../maths/statistics.ts";
import type { Pairing, TrackEncounter } from "./encounters.ts";
import { CLEARANCE_M } from "./grading.ts";
import { type Peg, pegAt, type PeggedPlace } from "./pegs.ts";

export interface Overlap {
  readonly pairings: readonly Pairing[];
  /** Those just before and after, where the two are still too near to pass at just any height. */
  readonly approaches: readonly Pairing[];
  readonly nearest: Pairing;
  readonly lengthM: number;
  /** One goes from one side of the other to the other side. */
  readonly isCrossing: boolean;
  /** One leaves the other here. */
  readonly isJunction: boolean;
}

const APPROACH = { widthM: 7, atStationM: 11, lengthM: 60 };
const AT_JUNCTION_M = 12;
const LEVEL_ORDER = { tunnel: -1, surface: 0, elevated: 1 } as const;

export function pegsOf({ own, other }: Pairing): [Peg, Peg] {
  return [pegAt(own), pegAt(other)];
}

function isAtJunction({ own, other }: Pairing): boolean {
  const leaves = ({ on, atM }: PeggedPlace, from: PeggedPlace): boolean =>
    ([[on.track.start, 0], [on.track.end, on.track.line.lengthM]] as const).some((
      [junction, endM],
    ) =>
      junction?.track === from.on.track.name && Math.abs(atM - endM) < AT_JUNCTION_M &&
      Math.abs(from.atM - junction.atM) < 2 * AT_JUNCTION_M
    );
  return leaves(own, other) || leaves(other, own);
}

function approachOf(encounter: TrackEncounter, edge: number, way: number): Pairing[] {
  const approach: Pairing[] = [];
  for (let index = edge + way; encounter[index]?.overlaps === false; index += way) {
    const pairing = encounter[index]!;
    const widthM = pegsOf(pairing).some(({ platform }) => platform)
      ? APPROACH.atStationM
      : APPROACH.widthM;
    const alongM = Math.abs(pairing.own.atM - encounter[edge]!.own.atM);
    if (Math.abs(pairing.rightM) > widthM || alongM > APPROACH.lengthM) break;
    approach.push(pairing);
  }
  return approach;
}

export function overlapsOf(encounter: TrackEncounter): Overlap[] {
  const runs = runsOf(encounter.map(({ overlaps }) => overlaps)).filter(({ value }) => value);
  return runs.map(({ first, end }) => {
    const pairings = encounter.slice(first, end);
    return {
      pairings,
      approaches: [...approachOf(encounter, first, -1), ...approachOf(encounter, end - 1, 1)],
      nearest: minBy(pairings, ({ rightM }) => Math.abs(rightM))!,
      lengthM: pairings.at(-1)!.own.atM - pairings[0]!.own.atM,
      isCrossing: (encounter[first - 1]?.rightM ?? 0) * (encounter[end]?.rightM ?? 0) < 0,
      isJunction: pairings.some(isAtJunction),
    };
  });
}

/** Positive if levels and layers put the first track over the second, and 0 if they are alike. */
export function wantedOrder({ pairings }: Overlap): number {
  const votes = pairings.map(pegsOf).map(([own, other]) =>
    Math.sign(LEVEL_ORDER[own.level] - LEVEL_ORDER[other.level] || own.layer - other.layer)
  );
  return Math.sign(votes.reduce((sum, vote) => sum + vote, 0));
}

/** Tracks on the ground cross on the flat if the map has them so, and trams always do. */
export function isMeantToBeFlat(overlap: Overlap): boolean {
  const { own, other } = overlap.nearest;
  const isMeant = (place: PeggedPlace): boolean => {
    const { level, source, isStreet } = pegAt(place);
    const isLight = ["tram", "light-rail"].includes(place.on.track.mode);
    return level === "surface" && (isStreet || isLight || source === "data");
  };
  return overlap.isJunction || (wantedOrder(overlap) === 0 && isMeant(own) && isMeant(other));
}

/** Of two running lines, whose trains would hold each other up on the flat. */
export function isRunningCrossing({ isCrossing, nearest: { own, other } }: Overlap): boolean {
  return isCrossing && own.on.track.use === "running" && other.on.track.use === "running";
}

/** On the flat, a train that called there would shut the other track for as long as it stood. */
export function isAtPlatform({ pairings }: Overlap): boolean {
  return pairings.flatMap(pegsOf).some(({ platform }) => platform);
}

export function clearanceM(upper: Peg, lower: Peg): number {
  if (lower.platform) return CLEARANCE_M.atStation;
  const needsMore = upper.platform ?? (lower.hasWire && lower.level !== "tunnel");
  return needsMore ? CLEARANCE_M.underWire : CLEARANCE_M.usual;
}
