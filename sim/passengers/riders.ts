/** The counts of people, which are part of the state. */
import type { TrainEvent } from "../operation/events.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import {
  type OperatedRailway,
  type Operation,
  type OperationState,
  planOf,
} from "../operation/operation.ts";
import type { Train, TrainId } from "../train/train.ts";
import { comeBy, type Platforms } from "./demand.ts";

/** Where the people on one train are going. How many they are is the train's own `passengers`. */
export interface Riders {
  /** How many are going to each of its service's calls. Those carried past one get off at the next. */
  readonly bound: number[];
  /** The call at which so many have got off and on. */
  call: number;
  alighted: number;
  boarded: number;
  /** The part of a person that the doorways have in hand. */
  flow: number;
}

export interface People {
  /** For each platform, how many of those who have come since midnight are no longer there. */
  readonly taken: number[];
  /** For each train that takes passengers. */
  readonly riders: Partial<Record<TrainId, Riders>>;
  /** How many have ended their journeys. */
  left: number;
}

export interface PassengerRailway extends OperatedRailway {
  /** Absent if no station has passengers. */
  readonly platforms?: Platforms;
}

export interface PassengerState extends OperationState {
  /** Absent if no station has passengers. */
  readonly people?: People;
}

export interface PassengerScene extends Operation {
  readonly railway: PassengerRailway;
  readonly state: PassengerState;
}

/** When a simulation starts, those who came in this long are waiting. */
const FIRST_WAIT_S = 90;

export function startPeople({ all }: Platforms, nowS: number): People {
  const taken = all.map((platform) => Math.floor(comeBy(platform, nowS - FIRST_WAIT_S)));
  return { taken, riders: {}, left: 0 };
}

export function ridersOf({ state }: PassengerScene, { id }: Train): Riders | undefined {
  return state.people?.riders[id];
}

/** How many would get off at a call. */
export function dueAt({ bound }: Riders, call: number): number {
  let count = 0;
  for (let index = 0; index <= call; index++) count += bound[index]!;
  return count;
}

/** `bound` is for each call from the first. Any beyond the service's last go to that. */
export function seatRiders(
  scene: PassengerScene,
  train: OperatedTrain,
  bound: readonly number[],
): void {
  const { people } = scene.state;
  if (!train.working) return;
  const { service, stock } = planOf(scene, train.working);
  if (!people || stock.capacity === 0) return;
  const own = service.calls.map(() => 0);
  bound.forEach((count, call) => own[Math.min(call, own.length - 1)]! += count);
  people.riders[train.id] = { bound: own, call: 0, alighted: 0, boarded: 0, flow: 0 };
}

/** Of those whom a portion brings to where it joins another, this share ride on. */
const THROUGH_SHARE = 0.75;

function countOf(bound: readonly number[]): number {
  return bound.reduce((sum, count) => sum + count, 0);
}

/** Has some of those who would get off at a train's present call ride on, to where people from there go. */
function carryOn(scene: PassengerScene, train: OperatedTrain, count: number): void {
  const { working } = train;
  const bound = ridersOf(scene, train)?.bound;
  if (!working || !bound) return;
  const destinations = scene.railway.platforms!.destinations.get(planOf(scene, working).course);
  let carried = 0;
  for (const [call, share] of destinations?.[working.call] ?? []) {
    const more = Math.round(count * share) - carried;
    bound[working.call]! -= more;
    bound[call]! += more;
    carried += more;
  }
}

/** Whether a train's service is that of cars which another has left on its way. */
function isDetachedOnWay(
  { railway: { plans } }: PassengerScene,
  { working }: OperatedTrain,
): boolean {
  const former = plans[plans[working?.plan ?? -1]?.formedBy ?? -1];
  return former !== undefined &&
    former.detaches.some(({ plan, call }) =>
      plan === working!.plan && call < former.service.calls.length - 1
    );
}

/** Each stays aboard to their station, if this train is to call there. The rest get off at its first chance. */
function takeRiders(scene: PassengerScene, train: OperatedTrain, other: OperatedTrain): void {
  const { railway: { plans, planIndexes }, state } = scene;
  const people = state.people!;
  const own = ridersOf(scene, train);
  const theirs = ridersOf(scene, other)?.bound ?? [];
  delete people.riders[other.id];
  people.left += countOf(theirs);
  if (!own || !train.working) return;

  const { call } = train.working;
  const { calls } = planOf(scene, train.working).service;
  const theirCalls = plans[planIndexes.get(other.headcode) ?? -1]?.service.calls;
  people.left -= other.passengers;
  own.bound[call]! += other.passengers - countOf(theirs);
  theirs.forEach((count, theirCall) => {
    const same = calls.findIndex(({ station, pass }, index) =>
      index >= call && !pass && station === theirCalls?.[theirCall]?.station
    );
    own.bound[Math.max(call, same)]! += count;
  });
  // A portion's own service ends here, but its cars are known to go through.
  if (theirCalls?.at(-1)?.station !== calls[call]!.station) return;
  carryOn(scene, train, Math.floor(THROUGH_SHARE * (theirs.at(-1) ?? 0)));
}

/** Those with least far to go are the ones who were in the cars that are left. */
function giveRiders(scene: PassengerScene, train: OperatedTrain): void {
  const bound = ridersOf(scene, train)?.bound ?? [];
  let rest = Math.max(0, countOf(bound) - train.passengers);
  scene.state.people!.left += rest;
  bound.forEach((count, call) => {
    bound[call]! -= Math.min(count, rest);
    rest -= Math.min(count, rest);
  });
}

/** Anyone aboard at the end of a service gets off at the next one's first stop, or goes with the train. Those in cars that are detached ride on. */
export function tellPassengers(scene: PassengerScene, { train, event }: TrainEvent): void {
  const { people } = scene.state;
  const { kind } = event;
  if (people && kind === "took-cars") return takeRiders(scene, train, event.other);
  if (people && kind === "gave-cars") return giveRiders(scene, train);
  if (!people || !["began-service", "cancelled", "stabled", "left-world"].includes(kind)) return;
  people.left += ridersOf(scene, train)?.bound.reduce((sum, count) => sum + count) ?? 0;
  delete people.riders[train.id];
  if (kind !== "began-service") return;
  people.left -= train.passengers;
  seatRiders(scene, train, [train.passengers]);
  if (isDetachedOnWay(scene, train)) carryOn(scene, train, train.passengers);
}
