/** The counts of people, which are part of the state. */
import type { Railway } from "../railway.ts";
import type { Plan } from "../traffic/plan.ts";
import { comeBy } from "./demand.ts";

export interface People {
  /** For each platform, how many of those who have come since midnight are no longer there. */
  readonly taken: number[];
  /** How many have ended their journeys. */
  left: number;
}

/** The people on one train. */
export interface Riders {
  /** How many are going to each of its service's calls. Those carried past one get off at the next. */
  readonly bound: number[];
  aboard: number;
  /** The call at which so many have got off and on. */
  call: number;
  alighted: number;
  boarded: number;
  /** The part of a person that the doorways have in hand. */
  flow: number;
  /** People are still getting off or on, or are about to. */
  isBusy: boolean;
}

/** When a simulation starts, those who came in this long are waiting. */
const FIRST_WAIT_S = 90;

export function startPeople({ platforms }: Railway, timeS: number): People | undefined {
  const taken = platforms?.all.map((platform) =>
    Math.floor(comeBy(platform, timeS - FIRST_WAIT_S))
  );
  return taken && { taken, left: 0 };
}

/** `bound` is for each call from the first. Any beyond the service's last go to that. */
export function ridersOf(
  { carriage, service: { calls } }: Plan,
  bound: readonly number[] = [],
): Riders | undefined {
  if (!carriage) return undefined;
  const own = calls.map(() => 0);
  bound.forEach((count, call) => own[Math.min(call, own.length - 1)]! += count);
  const aboard = own.reduce((sum, count) => sum + count);
  return { bound: own, aboard, call: 0, alighted: 0, boarded: 0, flow: 0, isBusy: false };
}

/** How many would get off at a call. */
export function dueAt({ bound }: Riders, call: number): number {
  let count = 0;
  for (let index = 0; index <= call; index++) count += bound[index]!;
  return count;
}
