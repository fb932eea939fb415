import TinyQueue from "tinyqueue";
import { isBackward, type LegId, sectionOf, type Track } from "../../packs/mod.ts";
import { legLengthM, type LegPlace } from "./path.ts";

export interface Way {
  /** The legs after the one that it starts on. */
  readonly legs: readonly LegId[];
  readonly lengthM: number;
}

interface Reached {
  readonly leg: LegId;
  /** From the start of the way to the start of this leg. */
  readonly distanceM: number;
  readonly before?: Reached;
}

function isAllowed(track: Track, leg: LegId): boolean {
  return track.rails[sectionOf(track, leg).rail]!.oneWay !==
    (isBackward(leg) ? "forward" : "backward");
}

/** The shortest way without reversing. From a place to itself, that is all the way round. */
export function shortestWay(track: Track, from: LegPlace, to: LegPlace): Way | undefined {
  if (!isAllowed(track, from.leg)) return undefined;
  if (from.leg === to.leg && to.alongM > from.alongM) {
    return { legs: [], lengthM: to.alongM - from.alongM };
  }

  const queue = new TinyQueue<Reached>([], (a, b) => a.distanceM - b.distanceM || a.leg - b.leg);
  const settled = new Set<LegId>();
  const goOn = (reached: Reached): void => {
    const distanceM = reached.distanceM + legLengthM(track, reached.leg);
    for (const leg of track.onward[reached.leg]!) {
      if (isAllowed(track, leg)) queue.push({ leg, distanceM, before: reached });
    }
  };
  goOn({ leg: from.leg, distanceM: -from.alongM });
  for (let reached = queue.pop(); reached; reached = queue.pop()) {
    if (reached.leg === to.leg) {
      const legs: LegId[] = [];
      for (let step = reached; step.before; step = step.before) legs.push(step.leg);
      return { legs: legs.reverse(), lengthM: reached.distanceM + to.alongM };
    }
    if (!settled.has(reached.leg)) goOn(reached);
    settled.add(reached.leg);
  }
  return undefined;
}
