import { lerp, randomsAt } from "../../../geometry/mod.ts";

const SEED = 29;

/** The choices that make one character, which are the same every time. */
export class Dice {
  /** From 0 up to 1. */
  readonly roll: () => number;

  constructor(index: number) {
    this.roll = randomsAt(SEED, index, 0);
  }

  has(share: number): boolean {
    return this.roll() < share;
  }

  between(low: number, high: number): number {
    return lerp(low, high, this.roll());
  }

  pick<const Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.roll() * choices.length)]!;
  }
}
