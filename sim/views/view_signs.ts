/** What a train's signs say. */
import type { Service, TransitLine } from "../../packs/mod.ts";
import type { OperatedRailway } from "../operation/operation.ts";
import { staysInService } from "../operation/planning/plan.ts";
import { isCutShort } from "../operation/planning/take_up_short.ts";
import { isRunningEmpty, type Working } from "../operation/working.ts";
import type { PassengerScene } from "../passengers/riders.ts";
import { worldValue } from "../systems/read_variable.ts";
import { destinationAfter, signedDestination } from "./destination_of.ts";

interface Signs {
  /** The last station this way. */
  readonly station?: string;
  readonly words?: string;
  readonly line?: TransitLine;
}

const NOT_IN_SERVICE: Signs = { station: "Not in service", words: "Not in service" };

function signsAfter(service: Service, call: number): Signs {
  const { line } = service;
  return {
    station: destinationAfter(service, call),
    words: signedDestination(service, call),
    line,
  };
}

/** A train at the end of its service shows where its next one goes. */
export function signsOf({ plans }: OperatedRailway, working: Working): Signs {
  const { plan, course, call, progress } = working;
  const { service, next } = plans[plan]!;
  // One that is turned short says so until all are off.
  if (isCutShort(plans[plan]!, course)) {
    const { station } = service.calls[course.calls.length - 1]!;
    return { station, words: station, line: service.line };
  }
  const isAtLast = call === service.calls.length - 1;
  const isCalling = progress.kind === "calling";
  if (service.isEmpty || isRunningEmpty(working)) return NOT_IN_SERVICE;
  if (isAtLast && staysInService(plans, plans[plan]!)) return signsAfter(plans[next]!.service, 0);
  if (isAtLast && isCalling && plans[next]?.service.isEmpty) return NOT_IN_SERVICE;
  return signsAfter(service, isCalling && !isAtLast ? call : call - 1);
}

/** Those of them whose names the world's scripts have not taken. */
export function lineVariables(
  scene: PassengerScene,
  line: TransitLine | undefined,
): Record<string, number | string> {
  const { name = "", title = name } = line ?? {};
  return {
    LINE: worldValue(scene, "LINE") ?? name,
    LINE_TITLE: worldValue(scene, "LINE_TITLE") ?? title,
  };
}
