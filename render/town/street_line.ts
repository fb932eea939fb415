import { countAtOrBelow, lerp, type Point, pointsApartM } from "../../geometry/mod.ts";
import { mitresOf } from "./ribbons.ts";

/** A street's line, measured. */
export class StreetLine {
  readonly lengthM: number;
  /** How far along each point is. */
  readonly distancesM: Float64Array;
  readonly #points: readonly Point[];
  readonly #mitres: readonly Point[];

  constructor(points: readonly Point[]) {
    let sumM = 0;
    this.distancesM = Float64Array.from(
      points,
      (point, index) => sumM += index > 0 ? pointsApartM(points[index - 1]!, point) : 0,
    );
    this.lengthM = sumM;
    this.#points = points;
    this.#mitres = mitresOf(points);
  }

  pointAt(alongM: number, rightM = 0): Point {
    const index = this.#legAt(alongM);
    const share = this.#shareOf(index, alongM);
    const from = this.#points[index]!;
    const to = this.#points[index + 1]!;
    const start = this.#mitres[index]!;
    const end = this.#mitres[index + 1]!;
    return [
      lerp(from[0] + start[0] * rightM, to[0] + end[0] * rightM, share),
      lerp(from[1] + start[1] * rightM, to[1] + end[1] * rightM, share),
    ];
  }

  /** A unit vector. */
  wayAt(alongM: number): Point {
    const index = this.#legAt(alongM);
    const from = this.#points[index]!;
    const to = this.#points[index + 1]!;
    const legM = pointsApartM(from, to);
    return legM > 0 ? [(to[0] - from[0]) / legM, (to[1] - from[1]) / legM] : [1, 0];
  }

  /** Of some values, one for each point. */
  valueAt(values: readonly number[], alongM: number): number {
    const index = this.#legAt(alongM);
    return lerp(values[index]!, values[index + 1]!, this.#shareOf(index, alongM));
  }

  #legAt(alongM: number): number {
    return Math.min(Math.max(countAtOrBelow(this.distancesM, alongM), 1), this.#points.length - 1) -
      1;
  }

  #shareOf(index: number, alongM: number): number {
    const fromM = this.distancesM[index]!;
    return (alongM - fromM) / (this.distancesM[index + 1]! - fromM || 1);
  }
}
