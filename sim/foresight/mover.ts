/** Moves trains in thought, as the automatic driver would. */

import { countAtOrBelow } from "../../geometry/mod.ts";
import { endOfUnit, STANDING_OFF_M } from "../signalling/claim_route.ts";
import type { SignalledRailway } from "../signalling/interlocking.ts";
import { Board, NOBODY } from "./board.ts";
import { Lookout } from "./lookout.ts";
import { canMove, startingToken, type Token, tokenAt } from "./token.ts";
import { endOfTripM, type TrainTrip } from "./trip.ts";

/** The driver may come to rest this much sooner than they mean to. */
const STOPPING_ERROR_M = 0.3;
/** They go on to a mark that is this far beyond their authority, or this far short of a train. */
const MARK_BEYOND_AUTHORITY_M = 0.1;
const MARK_SHORT_OF_TRAIN_M = 1;

function isAtEnd({ trip, frontM }: Token): boolean {
  return frontM >= endOfTripM(trip);
}

/** A board, and the ways in which it can change. */
export class Mover {
  readonly board = new Board();
  /** Who stopped the last `step` that gave nothing; `NOBODY` if the train has come to its end. */
  blocker = NOBODY;

  readonly railway: SignalledRailway;
  readonly #lookout: Lookout;

  constructor(railway: SignalledRailway) {
    this.railway = railway;
    this.#lookout = new Lookout(railway, this.board);
  }

  /** Whether a train that is here has nothing more to do on the board. */
  hasFinished(token: Token): boolean {
    return token.role === "running" && isAtEnd(token) && !token.trip.rendezvous &&
      token.trip.sequel().kind === "ends";
  }

  /** Where a train comes to with one more unit of its route, while the rest stand still. The board is not changed. */
  step(train: number, token: Token): Token | undefined {
    const { railway } = this;
    const { trip, frontM } = token;
    const partner = this.#waitingPartner(train, trip);
    this.#lookout.lookFor(train, partner);
    if (token.role === "due") {
      this.blocker = this.#lookout.holderOfPlace(token);
      return this.blocker === NOBODY ? this.roll(train, { ...token, role: "running" }) : undefined;
    }
    if (isAtEnd(token) || token.to === trip.route.length) {
      this.blocker = isAtEnd(token)
        ? this.#partnerOf(train, trip)
        : this.#lookout.bodyAhead(token, Infinity);
      return undefined;
    }
    const to = endOfUnit(railway, trip, token.to, trip.lengthM + STANDING_OFF_M + 1);
    const isHeldBack = trip.rendezvous && partner === NOBODY && to > trip.rendezvous.holdTo;
    this.blocker = isHeldBack ? this.#partnerOf(train, trip) : NOBODY;
    if (this.blocker === NOBODY) this.blocker = this.#lookout.holderOfUnit(token, to);
    return this.blocker === NOBODY
      ? this.roll(train, tokenAt(railway, trip, frontM, to))
      : undefined;
  }

  /** Where a train comes to with no more of its route, going on to its next trips if it needs no other train for that. */
  roll(train: number, start: Token): Token {
    for (let token = start;;) {
      token = this.#rollOnTrip(train, token);
      const sequel = isAtEnd(token) && !token.trip.rendezvous ? token.trip.sequel() : undefined;
      if (sequel?.kind !== "goes-on" || sequel.detached) return token;
      token = startingToken(this.railway, sequel.trip);
    }
  }

  /** Lets every train do all that it needs no more of its route for. Nothing can keep it from that. */
  settle(): void {
    const { board } = this;
    for (let changes = -1; changes < board.changes;) {
      changes = board.changes;
      for (let train = 0; train < board.tokens.length; train++) {
        const token = board.tokens[train];
        if (token?.role !== "running" || this.#isAtEndOfAuthority(token)) continue;
        const rolled = this.roll(train, token);
        if (rolled !== token) board.put(train, rolled);
        if (rolled.trip.rendezvous) this.#meet(train, rolled);
        else if (isAtEnd(rolled)) this.#endTrip(train, rolled);
      }
    }
  }

  #authorityM({ trip: { route, startsM }, to }: Token): number {
    const { signalAtEnd, clearancesM } = this.railway;
    const last = route[to - 1]!;
    if (to === route.length) return Infinity;
    return startsM[to]! - (signalAtEnd[last]! >= 0 ? 0 : clearancesM[last]!);
  }

  /** Where a train comes to rest, if it must stop short of `limitM` and may go on to a mark up to `markLimitM`. */
  #restM(trip: TrainTrip, limitM: number, markLimitM: number): number {
    const markM = trip.marksM[countAtOrBelow(trip.marksM, markLimitM) - 1] ?? -Infinity;
    return Math.min(endOfTripM(trip), Math.max(markM, limitM - STANDING_OFF_M - STOPPING_ERROR_M));
  }

  #isAtEndOfAuthority(token: Token): boolean {
    const endM = this.#authorityM(token);
    return !isAtEnd(token) && !token.trip.rendezvous &&
      token.frontM >= this.#restM(token.trip, endM, endM + MARK_BEYOND_AUTHORITY_M);
  }

  #rollOnTrip(train: number, token: Token): Token {
    const { trip, frontM, to } = token;
    const endM = this.#authorityM(token);
    const lookout = this.#lookout;
    lookout.lookFor(train, NOBODY);
    const restM = lookout.bodyAhead(token, endM) === NOBODY
      ? this.#restM(trip, endM, endM + MARK_BEYOND_AUTHORITY_M)
      : this.#restM(trip, lookout.bodyM, lookout.bodyM - MARK_SHORT_OF_TRAIN_M);
    return restM > frontM ? tokenAt(this.railway, trip, restM, to) : token;
  }

  #endTrip(train: number, token: Token): void {
    const { board } = this;
    const sequel = token.trip.sequel();
    if (sequel.kind === "ends") return board.put(train, undefined);
    if (sequel.kind === "stays") {
      return board.put(train, { ...token, role: sequel.isAside ? "aside" : "stabled" });
    }
    board.put(train, startingToken(this.railway, sequel.trip));
    if (sequel.detached) board.add(startingToken(this.railway, sequel.detached));
  }

  /** The train that a trip meets, whether or not that has begun the trip on which it does. */
  #partnerOf(train: number, { rendezvous }: TrainTrip): number {
    if (!rendezvous) return NOBODY;
    return this.board.tokens.findIndex((other, number) =>
      number !== train && canMove(other) &&
      other.trip.leadsTo(rendezvous)
    );
  }

  #waitingPartner(train: number, trip: TrainTrip): number {
    const partner = this.#partnerOf(train, trip);
    const other = partner === NOBODY ? undefined : this.board.tokens[partner];
    return other?.role === "running" && other.trip.rendezvous?.joiner === trip.rendezvous!.joiner &&
        isAtEnd(other)
      ? partner
      : NOBODY;
  }

  /** A train whose partner will never come goes on without it. */
  #meet(train: number, token: Token): void {
    if (this.#partnerOf(train, token.trip) === NOBODY) {
      if (isAtEnd(token)) this.#endTrip(train, token);
      return;
    }
    const partner = this.#waitingPartner(train, token.trip);
    if (partner === NOBODY) return;
    this.#lookout.lookFor(train, NOBODY);
    const reachM = this.#authorityM(token) + MARK_BEYOND_AUTHORITY_M;
    if (this.#lookout.bodyAhead(token, reachM) !== partner) return;
    const waiting = this.board.tokens[partner]!;
    this.#endTrip(train, token);
    this.#endTrip(partner, waiting);
  }
}
