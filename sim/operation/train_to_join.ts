/** How the trains of two services that are to join stand to each other. */
import { PathSweep } from "../track/path_sweep.ts";
import { isInService, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf } from "./operation.ts";
import { awaitsPortion, type Working } from "./working.ts";
import { nextStopIndex } from "./next_stop_index.ts";

const sweep = new PathSweep();

export function trainWorking({ state }: Operation, plan: number): ServiceTrain | undefined {
  return state.trains.find((train): train is ServiceTrain => train.working?.plan === plan);
}

export function hasBeenWorked({ railway, state }: Operation, plan: number): boolean {
  const { name } = railway.plans[plan]!.service;
  return state.gone.findLastIndex((each) => each.name === name) >= 0;
}

/** Whether a plan has been worked, or never will be: its cars have failed, or a player has taken them elsewhere. */
export function isOver(scene: Operation, plan: number): boolean {
  const { railway: { plans }, state: { trains, unplaced } } = scene;
  for (let step = plan; step >= 0; step = plans[step]!.formedBy) {
    const train = trains.find(({ working, nextPlan }) => (working?.plan ?? nextPlan) === step);
    if (train) return train.failure !== null;
    if (hasBeenWorked(scene, step)) return true;
    if (!plans[step]!.takesTrain || unplaced?.includes(step)) return false;
  }
  return true;
}

/** The call of the service that it joins at which a plan does so. */
export function joinedCallOf(
  { railway: { plans } }: Pick<Operation, "railway">,
  plan: number,
): number {
  return plans[plans[plan]!.joins]!.joinedBy.find((each) => each.plan === plan)!.call;
}

/** Whether a train is at a call, or is to stop there next. */
function isBoundFor(scene: Operation, { working }: ServiceTrain, call: number): boolean {
  if (working.call === call && working.progress.kind === "calling") return true;
  return working.course.calls[call]?.stage === working.stage &&
    nextStopIndex(planOf(scene, working), working, scene.state.tick) === call;
}

/** Whether the service that a plan joins has yet to leave the call where it does. */
export function isStillToBeJoined(scene: Operation, plan: number): boolean {
  const { joins } = scene.railway.plans[plan]!;
  const call = trainWorking(scene, joins)?.working.call ?? 0;
  return call <= joinedCallOf(scene, plan) && !isOver(scene, joins);
}

/** Whether one train has come to join another, at the call that that one is at or making for. */
export function isMeeting(scene: Operation, joiner: OperatedTrain, joined: OperatedTrain): boolean {
  if (!isInService(joiner) || !isInService(joined)) return false;
  const { joins, service } = planOf(scene, joiner.working);
  return joins === joined.working.plan && isBoundFor(scene, joiner, service.calls.length - 1) &&
    isBoundFor(scene, joined, joinedCallOf(scene, joiner.working.plan));
}

/** Of the portions that have come before the train that they join, the one that it meets first. */
function firstPortionAhead(scene: Operation, train: ServiceTrain): OperatedTrain | undefined {
  const portions = planOf(scene, train.working).joinedBy
    .flatMap(({ plan }) => trainWorking(scene, plan) ?? [])
    .filter((portion) => !portion.failure && isMeeting(scene, portion, train));
  const atMark = portions.find(({ working }) => awaitsPortion(working));
  if (!atMark) return undefined;
  sweep.fromM = train.frontM;
  sweep.toM = train.working.course.calls[joinedCallOf(scene, atMark.working.plan)]!.atM;
  const first = scene.occupancy.firstTrain(train, sweep);
  return portions.find((portion) => portion === first) ?? atMark;
}

/** The train that this one is to draw up to and couple to: whichever of two comes second does so. */
export function trainToJoin(scene: Operation, train: ServiceTrain): OperatedTrain | undefined {
  if (awaitsPortion(train.working)) return undefined;
  const { joins, joinedBy } = planOf(scene, train.working);
  const joined = joins < 0 ? undefined : trainWorking(scene, joins);
  if (joined && awaitsPortion(joined.working) && isMeeting(scene, train, joined)) return joined;
  return joinedBy.length > 0 ? firstPortionAhead(scene, train) : undefined;
}

/** What a train that `awaitsPortion` waits for: another service's train, or to leave cars for one. */
export interface MakingUp {
  readonly kind: "joining" | "dividing";
  readonly service: string;
}

export function makingUpOf(scene: Operation, working: Working): MakingUp | undefined {
  const { joins, joinedBy, detaches, service } = planOf(scene, working);
  const { call } = working;
  const isJoining = joins >= 0 && call === service.calls.length - 1 &&
    isStillToBeJoined(scene, working.plan);
  const other = isJoining
    ? joins
    : joinedBy.find((each) => each.call === call && !isOver(scene, each.plan))?.plan;
  const plan = other ?? detaches.find((each) => each.call === call)?.plan;
  if (plan === undefined) return undefined;
  return {
    kind: other === undefined ? "dividing" : "joining",
    service: scene.railway.plans[plan]!.service.name,
  };
}
