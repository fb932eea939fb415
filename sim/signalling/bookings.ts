import type { LegId } from "../../packs/mod.ts";
import type { Layout } from "../track/layout.ts";
import type { Route } from "../track/path.ts";
import type { TrainId } from "../train/train.ts";
import type { Authority, Itinerary } from "./authority.ts";

/** How many trains hold each leg and junction. It follows from their authorities, and is no part of the state. */
export class Bookings {
  /** The trains in the world that have yet to run over each leg. */
  readonly demand: Int32Array;
  readonly claims: Int32Array;
  readonly turningClaims: Int32Array;
  readonly locks: Int32Array;
  readonly junctionLocks: Int32Array;
  /** The claims of trains that are called on. */
  readonly callOns: Int32Array;
  /** Of each train whose authority is not lost. */
  readonly itineraries = new Map<TrainId, Itinerary>();
  readonly #junctionAtEnd: Int32Array;

  constructor({ junctionAtEnd, junctions }: Layout) {
    const byLeg = (): Int32Array => new Int32Array(junctionAtEnd.length);
    this.demand = byLeg();
    this.claims = byLeg();
    this.turningClaims = byLeg();
    this.locks = byLeg();
    this.callOns = byLeg();
    this.junctionLocks = new Int32Array(junctions.length);
    this.#junctionAtEnd = junctionAtEnd;
  }

  /** Adds what an authority holds, or with `count` −1 takes it away. */
  book(route: Route, authority: Authority, count: 1 | -1): void {
    for (let index = authority.releasedTo; index < authority.claimedTo; index++) {
      const leg = route[index]!;
      this.claims[leg]! += count;
      if (authority.callOn) this.callOns[leg]! += count;
      if (authority.isTurning) this.turningClaims[leg]! += count;
      if (index < authority.lockedTo) this.locks[leg]! += count;
      const junction = index + 1 < authority.lockedTo ? this.#junctionAtEnd[leg]! : -1;
      if (junction >= 0) this.junctionLocks[junction]! += count;
    }
  }

  want(route: Route, from: number, to: number, count: 1 | -1): void {
    for (let index = from; index < to; index++) this.demand[route[index]!]! += count;
  }

  /** How much further a train would go to keep off a leg: far if another faces it there now, and a little if one will. */
  readonly weightOf = (leg: LegId): number =>
    this.claims[leg ^ 1]! > 0 ? 100 : this.isContested(leg) ? 3 : 1;

  /** Some train will come the other way over it. */
  isContested(leg: LegId): boolean {
    return this.demand[leg ^ 1]! > 0;
  }
}
