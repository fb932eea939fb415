import type { Service } from "../../packs/mod.ts";

/** The last platform that a service comes to after one of its calls, before it turns back or ends at `last`. */
export function destinationAfter(
  { calls }: Service,
  call: number,
  last = calls.length - 1,
): string | undefined {
  const turn = calls.findIndex(({ reverse }, index) => reverse && index > call);
  return calls.findLast(({ stops }, index) =>
    index > call && index <= last && (turn < 0 || index <= turn) && stops[0]!.side !== "none"
  )?.station;
}

/** What signs say of a service after one of its calls. What is written holds only while it is bound for its very end. */
export function signedDestination(
  service: Service,
  call: number,
  last = service.calls.length - 1,
): string | undefined {
  const station = destinationAfter(service, call, last);
  return station !== undefined && last === service.calls.length - 1
    ? service.destination ?? station
    : station;
}
