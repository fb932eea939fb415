/**
 * What each train has been given of its route. Ahead of it that comes in three steps: a leg is
 * *claimed*, which keeps out trains from the other way; then *locked*, with its switches; then
 * *cleared*, once those have moved. Behind it, legs are *released*.
 */
import type { Route } from "../track/path.ts";
import type { TrainId } from "../train/train.ts";

/** JSON has no `Infinity`. */
export const NO_END_M = 1e15;

/** Leave to run at low speed into track where another train stands. */
export interface CallOn {
  readonly onto: TrainId;
  /** Where on the route its low speed begins. */
  readonly fromM: number;
}

/** A movement authority. Each `…To` is an index in the route of the train's itinerary, and they are in order. */
export interface Authority {
  releasedTo: number;
  clearedTo: number;
  lockedTo: number;
  claimedTo: number;
  /** The train has left its route, or never had one, and holds nothing. */
  isLost: boolean;
  /** Its claim reaches the end of its stage, from where it will come back. */
  isTurning: boolean;
  /** Nothing more is done until then: its switches are moving, or it has just been refused. */
  waitTick: number;
  /** How far its front may go, and where its rear will next release a leg. */
  endM: number;
  releaseM: number;
  /** Its route runs against its path, and is led by its rear. Absent otherwise. */
  isSettingBack?: boolean;
  /** Present while it is called on. */
  callOn?: CallOn;
}

export function lostAuthority(): Authority {
  return {
    releasedTo: 0,
    clearedTo: 0,
    lockedTo: 0,
    claimedTo: 0,
    isLost: true,
    isTurning: false,
    waitTick: 0,
    endM: NO_END_M,
    releaseM: NO_END_M,
  };
}

/** Where a train means to go. It is told to the signalling when the train first asks for authority. */
export interface Itinerary {
  /** As far as it runs in this direction. */
  readonly route: Route;
  /** Where each of its legs begins, and then where the last one ends. */
  readonly startsM: readonly number[];
  /** What it will run over after that. */
  readonly laterRoutes: readonly Route[];
}
