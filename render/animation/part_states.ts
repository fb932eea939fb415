import type { Expression, VariableReader } from "../../packs/mod.ts";

export interface JointState {
  readonly name: string;
  readonly evaluate: Expression["evaluate"];
  readonly everyS?: number;
}

/** A long frame is taken in steps no longer than this, so that a state which chases a value does not overshoot it. */
const LONGEST_STEP_S = 0.05;
const MOST_STEPS = 10;

/** The `<state>`s of one instance of a part. */
export class PartStates {
  readonly #states: readonly JointState[];
  readonly #values: Map<string, number>;
  /** Since each was last worked out. */
  readonly #waitedS: Float64Array;
  #outer: VariableReader = () => 0;
  #isNew = true;

  constructor(states: readonly JointState[]) {
    this.#states = states;
    this.#values = new Map([["ELAPSED", 0], ...states.map(({ name }) => [name, 0] as const)]);
    this.#waitedS = new Float64Array(states.length);
  }

  /** Its states, and then the variables round it. */
  readonly read: VariableReader = (name) => this.#values.get(name) ?? this.#outer(name);

  /** `Infinity` is a frame in which no time passes. */
  advance(outer: VariableReader, elapsedS: number): void {
    this.#outer = outer;
    const passedS = Number.isFinite(elapsedS) ? elapsedS : 0;
    const steps = Math.min(MOST_STEPS, Math.ceil(passedS / LONGEST_STEP_S)) || 1;
    for (let step = 0; step < steps; step++) this.#step(passedS / steps);
  }

  #step(stepS: number): void {
    this.#states.forEach(({ name, evaluate, everyS = 0 }, index) => {
      const waitedS = this.#waitedS[index]! += stepS;
      if (waitedS < everyS - 1e-9 && !this.#isNew) return;
      this.#waitedS[index] = 0;
      this.#values.set("ELAPSED", waitedS);
      this.#values.set(name, evaluate(this.read));
    });
    this.#isNew = false;
  }
}
