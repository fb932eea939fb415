import { curvePoint, distance, type Vector } from "../../geometry/mod.ts";
import { comeBy } from "../people/demand.ts";
import { platformAt, waitingAt, wouldBoard } from "../people/exchange.ts";
import { dueAt } from "../people/riders.ts";
import { type Scene, timeS } from "../state.ts";
import type { Journey } from "../traffic/journey.ts";
import { stopUnder } from "../traffic/work_doors.ts";
import type { RailPlace } from "../../packs/mod.ts";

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

export function viewRiders(scene: Scene, journey: Journey): RidersView | undefined {
  const { riders, call, course, train, progress } = journey;
  if (!riders) return undefined;
  const plan = scene.railway.plans[journey.plan]!;
  const platform = train.speedMps === 0 ? platformAt(scene, stopUnder(plan, journey)) : undefined;
  const isNear = progress.kind === "calling" || course.calls[call]!.atM - train.frontM < RISING_M;
  const { alighted, boarded } = riders.call === call ? riders : { alighted: 0, boarded: 0 };
  return {
    aboard: riders.aboard,
    leaving: isNear ? dueAt(riders, call) + alighted : 0,
    alighted,
    boarded,
    boarding: platform === undefined ? 0 : wouldBoard(scene, plan, journey, platform),
    platform,
    isBusy: riders.isBusy,
  };
}

/** Those near `eye`, or else all. */
export function viewPlatforms(scene: Scene, eye?: Vector): PlatformView[] {
  const { platforms, track } = scene.railway;
  return platforms?.all.flatMap((platform, index) => {
    const { rail, atM } = platform.stop;
    if (eye && distance(eye, curvePoint(track.rails[rail]!.curve, atM)) > PLATFORM_SEEN_M) {
      return [];
    }
    const perS = comeBy(platform, timeS(scene) + 1) - comeBy(platform, timeS(scene));
    return { index, mark: { rail, atM }, waiting: waitingAt(scene, index), perS };
  }) ?? [];
}
