/** Where a train's route comes to another train. */
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { legLengthM } from "../track/path.ts";
import type { Train } from "../train/train.ts";
import { itineraryOf, NOSE_M } from "./hold_authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";

export interface Meeting {
  /** The index in the route of the leg that the other's nearer end is on. It may be past the route's last. */
  readonly index: number;
  readonly leg: LegId;
  /** That end, on the route. */
  readonly atM: number;
  /** The other's front is the nearer end. */
  readonly isFacing: boolean;
}

/** A train may stand this far beyond the end of a route, on plain line, and still be met. */
const BEYOND_ROUTE_M = 2000;

/** How far along a leg the first of a train is; `Infinity` if none of it is on that track. */
export function nearEndM({ path: { legs, startsM }, frontM, rearM }: Train, leg: LegId): number {
  for (let index = 0; index < legs.length; index++) {
    const startM = startsM[index]!;
    const endM = startsM[index + 1]!;
    if (legs[index]! >> 1 !== leg >> 1 || frontM <= startM || rearM >= endM) continue;
    return Math.max(0, legs[index] === leg ? rearM - startM : endM - frontM);
  }
  return Infinity;
}

/** Nothing, if the other is not on the way ahead. The train's authority must not be lost. */
export function meetingOf(
  scene: Interlocking,
  train: SignalledTrain,
  other: Train,
): Meeting | undefined {
  const { railway: { track, junctionAtEnd }, occupancy } = scene;
  const { route, startsM } = itineraryOf(scene, train);
  const lastM = startsM[route.length]! + BEYOND_ROUTE_M;
  let index = train.authority.releasedTo;
  let startM = startsM[index]!;
  let leg = route[index];
  while (leg !== undefined && startM < lastM) {
    const isThere = occupancy.trainsOn(leg >> 1).includes(other);
    const atM = isThere ? startM + nearEndM(other, leg) : Infinity;
    if (atM < Infinity && atM > train.frontM - NOSE_M) {
      return { index, leg, atM, isFacing: other.path.legs.includes(oppositeLeg(leg)) };
    }
    startM += legLengthM(track, leg);
    leg = route[++index] ?? (junctionAtEnd[leg]! < 0 ? track.onward[leg]![0] : undefined);
  }
  return undefined;
}
