/** What is particular to each standard control: its usual name, its actions, and the words for where it is. */
import type { StandardControlName, ValueReader } from "../../../packs/mod.ts";
import { phrase, t } from "../text/t.ts";
import type { Action, GameAction } from "./actions.ts";

export interface StandardFace {
  readonly label: string;
  readonly up: GameAction;
  readonly down?: GameAction;
  readonly axis?: GameAction;
  /** Absent for a button. */
  position?(read: ValueReader): string;
}

const WIPER_NAMES = [phrase("Off"), phrase("Slow"), phrase("Fast")];
const REVERSER_NAMES = [phrase("Reverse"), phrase("Neutral"), phrase("Forward")];

function onOrOff(variable: string): StandardFace["position"] {
  return (read) => read(variable) ? t("On") : t("Off");
}

function brakeHandleText(read: ValueReader): string {
  // With power on, the handles' one text is the power handle's.
  const isShown = read("BRAKE_HANDLE") !== 0;
  return isShown ? String(read("HANDLE_TEXT")) : t("Release");
}

export const STANDARD_FACES: Readonly<Record<StandardControlName, StandardFace>> = {
  "key": { label: phrase("Key switch"), up: "key", position: onOrOff("KEY") },
  "reverser": {
    label: phrase("Reverser"),
    up: "reverserForward",
    down: "reverserBack",
    position: (read) => t(REVERSER_NAMES[Number(read("REVERSER")) + 1]!),
  },
  "master": {
    label: phrase("Master handle"),
    up: "power",
    down: "brake",
    axis: "lever",
    position: (read) => String(read("HANDLE_TEXT")),
  },
  "power": {
    label: phrase("Power handle"),
    up: "powerUp",
    down: "powerDown",
    axis: "powerLever",
    position: (read) =>
      read("POWER_HANDLE") ? t("P{notch}", { notch: read("POWER_HANDLE") }) : t("Off"),
  },
  "train-brake": {
    label: phrase("Brake handle"),
    up: "brakeApply",
    down: "brakeRelease",
    axis: "brakeLever",
    position: brakeHandleText,
  },
  "emergency": {
    label: phrase("Emergency brake"),
    up: "emergency",
    position: onOrOff("EMERGENCY"),
  },
  "left-doors": { label: phrase("Left doors"), up: "leftDoors" },
  "right-doors": { label: phrase("Right doors"), up: "rightDoors" },
  "isolate-door": { label: phrase("Isolate the faulty door"), up: "isolateDoor" },
  "horn": { label: phrase("Horn"), up: "horn" },
  "lights": { label: phrase("Headlights"), up: "lights", position: onOrOff("LIGHTS") },
  "wiper": {
    label: phrase("Wiper"),
    up: "wiper",
    position: (read) => t(WIPER_NAMES[Number(read("WIPER"))]!),
  },
  "sand": { label: phrase("Sand"), up: "sand", position: onOrOff("SAND") },
  "acknowledge": { label: phrase("Acknowledge protection"), up: "acknowledge" },
  "automatic": {
    label: phrase("Automatic driver"),
    up: "automatic",
    position: onOrOff("AUTOMATIC"),
  },
  "change-ends": { label: phrase("Change ends"), up: "changeEnds" },
  "uncouple": { label: phrase("Uncouple"), up: "uncouple" },
  "start-up": { label: phrase("Start the train up"), up: "startUp" },
};

export function standardFaceOf(action: Action): StandardFace | undefined {
  return Object.values(STANDARD_FACES)
    .find(({ up, down, axis }) => action === up || action === down || action === axis);
}
