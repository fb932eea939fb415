/** Where tracks come near each other in plan. An *encounter* is one stretch over which two stay near. */
import { TrackFinder } from "../layout/track_finder.ts";
import { aheadOfM, rightOfM } from "../maths/polyline.ts";
import type { PlanTrack } from "../layout/layout.ts";
import type { PeggedPlace, PeggedTrack } from "./pegs.ts";

/** A place on one track, and the nearest on another. */
export interface Pairing {
  readonly own: PeggedPlace;
  readonly other: PeggedPlace;
  /** How far the first is to the right of the second. */
  readonly rightM: number;
  /** Trains here would touch, unless one is over the other. */
  readonly overlaps: boolean;
}

/** In order along the first of its tracks. */
export type TrackEncounter = readonly Pairing[];

/** Tracks this near share a station or a structure. It takes in an island platform. */
const NEAR_M = 15;
const OVERLAP_M = { usual: 3.4, tram: 2.8 };
/** Where tracks may overlap they are looked at this many times from peg to peg. */
const CLOSE_LOOKS = 5;
const HEADING_REACH_M = 4;
/** Places on one track that are nearer than this along it are no encounter. */
const OWN_TRACK_M = 60;
/** A place that lies this far past the end of a track is not beside it. */
const PAST_END_M = 1;

function overlapM(own: PlanTrack, other: PlanTrack): number {
  const isNarrow = [own, other].every(({ mode }) => mode === "tram" || mode === "light-rail");
  return isNarrow ? OVERLAP_M.tram : OVERLAP_M.usual;
}

function pairingAt(own: PeggedPlace, other: PeggedPlace): Pairing | undefined {
  const point = own.on.track.line.at(own.atM);
  const { line } = other.on.track;
  const beside = line.at(other.atM);
  const headingRad = line.headingAt(other.atM, HEADING_REACH_M);
  const rightM = rightOfM(beside, headingRad, point);
  const isAtEnd = other.atM < PAST_END_M || other.atM > line.lengthM - PAST_END_M;
  if (isAtEnd && Math.abs(aheadOfM(beside, headingRad, point)) > PAST_END_M) return undefined;
  if (Math.abs(rightM) > NEAR_M) return undefined;
  return {
    own,
    other,
    rightM,
    overlaps: Math.abs(rightM) < overlapM(own.on.track, other.on.track),
  };
}

/** Those for the half step each side of a peg. */
function pairingsAround(own: PeggedPlace, other: PeggedPlace, awayM: number): Pairing[] {
  const { track, stepM } = own.on;
  const otherLine = other.on.track.line;
  const turnsRad = [-stepM / 2, stepM / 2].map((alongM) =>
    track.line.headingAt(own.atM + alongM / 2, HEADING_REACH_M) -
    otherLine.headingAt(other.atM, HEADING_REACH_M)
  );
  const closingM = (stepM / 2) *
    Math.max(...turnsRad.map((turnRad) => Math.abs(Math.sin(turnRad))));
  if (awayM - closingM > overlapM(track, other.on.track)) {
    const pairing = pairingAt(own, other);
    return pairing ? [pairing] : [];
  }
  return Array.from({ length: CLOSE_LOOKS }, (_, look) => {
    const atM = own.atM + stepM * ((look + 0.5) / CLOSE_LOOKS - 0.5);
    if (atM < 0 || atM > track.line.lengthM + 1e-6) return undefined;
    const nearest = otherLine.nearest(track.line.at(atM), other.atM - stepM, other.atM + stepM);
    return pairingAt({ on: own.on, atM }, { on: other.on, atM: nearest.atM });
  }).filter((pairing) => pairing !== undefined);
}

export function findEncounters(pegged: ReadonlyMap<string, PeggedTrack>): TrackEncounter[] {
  const index = new TrackFinder();
  const encounters: Pairing[][] = [];
  for (const on of pegged.values()) {
    index.add(on.track);
    let open: Pairing[][] = [];
    for (const { atM } of on.pegs) {
      const stillOpen: Pairing[][] = [];
      for (const near of index.near(on.track.line.at(atM), NEAR_M)) {
        if (near.track === on.track && near.atM > atM - OWN_TRACK_M) continue;
        const other = { on: pegged.get(near.track.name)!, atM: near.atM };
        const pairings = pairingsAround({ on, atM }, other, near.awayM);
        if (pairings.length === 0) continue;
        let encounter = open.find((soFar) => {
          const last = soFar.at(-1)!.other;
          return last.on === other.on && Math.abs(last.atM - other.atM) < 3 * on.stepM;
        });
        if (!encounter) encounters.push(encounter = []);
        encounter.push(...pairings);
        stillOpen.push(encounter);
      }
      open = stillOpen;
    }
  }
  return encounters;
}
