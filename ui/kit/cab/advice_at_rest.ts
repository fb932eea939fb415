import { timeOfDay } from "../../../packs/mod.ts";
import type { CabView } from "../../../sim/mod.ts";
import { phrase, t } from "../text/t.ts";
import type { Advice } from "./advice_type.ts";
import { punctuality, stopVerdict } from "./format_values.ts";

/** A train this near what it must not reach does not draw up to it. */
const WAITING_M = 40;

const WAITS = {
  signal: phrase("Wait for the signal"),
  train: phrase("Wait for the train ahead"),
  junction: phrase("Wait for the junction"),
};

/** How the stop that the train stands at went. */
function feedback({ calls, progress }: CabView): string {
  const call = calls.findLast(({ isPast }) => isPast);
  if (progress.kind !== "calling" || !call?.made || call.index === 0) return "";
  const where = stopVerdict(call.made.errorM);
  const sentence = call.dueS === undefined
    ? t("Stopped {where}.", { where })
    : t("Stopped {where}, {when}.", { where, when: punctuality(call.made.arrivalS - call.dueS) });
  return `${sentence} `;
}

function adviceAtCall(cab: CabView, waitS: number): Advice | undefined {
  const { doors, calls, finished, next } = cab;
  const how = feedback(cab);
  const call = calls.findLast(({ isPast }) => isPast);
  const isUnserved = doors?.kind === "shut" && doors.platform !== "none" && !call?.made?.isServed;
  if (isUnserved && (call?.index !== 0 || waitS > doors.closingS * 2)) {
    return doors.platform === "left"
      ? { text: how + t("Open the left doors"), action: "leftDoors" }
      : { text: how + t("Open the right doors"), action: "rightDoors" };
  }
  if (cab.makingUp?.kind === "joining") {
    return { text: how + t("Wait for {service} to couple", { service: cab.makingUp.service }) };
  }
  if (cab.makingUp && !cab.mustReverse) {
    return {
      text: how +
        t("Wait while the cars for {service} are uncoupled", { service: cab.makingUp.service }),
    };
  }
  if (finished) {
    if (cab.isStabled) return { text: how + t("Stable the train"), action: "changeEnds" };
    return next === undefined
      ? undefined
      : { text: how + t("Go on as {service}", { service: next }), action: "changeEnds" };
  }
  if (cab.mustReverse) return { text: how + t("Change ends"), action: "changeEnds" };
  if (doors?.kind === "open" && doors.isBusy) return { text: how + t("Wait for the passengers") };
  if (doors?.kind === "open" && waitS <= doors.closingS) {
    return {
      text: t("Close the doors"),
      action: doors.side === "left" ? "leftDoors" : "rightDoors",
    };
  }
  if (doors?.kind === "warning" || doors?.kind === "closing") return { text: t("Doors closing") };
  if (cab.heldFor !== undefined) {
    const values = { service: cab.heldFor, seconds: Math.ceil(waitS) };
    return { text: t("Held: {service} is late behind you. Depart in {seconds} s", values) };
  }
  if (waitS > 0) return { text: how + t("Depart in {seconds} s", { seconds: Math.ceil(waitS) }) };
  return doors?.kind === "opening" ? { text: how + t("Doors opening") } : undefined;
}

export function adviceAtRest(cab: CabView, timeS: number): Advice | undefined {
  const { progress, nextStop, obstacle, finished, master, reverser } = cab;
  const atCall = progress.kind === "calling" && master <= 0
    ? adviceAtCall(cab, progress.readyS - timeS)
    : undefined;
  if (atCall || finished || master > 0) return atCall;
  if (cab.mustReverse) return { text: t("Change ends"), action: "changeEnds" };
  if (cab.awaited) {
    const { service, fromS } = cab.awaited;
    return {
      text: t("This train works {service} from {time}", {
        service,
        time: timeOfDay(Math.floor(fromS)),
      }),
    };
  }
  if (nextStop && nextStop.distanceM < 0) {
    return reverser < 0
      ? { text: t("Set back to the mark"), action: "power" }
      : { text: t("Past the mark. Select reverse"), action: "reverserBack", tone: "caution" };
  }
  if (reverser <= 0) return { text: t("Set the reverser forward"), action: "reverserForward" };
  const isBeforeStop = obstacle && (!nextStop || obstacle.distanceM < nextStop.distanceM);
  if (isBeforeStop && obstacle.distanceM < WAITING_M) {
    if (cab.givesWayTo !== undefined) {
      return { text: t("Wait: {service} goes first", { service: cab.givesWayTo }) };
    }
    return cab.isFreeDrive && obstacle.kind !== "train"
      ? { text: t("A switch ahead is set against you. Map"), action: "map" }
      : { text: t(WAITS[obstacle.kind]) };
  }
  const text = progress.kind === "calling" && !cab.isFreeDrive ? `${t("Right away.")} ` : "";
  return {
    text: text + (master < 0 || cab.isBrakeHandleOn ? t("Release the brake") : t("Take power")),
    action: "power",
  };
}
