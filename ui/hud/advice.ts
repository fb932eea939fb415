import type { CabView, TrainView } from "../../sim/mod.ts";
import type { Action } from "../input/bindings.ts";
import { stopVerdict } from "./figures.ts";

/** One line for the driver, with the key that acts on it. */
export interface Advice {
  readonly text: string;
  readonly action?: Action;
  readonly tone?: "caution" | "danger";
  /** It explains why something does not work, so it is shown even with hints off. */
  readonly isRefusal?: boolean;
}

/** Braking is advised once it takes this share of the service brake, which leaves some in hand. */
const BRAKE_NOW_SHARE = 0.6;
const OVERSPEED_MPS = 0.6;

function refusal(cab: CabView): Advice | undefined {
  if (cab.emergency) {
    return {
      text: "No power: emergency brake. Release it",
      action: "power",
      tone: "danger",
      isRefusal: true,
    };
  }
  if (cab.reverser !== 0 || cab.master <= 0) return undefined;
  return {
    text: "No power: reverser in neutral. Set it forward",
    action: "reverserForward",
    tone: "caution",
    isRefusal: true,
  };
}

function adviceAtRest(
  { progress, nextStop, stops, finished, master, reverser }: CabView,
  timeS: number,
): Advice | undefined {
  const last = stops.at(-1)!;
  if (finished || master > 0) return undefined;
  if (progress.kind === "calling" && timeS < progress.readyS) {
    const how = stops.length > 1 ? `Stopped ${stopVerdict(last.errorM)}. ` : "";
    return { text: `${how}Depart in ${Math.ceil(progress.readyS - timeS)} s` };
  }
  if (nextStop && nextStop.distanceM < 0) {
    return reverser < 0 ? { text: "Set back to the mark", action: "power" } : {
      text: "Past the mark. Select reverse to set back",
      action: "reverserBack",
      tone: "caution",
    };
  }
  if (reverser <= 0) return { text: "Set the reverser forward", action: "reverserForward" };
  const text = progress.kind === "calling" ? "Ready to go. " : "";
  return {
    text: text + (master < 0 ? "Release the brake and take power" : "Take power"),
    action: "power",
  };
}

/** The share of the service brake that it takes to be down to `targetMps` in `distanceM`. */
function brakeNeeded(cab: CabView, speedMps: number, targetMps: number, distanceM: number): number {
  return (speedMps * speedMps - targetMps * targetMps) /
    (2 * Math.max(0.01, distanceM) * cab.serviceBrakeMps2);
}

function adviceOnTheMove(cab: CabView, { speedMps, limitMps }: TrainView): Advice | undefined {
  const { nextStop, lowerLimit, brakeShare, brakeNotches } = cab;
  if (speedMps < 0) {
    return cab.reverser < 0
      ? undefined
      : { text: "Rolling back. Brake", action: "brake", tone: "danger" };
  }
  if (speedMps > limitMps + OVERSPEED_MPS) {
    return { text: "Over the limit. Brake", action: "brake", tone: "danger" };
  }
  if (nextStop && nextStop.distanceM < -1) {
    return { text: `Past the mark at ${nextStop.station}. Brake`, action: "brake", tone: "danger" };
  }

  const forStop = nextStop ? brakeNeeded(cab, speedMps, 0, nextStop.distanceM) : 0;
  const forLimit = lowerLimit
    ? brakeNeeded(cab, speedMps, lowerLimit.speedMps, lowerLimit.distanceM)
    : 0;
  const needed = Math.max(forStop, forLimit);
  const notch = 1 / brakeNotches;
  const isBraking = brakeShare > 0;
  if (needed > (isBraking ? brakeShare + notch / 8 : BRAKE_NOW_SHARE)) {
    const target = forStop >= forLimit ? nextStop!.station : "the lower limit";
    return {
      text: `${isBraking ? "Brake harder" : "Brake"} for ${target}`,
      action: "brake",
      tone: needed > 1 ? "danger" : "caution",
    };
  }
  const isClearOfLimit = speedMps < limitMps - 2;
  if (brakeShare > needed + notch * 0.9 && isClearOfLimit) {
    return { text: "Ease the brake", action: "power" };
  }
  if (cab.master > 0 && speedMps > limitMps - 1) {
    return { text: "At the limit. Coast", action: "coast" };
  }
  return undefined;
}

export function adviceFor(cab: CabView, train: TrainView, timeS: number): Advice | undefined {
  if (cab.progress.kind === "wrecked" || cab.progress.kind === "stalled") return undefined;
  if (cab.driver === "auto") return { text: "Automatic driver. Take over", action: "automatic" };
  return refusal(cab) ??
    (train.speedMps === 0 ? adviceAtRest(cab, timeS) : adviceOnTheMove(cab, train));
}
