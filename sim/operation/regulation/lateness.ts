/** How late services are running. */
import type { ServiceTrain } from "../operated_train.ts";
import { isInService } from "../operated_train.ts";
import { type Operation, type OperationState, planOf, timeS } from "../operation.ts";
import { isCutShort } from "../planning/take_up_short.ts";
import { type BookedCall, bookedCallsOf } from "./booked_times.ts";
import { expectedAtS } from "./expected_time.ts";

/** Running times that were worked out may be short by this share, and by this much more. */
const GUESS_SHARE = 0.1;
const GUESS_S = 5;

/** How far behind a time a train may be before it is surely late. */
export function leewayS({ guessedS }: BookedCall): number {
  return guessedS > 0 ? GUESS_S + GUESS_SHARE * guessedS : 0;
}

/** How late a train will leave the call that it is at, or come to the next. It is never below 0. */
export function latenessS(scene: Operation, train: ServiceTrain): number {
  const { working } = train;
  const { call, progress, course, stage } = working;
  const booked = bookedCallsOf(scene.railway, planOf(scene, working))[call]!;
  if (progress.kind === "calling") {
    return Math.max(0, Math.max(timeS(scene), progress.readyS) - booked.departS);
  }
  const planned = course.calls[call]!;
  const comesS = planned.stage === stage ? expectedAtS(scene, train, planned.atM) : timeS(scene);
  return Math.max(0, comesS - (call === 0 ? booked.departS : booked.arriveS));
}

interface Roster {
  readonly tick: number;
  readonly trains: ReadonlyMap<number, ServiceTrain>;
  readonly held: ReadonlySet<number>;
}

/** It only saves work, and lasts for one tick. */
const rosters = new WeakMap<OperationState, Roster>();

function rosterOf({ state }: Operation): Roster {
  const known = rosters.get(state);
  if (known?.tick === state.tick) return known;
  const trains = state.trains.filter(isInService).map((train) =>
    [train.working.plan, train] as const
  );
  const roster = { tick: state.tick, trains: new Map(trains), held: new Set(state.held) };
  rosters.set(state, roster);
  return roster;
}

function soundTrainOf(scene: Operation, plan: number): ServiceTrain | undefined {
  const train = rosterOf(scene).trains.get(plan);
  return train?.working?.plan === plan && !train.failure ? train : undefined;
}

/** The same for a service, whose train may still be on the one before. It is 0 for one that is over, or has failed. */
export function serviceLatenessS(scene: Operation, planIndex: number): number {
  const { railway } = scene;
  const train = soundTrainOf(scene, planIndex);
  if (train) return latenessS(scene, train);
  const { service, formedBy } = railway.plans[planIndex]!;
  if (rosterOf(scene).held.has(planIndex)) return Math.max(0, timeS(scene) - service.departS);
  const former = soundTrainOf(scene, formedBy);
  if (!former || isCutShort(railway.plans[formedBy]!, former.working.course)) return 0;
  const { arriveS } = bookedCallsOf(railway, railway.plans[formedBy]!).at(-1)!;
  const { dwellS } = railway.plans[formedBy]!.service.calls.at(-1)!;
  const layoverS = Math.min(dwellS, railway.world.regulation?.leastLayoverS ?? dwellS);
  return Math.max(0, arriveS + latenessS(scene, former) + layoverS - service.departS);
}
