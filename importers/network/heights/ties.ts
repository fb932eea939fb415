/** A *tie* is the wish that two tracks side by side be at one height. */
import type { Pairing, TrackEncounter } from "./encounters.ts";
import { type Overlap, pegsOf } from "./overlaps.ts";

/** From the most important kind to the least. */
export type Ties = Record<"station" | "needed" | "welcome", Pairing[]>;

/** Tracks nearer than this have no room for a wall between them. */
const CLOSE_M = 6;
/** Platforms that are this near a crossing of their tracks may be one above the other. */
const STACKED_M = 150;

function kindOf(pairing: Pairing, overlaps: readonly Overlap[]): keyof Ties | "none" {
  const [own, other] = pegsOf(pairing);
  const isClose = Math.abs(pairing.rightM) < CLOSE_M;
  if (own.level !== other.level) return "none";
  if (own.layer !== other.layer || own.isStreet !== other.isStreet) {
    return isClose ? "welcome" : "none";
  }
  const isStation = own.platform && other.platform &&
    overlaps.every(({ nearest }) => Math.abs(nearest.own.atM - pairing.own.atM) > STACKED_M);
  if (isStation) return "station";
  return isClose ? "needed" : "welcome";
}

/** Those away from the overlaps. The longer two tracks run together, the earlier theirs come. */
export function tiesOf(
  meetings: readonly { encounter: TrackEncounter; overlaps: readonly Overlap[] }[],
): Ties {
  const ties: Ties = { station: [], needed: [], welcome: [] };
  for (
    const { encounter, overlaps } of meetings.toSorted((a, b) =>
      b.encounter.length - a.encounter.length
    )
  ) {
    const approaches = new Set(overlaps.flatMap(({ approaches }) => approaches));
    for (const pairing of encounter) {
      const kind = pairing.overlaps || approaches.has(pairing) ? "none" : kindOf(pairing, overlaps);
      if (kind !== "none") ties[kind].push(pairing);
    }
  }
  return ties;
}
