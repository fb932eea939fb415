import { closeSync, openSync, writeFileSync } from "node:fs";
import type { TrainView } from "../../sim/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";

const FLUSH_ROWS = 1000;

function figuresOf(timeS: number, train: TrainView): Record<string, number | null> {
  const limit = Number.isFinite(train.limitMps) ? train.limitMps : null;
  return {
    t: timeS,
    distance: train.distanceM,
    speed: train.speedMps,
    acceleration: train.accelerationMps2,
    limit,
  };
}

/** The file that `run --trace` writes: CSV if its name ends in `.csv`, or else JSON lines. */
export class TraceFile {
  readonly #path: string;
  readonly #descriptor: number;
  readonly #isCsv: boolean;
  #rows: string[] = [];

  constructor(path: string) {
    this.#path = path;
    this.#isCsv = /\.csv$/i.test(path);
    this.#descriptor = this.#attempt(() => openSync(path, "w"));
    if (this.#isCsv) this.#rows.push("t,distance,speed,acceleration,limit\n");
  }

  write(timeS: number, train: TrainView): void {
    const figures = figuresOf(timeS, train);
    const bogies = train.cars.flatMap((car) => car.bogies.map(({ origin }) => origin));
    this.#rows.push(
      `${this.#isCsv ? Object.values(figures).join() : JSON.stringify({ ...figures, bogies })}\n`,
    );
    if (this.#rows.length >= FLUSH_ROWS) this.#flush();
  }

  [Symbol.dispose](): void {
    try {
      this.#flush();
    } finally {
      closeSync(this.#descriptor);
    }
  }

  #flush(): void {
    const text = this.#rows.join("");
    this.#rows = [];
    this.#attempt(() => writeFileSync(this.#descriptor, text));
  }

  #attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw new InputError(`Cannot write the trace ${this.#path}: ${reasonOf(error)}`);
    }
  }
}
