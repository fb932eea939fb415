/**
 * One round of fairing, which moves every node sideways. It weighs the distance from the rough line
 * against curvature and its changes. Their absolute values are minimised, which makes straights and
 * even curves, as squares that are each weighted by one over their last size.
 */
import { clamp } from "../../../geometry/mod.ts";
import { LeastSquares } from "../maths/least_squares.ts";
import type { Polyline } from "../maths/polyline.ts";
import type { Chain, EndPoses } from "./chain.ts";

export interface Fairing extends EndPoses {
  readonly leastRadiusM: number;
  /** How far it may lie from the rough line. The more that is, the more is taken for noise. */
  readonly toleranceM: number;
  /** The rough line ends where it starts, and so does the fair one. */
  readonly isRing?: boolean;
}

/** The cost of changing curvature by 1/m, in m² of error, for each metre of the least radius. */
const CHANGE_COST = 10;
/** The cost of curvature itself, as a share of that. It keeps straights straight. */
const TURN_COST_SHARE = 1 / 8;
/** Curvatures that differ by less than this are as good as equal. */
const SLIGHT_PER_M = 2e-5;
/** The weights aim this far inside the tolerance and the least radius, since they only near their aim. */
const TOLERANCE_AIM = 0.8;
const CURVATURE_AIM = 0.92;
const MOST_HOLD = 100;
const MOST_STIFFNESS = 1e9;
/** The pull of the rough line weakens as far as this many tolerances from it. */
const LETTING_GO = 8;
/** A node that is stiffer than this is at the least radius. */
const BINDING = 4;
/** A bend that turns further than this, at this share of the most curvature, is a loop and no corner. */
const WIDEST_CORNER_RAD = 2.3;
const SHARP_SHARE = 0.4;
const PINNED = 1e12;
const SETTLED_M = 0.02;

export class FairRounds {
  readonly #rough: Polyline;
  readonly #fairing: Fairing;
  readonly #problem: LeastSquares;
  readonly #aheadX: Float64Array;
  readonly #aheadZ: Float64Array;
  /** Positive to the right, like the errors. */
  readonly #curvatures: Float64Array;
  readonly #errorsM: Float64Array;

  constructor(rough: Polyline, fairing: Fairing, count: number) {
    this.#rough = rough;
    this.#fairing = fairing;
    this.#problem = new LeastSquares(count, 4);
    this.#aheadX = new Float64Array(count);
    this.#aheadZ = new Float64Array(count);
    this.#curvatures = new Float64Array(count);
    this.#errorsM = new Float64Array(count);
  }

  /** Says how the chain was before it moved. In a late round, the radius counts for most. */
  improve(
    chain: Chain,
    stepM: number,
    isLate: boolean,
  ): { isTooTight: boolean; isSettled: boolean } {
    this.#readBends(chain, stepM);
    this.#readErrors(chain);
    const tightness = this.#reweigh(chain, stepM, isLate);
    const movesM = this.#solve(chain, stepM);
    let longestM = 0;
    for (const moveM of movesM) longestM = Math.max(longestM, Math.abs(moveM));
    const share = Math.min(1, stepM / longestM);
    for (let node = 0; node < movesM.length; node++) {
      chain.x[node]! -= this.#aheadZ[node]! * movesM[node]! * share;
      chain.z[node]! += this.#aheadX[node]! * movesM[node]! * share;
    }
    return { isTooTight: tightness > 1, isSettled: longestM < SETTLED_M };
  }

  #readBends({ x, z }: Chain, stepM: number): void {
    const { start, end } = this.#fairing;
    const last = x.length - 1;
    let inX = start ? Math.sin(start.headingRad) * stepM : x[1]! - x[0]!;
    let inZ = start ? -Math.cos(start.headingRad) * stepM : z[1]! - z[0]!;
    for (let node = 0; node <= last; node++) {
      let outX = end ? Math.sin(end.headingRad) * stepM : inX;
      let outZ = end ? -Math.cos(end.headingRad) * stepM : inZ;
      if (node < last) {
        outX = x[node + 1]! - x[node]!;
        outZ = z[node + 1]! - z[node]!;
      }
      const bothM = Math.sqrt((inX + outX) ** 2 + (inZ + outZ) ** 2) || 1;
      this.#aheadX[node] = (inX + outX) / bothM;
      this.#aheadZ[node] = (inZ + outZ) / bothM;
      const turnRad = Math.atan2(inX * outZ - inZ * outX, inX * outX + inZ * outZ);
      this.#curvatures[node] = turnRad / (node === 0 || node === last ? stepM / 2 : stepM);
      inX = outX;
      inZ = outZ;
    }
  }

  /** Each node's place on the rough line slides until it is abreast of the node. */
  #readErrors({ x, z, roughM }: Chain): void {
    const { points, startsM, lengthM } = this.#rough;
    let segment = 0;
    let reachedM = 0;
    for (let node = 0; node < x.length; node++) {
      const atM = roughM[node]!;
      while (segment < points.length - 2 && startsM[segment + 1]! < atM) segment++;
      const from = points[segment]!;
      const to = points[segment + 1]!;
      const share = (atM - startsM[segment]!) / (startsM[segment + 1]! - startsM[segment]!);
      const awayX = from.x + (to.x - from.x) * share - x[node]!;
      const awayZ = from.z + (to.z - from.z) * share - z[node]!;
      const aheadX = this.#aheadX[node]!;
      const aheadZ = this.#aheadZ[node]!;
      this.#errorsM[node] = awayZ * aheadX - awayX * aheadZ;
      roughM[node] = reachedM = clamp(atM - awayX * aheadX - awayZ * aheadZ, reachedM, lengthM);
    }
  }

  /** How far the line goes on bending sharply one way from a node, and by how much in all. */
  #bendFrom(first: number, stepM: number): { end: number; turnRad: number } {
    const curvatures = this.#curvatures;
    const way = Math.sign(curvatures[first]!);
    const sharp = SHARP_SHARE / this.#fairing.leastRadiusM;
    let end = first;
    let turnRad = 0;
    while (way * curvatures[end]! > sharp) turnRad += way * curvatures[end++]! * stepM;
    return { end, turnRad };
  }

  /** Returns the tightest curvature, as a share of the most that is allowed. */
  #reweigh({ stiffness, hold }: Chain, stepM: number, isLate: boolean): number {
    const { leastRadiusM, toleranceM } = this.#fairing;
    let tightest = 0;
    let bend = { end: 0, turnRad: 0 };
    for (let node = 0; node < hold.length; node++) {
      const tightness = Math.abs(this.#curvatures[node]!) * leastRadiusM;
      tightest = Math.max(tightest, tightness);
      const relaxing = isLate || tightness > CURVATURE_AIM ? 1 : 0.5;
      const growth = tightness > (1 + CURVATURE_AIM) / 2 ? 2 : relaxing;
      stiffness[node] = clamp(stiffness[node]! * growth, 1, MOST_STIFFNESS);
      const far = this.#errorsM[node]! / (toleranceM * TOLERANCE_AIM);
      if (node >= bend.end) bend = this.#bendFrom(node, stepM);
      // A corner that is too tight lets go, so that it is cut and not swung round.
      const isCut = stiffness[node]! > BINDING && bend.turnRad < WIDEST_CORNER_RAD;
      const holding = isCut ? 0.7 : clamp(far * far, 0.85, isLate ? 1 : 1.6);
      hold[node] = clamp(hold[node]! * holding, 1, MOST_HOLD);
    }
    return tightest;
  }

  #solve({ stiffness, hold }: Chain, stepM: number): Float64Array {
    const { leastRadiusM, toleranceM, start, end } = this.#fairing;
    const problem = this.#problem;
    const curvatures = this.#curvatures;
    const last = hold.length - 1;
    const unit = 1 / (stepM * stepM);
    const changeCost = (CHANGE_COST * leastRadiusM * toleranceM ** 1.5 * 10) / stepM;
    const leastStiffness = stepM ** 4;
    const easing = stepM ** 4 * 2;
    const mostCurvature = CURVATURE_AIM / leastRadiusM;
    const addBend = (node: number, first: number, factors: Float64Array): void => {
      const curvature = curvatures[node]!;
      const straightening = leastStiffness +
        (changeCost * TURN_COST_SHARE) / (2 * (Math.abs(curvature) + SLIGHT_PER_M));
      const bounding = leastStiffness * (stiffness[node]! - 1);
      const weight = straightening + bounding;
      const wanted = (clamp(curvature, -mostCurvature, mostCurvature) * bounding) / weight;
      problem.add(first, factors, wanted - curvature, weight);
    };
    const alone = Float64Array.of(1);
    const bend = Float64Array.of(unit, -2 * unit, unit);
    const change = Float64Array.of(-unit, 3 * unit, -3 * unit, unit);

    problem.clear();
    for (let node = 0; node <= last; node++) {
      const far = Math.abs(this.#errorsM[node]!) / toleranceM;
      problem.add(
        node,
        alone,
        this.#errorsM[node]!,
        hold[node]! / Math.max(1, far * Math.min(far, LETTING_GO)),
      );
      if (node === 0 || node === last) continue;
      const curvature = curvatures[node]!;
      bend[1] = Math.min(unit / 4, curvature * curvature) - 2 * unit;
      addBend(node, node - 1, bend);
      if (node === last - 1) continue;
      const step = curvatures[node + 1]! - curvature;
      const weight = easing + changeCost / (2 * (Math.abs(step) + SLIGHT_PER_M));
      problem.add(node - 1, change, -step, weight);
    }
    for (const [pose, node, next] of [[start, 0, 1], [end, last, last - 1]] as const) {
      if (!pose) continue;
      problem.add(node, alone, 0, PINNED);
      addBend(node, next, Float64Array.of(2 * unit));
    }
    const movesM = problem.solve();
    if (start) movesM[0] = 0;
    if (end) movesM[last] = 0;
    return movesM;
  }
}
