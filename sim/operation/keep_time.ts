import type { Formation } from "../train/formation.ts";
import { brakingNow } from "./braking_now.ts";
import { isHoldingUp } from "./is_holding_up.ts";
import type { ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf, timeS } from "./operation.ts";

/** It coasts once it would be this early at its present speed, and takes power again below this. */
const COAST_IF_EARLY_S = 5;
const POWER_IF_EARLY_S = 2;
/** However early it is, it does not coast below this share of its top speed or the limit. */
const SLOWEST_SHARE = 0.4;

/** Under a regulation's `slowest` it brakes a little each second, if coasting would bring it in earlier than this. */
const EASE_IF_EARLY_S = 12;
const MOST_EASING_MPS = 0.3;
/** And on a line with many limits it keeps no more than this in hand for them. */
const IN_HAND_S = 25;

/** Decides whether the automatic driver has time in hand to coast to the call at `index`. */
export function keepTime(
  scene: Operation,
  formation: Formation,
  train: ServiceTrain,
  index: number,
): void {
  const { frontM, rearM, speedMps, path, authority, working, auto } = train;
  const { course } = working;
  const plan = planOf(scene, working);
  const arriveS = plan.hasArrivalTimes ? plan.service.calls[index]!.arriveS : undefined;
  const { atM: stopM, stage } = course.calls[index]!;
  if (arriveS === undefined || stage !== working.stage || speedMps <= 0 || authority.isLost) {
    auto.isCoasting = false;
    return;
  }
  const { route, startsM: legStartsM } = course.stages[stage]!;
  const braking = brakingNow(scene.railway, train, index);
  const brakingMps2 = Math.min(braking.comfortableMps2, braking.forStopMps2);
  let neededS = (stopM - frontM) / speedMps + speedMps / (2 * brakingMps2);
  // That counts each of a row of limits as if it stood alone. This counts only where the speed falls.
  let fairS = neededS;
  let beforeMps = speedMps;
  let limitMps = formation.maxSpeedMps;
  for (
    let leg = Math.max(0, path.firstIndex);
    leg < route.length && legStartsM[leg]! < stopM;
    leg++
  ) {
    const { startsM, speedsMps } = scene.railway.carefulLimits[route[leg]!]!;
    for (let step = 0; step < startsM.length; step++) {
      const fromM = legStartsM[leg]! + startsM[step]!;
      const toM = step + 1 < startsM.length
        ? legStartsM[leg]! + startsM[step + 1]!
        : legStartsM[leg + 1]!;
      const lowMps = speedsMps[step]!;
      if (toM <= rearM || fromM >= stopM) continue;
      if (fromM <= frontM) limitMps = Math.min(limitMps, lowMps);
      const fromMps = beforeMps;
      beforeMps = Math.min(speedMps, lowMps);
      if (lowMps >= speedMps) continue;
      const withinM = Math.max(0, Math.min(stopM, toM) - Math.max(frontM, fromM));
      const fallMps = Math.max(0, fromMps - lowMps);
      fairS += withinM * (1 / lowMps - 1 / speedMps) +
        (fallMps / fromMps) * (formation.lengthM / lowMps + fallMps / brakingMps2);
      const slowM = Math.min(stopM, toM + formation.lengthM) - Math.max(frontM, fromM);
      neededS += slowM * (1 / lowMps - 1 / speedMps) +
        ((speedMps - lowMps) * (speedMps - lowMps)) / (brakingMps2 * speedMps);
    }
  }
  const pacedMps = scene.railway.world.regulation?.slowestMps;
  if (pacedMps !== undefined) neededS = Math.min(neededS, fairS + IN_HAND_S);
  const spareS = arriveS - timeS(scene) - neededS;
  const isPressed = pacedMps !== undefined && spareS > POWER_IF_EARLY_S &&
    isHoldingUp(scene, train);
  const earlyS = isPressed ? 0 : spareS;
  const slowestMps = Math.min(SLOWEST_SHARE * limitMps, pacedMps ?? Infinity);
  auto.isCoasting = speedMps > slowestMps * (auto.isCoasting ? 1 : 1.25) &&
    earlyS > (auto.isCoasting ? POWER_IF_EARLY_S : COAST_IF_EARLY_S);
  if (pacedMps !== undefined && earlyS > EASE_IF_EARLY_S) {
    const wantedMps = (speedMps * neededS) / (neededS + earlyS - EASE_IF_EARLY_S);
    auto.easedToMps = Math.max(slowestMps, wantedMps, speedMps - MOST_EASING_MPS);
  } else if (auto.easedToMps !== undefined) delete auto.easedToMps;
}
