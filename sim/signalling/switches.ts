import { type LegId, oppositeLeg, sectionOf } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import type { Train } from "../train/train.ts";
import type { Interlocking } from "./interlocking.ts";

/** The way on from a leg as its switch lies, or the only one. */
export function legOnward({ railway, lieOf }: Interlocking, leg: LegId): LegId | undefined {
  return railway.track.onward[leg]![lieOf(leg)];
}

export function isMoving({ railway, state }: Interlocking, toe: LegId): boolean {
  const index = railway.switchAtEnd[toe]!;
  return index >= 0 && state.switches[index]!.readyTick > state.tick;
}

/** Whether a train can pass from one leg to the next: the facing and the trailing switch both lie that way, at rest. */
export function isSetFor(scene: Interlocking, from: LegId, to: LegId): boolean {
  return legOnward(scene, from) === to && legOnward(scene, oppositeLeg(to)) === oppositeLeg(from) &&
    !isMoving(scene, from) && !isMoving(scene, oppositeLeg(to));
}

/** Starts a switch moving, if it is one and must. Returns when it will be ready. */
export function moveSwitch(
  { railway, state }: Interlocking,
  toe: LegId,
  to: LegId,
  isAtOnce: boolean,
): number {
  const moved = state.switches[railway.switchAtEnd[toe]!];
  if (!moved) return 0;
  const { track } = railway;
  const lie = track.onward[toe]!.indexOf(to);
  if (lie !== moved.lie) {
    moved.lie = lie;
    moved.isByHand = false;
    moved.readyTick = state.tick + ticksIn(track.rails[sectionOf(track, toe).rail]!.switchTimeS);
  }
  if (isAtOnce) moved.readyTick = 0;
  return moved.readyTick;
}

/** Sets both switches between two legs, and returns when they will be ready. */
export function setFor(scene: Interlocking, from: LegId, to: LegId, isAtOnce = false): number {
  return Math.max(
    moveSwitch(scene, from, to, isAtOnce),
    moveSwitch(scene, oppositeLeg(to), oppositeLeg(from), isAtOnce),
  );
}

/** Whether no train but `own` is foul of the junction at a leg's end. */
export function isJunctionClear(
  { railway, occupancy }: Interlocking,
  leg: LegId,
  own?: Train,
): boolean {
  return railway.junctions[railway.junctionAtEnd[leg]!]!.every((arm) =>
    !occupancy.trainNearEnd(arm, railway.clearancesM[arm]!, own)
  );
}

/** A switch may be thrown by hand only if no route is locked over it, and no train is on it. */
export function isFree(scene: Interlocking, toe: LegId): boolean {
  const { railway, bookings, occupancy } = scene;
  const junction = railway.junctionAtEnd[toe]!;
  return bookings.junctionLocks[junction] === 0 &&
    railway.junctions[junction]!.every((arm) => !occupancy.trainNearEnd(arm, UNDER_TRAIN_M));
}

/** A train this near a switch has a wheel on its blades. */
export const UNDER_TRAIN_M = 2;
