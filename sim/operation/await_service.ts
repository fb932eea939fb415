/** A train that stands with no service waits for the one that is to take it. */
import { RIGID_TICKS, ticksIn } from "../core/tick.ts";
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { workSwitch } from "../train/cab_switches.ts";
import type { Formation } from "../train/formation.ts";
import { stockOf } from "../train/stock.ts";
import { beginService, successionFor } from "./begin_service.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { OperatedRailway, Operation } from "./operation.ts";
import { emptyRunTimeS } from "./planning/empty_run_time.ts";
import { beginsEmpty } from "./planning/plan.ts";
import { makeReady } from "./shut_down.ts";
import { findSuccession } from "./succession.ts";
import { hasBeenWorked, trainWorking } from "./train_to_join.ts";
import { NEVER_TICK } from "./working.ts";
import type { PathSpan } from "../track/path.ts";

/** When a train that stands at a span must begin a plan, to be at its first call in time. */
export function settingOffTick(
  railway: OperatedRailway,
  planIndex: number,
  span: PathSpan,
  formation: Formation,
): number {
  const { appearS, departS, calls } = railway.plans[planIndex]!.service;
  const course = findSuccession(railway, planIndex, span, { formation, isAway: true })?.course;
  if (!course) return NEVER_TICK;
  const timeS = beginsEmpty(course)
    ? Math.min(appearS, departS - calls[0]!.dwellS) -
      emptyRunTimeS(railway.carefulLimits, formation, course)
    : appearS;
  // Nothing sets off before the day has begun, unless it is due to.
  return Math.floor(ticksIn(Math.max(timeS, Math.min(0, appearS))) / RIGID_TICKS) * RIGID_TICKS;
}

/** Cars that are parted from the train that they were coupled to still have the service that they were waiting for. */
export function recallService(scene: Operation, train: OperatedTrain): void {
  const { plans, planIndexes, standing } = scene.railway;
  const plan = standing.find((each) => each.train.name === train.headcode)?.plan ??
    plans[planIndexes.get(train.headcode) ?? -1]?.next ?? -1;
  const isTaken = (other: OperatedTrain): boolean => other.nextPlan === plan;
  if (!plans[plan]?.takesTrain || scene.state.trains.some(isTaken)) return;
  if (!trainWorking(scene, plan) && !hasBeenWorked(scene, plan)) train.nextPlan = plan;
}

/** The automatic driver has made it ready beforehand. A player at the handle finds it as they left it. */
function begin(scene: Operation, train: OperatedTrain, plan: number): boolean {
  const succession = successionFor(scene, train, plan, true);
  if (!succession) return false;
  const { isKeyOff, areLightsOff } = train.controls;
  const isByHand = train.driver !== "automatic";
  if (!isByHand) makeReady(scene, train);
  giveUpAuthority(scene, train);
  beginService(scene, train, plan, succession);
  if (isByHand && isKeyOff) workSwitch(train.controls, { control: "key", value: 0 });
  if (isByHand && areLightsOff) workSwitch(train.controls, { control: "lights", value: 0 });
  scene.state.activeTick = scene.state.tick;
  return true;
}

/** Has a train with a `nextPlan` take it, if that is due and the train is at rest. Says whether it has. */
export function awaitService(scene: Operation, train: OperatedTrain): boolean {
  const { railway, state } = scene;
  const plan = train.nextPlan!;
  if (train.speedMps !== 0 || train.failure || train.driver === "script" || train.shunt) {
    delete train.nextTick;
    return false;
  }
  train.nextTick ??= settingOffTick(railway, plan, train, stockOf(railway, train).formation);
  if (state.tick < train.nextTick) return false;
  if (begin(scene, train, plan)) return true;
  train.nextTick = NEVER_TICK;
  return false;
}

/** The next tick at which a train that stands may set off, or `Infinity`. */
export function nextSettingOffTick({ state }: Operation): number {
  return state.trains.reduce(
    (first, { nextPlan, nextTick = state.tick, failure }) =>
      nextPlan === undefined || failure || nextTick === NEVER_TICK
        ? first
        : Math.min(first, nextTick),
    Infinity,
  );
}
