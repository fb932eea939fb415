import type { ServiceResult, Trace, TrainView } from "../../sim/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { drawPlot, type PlotRow } from "./draw_plot.ts";

/** Beyond this many rows every other one is dropped, so that a long run makes a small file. */
const MOST_ROWS = 8000;

/** The picture that `run --plot` writes. */
export class PlotFile implements Trace {
  everyS = 0.1;
  readonly #path: string;
  #rows: PlotRow[] = [];

  /** A path that cannot be written is refused now, and not after the run. */
  constructor(path: string) {
    this.#path = path;
    this.#save("", true);
  }

  write(_timeS: number, { distanceM, speedMps, limitMps, gauges }: TrainView): void {
    const last = this.#rows.at(-1);
    if (last?.distanceM === distanceM && last.speedMps === speedMps) return;
    this.#rows.push({ distanceM, speedMps, limitMps, gradient: gauges.gradient });
    if (this.#rows.length < MOST_ROWS) return;
    this.#rows = this.#rows.filter(({ speedMps }, index) => index % 2 === 0 || speedMps === 0);
    this.everyS *= 2;
  }

  finish(service: ServiceResult): void {
    this.#save(drawPlot(service, this.#rows), false);
  }

  #save(text: string, append: boolean): void {
    try {
      Deno.writeTextFileSync(this.#path, text, { append });
    } catch (error) {
      throw new InputError(`Cannot write the plot ${this.#path}: ${reasonOf(error)}`);
    }
  }
}
