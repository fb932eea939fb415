import { addScaled, length, subtract, type Transform, type Vector } from "../../geometry/mod.ts";
import type { ShownCar, ShownTrain } from "./shown_train.ts";

/** A rigid train's step, over which it would have covered the distance. */
const EASING_S = 0.5;
/** Anything further is a cut, and is shown as one. */
const FURTHEST_M = 1;

interface Offset {
  /** From where the car is, to where it was drawn at `fromS`. */
  readonly way: Vector;
  readonly fromS: number;
}

function shifted(car: ShownCar, way: Vector, share: number): ShownCar {
  const shift = (frame: Transform): Transform => ({
    ...frame,
    origin: addScaled(frame.origin, way, share),
  });
  return {
    ...car,
    body: shift(car.body),
    heading: shift(car.heading),
    bogies: car.bogies.map(shift),
  };
}

/**
 * A rigid train is drawn a step behind where it is, by a distance that follows its speed. Coupling
 * changes that speed at once, so its cars would be seen to jump. This lets them glide instead.
 */
export class CouplingEaser {
  readonly #offsets = new Map<number, Offset>();
  #drawn: readonly ShownTrain[] = [];
  #drawnS = NaN;

  ease(trains: readonly ShownTrain[], timeS: number): readonly ShownTrain[] {
    const isCut = !(timeS >= this.#drawnS && timeS <= this.#drawnS + EASING_S);
    if (isCut) this.#offsets.clear();
    else for (const train of trains) this.#notice(train);
    for (const [id, { fromS }] of this.#offsets) {
      if (timeS >= fromS + EASING_S) this.#offsets.delete(id);
    }
    this.#drawnS = timeS;
    return this.#drawn = this.#offsets.size === 0 ? trains : trains.map((train) => ({
      ...train,
      cars: train.cars.map((car) => {
        const offset = this.#offsets.get(car.id);
        return offset ? shifted(car, offset.way, 1 - (timeS - offset.fromS) / EASING_S) : car;
      }),
    }));
  }

  #notice({ view, cars }: ShownTrain): void {
    const was = this.#drawn.find((other) => other.view.id === view.id);
    if (!was || was.cars.length === cars.length) return;
    const earlier = new Map(this.#drawn.flatMap((train) => train.cars).map((car) => [car.id, car]));
    for (const { id, body } of cars) {
      const way = subtract((earlier.get(id)?.body ?? body).origin, body.origin);
      if (length(way) < FURTHEST_M) this.#offsets.set(id, { way, fromS: this.#drawnS });
    }
  }
}
