/** Keeps the bookings in step with a train's authority, as it is taken, changed and given up. */
import { oppositeLeg } from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import { type Authority, type Itinerary, lostAuthority, NO_END_M } from "./authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { setFor } from "./switches.ts";

/** A train has not passed a signal or a switch until its end is this far beyond it. */
export const NOSE_M = 0.5;

/** Its authority must not be lost. */
export function itineraryOf({ bookings }: Interlocking, { id }: Train): Itinerary {
  return bookings.itineraries.get(id)!;
}

function count(
  { bookings }: Interlocking,
  { route, laterRoutes }: Itinerary,
  authority: Authority,
  change: 1 | -1,
): void {
  bookings.book(route, authority, change);
  bookings.want(route, authority.releasedTo, route.length, change);
  for (const later of laterRoutes) bookings.want(later, 0, later.length, change);
}

/** Takes a train out of the bookings for a moment, with `change` −1, or puts it back. */
export function recount(scene: Interlocking, train: SignalledTrain, change: 1 | -1): void {
  if (!train.authority.isLost) count(scene, itineraryOf(scene, train), train.authority, change);
}

/** Adds the authority that a train has, and all that it will want, to the bookings. */
export function bookTrain(scene: Interlocking, train: SignalledTrain, itinerary: Itinerary): void {
  scene.bookings.itineraries.set(train.id, itinerary);
  count(scene, itinerary, train.authority, 1);
}

function measure(
  { railway }: Interlocking,
  { route, startsM }: Itinerary,
  authority: Authority,
): void {
  const { releasedTo, clearedTo } = authority;
  const last = route[clearedTo - 1]!;
  const shortM = railway.signalAtEnd[last]! >= 0 ? 0 : railway.clearancesM[last]!;
  authority.endM = clearedTo >= route.length ? NO_END_M : startsM[clearedTo]! - shortM;
  const next = route[releasedTo + 1];
  authority.releaseM = next === undefined || releasedTo + 1 >= clearedTo
    ? NO_END_M
    : startsM[releasedTo + 1]! + railway.clearancesM[oppositeLeg(next)]!;
}

export function changeAuthority(
  scene: Interlocking,
  train: SignalledTrain,
  changes: Partial<Authority>,
): void {
  const { authority } = train;
  const { releasedTo } = authority;
  const itinerary = itineraryOf(scene, train);
  scene.bookings.book(itinerary.route, authority, -1);
  scene.bookings.want(itinerary.route, releasedTo, changes.releasedTo ?? releasedTo, -1);
  Object.assign(authority, changes);
  scene.bookings.book(itinerary.route, authority, 1);
  measure(scene, itinerary, authority);
}

/** The authority of a train that holds only the legs under it. */
export function standingAuthority(
  scene: Interlocking,
  { frontM, rearM }: Train,
  itinerary: Itinerary,
): Authority {
  const legsFrom = (isBehind: (startM: number) => boolean): number =>
    Math.max(1, itinerary.startsM.slice(0, -1).filter(isBehind).length);
  const to = legsFrom((startM) => startM < frontM - NOSE_M);
  const releasedTo = Math.min(to, legsFrom((startM) => startM <= rearM)) - 1;
  const authority = {
    ...lostAuthority(),
    isLost: false,
    releasedTo,
    clearedTo: to,
    lockedTo: to,
    claimedTo: to,
  };
  measure(scene, itinerary, authority);
  return authority;
}

/** Gives a train the legs under it, with their switches set at once. */
export function takeAuthority(
  scene: Interlocking,
  train: SignalledTrain,
  itinerary: Itinerary,
): void {
  const { releasedTo, lockedTo } = train.authority = standingAuthority(scene, train, itinerary);
  const { route } = itinerary;
  for (let index = releasedTo + 1; index < lockedTo; index++) {
    setFor(scene, route[index - 1]!, route[index]!, true);
  }
  bookTrain(scene, train, itinerary);
}

export function giveUpAuthority(scene: Interlocking, train: SignalledTrain): void {
  if (!train.authority.isLost) count(scene, itineraryOf(scene, train), train.authority, -1);
  scene.bookings.itineraries.delete(train.id);
  train.authority = lostAuthority();
}
