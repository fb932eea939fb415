/** Finds a train's way from one platform to the next, over the tracks as they are laid. */
import type { DirectionSign, PlanTrack, Stretch, TrackPlace } from "../../network/layout/layout.ts";
import { joinedRuns } from "../../network/layout/stretches.ts";
import { LowestFirst } from "../graph/heap.ts";

export interface FacedPlace extends TrackPlace {
  readonly direction: DirectionSign;
}

/** Where a train can pass from one track to another. */
export interface TrackExit {
  readonly from: FacedPlace;
  readonly to: FacedPlace;
}

interface Way {
  readonly at: FacedPlace;
  readonly cost: number;
  readonly run: readonly Stretch[];
  readonly isThere?: boolean;
}

/** The cost of a metre on a track that the map did not route the train over, and of turning on to one. */
const STRAY_COST = 5;
const STRAY_TURN_COST = 200;
const SAME_PLACE_M = 0.01;

function opposite(place: FacedPlace): FacedPlace {
  return { ...place, direction: -place.direction as DirectionSign };
}

/** By the track that they leave. */
export function exitsOf(tracks: Iterable<PlanTrack>): Map<string, TrackExit[]> {
  const exits = [...tracks].flatMap(({ name: track, line, start, end }): TrackExit[] => [
    ...start ? [{ from: start, to: { track, atM: 0, direction: 1 as const } }] : [],
    ...end ? [{ from: { track, atM: line.lengthM, direction: 1 as const }, to: end }] : [],
  ]).flatMap((exit) => [exit, { from: opposite(exit.to), to: opposite(exit.from) }]);
  return Map.groupBy(exits, ({ from }) => from.track);
}

export function findRun(
  exits: ReadonlyMap<string, readonly TrackExit[]>,
  from: FacedPlace,
  to: FacedPlace,
  isRouted: (track: string) => boolean,
): Stretch[] | undefined {
  const open = new LowestFirst<Way>();
  const taken = new Set<FacedPlace>();
  open.push({ at: from, cost: 0, run: [] }, 0);
  for (let way = open.pop(); way; way = open.pop()) {
    const { at, cost, run, isThere } = way;
    if (isThere) return joinedRuns(run);
    if (taken.has(at)) continue;
    taken.add(at);
    const goOn = (place: FacedPlace, next: FacedPlace, isThere = false): void => {
      const aheadM = at.direction * (place.atM - at.atM);
      if (place.track !== at.track || place.direction !== at.direction || aheadM < -SAME_PLACE_M) {
        return;
      }
      const total = cost + aheadM * (isRouted(at.track) ? 1 : STRAY_COST) +
        (isRouted(next.track) ? 0 : STRAY_TURN_COST);
      const stretch = { track: at.track, fromM: at.atM, toM: aheadM > 0 ? place.atM : at.atM };
      open.push({ at: next, cost: total, run: [...run, stretch], isThere }, total);
    };
    goOn(to, to, true);
    for (const exit of exits.get(at.track) ?? []) goOn(exit.from, exit.to);
  }
  return undefined;
}
