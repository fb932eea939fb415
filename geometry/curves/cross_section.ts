import { cos, sin } from "../portable_math.ts";
import type { Vector } from "../vector.ts";
import { blankSample, type Curve, sampleCurve } from "./curve.ts";

/** Sliding along the curve stops after this many goes, or once a go is shorter than this. */
const MOST_SLIDES = 4;
const ABREAST_M = 1e-5;

/** The plane across a curve at one place. It is written over, for tests that are made of every vertex. */
export class CrossSection {
  /** Where `find` found its point. */
  rightM = NaN;
  upM = NaN;
  readonly #sample = blankSample();
  #rightX = NaN;
  #rightY = NaN;
  #rightZ = NaN;
  #upX = NaN;
  #upY = NaN;
  #upZ = NaN;

  get atM(): number {
    return this.#sample.atM;
  }

  /** An `upright` one ignores the cant. */
  moveTo(curve: Curve, atM: number, upright: boolean): void {
    sampleCurve(curve, atM, this.#sample);
    this.#face(upright);
  }

  /** Slides from `nearM` to the place that is abreast of a point. */
  find(curve: Curve, nearM: number, point: Vector, upright: boolean): void {
    const sample = this.#sample;
    for (let slide = 0, atM = nearM; slide < MOST_SLIDES; slide++) {
      sampleCurve(curve, atM, sample);
      const aheadM = (point[0] - sample.x) * sample.tangentX +
        (point[1] - sample.y) * sample.tangentY + (point[2] - sample.z) * sample.tangentZ;
      if (Math.abs(aheadM) < ABREAST_M) break;
      atM += aheadM;
    }
    this.#face(upright);
    const x = point[0] - sample.x;
    const y = point[1] - sample.y;
    const z = point[2] - sample.z;
    this.rightM = x * this.#rightX + y * this.#rightY + z * this.#rightZ;
    this.upM = x * this.#upX + y * this.#upY + z * this.#upZ;
  }

  pointAt(rightM: number, upM: number): Vector {
    const { x, y, z } = this.#sample;
    return [
      x + rightM * this.#rightX + upM * this.#upX,
      y + rightM * this.#rightY + upM * this.#upY,
      z + rightM * this.#rightZ + upM * this.#upZ,
    ];
  }

  #face(upright: boolean): void {
    const { tangentX, tangentY, tangentZ, cantRad } = this.#sample;
    const plan = Math.sqrt(tangentX * tangentX + tangentZ * tangentZ);
    const levelX = plan === 0 ? 1 : -tangentZ / plan;
    const levelZ = plan === 0 ? 0 : tangentX / plan;
    const isLevel = upright || cantRad === 0;
    const sine = isLevel ? 0 : sin(cantRad);
    const cosine = isLevel ? 1 : cos(cantRad);
    this.#rightX = levelX * cosine + levelZ * tangentY * sine;
    this.#rightY = -plan * sine;
    this.#rightZ = levelZ * cosine - levelX * tangentY * sine;
    this.#upX = levelX * sine - levelZ * tangentY * cosine;
    this.#upY = plan * cosine;
    this.#upZ = levelZ * sine + levelX * tangentY * cosine;
  }
}
