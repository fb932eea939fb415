/** The picture of one passenger. Nothing that a figure does goes back into the simulation. */
import { atan2, clamp, distance, length, ORIGIN, type Vector } from "../../geometry/mod.ts";
import { FIGURE_FLOATS, FIGURE_STATES } from "../../packs/mod.ts";

/** One side of a doorway: −1 is the car's left. */
export interface Door {
  readonly doorway: number;
  readonly side: number;
}

export type FigureState =
  | { readonly kind: "arriving" | "waiting"; readonly spot: number }
  | { readonly kind: "queuing"; readonly car: string; readonly door: Door }
  | { readonly kind: "boarding" | "alighting"; readonly door: Door }
  | { readonly kind: "settling" | "riding"; readonly place: number }
  | { readonly kind: "rising"; readonly doorway: number }
  | { readonly kind: "leaving" };

const SLOWEST_MPS = 1.1;
const FASTEST_MPS = 1.6;
/** It turns towards the next point once it is this near one that is not the last. */
const CORNER_M = 0.4;
const TURN_PER_S = 7;
const GAIT_PER_S = 4;
const SIT_PER_S = 1.6;

function towards(value: number, wanted: number, most: number): number {
  return value + clamp(wanted - value, -most, most);
}

export class Figure {
  /** From 0 up to 1. It decides how the figure looks, and how fast it walks. */
  readonly seed: number;
  state: FigureState;
  x = 0;
  y = 0;
  z = 0;
  /** 0 faces −z. */
  yawRad = 0;
  /** The way to face once it has arrived; it stays as it is if absent. */
  restYawRad: number | undefined;
  /** The points still to be walked to, the next one last. */
  way: Vector[] = [];
  /** It does nothing for this long yet. */
  pauseS = 0;
  isSeated = false;
  /** How far it has stepped out of the player's way, if at all. */
  aside: Vector | undefined;
  #isSidling = false;
  #walkedM = 0;
  #gait = 0;
  #sat = 0;

  constructor(seed: number, state: FigureState, point: Vector) {
    this.seed = seed;
    this.state = state;
    this.#walkedM = 100 * seed;
    this.point = point;
  }

  get point(): Vector {
    return [this.x, this.y, this.z];
  }

  set point([x, y, z]: Vector) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  get hasArrived(): boolean {
    return this.way.length === 0 && this.pauseS <= 0;
  }

  /** As if it had long been there. */
  settle(): void {
    this.yawRad = this.restYawRad ?? this.yawRad;
    this.#sat = Number(this.isSeated);
  }

  step(elapsedS: number): void {
    this.pauseS -= elapsedS;
    if (this.pauseS > 0 && this.#gait === 0) return;
    this.#sat = towards(this.#sat, Number(this.isSeated), SIT_PER_S * elapsedS);
    const isWalking = this.way.length > 0 && this.pauseS <= 0 && this.#sat < 0.3;
    const headingRad = isWalking
      ? this.#walk(elapsedS)
      : this.way.length === 0
      ? this.restYawRad
      : undefined;
    this.#gait = towards(this.#gait, Number(isWalking || this.#isSidling), GAIT_PER_S * elapsedS);
    const turnRad = (headingRad ?? this.yawRad) - this.yawRad;
    this.yawRad += (turnRad - 2 * Math.PI * Math.round(turnRad / (2 * Math.PI))) *
      Math.min(1, TURN_PER_S * elapsedS);
  }

  stepAside(aside: Vector): void {
    const movedM = distance(aside, this.aside ?? ORIGIN);
    this.aside = length(aside) > 0 ? aside : undefined;
    this.#isSidling = this.aside !== undefined && movedM > 1e-3;
    if (this.hasArrived) this.#walkedM += movedM;
  }

  write(floats: Float32Array, at: number): void {
    floats[at] = this.x + (this.aside?.[0] ?? 0);
    floats[at + 1] = this.y;
    floats[at + 2] = this.z + (this.aside?.[2] ?? 0);
    floats[at + 3] = this.yawRad;
    floats[at + 4] = this.#walkedM;
    floats[at + 5] = this.#gait;
    floats[at + 6] = this.#sat;
    floats[at + 7] = this.seed;
    floats[at + 8] = FIGURE_STATES.indexOf(this.state.kind);
  }

  /** Gives the way that it is going. */
  #walk(elapsedS: number): number | undefined {
    let leftM = elapsedS * (SLOWEST_MPS + (FASTEST_MPS - SLOWEST_MPS) * ((this.seed * 17) % 1));
    let headingRad: number | undefined;
    while (leftM > 0 && this.way.length > 0) {
      const [x, y, z] = this.way.at(-1)!;
      const awayM = Math.sqrt((x - this.x) * (x - this.x) + (z - this.z) * (z - this.z));
      const toGoM = Math.max(0, awayM - (this.way.length > 1 ? CORNER_M : 0));
      const movedM = Math.min(leftM, toGoM);
      if (movedM > 0) {
        headingRad = atan2(this.x - x, this.z - z);
        const share = movedM / awayM;
        this.point = [
          this.x + (x - this.x) * share,
          this.y + (y - this.y) * share,
          this.z + (z - this.z) * share,
        ];
      }
      if (movedM === toGoM) this.way.pop();
      leftM = leftM - movedM;
      this.#walkedM = this.#walkedM + movedM;
    }
    return headingRad;
  }
}

export function writeFigures(figures: ReadonlySet<Figure>): Float32Array {
  const floats = new Float32Array(figures.size * FIGURE_FLOATS);
  let at = 0;
  for (const figure of figures) figure.write(floats, FIGURE_FLOATS * at++);
  return floats;
}
