import { SparseCholesky } from "./sparse_cholesky.ts";

/** A sum of a few unknowns, each times its factor. One may come twice. */
export interface LinearForm {
  readonly unknowns: readonly number[];
  readonly factors: readonly number[];
}

export function difference(first: LinearForm, second: LinearForm): LinearForm {
  return {
    unknowns: [...first.unknowns, ...second.unknowns],
    factors: [...first.factors, ...second.factors.map((factor) => -factor)],
  };
}

/** What a bound costs beside it, which keeps the answer inside. It falls in each round. */
const BARRIER = { first: 30, last: 1e-5, fall: 0.35 };
/** In one round, a bound's slack and its force fall to no less than this share. */
const LEAST_SHARE = 0.05;
const MOST_ROUNDS = 60;

/**
 * A sparse least-squares problem with bounds that give a little, so that it always has an answer. It is
 * solved by an interior-point method, in which each round is a plain least-squares problem.
 */
export class BoundedSquares {
  readonly #count: number;
  /** The forms, one after another. */
  readonly #starts = [0];
  readonly #unknowns: number[] = [];
  readonly #factors: number[] = [];
  readonly #aims: { form: number; wanted: number; weight: number }[] = [];
  /** `sign` is 1 for a least value, and −1 for a most. */
  readonly #bounds: { form: number; sign: number; limit: number; weight: number }[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  /** Gives the number by which aims and bounds name it. */
  form({ unknowns, factors }: LinearForm): number {
    this.#unknowns.push(...unknowns);
    this.#factors.push(...factors);
    return this.#starts.push(this.#unknowns.length) - 2;
  }

  /** Costs weight × (form − wanted)². */
  aim(form: number, wanted: number, weight: number): void {
    this.#aims.push({ form, wanted, weight });
  }

  /** Costs the same, but only below `limit`. */
  atLeast(form: number, limit: number, weight: number): void {
    this.#bounds.push({ form, sign: 1, limit, weight });
  }

  atMost(form: number, limit: number, weight: number): void {
    this.#bounds.push({ form, sign: -1, limit: -limit, weight });
  }

  /** It stops when no unknown moves by more than `settled`. */
  solve(settled: number): Float64Array {
    const solveWeighted = this.#weightedSolver();
    const formCount = this.#starts.length - 1;
    const aimWeights = new Float64Array(formCount);
    const aimPulls = new Float64Array(formCount);
    for (const { form, wanted, weight } of this.#aims) {
      aimWeights[form]! += weight;
      aimPulls[form]! += weight * wanted;
    }
    const bounds = this.#bounds;
    let answer = solveWeighted(aimWeights, aimPulls);
    const slacks = Float64Array.from(
      bounds,
      ({ form, sign, limit }) => Math.max(1, sign * this.#valueOf(form, answer) - limit),
    );
    const forces = slacks.map((slack) => BARRIER.first / slack);
    const stiffnesses = new Float64Array(bounds.length);
    const targets = new Float64Array(bounds.length);
    let barrier = BARRIER.first;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      barrier = Math.max(BARRIER.last, barrier * BARRIER.fall);
      const weights = aimWeights.slice();
      const pulls = aimPulls.slice();
      for (let index = 0; index < bounds.length; index++) {
        const { form, sign, limit, weight } = bounds[index]!;
        const force = forces[index]!;
        const stiffness = stiffnesses[index] = force / (slacks[index]! + force / weight);
        const target = targets[index] = limit + slacks[index]! + barrier / force;
        weights[form]! += stiffness;
        pulls[form]! += sign * stiffness * target;
      }
      const before = answer;
      answer = solveWeighted(weights, pulls);
      let worst = 0;
      for (let index = 0; index < bounds.length; index++) {
        const { form, sign, limit, weight } = bounds[index]!;
        const value = sign * this.#valueOf(form, answer);
        const force = stiffnesses[index]! * (targets[index]! - value);
        const slack = value - limit + force / weight;
        worst = Math.max(worst, -slack);
        forces[index] = Math.max(force, forces[index]! * LEAST_SHARE);
        slacks[index] = Math.max(slack, slacks[index]! * LEAST_SHARE);
      }
      answer.forEach((value, unknown) =>
        worst = Math.max(worst, Math.abs(value - before[unknown]!))
      );
      if (barrier === BARRIER.last && worst < settled) break;
    }
    return answer;
  }

  #valueOf(form: number, answer: Float64Array): number {
    let value = 0;
    for (let term = this.#starts[form]!; term < this.#starts[form + 1]!; term++) {
      value += this.#factors[term]! * answer[this.#unknowns[term]!]!;
    }
    return value;
  }

  /** What it gives minimises the sum of weight × form² − 2 × pull × form. */
  #weightedSolver(): (weights: Float64Array, pulls: Float64Array) => Float64Array {
    const starts = this.#starts;
    const unknowns = this.#unknowns;
    const factors = this.#factors;
    const eachPair = (visit: (form: number, first: number, second: number) => void): void => {
      for (let form = 0; form < starts.length - 1; form++) {
        for (let first = starts[form]!; first < starts[form + 1]!; first++) {
          for (let second = starts[form]!; second < starts[form + 1]!; second++) {
            if (unknowns[first]! <= unknowns[second]!) visit(form, first, second);
          }
        }
      }
    };
    const neighbours = Array.from({ length: this.#count }, () => new Set<number>());
    let pairCount = 0;
    eachPair((_, first, second) => {
      pairCount++;
      if (unknowns[first] === unknowns[second]) return;
      neighbours[unknowns[first]!]!.add(unknowns[second]!);
      neighbours[unknowns[second]!]!.add(unknowns[first]!);
    });
    const matrix = new SparseCholesky(neighbours);
    const pairForms = new Int32Array(pairCount);
    const pairEntries = new Int32Array(pairCount);
    const products = new Float64Array(pairCount);
    let pair = 0;
    eachPair((form, first, second) => {
      pairForms[pair] = form;
      pairEntries[pair] = matrix.entryOf(unknowns[first]!, unknowns[second]!);
      products[pair++] = factors[first]! * factors[second]!;
    });

    const entries = new Float64Array(matrix.entryCount);
    return (weights, pulls) => {
      entries.fill(0);
      for (let pair = 0; pair < products.length; pair++) {
        entries[pairEntries[pair]!]! += weights[pairForms[pair]!]! * products[pair]!;
      }
      const right = new Float64Array(this.#count);
      for (let form = 0; form < pulls.length; form++) {
        for (let term = starts[form]!; term < starts[form + 1]!; term++) {
          right[unknowns[term]!]! += pulls[form]! * factors[term]!;
        }
      }
      return matrix.solve(entries, right);
    };
  }
}
