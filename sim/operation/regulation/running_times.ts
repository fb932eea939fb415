/** How long a train takes over a stage with nothing in its way, on the level, and without its dwells. */
import { clamp, countAtOrBelow } from "../../../geometry/mod.ts";
import type { SpeedLimits } from "../../track/speed_limits.ts";
import type { Formation } from "../../train/formation.ts";
import { MotorReading } from "../../train/motor_reading.ts";
import type { OperatedRailway } from "../operation.ts";
import type { Course, Plan, Stage } from "../planning/plan.ts";

const KNOT_SPACING_M = 40;
/** The share of its effort that a train gains speed by, after its resistance and its driver's caution. */
const USEFUL_EFFORT = 0.92;
const LEAST_MPS2 = 0.05;
/** For the brakes to come off and the motors to build up, and for the last metre to the mark. */
const STARTING_S = 2;

const reading = new MotorReading();

function accelerationMps2({ units, inertiaKg }: Formation, speedMps: number): number {
  let effortN = 0;
  reading.curveMps = speedMps;
  for (const { vehicle: { traction }, cars, inertiaKg: ownKg } of units) {
    if (!traction) continue;
    reading.readCurve(traction);
    effortN += Math.min(reading.curveN * cars.length, traction.mostMps2 * ownKg);
  }
  return Math.max(LEAST_MPS2, (USEFUL_EFFORT * effortN) / inertiaKg);
}

/** Evenly between the places where the train stands, each of which is one. */
function placeKnots(haltsM: readonly number[]): number[] {
  const knotsM = [haltsM[0]!];
  for (const toM of haltsM) {
    const fromM = knotsM.at(-1)!;
    if (toM <= fromM) continue;
    const count = Math.max(2, Math.ceil((toM - fromM) / KNOT_SPACING_M));
    for (let knot = 1; knot < count; knot++) knotsM.push(fromM + ((toM - fromM) * knot) / count);
    knotsM.push(toM);
  }
  return knotsM;
}

function limitsAt(
  limits: SpeedLimits,
  { route, startsM: legStartsM }: Stage,
  { maxSpeedMps, lengthM }: Formation,
  knotsM: readonly number[],
): number[] {
  const limitsMps = knotsM.map(() => maxSpeedMps);
  route.forEach((leg, index) => {
    const { startsM, speedsMps } = limits[leg]!;
    const legStartM = legStartsM[index]!;
    speedsMps.forEach((limitMps, step) => {
      const endM = legStartM + (startsM[step + 1] ?? legStartsM[index + 1]! - legStartM);
      const last = countAtOrBelow(knotsM, endM + lengthM);
      for (let knot = countAtOrBelow(knotsM, legStartM + startsM[step]!); knot < last; knot++) {
        limitsMps[knot] = Math.min(limitsMps[knot]!, limitMps);
      }
    });
  });
  return limitsMps;
}

export class RunningTimes {
  readonly #formation: Formation;
  readonly #knotsM: readonly number[];
  readonly #speedsMps: number[];
  readonly #timesS: number[] = [0];

  /** The train stands at each of `haltsM`, which are in order, and runs on to `endM`. */
  constructor(
    limits: SpeedLimits,
    stage: Stage,
    formation: Formation,
    haltsM: readonly number[],
    endM: number,
    brakingMps2: number,
  ) {
    const knotsM = this.#knotsM = placeKnots([...haltsM, endM]);
    const speedsMps = this.#speedsMps = limitsAt(limits, stage, formation, knotsM);
    this.#formation = formation;
    for (const haltM of haltsM) speedsMps[Math.max(0, countAtOrBelow(knotsM, haltM) - 1)] = 0;

    const reachableMps = (fromMps: number, rateMps2: number, knot: number): number =>
      Math.sqrt(fromMps * fromMps + 2 * rateMps2 * (knotsM[knot]! - knotsM[knot - 1]!));
    for (let knot = knotsM.length - 1; knot > 0; knot--) {
      const curveMps = reachableMps(speedsMps[knot]!, brakingMps2, knot);
      speedsMps[knot - 1] = Math.min(speedsMps[knot - 1]!, curveMps);
    }
    for (let knot = 1; knot < knotsM.length; knot++) {
      const fromMps = speedsMps[knot - 1]!;
      const gainedMps = reachableMps(fromMps, accelerationMps2(formation, fromMps), knot);
      const toMps = speedsMps[knot] = Math.min(speedsMps[knot]!, gainedMps);
      const runS = (2 * (knotsM[knot]! - knotsM[knot - 1]!)) / (fromMps + toMps || 1);
      this.#timesS.push(this.#timesS[knot - 1]! + runS + (fromMps === 0 ? STARTING_S : 0));
    }
  }

  /** From the stage's start until the front is at a place. */
  untilS(atM: number): number {
    return this.#read(this.#timesS, atM);
  }

  /** What a train loses by being slower at a place than these times have it. */
  regainingS(atM: number, speedMps: number): number {
    const usualMps = this.#read(this.#speedsMps, atM);
    const shortMps = usualMps - speedMps;
    if (shortMps <= 0 || usualMps === 0) return 0;
    return (shortMps * shortMps) / (2 * accelerationMps2(this.#formation, speedMps) * usualMps);
  }

  #read(values: readonly number[], atM: number): number {
    const knotsM = this.#knotsM;
    if (knotsM.length < 2) return values[0]!;
    const knot = countAtOrBelow(knotsM, atM, 1, knotsM.length - 1);
    const share = clamp((atM - knotsM[knot - 1]!) / (knotsM[knot]! - knotsM[knot - 1]!), 0, 1);
    return values[knot - 1]! + share * (values[knot]! - values[knot - 1]!);
  }
}

/** It only saves work: what it holds follows from the stage and the railway as it was written. */
const known = new WeakMap<Stage, RunningTimes>();

/** For one stage of a course that a plan's train takes. */
export function runningTimesOf(
  railway: OperatedRailway,
  { service, stock }: Plan,
  { stages, calls }: Course,
  stageIndex: number,
): RunningTimes {
  const stage = stages[stageIndex]!;
  const found = known.get(stage);
  if (found) return found;
  const marksM = calls.flatMap(({ stage, atM }, index) =>
    stage === stageIndex && !service.calls[index]!.pass ? atM : []
  );
  const times = new RunningTimes(
    (railway.written ?? railway).carefulLimits,
    stage,
    stock.formation,
    [stage.startM, ...marksM, ...stage.endM === undefined ? [] : [stage.endM]],
    stage.startsM.at(-1)!,
    calls.at(-1)!.braking.comfortableMps2,
  );
  known.set(stage, times);
  return times;
}
