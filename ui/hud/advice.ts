import type { CabView, Danger, TrainView } from "../../sim/mod.ts";
import type { Advice } from "./advice_type.ts";
import { adviceAtRest } from "./advice_at_rest.ts";
import { adviceGoingBack, adviceGoingOn } from "./advice_moving.ts";

const WARNINGS: Readonly<Record<Danger, Advice>> = {
  "limit": { text: "Too fast for the limit. Brake", action: "brake" },
  "code": { text: "Over the speed code. Brake", action: "brake" },
  "signal": { text: "Signal at danger ahead. Brake", action: "brake" },
  "signal-passed": { text: "Signal passed at danger" },
  "vigilance": { text: "Vigilance. Acknowledge", action: "acknowledge" },
};

const TRIPS: Readonly<Record<Danger, string>> = {
  "limit": "too fast",
  "code": "over the speed code",
  "signal": "signal at danger",
  "signal-passed": "signal passed at danger",
  "vigilance": "no answer from the driver",
};

/** Says what protection has done, and the next step to recover. */
function recovery(reason: Danger, { master }: CabView, speedMps: number): Advice {
  const why = `Protection has braked: ${TRIPS[reason]}`;
  if (master > 0) return { text: `${why}. Coast`, action: "coast" };
  const isForSpeed = reason === "limit" || reason === "code";
  if (speedMps !== 0) {
    return { text: `${why}. ${isForSpeed ? "It lets go when safe" : "Wait to stop"}` };
  }
  return { text: `${why}. Acknowledge`, action: "acknowledge" };
}

function whyNoPower(
  { reverser, master, cutOut, isHeld, effortShare, doors }: CabView,
): Advice | undefined {
  if (cutOut === "doors") {
    const isClosing = doors!.kind === "warning" || doors!.kind === "closing";
    return isClosing
      ? { text: "No power: doors closing" }
      : { text: "No power: doors open. Close them", action: "rightDoors" };
  }
  if (cutOut === "brake-pipe") return { text: "No power: the brake pipe is recharging" };
  if (cutOut === "top-speed") return { text: "No power: above top speed" };
  if (reverser === 0) {
    return { text: "No power: reverser in neutral. Set it forward", action: "reverserForward" };
  }
  if (!isHeld || effortShare < master - 1e-6) return undefined;
  return master < 1
    ? { text: "Held on the hill. More power", action: "power" }
    : { text: "The hill is too steep for this train" };
}

/** What must be said even with hints off. */
function alarm(cab: CabView, speedMps: number): Advice | undefined {
  const { emergency, master, progress, guard } = cab;
  if (progress.kind === "wrecked" || progress.kind === "stalled") {
    return { text: "The train can go no further. Retry or restart", action: "pause" };
  }
  if (cab.isOff) return { text: "The cab is off. Turn the key", action: "key" };
  if (guard?.tripped) return { ...recovery(guard.tripped, cab, speedMps), tone: "danger" };
  if (emergency && speedMps !== 0) return { text: "Emergency brake", tone: "danger" };
  if (emergency) {
    return { text: "No power: emergency brake. Release it", action: "power", tone: "caution" };
  }
  const isAnswered = guard?.warning === "code" && master <= -0.5;
  if (guard?.warning && !isAnswered) {
    const warning = WARNINGS[guard.warning];
    return {
      ...warning,
      action: master === -1 && warning.action === "brake" ? undefined : warning.action,
      tone: "danger",
    };
  }
  const refusal = master > 0 && cab.driver === "manual" ? whyNoPower(cab) : undefined;
  return refusal && { ...refusal, tone: "caution" };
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
  const alarming = alarm(cab, speedMps);
  if (alarming) return { ...alarming, isRefusal: true };
  if (cab.isLost && speedMps >= 0) {
    return {
      text: "Off the route, with no way on. Stop and set back",
      tone: "caution",
      isRefusal: true,
    };
  }
  if (cab.driver === "auto" && !cab.finished) {
    return { text: "Automatic driver. Take over", action: "automatic" };
  }
  if (cab.isDark && speedMps === 0) return { text: "Switch the headlights on", action: "lights" };
  if (speedMps === 0) return adviceAtRest(cab, timeS);
  if (cab.wheels !== "gripping") return adviceOnWheels(cab);
  return speedMps < 0 ? adviceGoingBack(cab, -speedMps) : adviceGoingOn(cab, train);
}
