import type { SignalledTrain } from "../signalling/interlocking.ts";
import { outputsOf } from "../train/outputs.ts";
import type { PlayerId } from "./player.ts";
import type { GivingWay } from "./regulated.ts";
import type { Shunt } from "./shunt.ts";
import type { Working } from "./working.ts";

/** Who has a train's handle. */
export type Driver = PlayerId | "automatic" | "script";

/** What the automatic driver keeps in mind. */
export interface AutoDriverState {
  /** If not 0, it goes flat out, and brakes at this rate. */
  flatOutMps2: number;
  /** It is early, and takes no more power. */
  isCoasting: boolean;
  /** While it coasts, it brakes down to this. */
  easedToMps?: number;
  /** It is late, and brakes at up to this rate. Absent until it first is. */
  hurryMps2?: number;
  /** Present while it keeps short of a platform, for a train that waits to appear there. */
  room?: GivingWay;
  /** It stands for a signal or another train. */
  isBlocked: boolean;
  /** On a busy railway: about when it began to be kept waiting. */
  waitingTick?: number;
  /** The furthest that the front has been, and when; for telling a stall. */
  furthestM: number;
  furthestTick: number;
  /** The distance run when it began to roll back, while it is doing so. */
  rollsFromM: number | null;
}

export function freshAutoDriver(frontM: number, tick: number): AutoDriverState {
  return {
    flatOutMps2: 0,
    isCoasting: false,
    isBlocked: false,
    furthestM: frontM,
    furthestTick: tick,
    rollsFromM: null,
  };
}

/** A train, with whoever drives it and whatever service it works. */
export interface OperatedTrain extends SignalledTrain {
  /** The name of the service that it works, or last worked. Events, commands and scripts call it by this. */
  headcode: string;
  working: Working | null;
  /** With no working: the plan that it is to take, and once it is at rest, when it sets off for that. */
  nextPlan?: number;
  nextTick?: number;
  /** Present while it has a route that was asked for. It then has no working. */
  shunt?: Shunt;
  driver: Driver;
  /** A driver at the handle has also taken charge of the doors. */
  worksDoors: boolean;
  readonly auto: AutoDriverState;
  /** Where its front would be on its path, had it run no distance under this headcode. */
  originM: number;
}

export interface ServiceTrain extends OperatedTrain {
  working: Working;
}

export function isInService(train: OperatedTrain): train is ServiceTrain {
  return train.working !== null;
}

/** Whether it moves or may: it has not failed, and is not stabled with neither a service nor a driver. */
export function isActive(
  { failure, working, shunt, driver, speedMps, doors }: OperatedTrain,
): boolean {
  if (failure) return false;
  return working !== null || shunt !== undefined || driver !== "automatic" || speedMps !== 0 ||
    (doors.kind !== "shut" && doors.kind !== "open");
}

/** Whether its handle works itself: for the automatic driver, or because its systems operate it. */
export function isSelfDriving(train: OperatedTrain): boolean {
  const { driver, controls } = train;
  return driver === "automatic" ||
    (outputsOf(train).operate > 0 && !controls.isKeyOff && !controls.emergency);
}

export function distanceRunM({ frontM, originM }: OperatedTrain): number {
  return frontM - originM;
}
