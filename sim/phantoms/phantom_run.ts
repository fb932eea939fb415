/** The track that a phantom runs over, between the place where the real train stands and where it is lost to sight. */
import { clamp } from "../../geometry/mod.ts";
import type { OperatedRailway } from "../operation/operation.ts";
import { stopAtBuffer } from "../track/buffer_stops.ts";
import { coverPath, type Path, type PathSpan, type Route } from "../track/path.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { limitInForceMps } from "../track/speed_limits.ts";
import type { Formation } from "../train/formation.ts";

export interface PhantomRun extends PathSpan {
  /** −1 if it lies behind the train, and 1 if ahead. */
  readonly way: -1 | 1;
  /** How far there is track to go. */
  readonly lengthM: number;
  readonly topMps: number;
  readonly rateMps2: number;
  /** For how long it is shown moving. */
  readonly durationS: number;
}

/** All of these are for a train that is going away from where it stood. */
export interface PhantomMotion {
  readonly awayM: number;
  readonly speedMps: number;
  readonly accelerationMps2: number;
}

export const LONGEST_RUN_S = 50;
export const LONGEST_RUN_M = 900;
/** With less track than this, it only stands. */
const SHORTEST_RUN_M = 15;
const END_CLEAR_M = 3;
/** Bogies in a tight curve reach a little further than the train's length. */
const PATH_SPARE_M = 50;
const FASTEST_MPS = 60 / 3.6;
const BRAKE_SHARE = 0.7;

/** `span` is where the train stands. Past the ends of its path and its route, it takes the straightest way. */
export function planRun(
  { track, buffers, limits }: OperatedRailway,
  formation: Formation,
  span: PathSpan,
  route: Route,
  way: -1 | 1,
): PhantomRun {
  const { frontM, rearM } = span;
  const path: Path = { ...span.path, legs: [...span.path.legs], startsM: [...span.path.startsM] };
  const reachM = LONGEST_RUN_M + PATH_SPARE_M;
  coverPath(
    track,
    route,
    path,
    rearM - (way < 0 ? reachM : PATH_SPARE_M),
    frontM + (way > 0 ? reachM : PATH_SPARE_M),
  );

  const sweep = new PathSweep();
  sweep.way = way;
  sweep.fromM = way < 0 ? rearM : frontM;
  sweep.toM = clamp(sweep.fromM + way * LONGEST_RUN_M, path.startsM[0]!, path.startsM.at(-1)!);
  stopAtBuffer(buffers, path, sweep);
  const roomM = (sweep.toM - sweep.fromM) * way - END_CLEAR_M;
  const lengthM = roomM < SHORTEST_RUN_M ? 0 : roomM;

  const whole = way < 0
    ? { path, frontM, rearM: rearM - lengthM }
    : { path, frontM: frontM + lengthM, rearM };
  const rateMps2 = clamp((BRAKE_SHARE * formation.serviceBrakeN) / formation.inertiaKg, 0.2, 0.9);
  const topMps = Math.min(
    limitInForceMps(limits, Math.min(FASTEST_MPS, formation.maxSpeedMps), whole),
    Math.sqrt(rateMps2 * lengthM),
  );
  const durationS = topMps > 0 ? Math.min(LONGEST_RUN_S, wholeTimeS(lengthM, topMps, rateMps2)) : 0;
  return { path, frontM, rearM, way, lengthM, topMps, rateMps2, durationS };
}

function wholeTimeS(lengthM: number, topMps: number, rateMps2: number): number {
  return lengthM / topMps + topMps / rateMps2;
}

/** It gathers speed from rest, runs on, and stops short of the end of the track. An arrival is the same, backwards. */
export function motionAfter(
  { lengthM, topMps, rateMps2 }: PhantomRun,
  elapsedS: number,
): PhantomMotion {
  if (elapsedS <= 0 || topMps <= 0) return { awayM: 0, speedMps: 0, accelerationMps2: 0 };
  const startingS = topMps / rateMps2;
  const leftS = wholeTimeS(lengthM, topMps, rateMps2) - elapsedS;
  if (leftS <= 0) return { awayM: lengthM, speedMps: 0, accelerationMps2: 0 };
  if (elapsedS < startingS) {
    const speedMps = rateMps2 * elapsedS;
    return { awayM: (speedMps * elapsedS) / 2, speedMps, accelerationMps2: rateMps2 };
  }
  if (leftS < startingS) {
    const speedMps = rateMps2 * leftS;
    return { awayM: lengthM - (speedMps * leftS) / 2, speedMps, accelerationMps2: -rateMps2 };
  }
  return { awayM: topMps * (elapsedS - startingS / 2), speedMps: topMps, accelerationMps2: 0 };
}
