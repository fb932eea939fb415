import { clamp } from "../../../geometry/mod.ts";
import type { CabView, Command, TrainView } from "../../../sim/mod.ts";
import type { GameAction } from "./actions.ts";

/** The command that an action gives to a standard control. The simulation may yet refuse it. */
export function cabCommand(
  action: GameAction,
  cab: CabView,
  { speedMps, variables }: Pick<TrainView, "speedMps" | "variables">,
  isRepeat: boolean,
): Command | undefined {
  if (action === "power" || action === "brake") {
    const value = action === "power" ? 1 : -1;
    // A held key stops the handle at coast, and short of emergency.
    return { control: "notch", value, ...isRepeat && { detent: "coast" } };
  }
  if (action === "powerUp" || action === "powerDown") {
    const notch = Number(variables.POWER_HANDLE) + (action === "powerUp" ? 1 : -1);
    return { control: "power", value: clamp(notch, 0, cab.powerNotches) };
  }
  if (action === "brakeApply" || action === "brakeRelease") {
    const position = Number(variables.BRAKE_HANDLE) + (action === "brakeApply" ? 1 : -1);
    const isTooFar = position < 0 ||
      position > Number(variables.BRAKE_POSITIONS) - Number(isRepeat);
    return isTooFar ? undefined : { control: "train-brake", value: position };
  }
  if (isRepeat) return undefined;
  switch (action) {
    case "coast":
      return { control: "master", value: 0 };
    case "emergency":
      return { control: "emergency", value: cab.emergency && speedMps === 0 ? 0 : 1 };
    case "key":
      return { control: "key", value: cab.isKeyOff ? 1 : 0 };
    case "lights":
      return { control: "lights", value: cab.areLightsOff ? 1 : 0 };
    case "wiper":
      return { control: "wiper", value: ([1, 2, 0] as const)[cab.wiper ?? 0] };
    case "horn":
      return { control: "horn", value: 1 };
    case "leftDoors":
    case "rightDoors":
      return { control: "doors", value: action === "leftDoors" ? -1 : 1 };
    case "acknowledge":
      return { control: "acknowledge", value: 1 };
    case "isolateDoor":
      return { control: "isolate-door", value: 1 };
    case "uncouple":
      return { control: "uncouple", value: 0 };
    case "startUp":
      return { control: "start-up", value: 1 };
    case "sand":
      return { control: "sand", value: cab.sand ? 0 : 1 };
    case "changeEnds":
      return { control: "change-ends", value: 1 };
    case "cancelRoute":
      return { control: "route", value: null };
    case "stable":
      return { control: "stable", value: 1 };
    case "automatic":
      return { control: "auto", value: cab.driver === "auto" ? 0 : 1 };
    case "reverserForward":
    case "reverserBack":
      return { control: "reverser-step", value: action === "reverserForward" ? 1 : -1 };
    default:
      return undefined;
  }
}
