/** Nothing is given to a train, not a route, a place to appear or another course, unless every train can still finish. */

import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { Foresight, type TrainPosition } from "../foresight/foresight.ts";
import { obstacleAt } from "../foresight/obstacle_at.ts";
import { findStretches, type Stretches } from "../foresight/stretches.ts";
import { startingToken, tokenAt } from "../foresight/token.ts";
import { isFoul } from "../signalling/foul_track.ts";
import type { Grant } from "../signalling/set_route.ts";
import { formationOf } from "../train/stock.ts";
import type { OperatedTrain, ServiceTrain } from "./operated_train.ts";
import { hasTimetable, type OperatedRailway, type Operation } from "./operation.ts";
import type { Course } from "./planning/plan.ts";
import { TripPlanner } from "./trip_planner.ts";
import { stageOf } from "./working.ts";

/** What is known of one railway. The costly parts are made when they are first needed, which on plain line is never. */
export class Outlook {
  readonly stretches: Stretches;
  /** By leg: some service is planned over it. */
  readonly isPlanned: Uint8Array;
  /** Districts that are one open line, run one way. Nothing there can deadlock. */
  readonly #plainDistricts: Set<number>;
  readonly #railway: OperatedRailway;
  #trips: TripPlanner | undefined;
  #foresight: Foresight | undefined;

  constructor(railway: OperatedRailway) {
    const { track: { onward }, plans } = railway;
    this.#railway = railway;
    this.stretches = findStretches(railway);
    this.isPlanned = new Uint8Array(onward.length);
    for (const { stages } of new Set(plans.map(({ course }) => course))) {
      for (const { route } of stages) for (const leg of route) this.isPlanned[leg] = 1;
    }
    const { districtOf } = this.stretches;
    const legs = [...onward.keys()] as LegId[];
    this.#plainDistricts = new Set(
      legs.filter((leg) => onward[leg]!.length === 0).map((leg) => districtOf[leg >> 1]!),
    );
    for (const leg of legs) {
      const isPlain = railway.junctionAtEnd[leg]! < 0 && !isFoul(railway, leg) &&
        !(this.isPlanned[leg] && this.isPlanned[oppositeLeg(leg)]);
      if (!isPlain) this.#plainDistricts.delete(districtOf[leg >> 1]!);
    }
  }

  get trips(): TripPlanner {
    return this.#trips ??= new TripPlanner(this.#railway);
  }

  get foresight(): Foresight {
    return this.#foresight ??= new Foresight(
      this.#railway,
      this.stretches,
      this.trips.firstTrips(),
    );
  }

  districtOf({ path }: OperatedTrain): number {
    return this.stretches.districtOf[path.legs[0]! >> 1]!;
  }

  isPlain(district: number): boolean {
    return this.#plainDistricts.has(district);
  }
}

const outlooks = new WeakMap<OperatedRailway, Outlook>();

export function outlookOf({ railway }: Pick<Operation, "railway">): Outlook {
  const { written = railway } = railway;
  let outlook = outlooks.get(written);
  if (!outlook) outlooks.set(written, outlook = new Outlook(written));
  return outlook;
}

function isRunning(scene: Operation, train: OperatedTrain): train is ServiceTrain {
  return hasTimetable(scene, train) && !train.failure && !train.authority.isLost;
}

function runningPosition(scene: Operation, train: ServiceTrain, grant: Grant): TrainPosition {
  const { railway } = scene;
  const { plan, course, stage } = train.working;
  const { lengthM } = formationOf(railway, train);
  const trip = outlookOf(scene).trips.underWay(plan, course, stage, lengthM);
  return {
    token: tokenAt(railway, trip, train.frontM, grant.lockedTo),
    claimedTo: grant.claimedTo,
  };
}

export function positionOf(scene: Operation, train: OperatedTrain): TrainPosition {
  return isRunning(scene, train)
    ? runningPosition(scene, train, train.authority)
    : { token: obstacleAt(train), claimedTo: 0 };
}

/** Whether a train may go from one position, or none, to another. */
function allows(
  scene: Operation,
  train: OperatedTrain,
  change: () => { before?: TrainPosition; after: TrainPosition },
  isClaim: boolean,
): boolean {
  const outlook = outlookOf(scene);
  const district = outlook.districtOf(train);
  if (outlook.isPlain(district)) return true;
  const others = scene.state.trains.filter((other) =>
    other !== train && outlook.districtOf(other) === district
  ).sort((a, b) => a.id - b.id);
  if (others.length === 0) return true;
  const { before, after } = change();
  const positions = others.map((other) => positionOf(scene, other));
  // Trains keep their order, so that the same state is known again whoever asks.
  const place = others.filter(({ id }) => id < train.id).length;
  return outlook.foresight.allows(
    before ? positions.toSpliced(place, 0, before) : positions,
    positions.toSpliced(place, 0, after),
    isClaim,
  );
}

/** No other train could get to such track but by following this one, so it loses nothing if this one has it now. */
function isPlainLine(scene: Operation, train: ServiceTrain, to: number): boolean {
  const { railway, bookings } = scene;
  const { isPlanned } = outlookOf(scene);
  const { route } = stageOf(train.working);
  for (let index = train.authority.lockedTo; index < to; index++) {
    const leg = route[index]!;
    const isShared = railway.junctionAtEnd[route[index - 1]!]! >= 0 || isFoul(railway, leg) ||
      isPlanned[oppositeLeg(leg)] || bookings.isContested(leg);
    if (isShared) return false;
  }
  return true;
}

/** A player who shunts may stand for ever wherever they like, so there is nothing to foresee for them. */
export function mayHaveRoute(scene: Operation, train: OperatedTrain, grant: Grant): boolean {
  if (!isRunning(scene, train) || isPlainLine(scene, train, grant.claimedTo)) return true;
  const change = () => ({
    before: positionOf(scene, train),
    after: runningPosition(scene, train, grant),
  });
  return allows(scene, train, change, grant.claimedTo > train.authority.claimedTo);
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
  const { railway } = scene;
  const beginning = (each: Course): TrainPosition => {
    const { lengthM } = formationOf(railway, train);
    const trip = outlookOf(scene).trips.underWay(plan, each, 0, lengthM);
    return { token: startingToken(railway, trip, each.stages[0]!.startM), claimedTo: 0 };
  };
  const change = () => ({
    before: usual ? beginning(usual) : positionOf(scene, train),
    after: beginning(course),
  });
  return allows(scene, train, change, false);
}
