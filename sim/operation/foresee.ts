/** Nothing is given to a train, not a route, a place to appear or another course, unless every train can still finish. */

import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import type { TrainPosition } from "../foresight/foresight.ts";
import { isFoul } from "../signalling/foul_track.ts";
import type { Grant } from "../signalling/set_route.ts";
import type { OperatedTrain, ServiceTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { outlookOf } from "./outlook.ts";
import type { Course } from "./planning/plan.ts";
import {
  awaitedPosition,
  isRunning,
  plansAwaited,
  positionOf,
  positionOnCourse,
  runningPosition,
} from "./train_positions.ts";
import { isBusy, trainsAround } from "./trains_around.ts";
import { stageOf } from "./working.ts";

/** A train that is to appear has no position before. */
interface Proposal {
  readonly before?: TrainPosition;
  readonly after: TrainPosition;
}

function allows(
  scene: Operation,
  train: OperatedTrain,
  propose: () => Proposal,
  isClaim: boolean,
): boolean {
  const outlook = outlookOf(scene);
  const district = outlook.districtOf(train);
  if (outlook.isPlain(district)) return true;
  // Trains keep their order, so that the same state is known again whoever asks.
  const others = isBusy(scene)
    ? trainsAround(scene, train)
    : scene.state.trains.filter((other) =>
      other !== train && outlook.districtOf(other) === district
    ).sort((a, b) => a.id - b.id);
  if (others.length === 0 && !outlook.hasOrder) return true;
  const place = others.filter(({ id }) => id < train.id).length;
  const positions = others.map((other) => positionOf(scene, other));
  const withOwn = (own?: TrainPosition): TrainPosition[] => [
    ...own ? positions.toSpliced(place, 0, own) : positions,
    ...plansAwaited(scene, own ? [...others, train] : others)
      .map((plan) => awaitedPosition(scene, plan)),
  ];
  const { before, after } = propose();
  return outlook.foresight.allows(withOwn(before), withOwn(after), isClaim);
}

/** Whether a leg ends at a junction that another train may want. On a busy railway that takes one which comes by another arm. */
function endsAtSharedJunction(scene: Operation, leg: LegId): boolean {
  const { railway: { junctionAtEnd, junctions }, bookings: { demand } } = scene;
  const arms = junctions[junctionAtEnd[leg]!];
  if (!arms || !isBusy(scene)) return arms !== undefined;
  const { foresight } = outlookOf(scene);
  return arms.some((arm) => arm !== leg && (demand[arm]! > 0 || foresight.isRunOver(arm)));
}

/** No other train could get to such track but by following this one, so none loses by its having it now. */
function isPlainLine(scene: Operation, train: ServiceTrain, to: number): boolean {
  const { railway, bookings, state } = scene;
  const outlook = outlookOf(scene);
  if (outlook.isPlain(outlook.districtOf(train))) return true;
  const { foresight, hasOrder } = outlook;
  const { route } = stageOf(train.working);
  for (let index = train.authority.lockedTo; index < to; index++) {
    const leg = route[index]!;
    const isShared = endsAtSharedJunction(scene, route[index - 1]!) || isFoul(railway, leg) ||
      foresight.isRunOver(oppositeLeg(leg)) || bookings.isContested(leg);
    if (isShared) return false;
  }
  // One that is awaited may have to appear there.
  if (!hasOrder) return true;
  const trains = isBusy(scene) ? [train, ...trainsAround(scene, train)] : state.trains;
  return plansAwaited(scene, trains).length === 0;
}

/** A player who shunts may stand for ever wherever they like, so there is nothing to foresee for them. */
export function mayHaveRoute(scene: Operation, train: OperatedTrain, grant: Grant): boolean {
  if (!isRunning(scene, train) || isPlainLine(scene, train, grant.claimedTo)) return true;
  const propose = (): Proposal => ({
    before: positionOf(scene, train),
    after: runningPosition(scene, train, grant),
  });
  return allows(scene, train, propose, grant.claimedTo > train.authority.claimedTo);
}

/** The train has its first authority, and is not yet in the world. */
export function mayAppear(scene: Operation, train: ServiceTrain): boolean {
  return allows(scene, train, () => ({ after: positionOf(scene, train) }), true);
}

/** The course begins where the train stands. `usual` is the one that it would otherwise begin. */
export function mayTakeCourse(
  scene: Operation,
  train: OperatedTrain,
  plan: number,
  course: Course,
  usual?: Course,
): boolean {
  const propose = (): Proposal => ({
    before: usual ? positionOnCourse(scene, train, plan, usual) : positionOf(scene, train),
    after: positionOnCourse(scene, train, plan, course),
  });
  return allows(scene, train, propose, false);
}
