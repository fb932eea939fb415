/** What must be true of track before a route is locked over it. */

import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import { isOverlapFree } from "./follow_block.ts";
import { isFouledTrackFree } from "./foul_track.ts";
import { itineraryOf } from "./hold_authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { mayShareLeg } from "./moving_block.ts";
import { isJunctionClear } from "./switches.ts";

function isEmpty({ occupancy }: Interlocking, leg: LegId, train: Train): boolean {
  const trains = occupancy.trainsOn(leg >> 1);
  return trains.length === 0 || (trains.length === 1 && trains[0] === train);
}

/** A route that ends inside a block still needs the rest of it free, as far as plain line goes. */
function isRestOfBlockFree(scene: Interlocking, train: SignalledTrain, last: LegId): boolean {
  const { railway: { track, signalAtEnd, junctionAtEnd, isGuarded }, bookings } = scene;
  let leg = last;
  while (isGuarded[leg] && signalAtEnd[leg]! < 0 && junctionAtEnd[leg]! < 0) {
    const next = track.onward[leg]![0];
    if (next === undefined || next === last) return true;
    const isTaken = !isEmpty(scene, next, train) || bookings.locks[next]! > 0;
    if (isTaken && !mayShareLeg(scene, next, train)) return false;
    leg = next;
  }
  return isOverlapFree(scene, leg, train) || mayShareLeg(scene, leg, train);
}

/** The train's own authority must not be in the bookings. A unit that ends at a train needs nothing beyond that. */
export function isUnitFree(
  scene: Interlocking,
  train: SignalledTrain,
  to: number,
  endsAtTrain = false,
): boolean {
  const { railway, bookings } = scene;
  const { route } = itineraryOf(scene, train);
  const { authority } = train;
  for (let index = authority.lockedTo; index < to; index++) {
    const before = route[index - 1]!;
    const leg = route[index]!;
    const junction = railway.junctionAtEnd[before]!;
    if (junction >= 0) {
      const isUnderOwnTrain = route.slice(authority.releasedTo, authority.lockedTo - 1)
        .some((held) => railway.junctionAtEnd[held] === junction);
      const isTaken = isUnderOwnTrain || bookings.junctionLocks[junction]! > 0;
      if (isTaken || !isJunctionClear(scene, before, train)) return false;
    }
    if (!isFouledTrackFree(scene, route, index, train)) return false;
    if (!railway.isGuarded[leg]) continue;
    if (bookings.locks[oppositeLeg(leg)]! > 0) return false;
    const isTaken = bookings.locks[leg]! > 0 || !isEmpty(scene, leg, train);
    if (isTaken && !mayShareLeg(scene, leg, train)) return false;
  }
  return endsAtTrain || isRestOfBlockFree(scene, train, route[to - 1]!);
}
