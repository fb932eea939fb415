/** How long the automatic driver takes from one stop to the next, with the line to itself. */
import { blankSample, clamp, GRAVITY_MPS2, lerp } from "../../geometry/mod.ts";
import { type Path, samplePath } from "../track/path.ts";
import type { Formation } from "../train/formation.ts";
import { MotorReading } from "../train/motor_reading.ts";
import type { PlannedBraking } from "../train/planned_braking.ts";
import type { Network } from "./network.ts";

/** A train's speed and time at even steps of its front's way. */
export interface RunningCurve {
  readonly fromM: number;
  readonly stepM: number;
  readonly speedsMps: Float64Array;
  readonly timesS: Float64Array;
}

const STEP_M = 10;
const MOST_STEPS = 20_000;
/** A train that could not climb is taken to crawl, so that its time is still a number. */
const CRAWLING_MPS = 0.5;
/** What easing into a start and a stop adds, beside the lags that the train declares. */
const EASING_S = 2;

const reading = new MotorReading();
const sample = blankSample();

/** On the level, at full power. */
function accelerationMps2({ units, inertiaKg }: Formation, speedMps: number): number {
  let forceN = 0;
  reading.curveMps = speedMps;
  for (const unit of units) {
    const { traction, resistance: { aN, bNPerMps, cNPerMps2 } } = unit.vehicle;
    forceN -= aN + speedMps * (bNPerMps + speedMps * cNPerMps2);
    if (!traction) continue;
    reading.readCurve(traction);
    forceN += Math.min(reading.curveN, traction.mostMps2 * unit.inertiaKg);
  }
  return forceN / inertiaKg;
}

/** The most that is allowed at each step. A limit holds until the rear has left it. */
function allowedMps(
  { limits }: Network,
  { legs, startsM }: Path,
  { lengthM, maxSpeedMps }: Formation,
  { fromM, stepM, speedsMps }: Omit<RunningCurve, "timesS">,
): void {
  speedsMps.fill(maxSpeedMps);
  legs.forEach((leg, index) => {
    const steps = limits[leg]!;
    steps.speedsMps.forEach((limitMps, step) => {
      const startM = startsM[index]! + steps.startsM[step]!;
      const endM = Math.min(
        startsM[index + 1]!,
        startsM[index]! + (steps.startsM[step + 1] ?? Infinity),
      );
      const last = Math.min(speedsMps.length - 1, Math.floor((endM + lengthM - fromM) / stepM));
      for (let at = Math.max(0, Math.floor((startM - fromM) / stepM)); at <= last; at++) {
        speedsMps[at] = Math.min(speedsMps[at]!, limitMps);
      }
    });
  });
}

export function runningCurve(
  network: Network,
  path: Path,
  formation: Formation,
  fromM: number,
  toM: number,
  braking: PlannedBraking,
): RunningCurve {
  const steps = clamp(Math.ceil((toM - fromM) / STEP_M), 2, MOST_STEPS);
  const stepM = Math.max(0.001, (toM - fromM) / steps);
  const speedsMps = new Float64Array(steps + 1);
  allowedMps(network, path, formation, { fromM, stepM, speedsMps });

  const brakingMps2 = Math.min(braking.comfortableMps2, 0.92 * braking.forLimitsMps2);
  speedsMps[steps] = 0;
  for (let at = steps - 1; at > 0; at--) {
    const afterMps = speedsMps[at + 1]!;
    const mostMps = Math.sqrt(afterMps * afterMps + 2 * brakingMps2 * stepM);
    speedsMps[at] = Math.min(speedsMps[at]!, mostMps);
  }

  const { lengthM, massKg, inertiaKg, response } = formation;
  const timesS = new Float64Array(steps + 1);
  speedsMps[0] = 0;
  timesS[0] = (response.shedS + response.releaseS) / 2 + response.delayS + EASING_S;
  for (let at = 0; at < steps; at++) {
    const speedMps = speedsMps[at]!;
    const middleM = Math.max(0, fromM + at * stepM - lengthM / 2);
    const { tangentY } = samplePath(network.layout.track, path, middleM, sample);
    const gainMps2 = accelerationMps2(formation, speedMps) -
      (GRAVITY_MPS2 * tangentY * massKg) / inertiaKg;
    const reachedMps = Math.sqrt(Math.max(0, speedMps * speedMps + 2 * gainMps2 * stepM));
    speedsMps[at + 1] = Math.min(speedsMps[at + 1]!, Math.max(CRAWLING_MPS, reachedMps));
    timesS[at + 1] = timesS[at]! + (2 * stepM) / (speedMps + speedsMps[at + 1]!);
  }
  return { fromM, stepM, speedsMps, timesS };
}

/** A curve's speed or time where the front is at `atM`; beyond either end, that at the end. */
export function readCurveAt(
  { fromM, stepM }: RunningCurve,
  values: Float64Array,
  atM: number,
): number {
  const steps = clamp((atM - fromM) / stepM, 0, values.length - 1);
  const before = Math.min(values.length - 2, Math.floor(steps));
  return lerp(values[before]!, values[before + 1]!, steps - before);
}
