/** Events, each of which must come so long after some earlier ones, and would like to be at a time of its own. */

export type EventId = number & { readonly brand: "EventId" };

/** A time that was published is made this much earlier, sooner than make another later than `LATEST_S`. */
const EARLIEST_S = 50;
const LATEST_S = 25;

export class PrecedenceGraph {
  /** With every event as early as it can be, but none before its wish. */
  readonly timesS: number[] = [];
  readonly #wishesS: number[] = [];
  readonly #isPublished: boolean[] = [];
  /** These three are by constraint, in the order of the later events. */
  readonly #earlier: EventId[] = [];
  readonly #later: EventId[] = [];
  readonly #lagsS: number[] = [];

  add(wishS: number, isPublished: boolean): EventId {
    this.#wishesS.push(wishS);
    this.#isPublished.push(isPublished);
    return this.timesS.push(wishS) - 1 as EventId;
  }

  /** Holds the newest event back. */
  follow(earlier: EventId, lagS: number): void {
    const later = this.timesS.length - 1 as EventId;
    this.timesS[later] = Math.max(this.timesS[later]!, this.timesS[earlier]! + lagS);
    this.#earlier.push(earlier);
    this.#later.push(later);
    this.#lagsS.push(lagS);
  }

  /** The times again, with those events brought forward that would make others too late. */
  balanced(): Float64Array {
    const earliestS = (event: number): number =>
      this.#isPublished[event] ? Math.max(0, this.#wishesS[event]! - EARLIEST_S) : 0;
    const latestS = Float64Array.from(
      this.#wishesS,
      (wishS, event) => this.#isPublished[event] ? wishS + LATEST_S : Infinity,
    );
    for (let index = this.#lagsS.length - 1; index >= 0; index--) {
      const event = this.#earlier[index]!;
      const neededS = latestS[this.#later[index]!]! - this.#lagsS[index]!;
      latestS[event] = Math.min(latestS[event]!, Math.max(earliestS(event), neededS));
    }
    const timesS = latestS.map((timeS, event) => Math.min(timeS, this.#wishesS[event]!));
    this.#lagsS.forEach((lagS, index) => {
      const event = this.#later[index]!;
      timesS[event] = Math.max(timesS[event]!, timesS[this.#earlier[index]!]! + lagS);
    });
    return timesS;
  }
}
