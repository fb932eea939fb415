import type { PlaceId } from "./places.ts";
import type { EventId, PrecedenceGraph } from "./precedence.ts";
import type { RehearsedTrain } from "./rehearsed_train.ts";

/** Which train has each place, or else since when it has been free. */
export class Holdings {
  readonly #holders: (RehearsedTrain | undefined)[];
  readonly #freedBy: (EventId | undefined)[];
  readonly #freedAfterS: Float64Array;

  constructor(placeCount: number) {
    this.#holders = new Array(placeCount).fill(undefined);
    this.#freedBy = new Array(placeCount).fill(undefined);
    this.#freedAfterS = new Float64Array(placeCount);
  }

  holderOf(place: PlaceId): RehearsedTrain | undefined {
    return this.#holders[place];
  }

  /** The newest event is held back until the place is free. */
  take(train: RehearsedTrain, place: PlaceId, precedence: PrecedenceGraph): void {
    const freedBy = this.#freedBy[place];
    if (freedBy !== undefined) precedence.follow(freedBy, this.#freedAfterS[place]!);
    this.#holders[place] = train;
    train.held.push(place);
  }

  free(train: RehearsedTrain, place: PlaceId, event: EventId, afterS: number): void {
    train.held = train.held.filter((each) => each !== place);
    if (this.#holders[place] !== train) return;
    this.#holders[place] = undefined;
    this.#freedBy[place] = event;
    this.#freedAfterS[place] = afterS;
  }
}
