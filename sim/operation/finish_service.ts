/** The end of a service. Its train goes on to its next, leaves the world, or stays in it with none. */
import { hashText } from "../core/hash_text.ts";
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { reformTrain } from "../train/reform_train.ts";
import { formationOf } from "../train/stock.ts";
import { beginService, successionFor } from "./begin_service.ts";
import { rebase } from "./change_course.ts";
import { playerInCharge, playersAboard } from "./crew.ts";
import { hasFinished } from "./follow_calls.ts";
import { distanceRunM, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { emit, type Operation, type OperationState, planOf, timeS } from "./operation.ts";
import { staysAtEnd, staysInService } from "./planning/plan.ts";
import { shutDown } from "./shut_down.ts";
import { takeOffTrack } from "./take_off_track.ts";
import type { ServiceResult } from "./working.ts";

export function resultOf(scene: Operation, train: ServiceTrain): ServiceResult {
  const { working, failure, energyJ, drawnJ, regeneratedJ } = train;
  const { stops } = working;
  const plan = planOf(scene, working);
  const finished = hasFinished(plan, working);
  const endS = finished ? stops.at(-1)!.arrivalS : failure?.atS ?? timeS(scene);
  return {
    name: plan.service.name,
    finished,
    timeS: Math.max(0, endS - (stops[0]?.departureS ?? plan.service.departS)),
    distanceM: distanceRunM(train),
    energyJ,
    drawnJ,
    regeneratedJ,
    stops,
    ...working.regulated && { regulated: working.regulated },
  };
}

export function recordResult(state: OperationState, result: ServiceResult): void {
  state.gone.push(result);
  state.goneHash = hashText(state.goneHash + JSON.stringify(result));
}

export function endWorking(scene: Operation, train: OperatedTrain, result: ServiceResult): void {
  const ended = train.working ?? undefined;
  recordResult(scene.state, result);
  train.working = null;
  for (const { id } of playersAboard(scene, train)) {
    emit(scene, train, { kind: "signed-off", player: id, ended });
  }
}

/** A service that was to have a train which it now will not gets another, unless it needs those very cars. */
export function letAppear({ railway, state }: Operation, plan: number): void {
  if (railway.plans[plan]?.takesTrain === false) state.held.push(plan);
}

/** The train stays in the world, with nobody aboard but players, until its next service takes it. */
function setAside(
  scene: Operation,
  train: OperatedTrain,
  next: number,
  kind: "cancelled" | "stabled",
): void {
  const loaded = formationOf(scene.railway, train);
  rebase(scene, train, () => {
    train.passengers = 0;
    reformTrain(scene.railway, train, loaded);
  });
  emit(scene, train, { kind });
  if (scene.railway.plans[next]?.takesTrain) train.nextPlan = next;
  else letAppear(scene, next);
}

/** If the train neither stays nor can become its next service where it stands, that one appears by itself. */
export function finishService(scene: Operation, train: ServiceTrain): void {
  const plan = planOf(scene, train.working);
  train.working.stops.at(-1)!.departureS = timeS(scene);
  giveUpAuthority(scene, train);
  const succession = plan.service.isStabled ? undefined : successionFor(scene, train, plan.next);
  endWorking(scene, train, resultOf(scene, train));
  if (succession) return beginService(scene, train, plan.next, succession);
  if (staysAtEnd(scene.railway.plans, plan)) {
    if (!playerInCharge(scene, train)) shutDown(train);
    return setAside(scene, train, plan.next, "stabled");
  }
  takeOffTrack(scene, train);
  emit(scene, train, { kind: "left-world" });
  letAppear(scene, plan.next);
}

/** Whether the automatic driver has brought a train to the end of its service, and nobody keeps it there. */
export function isReadyToFinish(scene: Operation, train: ServiceTrain): boolean {
  const { working, driver, doors } = train;
  const { progress } = working;
  if (progress.kind !== "calling" || scene.state.tick < progress.readyTick) return false;
  const plan = planOf(scene, working);
  return driver === "automatic" && hasFinished(plan, working) && !playerInCharge(scene, train) &&
    (staysInService(scene.railway.plans, plan) || doors.kind === "shut");
}

/**
 * The train puts its passengers off, gives up its route and stays in the world. Its next service gets
 * another, or if it needs these cars, takes them when it is due. One that is moving, or has come to its last call, goes on.
 */
export function cancelService(scene: Operation, train: ServiceTrain): void {
  const plan = planOf(scene, train.working);
  if (train.speedMps !== 0 || train.failure || hasFinished(plan, train.working)) return;
  leaveService(scene, train);
}

/** The same, for a standing train whether or not it has come to its last call. */
export function leaveService(scene: Operation, train: ServiceTrain): void {
  const plan = planOf(scene, train.working);
  const kind = hasFinished(plan, train.working) ? "stabled" : "cancelled";
  giveUpAuthority(scene, train);
  endWorking(scene, train, resultOf(scene, train));
  setAside(scene, train, plan.next, kind);
}
