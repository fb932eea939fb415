/** What a timetable itself says of when a service is where. */
import type { Service } from "./world.ts";

type Timed = Pick<Service, "departS" | "calls">;

/** The latest time that is written for a service up to its leaving a call; its last, if none is given. */
export function leavingS({ calls, departS }: Timed, call = calls.length - 1): number {
  let latestS = departS;
  for (let index = 0; index <= call; index++) {
    latestS = Math.max(latestS, calls[index]!.departS ?? calls[index]!.arriveS ?? 0);
  }
  return latestS;
}

/** The same, up to its coming there. */
export function comingS(service: Timed, call = service.calls.length - 1): number {
  return Math.max(leavingS(service, call - 1), service.calls[call]!.arriveS ?? 0);
}

/**
 * The index of the call at which a service is joined by another, or −1 if it does not stop there. Of
 * several at that station it is the first that it leaves after the other has come.
 */
export function joinCallOf(joiner: Timed, joined: Timed): number {
  const { station } = joiner.calls.at(-1)!;
  const calls = [...joined.calls.keys()].filter((call) =>
    joined.calls[call]!.station === station && !joined.calls[call]!.pass
  );
  return calls.find((call) => leavingS(joined, call) > comingS(joiner)) ?? calls.at(-1) ?? -1;
}

/**
 * Whether the cars that a service leaves at a call come off once it has changed ends there. They do
 * unless they are timetabled to go first, so that neither portion shuts the other in.
 */
export function detachesAfterTurning(service: Timed, call: number, becomes: Timed): boolean {
  const { reverse, departS = -Infinity } = service.calls[call]!;
  return reverse && call < service.calls.length - 1 && departS <= becomes.departS;
}
