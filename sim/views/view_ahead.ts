/** What a driver has ahead: the next stop, signal and lower limit, and where the way ends. */
import { blankSample, clamp, GRAVITY_MPS2 } from "../../geometry/mod.ts";
import { nextStop } from "../operation/next_stop.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import type { Operation } from "../operation/operation.ts";
import { dangerSignalIndex, stoppingSignalIndex } from "../signalling/look_for_signal.ts";
import { alongRoute } from "../signalling/setting_back.ts";
import { isSetFor } from "../signalling/switches.ts";
import { legIndexAt, samplePath } from "../track/path.ts";
import { type LimitAhead, limitInForceMps, nextLowerLimit } from "../track/speed_limits.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { formationOf, stockOf } from "../train/stock.ts";
import { type SignalView, viewSignal } from "./view_signal.ts";

/** Something ahead to brake for. */
export interface Target {
  /** Negative once it is passed. */
  readonly distanceM: number;
  /** How much gravity and resistance slow the train on the way there; negative downhill. */
  readonly dragMps2: number;
}

export interface NextStop extends Target {
  readonly station: string;
  /** When the timetable has the train there. */
  readonly dueS?: number;
}

export interface Ahead {
  readonly nextStop?: NextStop;
  readonly lowerLimit?: LimitAhead & Target;
  readonly signal?: SignalView;
  /** The nearest thing that the train must not reach. */
  readonly obstacle?: Target & { readonly kind: "signal" | "train" | "junction" };
}

/** Gradient and obstacles are looked for only this far ahead, which the train's path always covers. */
const REACH_M = 900;

function targetAt({ railway }: Operation, train: OperatedTrain, atM: number): Target {
  const { path, frontM, resistanceN } = train;
  const { lengthM, massKg, inertiaKg } = formationOf(railway, train);
  const reachM = clamp(atM - frontM, 1, REACH_M);
  const heightAt = (placeM: number): number =>
    samplePath(railway.track, path, placeM - lengthM / 2, blankSample()).y;
  const slope = (heightAt(frontM + reachM) - heightAt(frontM)) / reachM;
  return {
    distanceM: atM - frontM,
    dragMps2: (GRAVITY_MPS2 * slope * massKg + resistanceN / 2) / inertiaKg,
  };
}

function obstacleOf(scene: Operation, train: OperatedTrain): Ahead["obstacle"] {
  const { authority, guidance } = train;
  const { legs, startsM } = train.path;
  const sweep = Object.assign(new PathSweep(), {
    fromM: train.frontM,
    toM: train.frontM + REACH_M,
  });
  const first = legIndexAt(train.path, train.frontM) + 1;
  const unset = legs.findIndex((leg, index) =>
    index >= first && !isSetFor(scene, legs[index - 1]!, leg)
  );
  const last = legs[authority.clearedTo - 1 - train.path.firstIndex];
  const isHeldShort = last !== undefined && scene.railway.signalAtEnd[last]! < 0 &&
    authority.endM < train.frontM + REACH_M / 2 && !authority.callOn;
  // Protection that watches the curve does not count on a timer.
  const signal = formationOf(scene.railway, train).protection?.watchesCurve
    ? dangerSignalIndex(scene, train)
    : stoppingSignalIndex(scene, train);
  const marginM = guidance && guidance.authorityM >= 0 ? train.frontM + guidance.stopM : Infinity;
  const places = [
    ["signal", startsM[signal + 1 || Infinity] ?? Infinity],
    ["train", scene.occupancy.firstTrain(train, sweep) ? Math.min(sweep.toM, marginM) : Infinity],
    [
      "junction",
      isHeldShort ? authority.endM : authority.isLost && unset > 0 ? startsM[unset]! : Infinity,
    ],
  ] as const;
  const [kind, atM] = places.reduce((nearest, place) => place[1] < nearest[1] ? place : nearest);
  return atM > train.frontM + REACH_M ? undefined : { kind, ...targetAt(scene, train, atM) };
}

function viewFromFront(scene: Operation, train: OperatedTrain): Ahead {
  const { limits } = scene.railway;
  const topMps = stockOf(scene.railway, train).formation.maxSpeedMps;
  const lower = nextLowerLimit(limits, train, limitInForceMps(limits, topMps, train));
  const stop = nextStop(scene, train);
  return {
    nextStop: stop &&
      { station: stop.station, dueS: stop.dueS, ...targetAt(scene, train, stop.atM) },
    lowerLimit: lower && { ...lower, ...targetAt(scene, train, train.frontM + lower.distanceM) },
    signal: viewSignal(scene, train),
    obstacle: obstacleOf(scene, train),
  };
}

/** For a train that sets back along a route, that is what lies behind it. */
export function viewAhead(scene: Operation, train: OperatedTrain): Ahead {
  return alongRoute(scene, train, () => viewFromFront(scene, train));
}
