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
/** A train setting back should go no faster than a walk. */
const SETTING_BACK_MPS = 2;

function refusal(
  { emergency, reverser, master, progress, cutOut, isHeld, effortShare }: CabView,
  speedMps: number,
): Advice | undefined {
  const isRefusal = true;
  if (progress.kind === "wrecked" || progress.kind === "stalled") {
    return { text: "The train can go no further. Restart", action: "pause", isRefusal };
  }
  if (emergency && speedMps !== 0) return { text: "Emergency brake", tone: "danger", isRefusal };
  if (emergency) {
    return {
      text: "No power: emergency brake. Release it",
      action: "power",
      tone: "caution",
      isRefusal,
    };
  }
  if (master <= 0) return undefined;
  if (cutOut === "brake-pipe") {
    return { text: "No power: the brake pipe is recharging", tone: "caution", isRefusal };
  }
  if (cutOut === "top-speed") {
    return { text: "No power: above top speed", tone: "caution", isRefusal };
  }
  if (reverser !== 0) {
    if (!isHeld || effortShare < master - 1e-6) return undefined;
    return master < 1
      ? { text: "Held on the hill. More power", action: "power", tone: "caution", isRefusal }
      : { text: "The hill is too steep for this train", tone: "caution", isRefusal };
  }
  return {
    text: "No power: reverser in neutral. Set it forward",
    action: "reverserForward",
    tone: "caution",
    isRefusal,
  };
}

function adviceAtRest(
  { progress, nextStop, calls, finished, master, reverser }: CabView,
  timeS: number,
): Advice | undefined {
  if (finished || master > 0) return undefined;
  if (progress.kind === "calling" && timeS < progress.readyS) {
    const how = calls.length > 1 ? `Stopped ${stopVerdict(calls.at(-1)!.made!.errorM)}. ` : "";
    return { text: `${how}Depart in ${Math.ceil(progress.readyS - timeS)} s` };
  }
  if (nextStop && nextStop.distanceM < 0) {
    return reverser < 0
      ? { text: "Set back to the mark", action: "power" }
      : { text: "Past the mark. Select reverse", action: "reverserBack", tone: "caution" };
  }
  if (reverser <= 0) return { text: "Set the reverser forward", action: "reverserForward" };
  const text = progress.kind === "calling" ? "Ready to go. " : "";
  return { text: text + (master < 0 ? "Release the brake" : "Take power"), action: "power" };
}

/** The share of the service brake that it takes to be down to `targetMps` in `distanceM`. */
function brakeNeeded(
  cab: CabView,
  speedMps: number,
  targetMps: number,
  { distanceM, dragMps2 }: { distanceM: number; dragMps2: number },
): number {
  if (speedMps <= targetMps) return 0;
  const lagM = speedMps * cab.brakeLagS * Math.max(0, 1 - cab.brakeShare / BRAKE_NOW_SHARE);
  return ((speedMps * speedMps - targetMps * targetMps) / (2 * Math.max(0.01, distanceM - lagM)) -
    dragMps2) / cab.serviceBrakeMps2;
}

function adviceGoingBack(cab: CabView, speedMps: number): Advice | undefined {
  const behindM = -(cab.nextStop?.distanceM ?? 0);
  if (cab.reverser >= 0) return { text: "Rolling back. Brake", action: "brake", tone: "danger" };
  if (behindM <= 0) return { text: "Going backwards. Brake", action: "brake", tone: "caution" };
  const needed = brakeNeeded(cab, speedMps, 0, { distanceM: behindM, dragMps2: 0 });
  if (needed > Math.max(0.3, cab.brakeShare)) {
    return { text: "Brake for the mark", action: "brake", tone: "caution" };
  }
  return cab.master > 0 && speedMps > SETTING_BACK_MPS
    ? { text: "Setting back. Coast", action: "coast" }
    : { text: "Setting back" };
}

function adviceGoingOn(cab: CabView, { speedMps, limitMps }: TrainView): Advice | undefined {
  const { nextStop, lowerLimit, brakeNotches, master } = cab;
  // The brake follows the handle late, and advice on the brake itself would always be a notch behind.
  const brakeShare = Math.max(0, -master);
  if (speedMps > limitMps + OVERSPEED_MPS) {
    return { text: "Over the limit. Brake", action: "brake", tone: "danger" };
  }
  if (nextStop && nextStop.distanceM < -1) {
    return { text: "Past the mark. Brake", action: "brake", tone: "danger" };
  }

  // On a free drive the player stops where they like.
  const forStop = nextStop && !cab.isFreeDrive ? brakeNeeded(cab, speedMps, 0, nextStop) : 0;
  const forLimit = lowerLimit ? brakeNeeded(cab, speedMps, lowerLimit.speedMps, lowerLimit) : 0;
  const needed = Math.max(forStop, forLimit);
  const notch = 1 / brakeNotches;
  // Light braking far out is for holding the limit, and says nothing of the stop.
  const isStopping = brakeShare > 0 &&
    (needed > BRAKE_NOW_SHARE / 2 || speedMps < SETTING_BACK_MPS * 2);
  if (master > 0 && needed > BRAKE_NOW_SHARE * 0.7) {
    return { text: "Coast, ready to brake", action: "coast" };
  }
  if (needed > (isStopping ? brakeShare + notch / 8 : BRAKE_NOW_SHARE)) {
    const target = forStop >= forLimit ? nextStop!.station : "the lower limit";
    return {
      text: isStopping ? "Brake harder" : `Brake for ${target}`,
      action: "brake",
      tone: needed > 1 ? "danger" : "caution",
    };
  }
  if (brakeShare > Math.max(0, needed) + notch * 0.9 && speedMps < limitMps - 2) {
    return { text: "Ease the brake", action: "power" };
  }
  if (master > 0 && speedMps > limitMps - 1) {
    return { text: "At the limit. Coast", action: "coast" };
  }
  const isDawdling = nextStop && nextStop.distanceM > 100 && needed < BRAKE_NOW_SHARE / 4 &&
    speedMps < limitMps * 0.75;
  return isDawdling && master < 1
    ? { text: master > 0 ? "More power" : "Take power", action: "power" }
    : undefined;
}

function adviceOnWheels({ wheels, hasSand, sand }: CabView): Advice {
  const what = wheels === "spinning" ? "Wheels spinning" : "Wheels sliding";
  if (hasSand && !sand) return { text: `${what}. Sand`, action: "sand", tone: "caution" };
  return wheels === "spinning"
    ? { text: `${what}. Less power`, action: "brake", tone: "caution" }
    : { text: `${what}: the stop will be longer`, tone: "caution" };
}

export function adviceFor(cab: CabView, train: TrainView, timeS: number): Advice | undefined {
  const { speedMps } = train;
  const refused = refusal(cab, speedMps);
  if (refused) return refused;
  if (cab.driver === "auto") return { text: "Automatic driver. Take over", action: "automatic" };
  if (cab.wheels !== "gripping") return adviceOnWheels(cab);
  if (speedMps === 0) return adviceAtRest(cab, timeS);
  return speedMps < 0 ? adviceGoingBack(cab, -speedMps) : adviceGoingOn(cab, train);
}
