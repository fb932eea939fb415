import {
  type CAB_VARIABLES,
  CALL_ROWS,
  type CAPTION_VARIABLES,
  timeOfDay,
  type VariableValues,
  type World,
} from "../../../packs/mod.ts";
import type { CabView, TrainView } from "../../../sim/mod.ts";
import { aspectText } from "../text/aspect_text.ts";
import { KMH_PER_UNIT, type SpeedUnits } from "../text/speed_units.ts";
import { phrase, t } from "../text/t.ts";
import { translated } from "../text/translate.ts";
import { aheadText, distanceText } from "./format_values.ts";

type Prompting = "PROMPT" | "PROMPT_KEY" | "PROMPT_TONE" | "HELP_KEY";

const REVERSER_NAMES = [phrase("Reverse"), phrase("Neutral"), phrase("Forward")];
const VALVE_NAMES = { release: phrase("Release"), lap: phrase("Lap"), service: phrase("Apply") };
/** Within this of its mark, a train that has called is still at the stop. */
const AT_STOP_M = 20;
const LATE_S = 5;

function percent(share: number): string {
  return share < 0.005 ? t("Off") : `${Math.round(share * 100)}%`;
}

function handleText({ emergency, valve, notch, notchName }: CabView, world: World): string {
  if (emergency) return t("EB");
  if (valve) return t(VALVE_NAMES[valve]);
  if (notchName !== undefined) return translated(world, notchName) ?? notchName;
  if (notch === 0) return t("Coast");
  return notch > 0 ? t("P{notch}", { notch }) : t("B{notch}", { notch: -notch });
}

function stopCaption({ nextStop, progress, calls, isFreeDrive, shunt }: CabView): string {
  if (shunt) return shunt.isSettingBack ? t("Set back to") : t("Route to");
  if (!nextStop) return "";
  const { station, distanceM, dueS } = nextStop;
  const isThere = !isFreeDrive && progress.kind === "calling" &&
    calls.findLast(({ isPast }) => isPast)?.station === station && Math.abs(distanceM) < AT_STOP_M;
  const where = isThere ? t("At") : t("Next");
  return dueS === undefined ? where : `${where} · ${t("due {time}", { time: timeOfDay(dueS) })}`;
}

export function cabVariables(
  world: World,
  cab: CabView,
  train: TrainView,
  timeS: number,
  units: SpeedUnits,
): Omit<VariableValues<typeof CAB_VARIABLES & typeof CAPTION_VARIABLES>, Prompting> {
  const { notch, emergency, signal, lowerLimit, nextStop } = cab;
  const permille = Math.round(train.gauges.gradient * 1000);
  const isHolding = cab.parked || (cab.isHeld && notch >= 0);
  return {
    DRIVING: 1,
    UNIT: KMH_PER_UNIT[units],
    UNIT_NAME: units,
    STATION: nextStop?.station ?? "",
    STOP_CAPTION: stopCaption(cab),
    STOP_TEXT: nextStop
      ? (nextStop.distanceM <= -0.05 ? "−" : "") + distanceText(nextStop.distanceM)
      : "",
    SIGNAL_TEXT: signal ? aheadText(signal.distanceM) : "",
    ASPECT_TEXT: signal ? aspectText(world, signal) : "",
    ASPECT_CAPTION: signal && (signal.label || signal.route || signal.isCallingOn)
      ? aspectText(world, signal)
      : "",
    NEXT_LIMIT_TEXT: lowerLimit ? aheadText(lowerLimit.distanceM) : "",
    HANDLE_TEXT: handleText(cab, world),
    EFFORT_TEXT: percent(cab.effortShare),
    BRAKE_TEXT: emergency ? t("Emerg.") : isHolding ? t("Holding") : percent(cab.brakeShare),
    REVERSER_TEXT: cab.isKeyOff ? t("Key off") : t(REVERSER_NAMES[cab.reverser + 1]!),
    WHEELS_TEXT: cab.wheels === "gripping"
      ? ""
      : cab.wheels === "spinning"
      ? t("Spin")
      : t("Slide"),
    GRADIENT_TEXT: permille === 0
      ? t("Level")
      : `${permille > 0 ? "↗" : "↘"} ${Math.abs(permille)}‰`,
    CLOCK: timeOfDay(timeS),
  };
}

const CALL_NAMES = CALL_ROWS.map((row) =>
  ["STATION", "DUE", "DELAY", "STATE"].map((name) => `CALL${row}_${name}`)
);

/** Adds the call last made, and those to come. */
export function addCallVariables(
  variables: Record<string, number | string>,
  { calls, isFreeDrive }: CabView,
  timeS: number,
): void {
  const next = calls.findIndex(({ isPast }) => !isPast);
  const first = Math.max(
    0,
    Math.min(calls.length - CALL_ROWS.length, next < 0 ? Infinity : next - 1),
  );
  CALL_NAMES.forEach((names, row) => {
    const call = isFreeDrive ? undefined : calls[first + row];
    if (!call) return names.forEach((name) => variables[name] = "");
    const { index, station, dueS, isPast, made } = call;
    const thereS = (index === 0 ? made?.departureS : made?.arrivalS) ?? timeS;
    const lateS = Math.round(thereS - (dueS ?? thereS));
    const isMissed = isPast && !made;
    const delay = isMissed ? t("missed") : lateS > 0 ? `+${lateS} s` : isPast ? "✓" : "";
    const state = (isPast ? "past" : first + row === next ? "next" : "") +
      (isMissed || lateS > LATE_S ? " late" : "");
    [station, dueS === undefined ? "" : timeOfDay(dueS), delay, state].forEach((value, order) =>
      variables[names[order]!] = value
    );
  });
}
