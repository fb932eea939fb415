import TinyQueue from "tinyqueue";
import { isBackward, type LegId, oppositeLeg, sectionOf, type Track } from "../../packs/mod.ts";
import { type BufferStops, hasBufferBetween } from "./buffer_stops.ts";
import { legLengthM, type LegPlace } from "./path.ts";

export interface FoundWay {
  /** The legs after the one that it starts on. */
  readonly legs: readonly LegId[];
  /** With each leg's length times its weight. */
  readonly lengthM: number;
}

interface Reached {
  readonly leg: LegId;
  /** From the start of the way to the start of this leg. */
  readonly distanceM: number;
  readonly before?: Reached;
}

/** Whether trains are routed over a leg, and not only the other way. */
export function isAllowed(track: Track, leg: LegId): boolean {
  return track.rails[sectionOf(track, leg).rail]!.oneWay !==
    (isBackward(leg) ? "forward" : "backward");
}

/** A place this near the end of a leg is at the join there. */
const AT_JOIN_M = 1e-6;
/** A search for buffers starts this far back, to find one that the train is already touching. */
const JUST_BEHIND_M = 0.001;

/**
 * The ways to be at a place, heading its way. At a join or a switch that is the end of each leg that
 * arrives there, from which every way on is open.
 */
export function arrivalPlaces(track: Track, place: LegPlace): LegPlace[] {
  const { leg, alongM } = place;
  const leaving = alongM >= legLengthM(track, leg) - AT_JOIN_M
    ? track.onward[leg]![0]
    : alongM <= AT_JOIN_M
    ? leg
    : undefined;
  const arriving = leaving === undefined
    ? []
    : track.onward[oppositeLeg(leaving)]!.map(oppositeLeg);
  return arriving.length === 0
    ? [place]
    : arriving.map((each) => ({ leg: each, alongM: legLengthM(track, each) }));
}

/** The shortest way without reversing or passing a buffer. From a place to itself, that is all the way round. */
export function shortestWay(
  track: Track,
  buffers: BufferStops,
  from: LegPlace,
  to: LegPlace,
  weightOf?: (leg: LegId) => number,
): FoundWay | undefined {
  const isLeavingAtOnce = from.alongM >= legLengthM(track, from.leg) - AT_JOIN_M;
  if (!isAllowed(track, from.leg) && !isLeavingAtOnce) return undefined;
  if (from.leg === to.leg && to.alongM > from.alongM) {
    return hasBufferBetween(buffers, to.leg, from.alongM - JUST_BEHIND_M, to.alongM)
      ? undefined
      : { legs: [], lengthM: to.alongM - from.alongM };
  }
  if (
    hasBufferBetween(buffers, from.leg, from.alongM - JUST_BEHIND_M, Infinity) ||
    hasBufferBetween(buffers, to.leg, -Infinity, to.alongM)
  ) return undefined;

  const queue = new TinyQueue<Reached>([], (a, b) => a.distanceM - b.distanceM || a.leg - b.leg);
  const settled = new Set<LegId>();
  const goOn = (reached: Reached): void => {
    const weight = reached.before ? weightOf?.(reached.leg) ?? 1 : 1;
    const distanceM = reached.distanceM + legLengthM(track, reached.leg) * weight;
    for (const leg of track.onward[reached.leg]!) {
      if (isAllowed(track, leg)) queue.push({ leg, distanceM, before: reached });
    }
  };
  goOn({ leg: from.leg, distanceM: -from.alongM });
  for (let reached = queue.pop(); reached; reached = queue.pop()) {
    if (reached.leg === to.leg) {
      const legs: LegId[] = [];
      for (let step = reached; step.before; step = step.before) legs.push(step.leg);
      return {
        legs: legs.reverse(),
        lengthM: reached.distanceM + to.alongM * (weightOf?.(to.leg) ?? 1),
      };
    }
    if (!settled.has(reached.leg) && !buffers.has(reached.leg)) goOn(reached);
    settled.add(reached.leg);
  }
  return undefined;
}
