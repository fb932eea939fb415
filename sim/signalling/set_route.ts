/** The interlocking: it sets each train's route ahead of it, a block at a time, and releases it behind. */
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { Train } from "../train/train.ts";
import type { Authority } from "./authority.ts";
import { endOfUnit, extendClaim, roomNeededM } from "./claim_route.ts";
import { isOverlapFree } from "./follow_block.ts";
import { isFoul, isFouledTrackFree } from "./foul_track.ts";
import { changeAuthority, itineraryOf } from "./hold_authority.ts";
import { type Interlocking, isHeldAt, isStarterAt, type SignalledTrain } from "./interlocking.ts";
import { mayShareLeg } from "./moving_block.ts";
import { isJunctionClear, setFor } from "./switches.ts";

/** How long a train that has been refused waits before it asks again. */
const RETRY_TICKS = ticksIn(0.4);

/** How much of its route a train wants. It is written over for each. */
export class RouteRequest {
  /** It wants authority to here. */
  toM = NaN;
  /** It will stand here a while, so it takes no junction or single line beyond. */
  restM = NaN;
  /** Its next call, unless it is soon to leave that. No starting signal beyond clears for it. */
  callM = NaN;
  /** Switches move in no time. */
  isAtOnce = false;
}

const ahead = new PathSweep();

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

/** The train's own authority must not be in the bookings. */
function isUnitFree(scene: Interlocking, train: SignalledTrain, to: number): boolean {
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
  return isRestOfBlockFree(scene, train, route[to - 1]!);
}

/** What the next unit adds to an authority, or nothing if it cannot be had yet. */
function grantUnit(
  scene: Interlocking,
  train: SignalledTrain,
  request: RouteRequest,
): Partial<Authority> | undefined {
  const { railway, bookings, occupancy } = scene;
  const itinerary = itineraryOf(scene, train);
  const { authority } = train;
  const { route, startsM } = itinerary;
  const last = route[authority.lockedTo - 1]!;
  if (isHeldAt(scene, last)) return undefined;
  if (isStarterAt(railway, last) && request.callM <= authority.endM + 1) return undefined;
  const to = endOfUnit(railway, itinerary, authority.lockedTo, roomNeededM(train));
  let isShared = false;
  for (let index = authority.lockedTo; index < to; index++) {
    isShared ||= railway.junctionAtEnd[route[index - 1]!]! >= 0 ||
      bookings.isContested(route[index]!) || isFoul(railway, route[index]!);
  }
  if (isShared && request.restM <= authority.endM + 1) return undefined;

  // A train ahead must get its turn first, or each would wait for the other.
  ahead.fromM = train.frontM;
  ahead.toM = startsM[authority.lockedTo]!;
  if (occupancy.firstTrain(train, ahead)) return undefined;

  bookings.book(route, authority, -1);
  const claim = to > authority.claimedTo ? extendClaim(scene, train) : {};
  const isFree = claim && isUnitFree(scene, train, to);
  bookings.book(route, authority, 1);
  if (!isFree) return undefined;

  let waitTick = 0;
  for (let index = authority.lockedTo; index < to; index++) {
    waitTick = Math.max(
      waitTick,
      setFor(scene, route[index - 1]!, route[index]!, request.isAtOnce),
    );
  }
  const isReady = waitTick <= scene.state.tick;
  return { ...claim, lockedTo: to, clearedTo: isReady ? to : authority.clearedTo, waitTick };
}

function extendAuthority(scene: Interlocking, train: SignalledTrain, request: RouteRequest): void {
  const { authority } = train;
  if (authority.clearedTo < authority.lockedTo) {
    changeAuthority(scene, train, { clearedTo: authority.lockedTo });
  }
  while (authority.endM < request.toM && authority.clearedTo === authority.lockedTo) {
    const granted = grantUnit(scene, train, request);
    if (!granted) {
      authority.waitTick = scene.state.tick + RETRY_TICKS;
      return;
    }
    changeAuthority(scene, train, granted);
  }
}

export function setRoute(scene: Interlocking, train: SignalledTrain, request: RouteRequest): void {
  const { authority } = train;
  while (train.rearM > authority.releaseM) {
    changeAuthority(scene, train, { releasedTo: authority.releasedTo + 1 });
  }
  const isWanting = authority.clearedTo < authority.lockedTo || authority.endM < request.toM;
  if (isWanting && scene.state.tick >= authority.waitTick) extendAuthority(scene, train, request);
}
