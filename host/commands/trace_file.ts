import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Trace, TrainView } from "../../sim/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";

const FLUSH_ROWS = 1000;

/** The columns, in SI. A figure that a train does not have is empty in CSV and null in JSON. */
const FIGURES: Readonly<Record<string, (train: TrainView) => number | undefined>> = {
  distance: ({ distanceM }) => distanceM,
  speed: ({ speedMps }) => speedMps,
  acceleration: ({ accelerationMps2 }) => accelerationMps2,
  limit: ({ limitMps }) => Number.isFinite(limitMps) ? limitMps : undefined,
  gradient: ({ gauges }) => gauges.gradient,
  effort: ({ gauges }) => gauges.effortN,
  brake: ({ gauges }) => gauges.brakeN,
  electric: ({ gauges }) => gauges.electricBrakeN,
  resistance: ({ gauges }) => gauges.resistanceN,
  cylinder: ({ gauges }) => gauges.cylinderPa,
  pipe: ({ gauges }) => gauges.pipePa,
  slip: ({ gauges }) => gauges.slipMps,
  coupler: ({ gauges }) => gauges.couplerN,
  lateral: ({ gauges }) => gauges.lateralMps2,
  drawn: ({ gauges }) => gauges.drawnJ,
  regenerated: ({ gauges }) => gauges.regeneratedJ,
};

function figuresOf(timeS: number, train: TrainView): Record<string, number | null> {
  const figures = Object.entries(FIGURES).map(([name, read]) => [name, read(train) ?? null]);
  return { t: timeS, ...Object.fromEntries(figures) };
}

/** The file that `run --trace` writes: CSV if its name ends in `.csv`, or else JSON lines. */
export class TraceFile implements Trace {
  readonly everyS: number;
  readonly #path: string;
  readonly #descriptor: number;
  readonly #isCsv: boolean;
  #rows: string[] = [];

  constructor(path: string, everyS: number) {
    this.everyS = everyS;
    this.#path = path;
    this.#isCsv = /\.csv$/i.test(path);
    this.#descriptor = this.#attempt(() => openSync(path, "w"));
    if (this.#isCsv) this.#rows.push(`t,${Object.keys(FIGURES).join()}\n`);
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
