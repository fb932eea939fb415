import type { CabView, Command } from "../../sim/mod.ts";
import type { Action } from "./bindings.ts";

/** Below this a train counts as standing, for moving the reverser. */
const STANDING_MPS = 0.1;

/** What a key does in the cab: a command, or the reason why it does nothing. */
export function cabAction(
  action: Action,
  cab: CabView,
  speedMps: number,
  isRepeat: boolean,
): Command | string | undefined {
  if (action === "power" || action === "brake") {
    const value = action === "power" ? 1 : -1;
    // A held key stops the handle at coast, and short of emergency.
    const isAtDetent = cab.notch === 0 || (value < 0 && cab.notch === -cab.brakeNotches);
    return isRepeat && isAtDetent ? undefined : { control: "notch", value };
  }
  if (isRepeat) return undefined;
  switch (action) {
    case "coast":
      return { control: "master", value: 0 };
    case "emergency":
      return { control: "emergency", value: 1 };
    case "leftDoors":
    case "rightDoors":
      if (!cab.doors) return "This train has no doors to work";
      if (speedMps !== 0 && cab.doors.kind === "shut") {
        return "The doors are locked while the train moves";
      }
      return { control: "doors", value: action === "leftDoors" ? -1 : 1 };
    case "acknowledge":
      return cab.guard
        ? { control: "acknowledge", value: 1 }
        : "This train has no protection to acknowledge";
    case "sand":
      return cab.hasSand ? { control: "sand", value: cab.sand ? 0 : 1 } : "This train has no sand";
    case "changeEnds":
      if (cab.isFreeDrive && !cab.hasCabAtRear) return "There is no cab at the other end";
      if (!cab.isFreeDrive && !cab.mustReverse && !(cab.finished && cab.next !== undefined)) {
        return "A service changes ends where its timetable says";
      }
      return speedMps === 0 ? { control: "change-ends", value: 1 } : "Stop before changing ends";
    case "automatic":
      if (cab.isFreeDrive) {
        return "A free drive has no timetable for the automatic driver to follow";
      }
      return { control: "auto", value: cab.driver === "auto" ? 0 : 1 };
    case "reverserForward":
    case "reverserBack":
      if (Math.abs(speedMps) > STANDING_MPS) return "The reverser is locked while the train moves";
      return { control: "reverser-step", value: action === "reverserForward" ? 1 : -1 };
    default:
      return undefined;
  }
}
