/** A *bid* is the track that a train needs before it can go on, or appear: up to where it could next wait. */
import { type LegId, oppositeLeg } from "../../../packs/mod.ts";
import { reachOfClaim, roomNeededM } from "../../signalling/claim_route.ts";
import { foulsWantedTrack, isFoul } from "../../signalling/foul_track.ts";
import type { ServiceTrain } from "../operated_train.ts";
import type { Operation } from "../operation.ts";
import { stageOf } from "../working.ts";

export interface Bid {
  readonly train: ServiceTrain;
  /** The train is not yet in the world, so its bid begins with the track under it. */
  readonly isAppearing: boolean;
  /** Indexes in the route of its stage. */
  readonly from: number;
  readonly to: number;
  /** It is for a single line and a refuge beyond, all of which must be empty. */
  readonly isSole: boolean;
}

/** For a train that holds its route, or will, up to the index `from`. */
export function bidFrom(scene: Operation, train: ServiceTrain, from: number): Bid {
  const { to, refuge } = reachOfClaim(scene, stageOf(train.working), from, roomNeededM(train));
  return { train, isAppearing: false, from, to, isSole: refuge >= 0 };
}

/** On track that another train will run over the other way, a train appears only with its way off it. */
export function bidToAppear(scene: Operation, train: ServiceTrain): Bid {
  const { releasedTo: from, lockedTo } = train.authority;
  const under = stageOf(train.working).route.slice(from, lockedTo);
  const isSole = under.some((leg) =>
    scene.bookings.isContested(leg) || foulsWantedTrack(scene, leg)
  );
  const to = isSole ? bidFrom(scene, train, lockedTo).to : lockedTo;
  return { train, isAppearing: true, from, to, isSole };
}

/** The junction that a route passes to enter the leg at an index, or −1. */
export function junctionBefore(
  { railway }: Operation,
  route: readonly LegId[],
  index: number,
): number {
  return index > 0 ? railway.junctionAtEnd[route[index - 1]!]! : -1;
}

/** Whether a route joins, crosses or meets any other train's on the leg at an index. */
export function isSharedAt(scene: Operation, route: readonly LegId[], index: number): boolean {
  return junctionBefore(scene, route, index) >= 0 || scene.bookings.isContested(route[index]!) ||
    isFoul(scene.railway, route[index]!);
}

const NO_SECTIONS: readonly number[] = [];

export function sectionsFouledBy({ railway }: Operation, leg: LegId): readonly number[] {
  return railway.fouls.get(leg >> 1) ?? NO_SECTIONS;
}

/** The legs from which a train can run on to this one. */
export function legsBefore({ railway: { track } }: Operation, leg: LegId): LegId[] {
  return track.onward[oppositeLeg(leg)]!.map(oppositeLeg);
}
