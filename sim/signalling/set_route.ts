/** The interlocking: it sets each train's route ahead of it, a block at a time, and releases it behind. */
import { ticksIn } from "../core/tick.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { Authority } from "./authority.ts";
import { askAsIfClear, callingOnto, withdrawFacingRoute } from "./call_on.ts";
import { endOfUnit, extendClaim, roomNeededM } from "./claim_route.ts";
import { followCallOn } from "./follow_call_on.ts";
import { isFoul } from "./foul_track.ts";
import { changeAuthority, itineraryOf } from "./hold_authority.ts";
import { type Interlocking, isHeldAt, isStarterAt, type SignalledTrain } from "./interlocking.ts";
import { isUnitFree } from "./is_unit_free.ts";
import { setFor } from "./switches.ts";

/** How long a train that has been refused waits before it asks again. */
export const RETRY_TICKS = ticksIn(0.4);

/** How far along its route a train would hold track. */
export type Grant = Pick<Authority, "lockedTo" | "claimedTo">;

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
  /** While this train stands on the route, the route may run up to it under a calling-on aspect. */
  callsOnto: SignalledTrain | undefined = undefined;
  /** Has the last word on a route that is free. */
  isAllowed: (scene: Interlocking, train: SignalledTrain, wanted: Grant) => boolean = () => true;
}

const ahead = new PathSweep();

/** The claim that goes with a unit, if both can be had. A train that is called on needs nothing beyond `metTo`. */
function claimUnit(
  scene: Interlocking,
  train: SignalledTrain,
  to: number,
  metTo: number,
): Partial<Authority> | undefined {
  const claim: Partial<Authority> | undefined = to > train.authority.claimedTo
    ? extendClaim(scene, train)
    : {};
  if (!claim || !isUnitFree(scene, train, to, to === metTo)) return undefined;
  return (claim.claimedTo ?? 0) > metTo ? { ...claim, claimedTo: metTo } : claim;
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
  const calling = callingOnto(scene, train, request.callsOnto);
  const metTo = calling ? calling.index + 1 : Infinity;
  if (metTo <= authority.lockedTo) return undefined;
  const to = Math.min(metTo, endOfUnit(railway, itinerary, authority.lockedTo, roomNeededM(train)));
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
  const claim = calling
    ? askAsIfClear(scene, train, calling, to, () => claimUnit(scene, train, to, metTo))
    : claimUnit(scene, train, to, metTo);
  bookings.book(route, authority, 1);
  if (!claim) return undefined;
  const { claimedTo = authority.claimedTo } = claim;
  if (!request.isAllowed(scene, train, { lockedTo: to, claimedTo })) return undefined;
  if (calling) withdrawFacingRoute(scene, calling);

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
  if (request.callsOnto || authority.callOn) followCallOn(scene, train, request.callsOnto);
}
