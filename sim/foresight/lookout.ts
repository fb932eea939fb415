/** The interlocking's rules, as they are in the thought. Each asks at least as much as the real one in `is_unit_free.ts`. */

import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import type { SignalledRailway } from "../signalling/interlocking.ts";
import { legLengthM } from "../track/path.ts";
import { type Board, NOBODY } from "./board.ts";
import type { Token } from "./token.ts";

/** Asks, for one train, who is in its way. Its own token on the board is passed over. */
export class Lookout {
  /** Where the train that `bodyAhead` found begins. */
  bodyM = Infinity;

  readonly #railway: SignalledRailway;
  readonly #board: Board;
  #own = NOBODY;
  /** It may be called on to this one. */
  #partner = NOBODY;

  constructor(railway: SignalledRailway, board: Board) {
    this.#railway = railway;
    this.#board = board;
  }

  lookFor(own: number, partner: number): void {
    this.#own = own;
    this.#partner = partner;
  }

  /** The first train that stands on a token's route between its front and `toM`. */
  bodyAhead({ trip: { route, startsM }, frontM, from }: Token, toM: number): number {
    let found = NOBODY;
    this.bodyM = toM;
    for (let index = from; index < route.length && startsM[index]! < this.bodyM; index++) {
      if (startsM[index + 1]! < frontM) continue;
      const leg = route[index]!;
      for (const train of this.#board.holdersOf(leg >> 1)) {
        if (train === this.#own) continue;
        const other = this.#board.tokens[train]!;
        for (let theirs = other.from; theirs < other.to; theirs++) {
          if (other.trip.route[theirs]! >> 1 !== leg >> 1) continue;
          const startM = other.trip.startsM[theirs]!;
          const rearAlongM = Math.max(other.frontM - other.trip.lengthM, startM) - startM;
          const frontAlongM = Math.min(other.frontM, other.trip.startsM[theirs + 1]!) - startM;
          const nearM = other.trip.route[theirs] === leg
            ? startsM[index]! + rearAlongM
            : startsM[index + 1]! - frontAlongM;
          const coveredM = frontAlongM - rearAlongM;
          // Two that have just been uncoupled are end to end, give or take their stopping.
          if (coveredM <= 0 || nearM + coveredM <= frontM + 1 || nearM >= this.bodyM) continue;
          this.bodyM = nearM;
          found = train;
        }
      }
    }
    return found;
  }

  /** Who keeps a token from locking its route up to the index `to`. */
  holderOfUnit(token: Token, to: number): number {
    const { junctionAtEnd } = this.#railway;
    const { route, startsM } = token.trip;
    let found = this.bodyAhead(token, startsM[token.to]!);
    for (let index = token.to; found === NOBODY && index < to; index++) {
      const junction = junctionAtEnd[route[index - 1]!]!;
      for (let held = token.from; junction >= 0 && held < token.to - 1; held++) {
        if (junctionAtEnd[route[held]!] === junction) return this.#own;
      }
      if (junction >= 0) found = this.#holderOfJunction(junction);
      if (found === NOBODY) found = this.#holderOfLeg(route[index]!);
      if (found === NOBODY) found = this.#holderOfFouled(route, index);
    }
    return found === NOBODY ? this.#holderOfRestOfBlock(route, to) : found;
  }

  /** Who keeps a token that is due from appearing. */
  holderOfPlace({ trip: { route, startsM, lengthM }, frontM, from, to }: Token): number {
    const { junctionAtEnd, clearancesM } = this.#railway;
    const holderNear = (arm: LegId, shortM: number): number =>
      Math.max(0, shortM) < clearancesM[arm]!
        ? this.#holderOfJunction(junctionAtEnd[arm]!)
        : NOBODY;
    let found = holderNear(oppositeLeg(route[from]!), frontM - lengthM - startsM[from]!);
    if (found === NOBODY) found = holderNear(route[to - 1]!, startsM[to]! - frontM);
    for (let index = from; found === NOBODY && index < to; index++) {
      const junction = index + 1 < to ? junctionAtEnd[route[index]!]! : -1;
      found = this.#holderOf(route[index]! >> 1);
      if (found === NOBODY && junction >= 0) found = this.#holderOfJunction(junction);
      if (found === NOBODY) found = this.#holderOfFouled(route, index);
    }
    return found;
  }

  #isOther(train: number): boolean {
    return train !== this.#own && train !== this.#partner;
  }

  #holderOf(section: number): number {
    for (const train of this.#board.holdersOf(section)) if (this.#isOther(train)) return train;
    return NOBODY;
  }

  /** With no signals a train may follow another on to a leg, but not meet one there. */
  #holderOfLeg(leg: LegId): number {
    if (this.#railway.isGuarded[leg]) return this.#holderOf(leg >> 1);
    for (const train of this.#board.holdersOf(leg >> 1)) {
      const { trip, role, from, to } = this.#board.tokens[train]!;
      if (!this.#isOther(train) || role !== "running") continue;
      for (let index = from; index < to; index++) {
        if (trip.route[index] === oppositeLeg(leg)) return train;
      }
    }
    return NOBODY;
  }

  #holderOfFouled(route: readonly LegId[], from: number): number {
    const { fouls } = this.#railway;
    for (let index = from; fouls.size > 0 && fouls.has(route[index]! >> 1); index++) {
      for (const section of fouls.get(route[index]! >> 1)!) {
        const found = this.#holderOf(section);
        if (found !== NOBODY) return found;
      }
      if (index + 1 === route.length) break;
    }
    return NOBODY;
  }

  #holderOfJunction(junction: number): number {
    const { junctions, clearancesM } = this.#railway;
    for (const arm of junctions[junction]!) {
      const found = this.#holderNearEnd(arm, clearancesM[arm]!);
      if (found !== NOBODY) return found;
    }
    return NOBODY;
  }

  /** One that has a route over a leg's end, or stands within `withinM` of it. */
  #holderNearEnd(leg: LegId, withinM: number): number {
    for (const train of this.#board.holdersOf(leg >> 1)) {
      if (!this.#isOther(train)) continue;
      const { trip: { route, startsM, lengthM }, frontM, from, to } = this.#board.tokens[train]!;
      for (let index = from; index < to; index++) {
        const isNear = route[index] === leg
          ? index + 1 < to || startsM[index + 1]! - frontM < withinM
          : route[index] === oppositeLeg(leg) &&
            (index > from || frontM - lengthM - startsM[index]! < withinM);
        if (isNear) return train;
      }
    }
    return NOBODY;
  }

  #holderOfRestOfBlock(route: readonly LegId[], to: number): number {
    const { track, world, signalAtEnd, junctionAtEnd, isGuarded } = this.#railway;
    const last = route[to - 1]!;
    let leg = last;
    while (isGuarded[leg] && signalAtEnd[leg]! < 0 && junctionAtEnd[leg]! < 0) {
      const next = track.onward[leg]![0];
      if (next === undefined || next === last) return NOBODY;
      const found = this.#holderOf(next >> 1);
      if (found !== NOBODY) return found;
      leg = next;
    }
    let overlapM = signalAtEnd[leg]! < 0 ? 0 : world.signals[signalAtEnd[leg]!]!.overlapM ?? 0;
    for (let index = to; overlapM > 0; index++) {
      const next = route[index] ?? track.onward[leg]![0];
      if (next === undefined) break;
      const found = this.#holderNearEnd(oppositeLeg(next), overlapM);
      if (found !== NOBODY) return found;
      overlapM -= legLengthM(track, next);
      leg = next;
    }
    return NOBODY;
  }
}
