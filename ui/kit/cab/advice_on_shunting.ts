/** What to do next on a route that was asked for, and while drawing up to couple. */
import type { CabView, ShuntView, TrainView } from "../../../sim/mod.ts";
import { progressText } from "../text/route_text.ts";
import { t } from "../text/t.ts";
import { adviceGoingOn } from "./advice_moving.ts";
import type { Advice } from "./advice_type.ts";

/** Advice on drawing up begins this far from the other train, and has the driver down to this speed this near it. */
const DRAWING_UP_M = 60;
const TOUCHING_MPS = 0.7;
const TOUCHING_FROM_M = 4;
const SLOWING_MPS2 = 0.15;
/** A driver who is this far from the speed that is wanted is told to change it. */
const SLACK_MPS = 0.25;
/** A train this near what it must not reach waits there. */
const WAITING_M = 40;

/** How far off the train is that this one is to couple to, once that is near. */
export function couplingGapM(
  { shunt, isCalledOn, trainAhead, nextStop }: CabView,
): number | undefined {
  const isJoining = isCalledOn && !shunt && trainAhead && nextStop &&
    trainAhead.distanceM < nextStop.distanceM + 1;
  const gapM = isJoining ? trainAhead.distanceM : shunt?.isDrawingUp ? shunt.toGoM : Infinity;
  return gapM < DRAWING_UP_M ? gapM : undefined;
}

function adviceOnDrawingUp(cab: CabView, { speedMps, limitMps }: TrainView, gapM: number): Advice {
  const { master, brakeNotches, isBrakeHandleOn } = cab;
  const wantedMps = Math.min(
    limitMps - SLACK_MPS,
    Math.sqrt(TOUCHING_MPS ** 2 + 2 * SLOWING_MPS2 * Math.max(0, gapM - TOUCHING_FROM_M)),
  );
  const overMps = Math.abs(speedMps) - wantedMps;
  if (master > 0 && overMps > -SLACK_MPS) return { text: t("Drawing up. Coast"), action: "coast" };
  if (
    overMps > SLACK_MPS && -master < Math.min(1, overMps) - 0.5 / brakeNotches + 0.2 && master > -1
  ) {
    return { text: t("Too fast to couple. Brake"), action: "brake", tone: "caution" };
  }
  if ((master < 0 || isBrakeHandleOn) && overMps < 0) {
    return { text: t("Drawing up. Ease the brake"), action: "power" };
  }
  return master === 0 && Math.abs(speedMps) < wantedMps / 2
    ? { text: t("Drawing up. A little power"), action: "power" }
    : { text: t("Drawing up") };
}

function adviceAtRest(
  cab: CabView,
  { progress, isSettingBack, toGoM }: ShuntView,
): Advice | undefined {
  const { reverser, master, obstacle, isBrakeHandleOn, hasCabAtRear } = cab;
  if (isSettingBack && reverser >= 0) {
    const text = hasCabAtRear
      ? t("The route is behind you. Change ends, or select reverse")
      : t("The route is behind you. Select reverse");
    return { text, action: hasCabAtRear && reverser > 0 ? "changeEnds" : "reverserBack" };
  }
  if (!isSettingBack && reverser <= 0) {
    return { text: t("Set the reverser forward"), action: "reverserForward" };
  }
  const isHeld = obstacle && obstacle.distanceM < Math.min(WAITING_M, toGoM - 1);
  if (isHeld && progress.kind !== "set") return { text: progressText(progress), isRefusal: true };
  if (isHeld) {
    return {
      text: obstacle.kind === "train" ? t("Wait for the train ahead") : t("Wait for the signal"),
    };
  }
  if (master > 0) return undefined;
  return {
    text: master < 0 || isBrakeHandleOn ? t("Release the brake") : t("Take power"),
    action: "power",
  };
}

/** For a driver who has a route that was asked for, or is drawing up to couple. */
export function adviceOnShunting(cab: CabView, train: TrainView): Advice | undefined {
  const { shunt, master } = cab;
  const gapM = couplingGapM(cab);
  const speedMps = shunt?.isSettingBack ? -train.speedMps : train.speedMps;
  const action = master > -1 ? "brake" : undefined;
  if (shunt?.progress.kind === "cancelled") {
    return { text: progressText(shunt.progress), action, tone: "caution" };
  }
  if (speedMps < 0) return { text: t("Going the wrong way. Brake"), action, tone: "danger" };
  if (shunt && speedMps === 0) return adviceAtRest(cab, shunt);
  if (gapM !== undefined) return adviceOnDrawingUp(cab, train, gapM);
  return adviceGoingOn({ ...cab, isFreeDrive: false }, { ...train, speedMps });
}
