/**
 * Decides which tracks share a height and which pass over each other. Wishes are granted in order of
 * importance, each only if the gradients leave room for it beside those already granted.
 */
import type { Pairing, TrackEncounter } from "./encounters.ts";
import { above, atOneHeight, type HeightRule, HeightRules } from "./height_rules.ts";
import {
  clearanceM,
  isAtPlatform,
  isMeantToBeFlat,
  isRunningCrossing,
  type Overlap,
  overlapsOf,
  pegsOf,
  wantedOrder,
} from "./overlaps.ts";
import { pegAt, type PeggedPlace, type PeggedTrack } from "./pegs.ts";
import { type Ties, tiesOf } from "./ties.ts";

export interface Flyover {
  readonly overlap: Overlap;
  /** Whether the first track of its pairings is the upper one. */
  readonly isOwnUpper: boolean;
}

export interface Settlement {
  readonly flyovers: readonly Flyover[];
  readonly flats: readonly Overlap[];
  /** Outside the overlaps, where two tracks keep to one height. */
  readonly besides: readonly Pairing[];
}

/** Tracks that overlap for longer than this would be in each other's way for too long on the flat. */
const LONG_OVERLAP_M = 120;
/** A flyover that the map has, or that running lines cannot do without, may be steep: it need show only this much room. */
const STEEP_CLEARANCE_SHARE = 0.6;
const MOST_ATTEMPTS = 10;

export function upperAndLower(
  { own, other }: Pairing,
  isOwnUpper: boolean,
): [PeggedPlace, PeggedPlace] {
  return isOwnUpper ? [own, other] : [other, own];
}

function flyoverRules({ overlap, isOwnUpper }: Flyover, share: number): HeightRule[] {
  return overlap.pairings.map((pairing) => {
    const [upper, lower] = upperAndLower(pairing, isOwnUpper);
    return above(upper, lower, share * clearanceM(pegAt(upper), pegAt(lower)));
  });
}

/** The ways in which two tracks may pass over each other, the best first. */
function flyoversFor(overlap: Overlap, rules: HeightRules): Flyover[] {
  const [own, other] = pegsOf(overlap.nearest);
  const order = wantedOrder(overlap) || Number(other.isStreet) - Number(own.isStreet);
  const soFarM = rules.aboveM(overlap.nearest.own, overlap.nearest.other);
  // All else being equal it is the later track, which is the branch, that dives or climbs.
  const isOwnUpper = (order || Math.trunc(soFarM) || (own.level === "tunnel" ? -1 : 1)) > 0;
  const mayBeReversed = own.level === other.level;
  return [isOwnUpper, ...mayBeReversed ? [!isOwnUpper] : []].map((isOwnUpper) => ({
    overlap,
    isOwnUpper,
  }));
}

/** Takes the rules of the best flyover that has room. One that `mayBeSteep` is so only if it must. */
function takeFlyover(
  overlap: Overlap,
  rules: HeightRules,
  mayBeSteep: boolean,
): Flyover | undefined {
  const isMapped = wantedOrder(overlap) !== 0;
  const take = (share: number): Flyover | undefined =>
    flyoversFor(overlap, rules).find((flyover) => rules.take(flyoverRules(flyover, share)));
  if (isMapped) return take(STEEP_CLEARANCE_SHARE);
  return take(1) ?? (mayBeSteep ? take(STEEP_CLEARANCE_SHARE) : undefined);
}

function junctionRules(pegged: ReadonlyMap<string, PeggedTrack>): HeightRule[] {
  return [...pegged.values()].flatMap((on) =>
    [on.track.start, on.track.end].flatMap((junction, index) =>
      junction
        ? atOneHeight({ on, atM: index * on.track.line.lengthM }, {
          on: pegged.get(junction.track)!,
          atM: junction.atM,
        })
        : []
    )
  );
}

/** What earlier attempts have shown. */
interface Lessons {
  readonly mustBeFlat: Set<Overlap>;
  /** Crossings whose ramps fit only if they are steep, or if tracks side by side give up their one height. */
  readonly mayPartTracks: Set<Overlap>;
}

/** `stuck` are the overlaps that were left with room to be neither flat nor apart. */
function attempt(
  rules: HeightRules,
  overlaps: readonly Overlap[],
  ties: Ties,
  { mustBeFlat, mayPartTracks }: Lessons,
): Settlement & { stuck: Overlap[] } {
  const flyovers: Flyover[] = [];
  const flats: Overlap[] = [];
  const besides: Pairing[] = [];
  const stuck: Overlap[] = [];
  const tieRules = ({ own, other }: Pairing): HeightRule[] => atOneHeight(own, other);
  const tie = (pairing: Pairing): void =>
    void (rules.take(tieRules(pairing)) && besides.push(pairing));
  const settle = (overlap: Overlap): void => {
    const flyover = mustBeFlat.has(overlap)
      ? undefined
      : takeFlyover(overlap, rules, mayPartTracks.has(overlap));
    if (flyover) return void flyovers.push(flyover);
    const isFlat = rules.take(overlap.pairings.flatMap(tieRules));
    // Beside a steep flyover there is room only for another.
    const steep = isFlat || mustBeFlat.has(overlap) ? undefined : takeFlyover(overlap, rules, true);
    if (steep) return void flyovers.push(steep);
    flats.push(overlap);
    if (!isFlat) stuck.push(overlap);
  };

  const stages = Object.groupBy(overlaps, (overlap) => {
    if (mustBeFlat.has(overlap)) return "flat";
    if (mayPartTracks.has(overlap)) return isAtPlatform(overlap) ? "stoodOn" : "parting";
    return wantedOrder(overlap) !== 0 || overlap.lengthM > LONG_OVERLAP_M ? "needed" : "welcome";
  });
  stages.flat?.forEach(settle);
  stages.needed?.forEach(settle);
  stages.stoodOn?.forEach(settle);
  stages.parting?.forEach(settle);
  ties.station.forEach(tie);
  ties.needed.forEach(tie);
  stages.welcome?.forEach(settle);
  flats.flatMap(({ approaches }) => approaches).forEach(tie);
  ties.welcome.forEach(tie);
  return { flyovers, flats, besides, stuck };
}

export function settleEncounters(
  pegged: ReadonlyMap<string, PeggedTrack>,
  unknownCount: number,
  encounters: readonly TrackEncounter[],
  islands: readonly Pairing[],
): Settlement {
  const meetings = encounters.map((encounter) => ({ encounter, overlaps: overlapsOf(encounter) }));
  const overlaps = meetings.flatMap(({ overlaps }) => overlaps);
  const ties = tiesOf(meetings);
  ties.station = [...islands, ...ties.station];
  const mustBeFlat = new Set(overlaps.filter(isMeantToBeFlat));
  const mayPartTracks = new Set<Overlap>();
  for (let attempts = 1;; attempts++) {
    const rules = new HeightRules(pegged.values(), unknownCount);
    rules.take(junctionRules(pegged));
    const { stuck, ...settlement } = attempt(rules, overlaps, ties, {
      mustBeFlat,
      mayPartTracks,
    });
    const untried = settlement.flats.filter((overlap) =>
      (attempts === 1 || isAtPlatform(overlap)) && isRunningCrossing(overlap) &&
      wantedOrder(overlap) === 0 && !mustBeFlat.has(overlap) && !mayPartTracks.has(overlap)
    );
    if (stuck.length + untried.length === 0 || attempts === MOST_ATTEMPTS) return settlement;
    for (const overlap of untried) mayPartTracks.add(overlap);
    for (const overlap of stuck) if (!untried.includes(overlap)) mustBeFlat.add(overlap);
  }
}
