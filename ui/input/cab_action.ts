import type { CabView, Command } from "../../sim/mod.ts";
import { t } from "../text/t.ts";
import type { Action } from "./actions.ts";

/** Below this a train counts as standing, for moving the reverser. */
const STANDING_MPS = 0.1;
const LOCKED_BY_KEY: readonly Action[] = [
  "power",
  "brake",
  "coast",
  "lever",
  "reverserForward",
  "reverserBack",
  "sand",
];

function changeEnds(cab: CabView, speedMps: number): Command | string {
  if (cab.isFreeDrive && !cab.hasCabAtRear) return t("There is no cab at the other end");
  if (!cab.isFreeDrive && !cab.mustReverse && !(cab.finished && cab.next !== undefined)) {
    return t("A service changes ends where its timetable says");
  }
  return speedMps === 0 ? { control: "change-ends", value: 1 } : t("Stop before changing ends");
}

/** What an action does in the cab: a command, or the reason why it does nothing. */
export function cabAction(
  action: Action,
  cab: CabView,
  speedMps: number,
  isRepeat: boolean,
): Command | string | undefined {
  if (cab.isOff && LOCKED_BY_KEY.includes(action)) {
    return t("The controls are locked: turn the key on");
  }
  if (action === "power" || action === "brake") {
    const value = action === "power" ? 1 : -1;
    // A held key stops the handle at coast, and short of emergency.
    return { control: "notch", value, ...isRepeat && { detent: "coast" } };
  }
  if (isRepeat) return undefined;
  switch (action) {
    case "coast":
      return { control: "master", value: 0 };
    case "emergency":
      return { control: "emergency", value: cab.emergency && speedMps === 0 ? 0 : 1 };
    case "key":
      return cab.isOff || speedMps === 0
        ? { control: "key", value: cab.isOff ? 1 : 0 }
        : t("The key is locked while the train moves");
    case "lights":
      return { control: "lights", value: cab.isDark ? 1 : 0 };
    case "wiper":
      return { control: "wiper", value: ([1, 2, 0] as const)[cab.wiper ?? 0] };
    case "horn":
      return { control: "horn", value: 1 };
    case "leftDoors":
    case "rightDoors":
      if (!cab.doors) return t("This train has no doors to work");
      if (speedMps !== 0 && cab.doors.kind === "shut") {
        return t("The doors are locked while the train moves");
      }
      return { control: "doors", value: action === "leftDoors" ? -1 : 1 };
    case "acknowledge":
      return cab.guard
        ? { control: "acknowledge", value: 1 }
        : t("This train has no protection to acknowledge");
    case "sand":
      return cab.hasSand
        ? { control: "sand", value: cab.sand ? 0 : 1 }
        : t("This train has no sand");
    case "changeEnds":
      return changeEnds(cab, speedMps);
    case "automatic":
      if (cab.isFreeDrive) {
        return t("A free drive has no timetable for the automatic driver to follow");
      }
      return { control: "auto", value: cab.driver === "auto" ? 0 : 1 };
    case "reverserForward":
    case "reverserBack":
      if (Math.abs(speedMps) > STANDING_MPS) {
        return t("The reverser is locked while the train moves");
      }
      return { control: "reverser-step", value: action === "reverserForward" ? 1 : -1 };
    default:
      return undefined;
  }
}

/** The notch for a lever that runs from −1 to 1, and coasts within its dead zone. */
export function leverNotch(
  position: number,
  deadZone: number,
  cab: Pick<CabView, "powerNotches" | "brakeNotches">,
): number {
  const share = Math.min(1, Math.max(0, Math.abs(position) - deadZone) / (1 - deadZone));
  return Math.sign(position) *
      Math.ceil(share * (position > 0 ? cab.powerNotches : cab.brakeNotches)) + 0;
}
