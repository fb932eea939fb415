import { curvePoint, distance, type Vector } from "../../geometry/mod.ts";
import type { RailPlace } from "../../packs/mod.ts";
import { isInService, type OperatedTrain } from "../operation/operated_train.ts";
import { timeS } from "../operation/operation.ts";
import { stopUnder } from "../operation/platform_of.ts";
import { comeBy, type Platforms } from "../passengers/demand.ts";
import { platformAt, waitingAt, wouldBoard } from "../passengers/exchange.ts";
import { dueAt, type PassengerScene, ridersOf } from "../passengers/riders.ts";

export interface RidersView {
  readonly aboard: number;
  /** How many will get off at the stop that it is at or very near, with those who have. */
  readonly leaving: number;
  /** How many have got off there, and on, and how many more would get on. */
  readonly alighted: number;
  readonly boarded: number;
  readonly boarding: number;
  /** The platform that it stands at, among the railway's. */
  readonly platform?: number;
  readonly isBusy: boolean;
}

export interface PlatformView {
  /** Among the railway's. */
  readonly index: number;
  readonly mark: RailPlace;
  readonly waiting: number;
  /** How many come in a second, just now. */
  readonly perS: number;
}

/** People make for the doors this far from their stop. */
const RISING_M = 25;
/** From its mark. */
const PLATFORM_SEEN_M = 550;

export function viewRiders(scene: PassengerScene, train: OperatedTrain): RidersView | undefined {
  const riders = ridersOf(scene, train);
  const { passengers: aboard, areDoorwaysBusy: isBusy } = train;
  if (!riders || !isInService(train)) {
    // Those in cars that have been left, or are being hauled with no service, stay where they are.
    const idle = { aboard, leaving: 0, alighted: 0, boarded: 0, boarding: 0, isBusy };
    return aboard > 0 ? idle : undefined;
  }
  const { call, course, progress } = train.working;
  const platform = train.speedMps === 0 ? platformAt(scene, stopUnder(scene, train)) : undefined;
  const isNear = progress.kind === "calling" || course.calls[call]!.atM - train.frontM < RISING_M;
  const { alighted, boarded } = riders.call === call ? riders : { alighted: 0, boarded: 0 };
  return {
    aboard,
    leaving: isNear ? dueAt(riders, call) + alighted : 0,
    alighted,
    boarded,
    boarding: platform === undefined ? 0 : wouldBoard(scene, train, platform),
    platform,
    isBusy,
  };
}

const marks = new WeakMap<Platforms, readonly Vector[]>();

/** Those near `eye`, or else all. */
export function viewPlatforms(scene: PassengerScene, eye?: Vector): PlatformView[] {
  const { platforms, track } = scene.railway;
  if (!platforms) return [];
  const points = marks.get(platforms) ??
    platforms.all.map(({ stop }) => curvePoint(track.rails[stop.rail]!.curve, stop.atM));
  marks.set(platforms, points);
  const near = points.keys().filter((index) =>
    !eye || distance(eye, points[index]!) <= PLATFORM_SEEN_M
  );
  return Array.from(near, (index) => {
    const platform = platforms.all[index]!;
    const { rail, atM } = platform.stop;
    const perS = comeBy(platform, timeS(scene) + 1) - comeBy(platform, timeS(scene));
    return { index, mark: { rail, atM }, waiting: waitingAt(scene, index), perS };
  });
}
