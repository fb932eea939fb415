import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { stall } from "./fail_train.ts";
import { followCalls, OVERRUN_M } from "./follow_calls.ts";
import { distanceRunM, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { emit, type Operation, planOf } from "./operation.ts";
import { bringInJoined, makeUpTrain } from "./make_up_train.ts";
import { awaitsPortion, stageOf } from "./working.ts";

/** Couplers and brakes give this much on any hill start. */
const TOLERATED_ROLL_M = 1;
/** With no headway for this long, the automatic driver gives up. */
const STALL_TICKS = ticksIn(120);
const HEADWAY_M = 0.5;

/** Reports how far the automatic driver has let a train run backwards, once that has ended. */
function watchRollingBack(scene: Operation, train: OperatedTrain): void {
  const { speedMps, controls, driver, auto } = train;
  if (speedMps < 0 && driver === "automatic" && controls.reverser > 0) {
    auto.rollsFromM ??= distanceRunM(train);
  } else if (auto.rollsFromM !== null) {
    const distance = auto.rollsFromM - distanceRunM(train);
    auto.rollsFromM = null;
    if (distance > TOLERATED_ROLL_M) emit(scene, train, { kind: "rolled-back", distance });
  }
}

/** Running on far past its call, with brakes that cannot stop it, is no headway either. */
function hasStalled({ state: { tick } }: Operation, train: ServiceTrain): boolean {
  const { working: { progress, course, call }, auto, frontM } = train;
  const isFreeToGo = train.driver === "automatic" && !auto.isBlocked &&
    (progress.kind === "approaching" ||
      (progress.kind === "calling" && tick >= progress.readyTick &&
        call < course.calls.length - 1));
  const isGaining = frontM > auto.furthestM + HEADWAY_M &&
    frontM < (stageOf(train.working).endM ?? course.calls[call]!.atM) + OVERRUN_M;
  if (!isFreeToGo || isGaining) {
    auto.furthestM = frontM;
    auto.furthestTick = tick;
  }
  return tick - auto.furthestTick > STALL_TICKS;
}

/** After a train has moved: sees what that has done for its service. */
export function followService(scene: Operation, train: ServiceTrain): void {
  watchRollingBack(scene, train);
  followCalls(scene, train);
  if (awaitsPortion(train.working)) makeUpTrain(scene, train);
  const isJoiningByHand = train.driver !== "automatic" && planOf(scene, train.working).joins >= 0;
  if (isJoiningByHand && scene.state.tick % TICKS_PER_SECOND === 0) bringInJoined(scene, train);
  if (hasStalled(scene, train)) stall(scene, train, { kind: "stalled" });
}
