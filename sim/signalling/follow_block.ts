import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { legLengthM } from "../track/path.ts";
import type { Train } from "../train/train.ts";
import { isFoul } from "./foul_track.ts";
import { type Interlocking, isHeldAt, isStarterAt } from "./interlocking.ts";
import { isSetFor, legOnward } from "./switches.ts";

export const AT_DANGER = -2;
export const NO_SIGNAL = -1;

/** Whether the overlap beyond the signal at a leg's end, if it has one, is free of every train but `own`. */
export function isOverlapFree(scene: Interlocking, signalLeg: LegId, own?: Train): boolean {
  const { railway, occupancy } = scene;
  let leftM = railway.world.signals[railway.signalAtEnd[signalLeg]!]?.overlapM ?? 0;
  for (
    let leg = legOnward(scene, signalLeg);
    leftM > 0 && leg !== undefined;
    leg = legOnward(scene, leg)
  ) {
    if (occupancy.trainNearEnd(oppositeLeg(leg), leftM, own)) return false;
    leftM -= legLengthM(railway.track, leg);
  }
  return true;
}

/**
 * Follows the block beyond a signal as its switches lie, and gives the leg of the next signal. On
 * plain line a signal clears by itself; over a junction, a crossing or a single line, only for a locked route.
 */
export function followBlock(scene: Interlocking, signalLeg: LegId, own?: Train): number {
  const { railway, bookings, occupancy } = scene;
  const first = legOnward(scene, signalLeg);
  if (first === undefined || isHeldAt(scene, signalLeg)) return AT_DANGER;
  const isRouted = bookings.locks[first]! > 0;
  if (!isRouted && !railway.isUnattended && isStarterAt(railway, signalLeg)) return AT_DANGER;
  let from = signalLeg;
  for (let count = 0; count < railway.signalAtEnd.length; count++) {
    const leg = legOnward(scene, from);
    if (leg === undefined) break;
    const isLocked = bookings.locks[leg]! > 0;
    const needsRoute = railway.junctionAtEnd[from]! >= 0 || bookings.isContested(leg) ||
      isFoul(railway, leg);
    // A route may end inside its block, at the train's last stop.
    if (isRouted && !isLocked && needsRoute) break;
    const trains = occupancy.trainsOn(leg >> 1);
    const isBarred = trains.length > (trains.includes(own!) ? 1 : 0) ||
      !isSetFor(scene, from, leg) ||
      (!isRouted && (isLocked || (needsRoute && !railway.isUnattended)));
    if (isBarred) return AT_DANGER;
    if (railway.signalAtEnd[leg]! >= 0) return isOverlapFree(scene, leg, own) ? leg : AT_DANGER;
    from = leg;
  }
  return NO_SIGNAL;
}
