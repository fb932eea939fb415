/** What a train is made of, and what it might couple to. */
import { consistKey, LIMITS } from "../../packs/mod.ts";
import { neighbourOf } from "../operation/neighbour_of.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import type { Operation } from "../operation/operation.ts";
import { isShutDown } from "../operation/shut_down.ts";
import type { End } from "../track/join_paths.ts";
import { cabCarOf, type Coupling, couplingsOf } from "../train/couplings_of.ts";
import { consistOf, deadCarCount, portionsOf } from "../train/stock.ts";
import { type CouplingBar, whyNotCouple } from "../train/why_not_couple.ts";

export interface MakeupView {
  /** A `ConsistBook` of the world gives its consist for this. */
  readonly consistKey: string;
  /** One for each of `cars`. A car keeps its own whatever train it is in, and whichever way that faces. */
  readonly carIds: readonly number[];
  /** The car that it is driven from, from 0 at the front. */
  readonly cabCar: number;
  /** It stands with no service, no driver and its key off, so it is dark and quiet. */
  readonly isShutDown: boolean;
}

export interface NeighbourView {
  readonly headcode: string;
  readonly distanceM: number;
  /** Why the two would not couple, if they would not. */
  readonly bar?: CouplingBar;
}

export interface CouplingsView {
  readonly couplings: readonly Coupling[];
  readonly deadCars: number;
  /** Each is absent unless another train is near that end. */
  readonly trainAhead?: NeighbourView;
  readonly trainBehind?: NeighbourView;
}

function carIdsOf({ railway }: Operation, train: OperatedTrain): number[] {
  const ids = portionsOf(railway, train).flatMap(({ origin, from, count, isReversed }) => {
    const own = Array.from({ length: count }, (_, car) => origin * LIMITS.cars + from + car);
    return isReversed ? own.reverse() : own;
  });
  return train.turned ? ids.reverse() : ids;
}

export function viewMakeup(scene: Operation, train: OperatedTrain, isSeen: boolean): MakeupView {
  return {
    consistKey: consistKey(consistOf(scene.railway, train)),
    carIds: isSeen ? carIdsOf(scene, train) : [],
    cabCar: cabCarOf(scene.railway, train),
    isShutDown: isShutDown(train) && train.speedMps === 0,
  };
}

function viewNeighbour(
  scene: Operation,
  train: OperatedTrain,
  end: End,
): NeighbourView | undefined {
  const found = neighbourOf(scene, train, end);
  return found && {
    headcode: found.other.headcode,
    distanceM: found.distanceM,
    bar: whyNotCouple(scene.railway, train, found.other, found.distanceM),
  };
}

export function viewCouplings(scene: Operation, train: OperatedTrain): CouplingsView {
  return {
    couplings: couplingsOf(scene.railway, train),
    deadCars: deadCarCount(train),
    trainAhead: viewNeighbour(scene, train, 1),
    trainBehind: viewNeighbour(scene, train, -1),
  };
}
