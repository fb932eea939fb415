import type { Call, Service, StandingTrain } from "../../../packs/mod.ts";
import type { Route } from "../../track/path.ts";
import type { PlannedBraking } from "../../train/planned_braking.ts";
import type { Stock } from "../../train/stock.ts";

/** A part of a service that is run in one direction. */
export interface Stage {
  readonly route: Route;
  /** Where each of its legs begins, and then where the last one ends. */
  readonly startsM: readonly number[];
  /** Where the train's front is when the stage begins. */
  readonly startM: number;
  /** Present if it ends at no call: an empty train stops here, and changes ends. */
  readonly endM?: number;
}

export interface PlannedCall {
  /** Its index among the call's stops. */
  readonly stop: number;
  /** The stage that arrives at it, or −1 if it was made before this course was found. */
  readonly stage: number;
  /** The stop mark, on that stage's route. */
  readonly atM: number;
  readonly braking: PlannedBraking;
}

/** The way that a train takes through its calls, as plain data. */
export interface Course {
  readonly stages: readonly Stage[];
  readonly calls: readonly PlannedCall[];
}

/** A call, with what finding a way on from it must know. */
export interface RoutedCall extends Call {
  /** How much longer the train becomes here: before it would change ends, and after. */
  readonly growsM?: readonly [before: number, after: number];
}

/** A service whose calls have just the stops that its joins allow, and whose cars are the very ones. */
export interface RoutedService extends Service {
  readonly calls: readonly RoutedCall[];
}

/** A train at rest with no service. */
export interface Stand {
  /** Its index among the railway's stock. */
  readonly stock: number;
  readonly turned: boolean;
  /** The legs under it, and where on them its front is. */
  readonly route: Route;
  readonly frontM: number;
}

/** A train that is in the world from the start. */
export interface FirstStand extends Stand {
  readonly train: StandingTrain;
  /** The index of the first plan that takes it, or −1. */
  readonly plan: number;
}

export interface Detachment {
  readonly call: number;
  readonly cars: number;
  /** The index of the plan that they become. */
  readonly plan: number;
  /** The train changes ends at that call first. */
  readonly isAfterTurning: boolean;
}

/** A service with its train formed and its shortest way found. Other plans are given by index, or −1. */
export interface Plan {
  readonly service: RoutedService;
  readonly stock: Stock;
  /** From the mark of its first call. A train that comes to it from elsewhere has a `Succession`. */
  readonly course: Course;
  /** The plans that its train becomes, and that its cars come from. */
  readonly next: number;
  readonly formedBy: number;
  /** The plan whose train it couples to at its last call; and those that couple to its own, as they are due. */
  readonly joins: number;
  readonly joinedBy: readonly { readonly plan: number; readonly call: number }[];
  readonly detaches: readonly Detachment[];
  /** Its cars are in the world before it begins, so no train ever appears for it. */
  readonly takesTrain: boolean;
  /** The last car of its consist leads as its course begins. */
  readonly isTurned: boolean;
  /** Where its train is left, if it is stabled and has kept to its course. */
  readonly stabling?: Stand;
  /** A simulation that starts after this time has it over, and with it all that it joins, parts from or comes from. */
  readonly begunS: number;
  /** Whether it runs through any call, and whether any has a time to arrive. If not, a step need not read them. */
  readonly hasPasses: boolean;
  readonly hasArrivalTimes: boolean;
}

export function passesAt(plan: Plan, call: number): boolean {
  return plan.hasPasses && plan.service.calls[call]!.pass;
}

/** Whether its train becomes another service as soon as it ends. */
export function goesStraightOn({ next, service }: Plan): boolean {
  return next >= 0 && !service.isStabled;
}

/** Whether that other takes passengers, so that the doors may be left open for it. */
export function staysInService(plans: readonly Plan[], plan: Plan): boolean {
  return goesStraightOn(plan) && !plans[plan.next]!.service.isEmpty;
}

/** The routes of a course from one of its stages on, as far as the leg where it makes a call. */
export function routesUpTo({ stages, calls }: Course, from: number, call: number): Route[] {
  const { stage, atM } = calls[call]!;
  const last = stages[Math.max(from, stage)]!;
  const endM = stage < from ? last.startM : atM;
  const legs = last.route.filter((_, index) => index === 0 || last.startsM[index]! < endM);
  return [...stages.slice(from, Math.max(from, stage)).map(({ route }) => route), legs];
}

/** The first call from `call` on at which a plan is joined, if there is one. */
export function nextJoinedCall({ joinedBy }: Plan, call: number): number | undefined {
  const calls = joinedBy.map((each) => each.call).filter((each) => each >= call);
  return calls.length > 0 ? Math.min(...calls) : undefined;
}

/** Whether a course begins with the way to its first call. */
export function beginsEmpty({ stages, calls: [first] }: Course): boolean {
  return first!.stage > 0 || (first!.stage === 0 && first!.atM > stages[0]!.startM);
}

/** Where the front comes to rest at the end of a stage. */
export function stageEndM({ stages, calls }: Course, stage: number): number {
  const { startM, endM } = stages[stage]!;
  return endM ?? calls.findLast((call) => call.stage === stage)?.atM ?? startM;
}

export function courseLengthM(course: Course): number {
  return course.stages.reduce(
    (sum, { startM }, stage) => sum + stageEndM(course, stage) - startM,
    0,
  );
}

/** For guessing how long a service takes where its timetable does not say. */
const SLOW_MPS = 8;

/** From when it appears to when it ends: by its timetable, or else by a guess on the long side. */
export function durationS({ service, course }: Plan): number {
  const { calls, appearS, departS } = service;
  const last = calls.at(-1)!;
  const guessS = departS +
    calls.reduce((sum, { dwellS }) => sum + dwellS, courseLengthM(course) / SLOW_MPS);
  return (last.departS ?? last.arriveS ?? guessS) - appearS;
}

/** Whether its train stays when a plan ends with no service to go straight on as. */
export function staysAtEnd(plans: readonly Plan[], { service, joins, next }: Plan): boolean {
  return service.isStabled || joins >= 0 || plans[next]?.takesTrain === true;
}
