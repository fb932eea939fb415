import type { CabView, Danger, TrainView } from "../../../sim/mod.ts";
import { controlNamed } from "../input/desk.ts";
import { touchLabel } from "../input/name_action.ts";
import { phrase, t } from "../text/t.ts";
import { adviceOnShunting, couplingGapM } from "./advice_on_shunting.ts";
import { adviceOnValve } from "./advice_on_valve.ts";
import type { Advice, AdviceContext } from "./advice_type.ts";
import { adviceAtRest } from "./advice_at_rest.ts";
import { adviceGoingBack, adviceGoingOn } from "./advice_moving.ts";
import { adviceOnDueControls, adviceOnHold, adviceOnStartUp } from "./advice_on_systems.ts";
import { holdOfEquipment, holdOfSystems } from "./choose_hold.ts";

/** Two trains that have just coupled roll on at less than this. */
const DRIFTING_MPS = 0.7;

const WARNINGS: Readonly<Record<Danger, Advice>> = {
  "limit": { text: phrase("Too fast for the limit. Brake"), action: "brake" },
  "code": { text: phrase("Over the speed code. Brake"), action: "brake" },
  "signal": { text: phrase("Signal at danger ahead. Brake"), action: "brake" },
  "signal-passed": { text: phrase("Signal passed at danger") },
  "vigilance": { text: phrase("Vigilance. Acknowledge"), action: "acknowledge" },
};

const TRIPS: Readonly<Record<Danger, string>> = {
  "limit": phrase("Protection has braked: too fast"),
  "code": phrase("Protection has braked: over the speed code"),
  "signal": phrase("Protection has braked: signal at danger"),
  "signal-passed": phrase("Protection has braked: signal passed at danger"),
  "vigilance": phrase("Protection has braked: no answer from the driver"),
};

/** Says what protection has done, and the next step to recover. */
function recovery(reason: Danger, { master }: CabView, speedMps: number): Advice {
  const why = t(TRIPS[reason]);
  if (master > 0) return { text: t("{why}. Coast", { why }), action: "coast" };
  const isForSpeed = reason === "limit" || reason === "code";
  if (speedMps !== 0) {
    return {
      text: isForSpeed
        ? t("{why}. It lets go when safe", { why })
        : t("{why}. Wait to stop", { why }),
    };
  }
  return { text: t("{why}. Acknowledge", { why }), action: "acknowledge" };
}

function whyNoPower(
  { reverser, master, cutOut, isHeld, effortShare, doors }: CabView,
): Advice | undefined {
  if (cutOut === "doors") {
    const isClosing = doors!.kind === "warning" || doors!.kind === "closing";
    return isClosing
      ? { text: t("No power: doors closing") }
      : { text: t("No power: doors open. Close them"), action: "rightDoors" };
  }
  if (cutOut === "brake-pipe") return { text: t("No power: the brake pipe is recharging") };
  if (cutOut === "top-speed") return { text: t("No power: above top speed") };
  if (reverser === 0) {
    return { text: t("No power: reverser in neutral. Set it forward"), action: "reverserForward" };
  }
  if (!isHeld || effortShare < master - 1e-6) return undefined;
  return master < 1
    ? { text: t("Held on the hill. More power"), action: "power" }
    : { text: t("The hill is too steep for this train") };
}

function adviceOnColdCab({ desk, keyFor }: AdviceContext): Advice {
  if (!controlNamed(desk, "start-up")) {
    return { text: t("The cab is off. Turn the key"), action: "key" };
  }
  const key = keyFor("key");
  const text = key === touchLabel(desk, "key")
    ? t("The cab is off")
    : t("The cab is off. Turn the key ({key}), or start up", { key });
  return { text, action: "startUp" };
}

/** What must be said even with hints off. */
function alarm(cab: CabView, train: TrainView, context: AdviceContext): Advice | undefined {
  const { emergency, master, progress, protection } = cab;
  const { speedMps } = train;
  if (progress.kind === "wrecked" || progress.kind === "stalled") {
    return { text: t("The train can go no further. Retry or restart"), action: "pause" };
  }
  if (train.isShutDown) {
    const text = t("{service} is stabled. Leave it, or start it up", { service: cab.service });
    return { text, action: controlNamed(context.desk, "start-up") ? "startUp" : "key" };
  }
  if (cab.isKeyOff) return adviceOnColdCab(context);
  if (train.variables.STARTING_UP) return adviceOnStartUp(cab, context);
  if (protection?.tripped) {
    return { ...recovery(protection.tripped, cab, speedMps), tone: "danger" };
  }
  if (emergency && speedMps !== 0) return { text: t("Emergency brake"), tone: "danger" };
  if (emergency) {
    return { text: t("No power: emergency brake. Release it"), action: "power", tone: "caution" };
  }
  const held = holdOfSystems(cab, train);
  if (held) return adviceOnHold(held, cab, train, context);
  const isAnswered = protection?.warning === "code" && master <= -0.5;
  if (protection?.warning && !isAnswered) {
    const warning = WARNINGS[protection.warning];
    return {
      text: t(warning.text),
      action: (master === -1 || cab.valve === "service") && warning.action === "brake"
        ? undefined
        : warning.action,
      tone: "danger",
    };
  }
  const isPlain = master > 0 && !cab.isSelfDriving &&
    !(cab.cutOut === "doors" && train.variables.DOOR_FAULT);
  const refusal = isPlain ? whyNoPower(cab) : undefined;
  if (refusal) return { ...refusal, tone: "caution" };
  const other = holdOfEquipment(cab, train);
  return other && adviceOnHold(other, cab, train, context);
}

function adviceOnWheels({ wheels, hasSand, sand }: CabView): Advice {
  const isSpinning = wheels === "spinning";
  if (hasSand && !sand) {
    const text = isSpinning ? t("Wheels spinning. Sand") : t("Wheels sliding. Sand");
    return { text, action: "sand", tone: "caution" };
  }
  return isSpinning
    ? { text: t("Wheels spinning. Less power"), action: "brake", tone: "caution" }
    : { text: t("Wheels sliding: the stop will be longer"), tone: "caution" };
}

/** It does not bid the driver take power that the train would refuse, or that it will take by itself. */
function adviceOnStanding(
  cab: CabView,
  train: TrainView,
  timeS: number,
  context: AdviceContext,
): Advice | undefined {
  const advice = adviceAtRest(cab, timeS);
  if (advice?.action !== "power") return advice;
  const hold = cab.holds.find(({ output }) => output);
  if (hold) return adviceOnHold(hold, cab, train, context);
  return cab.isSelfDriving ? { text: t("Automatic operation") } : advice;
}

export function adviceFor(
  cab: CabView,
  train: TrainView,
  timeS: number,
  context: AdviceContext,
): Advice | undefined {
  const { speedMps } = train;
  const alarming = alarm(cab, train, context);
  if (alarming) return { ...alarming, isRefusal: true };
  if (cab.isLost && speedMps >= 0) {
    return {
      text: t("Off the route, with no way on. Stop and set back"),
      tone: "caution",
      isRefusal: true,
    };
  }
  const isIdle = cab.calls.length === 0 && !cab.shunt && !cab.awaited;
  if (isIdle && speedMps === 0 && cab.master <= 0) {
    return { text: t("No route. Choose where to go on the map"), action: "map" };
  }
  const isDrifting = cab.master === 0 && speedMps > 0 && speedMps < DRIFTING_MPS;
  if (isIdle && isDrifting && !cab.trainAhead) {
    return { text: t("No route. Brake to a stand"), action: "brake", tone: "caution" };
  }
  if (cab.driver === "auto" && !cab.finished) {
    return { text: t("Automatic driver. Take over"), action: "automatic" };
  }
  if (cab.areLightsOff && speedMps === 0) {
    return { text: t("Switch the headlights on"), action: "lights" };
  }
  const due = adviceOnDueControls(cab, train, context);
  if (due) return speedMps === 0 ? due : { ...due, tone: "caution" };
  if ((cab.shunt || couplingGapM(cab) !== undefined) && !cab.isSelfDriving) {
    const shunting = adviceOnShunting(cab, train);
    return speedMps === 0 ? shunting : adviceOnValve(cab, shunting);
  }
  if (speedMps === 0) return adviceOnStanding(cab, train, timeS, context);
  if (cab.isSelfDriving) return { text: t("Automatic operation") };
  if (cab.wheels !== "gripping") return adviceOnWheels(cab);
  const onward = speedMps < 0 ? adviceGoingBack(cab, -speedMps) : adviceGoingOn(cab, train);
  return adviceOnValve(cab, onward);
}
