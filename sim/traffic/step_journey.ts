import type { Railway } from "../railway.ts";
import { TICK_S } from "../tick.ts";
import { moveUntilBufferM } from "../track/buffer_stops.ts";
import { setMaster } from "../train/apply_command.ts";
import { gravityN } from "../train/forces.ts";
import { stepTrain } from "../train/step_train.ts";
import { isOffTrack, keepPathAround, placeTrain } from "../train/train.ts";
import { chooseMaster, lookAheadM } from "./auto_driver.ts";
import { followCalls, nextStopIndex, OVERRUN_M } from "./follow_calls.ts";
import type { Happening, Journey, Progress } from "./journey.ts";
import type { Plan, PlannedCall } from "./plan.ts";

/** A buffer stop takes this speed without damage. */
const GENTLE_TOUCH_MPS = 1.5;
/** With no headway for this long, the automatic driver gives up. */
const STALL_S = 120;
const HEADWAY_M = 0.5;

export function beginJourney(
  railway: Railway,
  planIndex: number,
  driver: Journey["driver"],
  nowS: number,
): Journey {
  const { stages, calls, service } = railway.plans[planIndex]!;
  const { route, formation, startM } = stages[0]!;
  return {
    plan: planIndex,
    driver,
    train: placeTrain(railway.world.track, route, formation, startM),
    stage: 0,
    call: 0,
    progress: {
      kind: "calling",
      readyS: Math.max(service.departS, calls[0]!.call.departS ?? -Infinity),
    },
    stops: [{ call: 0, station: calls[0]!.call.station, arrivalS: nowS, errorM: 0 }],
    movedOffS: nowS,
    furthestM: startM,
    furthestAtS: nowS,
  };
}

export function endJourney(journey: Journey, progress: Progress, nowS: number): void {
  const { train } = journey;
  journey.progress = progress;
  journey.endedS = nowS;
  train.speedMps = train.accelerationMps2 = 0;
  train.effortsN.fill(0);
}

/** The call that the train is making for, or its last. */
function targetOf(plan: Plan, journey: Journey, nowS: number): PlannedCall {
  return plan.calls.at(nextStopIndex(plan, journey, nowS))!;
}

/** How far the automatic driver may go before it must stand. */
function distanceToStandM(plan: Plan, journey: Journey, nowS: number): number {
  const { progress, train } = journey;
  const isLast = journey.call === plan.calls.length - 1;
  if (progress.kind === "calling" && (nowS < progress.readyS || isLast)) return 0;
  const target = targetOf(plan, journey, nowS);
  if (target.call.pass) return Infinity;
  return target.stage === journey.stage ? target.atM - train.frontM : 0;
}

/** Moves the train, unless a buffer stop is in the way or the track ends. */
function move(
  railway: Railway,
  plan: Plan,
  journey: Journey,
  moveM: number,
  lookM: number,
): Happening | undefined {
  const { train } = journey;
  const stage = plan.stages[journey.stage]!;
  const leadingEndM = moveM > 0 ? train.frontM : train.frontM - stage.formation.lengthM;
  const freeM = moveUntilBufferM(railway.buffers, train.path, leadingEndM, moveM);
  train.frontM += freeM;
  keepPathAround(
    railway.world.track,
    stage.route,
    stage.formation,
    train,
    lookM,
  );
  if (freeM !== moveM) {
    const speed = Math.abs(train.speedMps);
    train.speedMps = train.accelerationMps2 = 0;
    if (speed > GENTLE_TOUCH_MPS) return { kind: "collision", with: "buffer", speed };
  }
  return isOffTrack(train, stage.formation)
    ? { kind: "derailment", reason: "end-of-track" }
    : undefined;
}

/** Running on far past its call, with brakes that cannot stop it, is no headway either. */
function hasStalled(plan: Plan, journey: Journey, nowS: number): boolean {
  const { progress, train } = journey;
  const isFreeToGo = progress.kind === "approaching" ||
    (progress.kind === "calling" && nowS >= progress.readyS);
  const isGaining = train.frontM > journey.furthestM + HEADWAY_M &&
    train.frontM < plan.calls[journey.call]!.atM + OVERRUN_M;
  if (journey.driver !== "auto" || !isFreeToGo || isGaining) {
    journey.furthestM = train.frontM;
    journey.furthestAtS = nowS;
  }
  return nowS - journey.furthestAtS > STALL_S;
}

/** Runs one journey from `fromS` to `toS`, a tick later. */
export function stepJourney(
  railway: Railway,
  journey: Journey,
  fromS: number,
  toS: number,
): Happening | undefined {
  const { track } = railway.world;
  const plan = railway.plans[journey.plan]!;
  const stage = plan.stages[journey.stage]!;
  const { train } = journey;

  const { braking } = targetOf(plan, journey, toS);
  const pullN = gravityN(track, stage.formation, train);
  if (journey.driver === "auto") {
    // Half a tick's grace keeps rounding from holding a departure over to the next one.
    const toStopM = distanceToStandM(plan, journey, fromS + TICK_S / 2);
    setMaster(
      train.controls,
      chooseMaster(railway.limits, stage.formation, braking, train, toStopM, pullN),
    );
  }
  if (train.speedMps === 0) journey.movedOffS = fromS;
  const moveM = stepTrain(stage.formation, train, pullN);

  const wreck = moveM === 0
    ? undefined
    : move(railway, plan, journey, moveM, lookAheadM(braking, train));
  if (wreck?.kind === "collision" || wreck?.kind === "derailment") {
    endJourney(journey, { kind: "wrecked", cause: wreck.kind }, toS);
    return wreck;
  }
  const happening = followCalls(track, plan, journey, toS);
  const isWaitingToEnd = journey.call === plan.calls.length - 1 &&
    journey.progress.kind === "calling";
  if (isWaitingToEnd || !hasStalled(plan, journey, toS)) return happening;
  endJourney(journey, { kind: "stalled" }, toS);
  return { kind: "stalled" };
}
