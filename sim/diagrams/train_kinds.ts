import type { Car, Consist, Vehicle } from "../../packs/mod.ts";
import { type Formation, formTrain } from "../train/formation.ts";

/** Trains of the same cars, whichever end leads. Any of them can do the work of another. */
export interface TrainKind {
  /** The first that was met. */
  readonly consist: Consist;
  /** Empty. */
  readonly formation: Formation;
}

/** Gives the same object for every consist of one kind. */
export class TrainKinds {
  readonly #vehicles = new Map<Vehicle, number>();
  readonly #byCars = new Map<string, TrainKind>();
  readonly #byConsist = new Map<Consist, TrainKind>();
  readonly #loaded = new Map<TrainKind, Map<number, Formation>>();

  of(consist: Consist): TrainKind {
    const known = this.#byConsist.get(consist);
    if (known) return known;
    const cars = consist.cars.map((car) => this.#keyOf(car));
    const key = [cars.join(), cars.toReversed().join()].sort()[0]!;
    const kind = this.#byCars.get(key) ?? { consist, formation: formTrain(consist, 0, false) };
    this.#byCars.set(key, kind);
    this.#byConsist.set(consist, kind);
    return kind;
  }

  loaded(kind: TrainKind, load: number): Formation {
    const byLoad = this.#loaded.get(kind) ?? new Map([[0, kind.formation]]);
    if (!byLoad.has(load)) byLoad.set(load, formTrain(kind.consist, load, false));
    this.#loaded.set(kind, byLoad);
    return byLoad.get(load)!;
  }

  #keyOf({ vehicle, load }: Car): string {
    if (!this.#vehicles.has(vehicle)) this.#vehicles.set(vehicle, this.#vehicles.size);
    return `${this.#vehicles.get(vehicle)} ${load}`;
  }
}
