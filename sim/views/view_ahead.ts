/** What a driver has ahead: the next stop, signal and lower limit, and where the way ends. */
import { blankSample, clamp, GRAVITY_MPS2 } from "../../geometry/mod.ts";
import { isFreeDrive } from "../../packs/mod.ts";
import { type Aspect, aspectAt } from "../signalling/aspects.ts";
import { isAtDanger, nextSignalIndex } from "../signalling/look_for_signal.ts";
import { isSetFor } from "../signalling/switches.ts";
import type { Scene } from "../state.ts";
import { legIndexAt, samplePath } from "../track/path.ts";
import { type LimitAhead, limitInForceMps, nextLowerLimit } from "../track/speed_limits.ts";
import { firstStopBeyond } from "../track/stops_ahead.ts";
import { Sweep } from "../track/sweep.ts";
import { hasFinished, nextStopIndex, OVERRUN_M } from "../traffic/follow_calls.ts";
import { formationOf, type Journey } from "../traffic/journey.ts";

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
  readonly signal?: { readonly aspect: Aspect; readonly distanceM: number };
  /** The nearest thing that the train must not reach. */
  readonly obstacle?: Target & { readonly kind: "signal" | "train" | "junction" };
}

/** Gradient and obstacles are looked for only this far ahead, which the train's path always covers. */
const REACH_M = 900;
/** A train that moves this far past the mark where it called is leaving, even if it is early. */
const LEAVING_M = 1;

function targetAt({ railway }: Scene, journey: Journey, atM: number): Target {
  const { path, frontM, resistanceN } = journey.train;
  const { lengthM, massKg, inertiaKg } = formationOf(railway.plans[journey.plan]!, journey);
  const reachM = clamp(atM - frontM, 1, REACH_M);
  const heightAt = (placeM: number): number =>
    samplePath(railway.track, path, placeM - lengthM / 2, blankSample()).y;
  const slope = (heightAt(frontM + reachM) - heightAt(frontM)) / reachM;
  return {
    distanceM: atM - frontM,
    dragMps2: (GRAVITY_MPS2 * slope * massKg + resistanceN / 2) / inertiaKg,
  };
}

function nextStopOf(scene: Scene, journey: Journey): NextStop | undefined {
  const { train, stage, stops, course, way } = journey;
  const plan = scene.railway.plans[journey.plan]!;
  if (isFreeDrive(plan.service)) {
    const found = firstStopBeyond(
      scene.railway.stops,
      train.path,
      train.frontM + (train.speedMps === 0 ? LEAVING_M : 0),
    );
    return found && { station: found.station, ...targetAt(scene, journey, found.atM) };
  }
  const pastM = train.frontM - course.calls[journey.call]!.atM;
  const hasTurned = course.calls[journey.call]!.stage !== stage;
  const isLeaving = hasTurned ||
    (train.speedMps > 0 && pastM > Math.max(0, stops.at(-1)!.errorM) + LEAVING_M);
  const onward = nextStopIndex(plan, journey, isLeaving ? Infinity : scene.state.tick);
  const index = course.calls[onward]!.stage === stage ? onward : journey.call;
  const { station, pass, arriveS, departS } = plan.service.calls[index]!;
  if (pass || way.isLost || (hasFinished(plan, journey) && Math.abs(pastM) > OVERRUN_M)) {
    return undefined;
  }
  const dueS = index === 0 ? plan.service.departS : arriveS ?? departS;
  return { station, dueS, ...targetAt(scene, journey, course.calls[index]!.atM) };
}

function obstacleOf(scene: Scene, journey: Journey): Ahead["obstacle"] {
  const { train, way } = journey;
  const { legs, startsM } = train.path;
  const sweep = Object.assign(new Sweep(), { fromM: train.frontM, toM: train.frontM + REACH_M });
  const first = legIndexAt(train.path, train.frontM) + 1;
  const unset = legs.findIndex((leg, index) =>
    index >= first && !isSetFor(scene, legs[index - 1]!, leg)
  );
  const last = legs[way.clearedTo - 1 - train.path.firstIndex];
  const isHeldShort = last !== undefined && scene.railway.signalAtEnd[last]! < 0 &&
    way.authorityM < train.frontM + REACH_M / 2;
  const places = [
    ["signal", startsM[nextSignalIndex(scene, journey, true) + 1 || Infinity] ?? Infinity],
    ["train", scene.occupancy.firstTrain(train, sweep) ? sweep.toM : Infinity],
    [
      "junction",
      isHeldShort ? way.authorityM : way.isLost && unset > 0 ? startsM[unset]! : Infinity,
    ],
  ] as const;
  const [kind, atM] = places.reduce((nearest, place) => place[1] < nearest[1] ? place : nearest);
  return atM > train.frontM + REACH_M ? undefined : { kind, ...targetAt(scene, journey, atM) };
}

function signalOf(scene: Scene, journey: Journey): Ahead["signal"] {
  const { path, frontM } = journey.train;
  const index = nextSignalIndex(scene, journey, false);
  if (index < 0) return undefined;
  const distanceM = path.startsM[index + 1]! - frontM;
  if (distanceM < 0) return undefined;
  // A signal that is far off is not yet this train's, and shows what anyone would see.
  const isBarred = distanceM < REACH_M / 2 && isAtDanger(scene, journey, index);
  return { aspect: isBarred ? "danger" : aspectAt(scene, path.legs[index]!), distanceM };
}

export function viewAhead(scene: Scene, journey: Journey): Ahead {
  const { limits, plans } = scene.railway;
  const { train } = journey;
  const topMps = plans[journey.plan]!.formations[0].maxSpeedMps;
  const lower = nextLowerLimit(
    limits,
    train.path,
    train.frontM,
    limitInForceMps(limits, topMps, train),
  );
  return {
    nextStop: nextStopOf(scene, journey),
    lowerLimit: lower && { ...lower, ...targetAt(scene, journey, train.frontM + lower.distanceM) },
    signal: signalOf(scene, journey),
    obstacle: obstacleOf(scene, journey),
  };
}
