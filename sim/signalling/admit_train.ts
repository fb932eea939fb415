/** Whether a train may appear where it stands, and what it must hold to. */
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { legIndexAt } from "../track/path.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { Train } from "../train/train.ts";
import { type Itinerary, NO_END_M } from "./authority.ts";
import { extendClaim } from "./claim_route.ts";
import { foulsClaimedTrack, foulsWantedTrack, isFoul, isFouledTrackFree } from "./foul_track.ts";
import {
  changeAuthority,
  giveUpAuthority,
  itineraryOf,
  standingAuthority,
  takeAuthority,
} from "./hold_authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { isJunctionClear } from "./switches.ts";

/** A train appears no nearer than this to another, nor ahead of one that could not stop at this rate. */
const CLEARANCE_M = 0.5;
const SURE_BRAKING_MPS2 = 0.3;

function stoppingPointM({ frontM, speedMps }: Train): number {
  return frontM + (speedMps * speedMps) / (2 * SURE_BRAKING_MPS2);
}

function isInAnothersWay({ state, occupancy }: Interlocking, train: Train): boolean {
  occupancy.update(train);
  const sweep = new PathSweep();
  const isInWay = state.trains.some((other) => {
    sweep.fromM = other.frontM;
    sweep.toM = stoppingPointM(other);
    return other.speedMps > 0 && occupancy.firstTrain(other, sweep) === train;
  });
  occupancy.remove(train);
  return isInWay;
}

/** A moving train that has run off its route holds no track, and none may appear close ahead of it. */
function isAheadOf(
  { railway }: Interlocking,
  stray: SignalledTrain,
  legs: readonly LegId[],
): boolean {
  const { authority, path, frontM, speedMps } = stray;
  if (authority.endM < NO_END_M || speedMps <= 0) return false;
  const reachM = stoppingPointM(stray);
  return path.legs.some((leg, index) =>
    railway.isGuarded[leg] && legs.includes(leg) && path.startsM[index]! < reachM &&
    path.startsM[index + 1]! > frontM
  );
}

/** Whether an end of a train would stand too near a junction that another train has, or is passing. */
function foulsBusyJunction(scene: Interlocking, { path, frontM, rearM }: Train): boolean {
  const { railway: { junctionAtEnd, clearancesM }, bookings } = scene;
  const isFouled = (arm: LegId, shortM: number): boolean =>
    shortM < clearancesM[arm]! &&
    (bookings.junctionLocks[junctionAtEnd[arm]!]! > 0 || !isJunctionClear(scene, arm));
  const first = legIndexAt(path, rearM);
  const last = legIndexAt(path, frontM);
  return isFouled(oppositeLeg(path.legs[first]!), Math.max(0, rearM - path.startsM[first]!)) ||
    isFouled(path.legs[last]!, Math.max(0, path.startsM[last + 1]! - frontM));
}

/** Whether the track under a train that is about to appear is free, and its block too. */
function isPlaceFree(
  scene: Interlocking,
  train: Train,
  itinerary: Itinerary,
  drivenByHand: readonly SignalledTrain[],
): boolean {
  const { railway, bookings, occupancy } = scene;
  const { route } = itinerary;
  const { releasedTo, lockedTo } = standingAuthority(scene, train, itinerary);
  const around = Object.assign(new PathSweep(), {
    fromM: train.rearM - CLEARANCE_M,
    toM: train.frontM + CLEARANCE_M,
  });
  const legs = route.slice(releasedTo, lockedTo);
  const isLegFree = (leg: LegId, index: number): boolean => {
    const isBlockTaken = bookings.locks[leg]! > 0 || occupancy.trainsOn(leg >> 1).length > 0;
    const junction = index + 1 < legs.length ? railway.junctionAtEnd[leg]! : -1;
    return bookings.claims[oppositeLeg(leg)] === 0 && bookings.turningClaims[leg] === 0 &&
      // A claim that is not yet locked is a refuge, or the way to one.
      bookings.claims[leg] === bookings.locks[leg] &&
      !(railway.isGuarded[leg] && isBlockTaken) &&
      !foulsClaimedTrack(scene, leg) &&
      isFouledTrackFree(scene, route, releasedTo + index, train) &&
      (junction < 0 || (bookings.junctionLocks[junction] === 0 && isJunctionClear(scene, leg)));
  };
  return !drivenByHand.some((other) => isAheadOf(scene, other, legs)) &&
    !occupancy.firstTrain(train, around) && legs.every(isLegFree) &&
    !foulsBusyJunction(scene, train) && !isInAnothersWay(scene, train);
}

/** A train behind may have locked a junction or a crossing ahead. It could then not get there, nor this one go on. */
function isCutOffByFollower(scene: Interlocking, train: SignalledTrain): boolean {
  const { railway, state, bookings } = scene;
  const { route, startsM } = itineraryOf(scene, train);
  const own = train.authority.lockedTo - 1;
  if (bookings.locks[route[own]!]! < 2) return false;
  return state.trains.some((other) => {
    const { isLost, releasedTo, lockedTo } = other.authority;
    if (isLost) return false;
    const theirs = itineraryOf(scene, other);
    const shared = theirs.route.indexOf(route[own]!, releasedTo);
    if (shared < 0 || other.frontM - theirs.startsM[shared]! > train.frontM - startsM[own]!) {
      return false;
    }
    for (let step = 1; shared + step < lockedTo && own + step < route.length; step++) {
      const isJunction = railway.junctionAtEnd[route[own + step - 1]!]! >= 0;
      if (isJunction || isFoul(railway, route[own + step]!)) return true;
    }
    return false;
  });
}

/** On track that another train will run over the other way, a train may appear only with a claim to a refuge. */
function claimRefuge(scene: Interlocking, train: SignalledTrain): boolean {
  const { bookings } = scene;
  const { authority } = train;
  const { releasedTo, claimedTo } = authority;
  const { route, startsM } = itineraryOf(scene, train);
  const isContested = (leg: LegId): boolean =>
    bookings.isContested(leg) || foulsWantedTrack(scene, leg);
  if (!route.slice(releasedTo, claimedTo).some(isContested)) {
    // A train behind may hold the track ahead, and must not be cut off from it.
    const isCuttingIn = bookings.locks[route[claimedTo - 1]!]! > 1 &&
      bookings.claims[route[claimedTo]!]! > 0;
    return !(isCuttingIn && route.some(isContested));
  }
  const ahead = Object.assign(new PathSweep(), { fromM: train.frontM, toM: startsM[claimedTo]! });
  if (scene.occupancy.firstTrain(train, ahead)) return false;
  bookings.book(route, authority, -1);
  const claim = extendClaim(scene, train);
  bookings.book(route, authority, 1);
  if (claim) changeAuthority(scene, train, claim);
  return claim !== undefined;
}

/**
 * Gives a train that is not yet in the world its first authority, or says that it has to wait. One
 * that others are waiting for `isUrgent`, and needs no refuge.
 */
export function admitTrain(
  scene: Interlocking,
  train: SignalledTrain,
  itinerary: Itinerary,
  drivenByHand: readonly SignalledTrain[],
  isUrgent: boolean,
): boolean {
  if (!isPlaceFree(scene, train, itinerary, drivenByHand)) return false;
  takeAuthority(scene, train, itinerary);
  if (!isCutOffByFollower(scene, train) && (isUrgent || claimRefuge(scene, train))) return true;
  giveUpAuthority(scene, train);
  return false;
}
