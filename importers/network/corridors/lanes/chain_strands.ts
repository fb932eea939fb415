import { turnRad } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { Strand, TrackLane } from "./lane.ts";

const SEAM_POSTS = 8;

/** A ring is closed where it is straight, and has no platform or switch. */
function seamOf(ring: readonly TrackLane[]): number {
  return minBy(ring.keys(), (index) => {
    let cost = 0;
    for (let near = index - SEAM_POSTS; near < index + SEAM_POSTS; near++) {
      const { step, halt, next, previous } = ring.at(near % ring.length)!;
      const bendRad = turnRad(step.headingRad, ring[index]!.step.headingRad);
      cost += Math.abs(bendRad) + (halt || next.length + previous.length > 2 ? Math.PI : 0);
    }
    return cost;
  })!;
}

/** Chains lanes into as few strands as may be, main lines first. Every connection is in one of them. */
export function chainStrands(lanes: readonly TrackLane[]): Strand[] {
  const strands: Strand[] = [];
  const taken = new Set<TrackLane>();
  const made = new Map<TrackLane, TrackLane[]>();
  const isMade = (from: TrackLane, to: TrackLane): boolean => made.get(from)?.includes(to) ?? false;

  const add = (
    own: readonly TrackLane[],
    from: TrackLane | undefined,
    to: TrackLane | undefined,
  ): void => {
    const strand = { id: strands.length, leg: (own[0] ?? from!).leg, lanes: own, from, to };
    strands.push(strand);
    for (const [index, lane] of own.entries()) Object.assign(lane, { strand, index });
    const all = lanesWithEnds(strand);
    for (const [index, lane] of all.slice(0, -1).entries()) {
      made.set(lane, [...made.get(lane) ?? [], all[index + 1]!]);
    }
  };
  const extend = (chain: TrackLane[], way: "next" | "previous"): void => {
    for (;;) {
      const lane = chain.at(-1)![way].find((lane) => !taken.has(lane));
      if (!lane) return;
      taken.add(lane);
      chain.push(lane);
    }
  };

  for (const seed of lanes) {
    if (taken.has(seed)) continue;
    taken.add(seed);
    const chain = [seed];
    extend(chain, "next");
    extend(chain.reverse(), "previous");
    chain.reverse();
    if (chain.at(-1)!.next.includes(chain[0]!)) {
      const seam = seamOf(chain);
      add([...chain.slice(seam), ...chain.slice(0, seam)], undefined, chain[seam]);
    } else add(chain, chain[0]!.previous[0], chain.at(-1)!.next[0]);
  }
  for (const lane of lanes) {
    for (const next of lane.next) if (!isMade(lane, next)) add([], lane, next);
  }
  return strands;
}

/** Its own lanes, and those that it leaves and joins. */
export function lanesWithEnds({ from, lanes, to }: Strand): TrackLane[] {
  return [...from ? [from] : [], ...lanes, ...to ? [to] : []];
}
