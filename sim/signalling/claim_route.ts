/**
 * Keeps opposing trains from meeting, or locking each other out. A train enters track that another
 * will run over the other way only with all of it to itself, and a *refuge* beyond: a place
 * where it can stand clear of that track. So a train on a single line can always leave it.
 */
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import type { Authority, Itinerary } from "./authority.ts";
import { foulsClaimedTrack, foulsWantedTrack, isFoul } from "./foul_track.ts";
import { itineraryOf } from "./hold_authority.ts";
import type { Interlocking, SignalledRailway, SignalledTrain } from "./interlocking.ts";

/** The automatic driver stops this far short of a signal, a junction or a train. */
export const STANDING_OFF_M = 10;

export function roomNeededM({ frontM, rearM }: Train): number {
  return frontM - rearM + STANDING_OFF_M + 1;
}

/**
 * Where the next part of a route that is locked as one ends: at a signal, or on unsignalled track
 * wherever a train needing `roomM` can stand clear of other tracks. It never has a junction twice.
 */
export function endOfUnit(
  railway: SignalledRailway,
  { route, startsM }: Pick<Itinerary, "route" | "startsM">,
  from: number,
  roomM: number,
): number {
  const { junctionAtEnd, clearancesM, signalAtEnd, isGuarded } = railway;
  const junctions: number[] = [];
  let clearFromM = -Infinity;
  for (let index = from; index < route.length; index++) {
    const leg = route[index]!;
    const junction = junctionAtEnd[route[index - 1]!]!;
    if (junction >= 0) {
      if (junctions.includes(junction)) return index;
      junctions.push(junction);
      clearFromM = startsM[index]! + clearancesM[oppositeLeg(leg)]!;
    }
    if (isFoul(railway, leg)) clearFromM = startsM[index + 1]!;
    const isRoomy = startsM[index + 1]! - clearancesM[leg]! - clearFromM >= roomM;
    if (signalAtEnd[leg]! >= 0 || (!isGuarded[leg] && isRoomy)) return index + 1;
  }
  return route.length;
}

/** How far a claim must reach. */
interface Reach {
  readonly to: number;
  /** The index of the first leg after the last contested one, or −1 if none is. */
  readonly refuge: number;
  readonly isSheltered: boolean;
}

/** For a train needing `roomM`, which holds its route up to the index `from`. */
export function reachOfClaim(
  scene: Interlocking,
  itinerary: Pick<Itinerary, "route" | "startsM">,
  from: number,
  roomM: number,
): Reach {
  const { railway, bookings } = scene;
  const { route, startsM } = itinerary;
  const own = route[from - 1]!;
  let refuge = bookings.isContested(own) || foulsWantedTrack(scene, own) ? from : -1;
  const isSheltered = (end: number): boolean =>
    refuge < 0 || (refuge < end &&
      startsM[end]! - railway.clearancesM[route[end - 1]!]! - startsM[refuge]! -
            railway.clearancesM[oppositeLeg(route[refuge]!)]! >= roomM);
  let to = from;
  do {
    const end = endOfUnit(railway, itinerary, to, roomM);
    for (; to < end; to++) {
      // A train that stands foul of a track shuts it as surely as one that stands on it.
      const isInWay = refuge >= 0 && foulsWantedTrack(scene, route[to]!);
      if (isInWay || bookings.isContested(route[to]!)) refuge = to + 1;
    }
  } while (to < route.length && !isSheltered(to));

  return { to, refuge, isSheltered: isSheltered(to) };
}

/**
 * The claim that lets a train go on from the end of the one that it has, or nothing if that must wait.
 * Its own authority must not be in the bookings.
 */
export function extendClaim(
  scene: Interlocking,
  train: SignalledTrain,
): Pick<Authority, "claimedTo" | "isTurning"> | undefined {
  const { bookings } = scene;
  const itinerary = itineraryOf(scene, train);
  const { claimedTo: from } = train.authority;
  const { route } = itinerary;
  const { to, refuge, isSheltered } = reachOfClaim(scene, itinerary, from, roomNeededM(train));
  const isTurning = !isSheltered && itinerary.laterRoutes.length > 0;
  const isTaken = (leg: LegId): boolean =>
    bookings.claims[oppositeLeg(leg)]! > 0 ||
    (refuge >= 0 && (bookings.claims[leg]! > 0 || foulsClaimedTrack(scene, leg)));
  const isAppearing = refuge >= 0 && !scene.state.trains.includes(train);
  // One that will come back must not appear ahead of another on the same track.
  const isMet = (leg: LegId): boolean =>
    isAppearing && isTurning && bookings.isContested(leg) && bookings.claims[leg]! > 0;
  const isBarred = route.slice(from, to).some(isTaken) ||
    route.slice(train.authority.releasedTo, from).some(isMet);
  return isBarred ? undefined : { claimedTo: to, isTurning };
}
