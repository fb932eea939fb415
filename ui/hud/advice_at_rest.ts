import type { CabView } from "../../sim/mod.ts";
import { type Advice, OBSTACLES } from "./advice_type.ts";
import { punctuality, stopVerdict } from "./figures.ts";

/** A train this near what it must not reach does not draw up to it. */
const WAITING_M = 40;

/** How the stop that the train stands at went. */
function feedback({ calls, progress }: CabView): string {
  const call = calls.findLast(({ isPast }) => isPast);
  if (progress.kind !== "calling" || !call?.made || call.index === 0) return "";
  const timing = call.dueS === undefined ? "" : `, ${punctuality(call.made.arrivalS - call.dueS)}`;
  return `Stopped ${stopVerdict(call.made.errorM)}${timing}. `;
}

function adviceAtCall(cab: CabView, waitS: number): Advice | undefined {
  const { doors, calls, finished, next } = cab;
  const how = feedback(cab);
  const call = calls.findLast(({ isPast }) => isPast);
  const isUnserved = doors?.kind === "shut" && doors.platform !== "none" && !call?.made?.isServed;
  if (isUnserved && (call?.index !== 0 || waitS > doors.closingS * 2)) {
    const side = doors.platform === "left" ? "left" : "right";
    return { text: `${how}Open the ${side} doors`, action: `${side}Doors` };
  }
  if (finished) {
    return next === undefined
      ? undefined
      : { text: `${how}Go on as ${next}`, action: "changeEnds" };
  }
  if (cab.mustReverse) return { text: `${how}Change ends`, action: "changeEnds" };
  if (doors?.kind === "open" && waitS <= doors.closingS) {
    return { text: "Close the doors", action: doors.side === "left" ? "leftDoors" : "rightDoors" };
  }
  if (doors?.kind === "warning" || doors?.kind === "closing") return { text: "Doors closing" };
  if (waitS > 0) return { text: `${how}Depart in ${Math.ceil(waitS)} s` };
  return doors?.kind === "opening" ? { text: `${how}Doors opening` } : undefined;
}

export function adviceAtRest(cab: CabView, timeS: number): Advice | undefined {
  const { progress, nextStop, obstacle, finished, master, reverser } = cab;
  const atCall = progress.kind === "calling" && master <= 0
    ? adviceAtCall(cab, progress.readyS - timeS)
    : undefined;
  if (atCall || finished || master > 0) return atCall;
  if (nextStop && nextStop.distanceM < 0) {
    return reverser < 0
      ? { text: "Set back to the mark", action: "power" }
      : { text: "Past the mark. Select reverse", action: "reverserBack", tone: "caution" };
  }
  if (reverser <= 0) return { text: "Set the reverser forward", action: "reverserForward" };
  const isBeforeStop = obstacle && (!nextStop || obstacle.distanceM < nextStop.distanceM);
  if (isBeforeStop && obstacle.distanceM < WAITING_M) {
    return cab.isFreeDrive && obstacle.kind !== "train"
      ? { text: "A switch ahead is set against you. Map", action: "map" }
      : { text: `Wait for ${OBSTACLES[obstacle.kind]}` };
  }
  const text = progress.kind === "calling" && !cab.isFreeDrive ? "Right away. " : "";
  return { text: text + (master < 0 ? "Release the brake" : "Take power"), action: "power" };
}
