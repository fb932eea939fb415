/** How the automatic driver takes a train from rest to rest, when it has no time to spare. */
import { clamp, GRAVITY_MPS2, lerp } from "../../../geometry/mod.ts";
import type { Stretch } from "./layout.ts";
import type { LineTrain } from "./line_train.ts";
import type { SpeedLimit } from "./speed_limits.ts";
import { directionOf, lengthOfM, runLengthM } from "./stretches.ts";

export type Performance = Pick<
  LineTrain,
  "lengthM" | "maxSpeedMps" | "accelerationMps2" | "baseSpeedMps" | "brakingMps2"
>;

/** What a train feels of the track. */
export interface PermanentWay {
  limitsOn(track: string): readonly SpeedLimit[];
  /** The rise for each metre, the way that the track is drawn. */
  gradientAt(track: string, atM: number): number;
}

const STEP_M = 10;
/** The brake has to release and the effort to build up, and the last metres are taken gently. */
const START_S = 1;
const STOP_S = 1.5;
/** However steep the climb, a train gathers this much speed. */
const LEAST_MPS2 = 0.02;

/** Distances are those of the train's middle, from where it sets off. */
export class PlanRunningCurve {
  readonly lengthM: number;
  readonly totalS: number;
  readonly #stepM: number;
  readonly #speedsMps: Float64Array;
  readonly #timesS: Float64Array;

  constructor(run: readonly Stretch[], train: Performance, way: PermanentWay) {
    this.lengthM = runLengthM(run);
    const count = Math.max(2, Math.ceil(this.lengthM / STEP_M));
    const stepM = this.#stepM = Math.max(1e-6, this.lengthM / count);
    const speedsMps = this.#speedsMps = new Float64Array(count + 1).fill(train.maxSpeedMps);
    const gradients = new Float64Array(count + 1);
    let startM = 0;
    for (const stretch of run) {
      this.#survey(stretch, startM, train.lengthM, way, gradients);
      startM += lengthOfM(stretch);
    }
    speedsMps[0] = speedsMps[count] = 0;
    for (let step = 1; step <= count; step++) {
      const fromMps = speedsMps[step - 1]!;
      const effortMps2 = train.accelerationMps2 * Math.min(1, train.baseSpeedMps / fromMps);
      const gainMps2 = Math.max(LEAST_MPS2, effortMps2 - GRAVITY_MPS2 * gradients[step]!);
      speedsMps[step] = Math.min(speedsMps[step]!, Math.sqrt(fromMps ** 2 + 2 * gainMps2 * stepM));
    }
    for (let step = count - 1; step > 0; step--) {
      const brakingMps = Math.sqrt(speedsMps[step + 1]! ** 2 + 2 * train.brakingMps2 * stepM);
      speedsMps[step] = Math.min(speedsMps[step]!, brakingMps);
    }
    let timeS = START_S;
    this.#timesS = speedsMps.map((speedMps, step) =>
      step === 0 ? timeS : timeS += (2 * stepM) / (speedMps + speedsMps[step - 1]!)
    );
    this.totalS = timeS + STOP_S;
  }

  timeAtS(atM: number): number {
    return atM <= 0 ? 0 : this.#read(this.#timesS, atM);
  }

  speedAtMps(atM: number): number {
    return this.#read(this.#speedsMps, atM);
  }

  #read(values: Float64Array, atM: number): number {
    const steps = clamp(atM / this.#stepM, 0, values.length - 1);
    const step = Math.min(Math.floor(steps), values.length - 2);
    return lerp(values[step]!, values[step + 1]!, steps - step);
  }

  #survey(
    stretch: Stretch,
    startM: number,
    trainM: number,
    way: PermanentWay,
    gradients: Float64Array,
  ): void {
    const { track, fromM } = stretch;
    const direction = directionOf(stretch);
    const lengthM = lengthOfM(stretch);
    const stepAt = (alongM: number): number =>
      clamp(Math.round((startM + alongM) / this.#stepM), 0, gradients.length - 1);
    for (const limit of way.limitsOn(track)) {
      const beginsM = direction * ((direction > 0 ? limit.fromM : limit.toM) - fromM);
      const endsM = beginsM + limit.toM - limit.fromM;
      if (endsM <= 0 || beginsM >= lengthM) continue;
      const last = stepAt(Math.min(lengthM, endsM) + trainM / 2);
      for (let step = stepAt(Math.max(0, beginsM) - trainM / 2); step <= last; step++) {
        this.#speedsMps[step] = Math.min(this.#speedsMps[step]!, limit.speedKmh / 3.6);
      }
    }
    for (let step = stepAt(0); step <= stepAt(lengthM); step++) {
      const atM = fromM + direction * clamp(step * this.#stepM - startM, 0, lengthM);
      gradients[step] = direction * way.gradientAt(track, atM);
    }
  }
}
