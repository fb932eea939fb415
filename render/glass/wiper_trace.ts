import { clamp } from "../../geometry/mod.ts";
import {
  compileExpression,
  type Expression,
  type VariableReader,
  type Wiper,
} from "../../packs/mod.ts";

/** A wiper's arc is followed at this many places. */
export const TRACE_PLACES = 40;
/** Glass that was wiped longer ago than this is as wet as if it never had been. */
export const FORGOTTEN_S = 12;

const STEP_S = 0.05;

/** For each place along a wiper's arc, how long it has rained there since the blade went by. */
export class WiperTrace {
  readonly sinceS = new Float32Array(TRACE_PLACES).fill(FORGOTTEN_S);
  readonly #travel: Expression;
  #place: number | undefined;
  #read: VariableReader = () => 0;
  #timeS = 0;
  readonly #readThen: VariableReader = (name) => name === "TIME" ? this.#timeS : this.#read(name);

  constructor({ travel }: Wiper) {
    this.#travel = compileExpression(travel);
  }

  /**
   * Follows the blade through the `passedS` that end at `timeS`, as it would have gone with the
   * variables as they are now. `rainRate` is 1 for a pane that stands in the rain.
   */
  advance(read: VariableReader, timeS: number, passedS: number, rainRate: number): void {
    const spanS = Math.min(passedS, FORGOTTEN_S);
    const steps = Math.ceil(spanS / STEP_S);
    const { sinceS } = this;
    this.#read = read;
    for (let left = steps - 1; left >= 0; left--) {
      this.#timeS = timeS - (spanS * left) / steps;
      const place = clamp(this.#travel.evaluate(this.#readThen), 0, 1) * (TRACE_PLACES - 1);
      const from = this.#place ?? place;
      const rainedS = (rainRate * spanS) / steps;
      for (let at = 0; at < TRACE_PLACES; at++) {
        const share = (at - from) / (place - from);
        const isPassed = share >= 0 && share <= 1;
        sinceS[at] = isPassed
          ? (1 - share) * rainedS
          : Math.min(FORGOTTEN_S, sinceS[at]! + rainedS);
      }
      this.#place = place;
    }
  }
}
