/**
 * Plays a day's journeys over the places that they need, first come first served, to find an order
 * of trains and the times that it allows.
 */
import TinyQueue from "tinyqueue";
import { reversesAt } from "../track/berths.ts";
import { REVERSAL_S, USUAL_DWELL_S } from "../trips/time_course.ts";
import type { Journey } from "../workings/journey.ts";
import { Holdings } from "./holdings.ts";
import type { Gate, Leg } from "./leg.ts";
import type { PlaceId } from "./places.ts";
import { type EventId, PrecedenceGraph } from "./precedence.ts";
import {
  APPEARING,
  type GateApproach,
  keptS,
  type Rehearsed,
  type RehearsedTrain,
  type Ticket,
} from "./rehearsed_train.ts";
import { RightOfWay } from "./right_of_way.ts";

/** The doors open and close in less, and a few passengers get on. */
export const LEAST_DWELL_S = 12;
/** From a train's having its platform to its leaving, when it appears there: as it would like, and at least. */
const APPEARING_S = { wished: 36, least: 14 };
/** Where other trains call on their way, it must be there before the next one's route is set. */
const APPEARING_AHEAD_S = { wished: 60, least: 45 };
/** From the end of one service's dwell to the next one's moving off: the doors close, and its route is set. */
const TAKING_OVER_S = 5;
const RETRY_S = 3;
/** A train that waits for its next trip is put out of the way, if it would make another this late. */
const PUT_OUT_S = 45;
/** It is put out too if each has been kept this long, since they must be waiting for each other. */
const LOCKED_S = 120;

export interface RehearsalGround {
  readonly placeCount: number;
  /** Whether the journeys' times are the feed's, and not made up. */
  readonly isPublished: boolean;
  /** A train that has waited this long goes on, as if the place were free. */
  readonly patienceS: number;
  legsOf(journey: Journey): readonly Leg[];
  isSingleLine(place: PlaceId): boolean;
  /** Whether trains want a single line, or a platform that is run both ways, both ways at about a time. */
  isContested(place: PlaceId, timeS: number): boolean;
}

/** When a journey would like to come to a stop. A feed that has one time there gives its departure. */
function arrivalWishS({ arrivalsS, departuresS }: Journey, stop: number): number {
  const isLast = stop === arrivalsS.length - 1;
  return isLast || arrivalsS[stop]! < departuresS[stop]!
    ? arrivalsS[stop]!
    : departuresS[stop]! - USUAL_DWELL_S;
}

function leaving(journey: Journey, stop: number, last: EventId, lagS: number): GateApproach {
  const wishS = journey.departuresS[stop]!;
  return { gate: 0, last, lagS, wishS, latestS: wishS };
}

export class DayRehearsal {
  readonly precedence = new PrecedenceGraph();
  readonly records = new Map<Journey, Rehearsed>();
  readonly #ground: RehearsalGround;
  readonly #agenda = new TinyQueue<readonly [number, RehearsedTrain]>([], (a, b) => a[0] - b[0]);
  readonly #holdings: Holdings;
  readonly #rightOfWay: RightOfWay;
  readonly #throughPlatforms: ReadonlySet<PlaceId>;
  /** By queue. */
  readonly #lastTickets: Ticket[] = [];

  constructor(ground: RehearsalGround, journeys: readonly Journey[]) {
    const formed = new Set(journeys.map(({ next }) => next));
    this.#ground = ground;
    this.#throughPlatforms = new Set(
      [...new Set(journeys.map(ground.legsOf))].flatMap((legs) => legs.slice(1)).map(({ from }) =>
        from
      ),
    );
    this.#holdings = new Holdings(ground.placeCount);
    this.#rightOfWay = new RightOfWay(journeys, formed, ground.legsOf);
    // The agenda is kept short by sending each train when it is nearly due.
    const waiting = journeys.filter((journey) => !formed.has(journey))
      .sort((a, b) => b.departuresS[0]! - a.departuresS[0]!);
    while (waiting.length > 0 || this.#agenda.length > 0) {
      const nextS = this.#agenda.peek()?.[0] ?? Infinity;
      if (
        waiting.length > 0 && waiting.at(-1)!.departuresS[0]! - APPEARING_AHEAD_S.wished <= nextS
      ) {
        this.#send(waiting.pop()!);
        continue;
      }
      const [nowS, train] = this.#agenda.pop()!;
      if (!train.isGone) this.#tryGate(train, nowS);
    }
  }

  #begin(journey: Journey): Pick<RehearsedTrain, "journey" | "legs" | "record" | "stop"> {
    const record = { arrivals: [], departures: [] };
    this.records.set(journey, record);
    return { journey, legs: this.#ground.legsOf(journey), record, stop: 0 };
  }

  #appearingS(journey: Journey): typeof APPEARING_S {
    const isThrough = this.#throughPlatforms.has(this.#ground.legsOf(journey)[0]!.from);
    return isThrough ? APPEARING_AHEAD_S : APPEARING_S;
  }

  #send(journey: Journey): void {
    const leavesS = journey.departuresS[0]!;
    const { wished, least } = this.#appearingS(journey);
    const wishS = Math.max(0, leavesS - wished);
    const latestS = leavesS - least;
    const train = {
      ...this.#begin(journey),
      approach: { gate: APPEARING, last: undefined, lagS: 0, wishS, latestS },
      readyS: wishS,
      held: [],
      ticket: undefined,
      before: undefined,
      isGone: false,
    };
    this.#rightOfWay.trains.set(journey, train);
    this.#agenda.push([wishS, train]);
  }

  #makeFor(train: RehearsedTrain, approach: GateApproach): void {
    const { wishS, last, lagS } = train.approach = approach;
    train.readyS = Math.max(wishS, this.precedence.timesS[last!]! + lagS);
    this.#agenda.push([train.readyS, train]);
  }

  #leaveWorld(train: RehearsedTrain, arrival: EventId): void {
    for (const place of train.held) this.#holdings.free(train, place, arrival, LEAST_DWELL_S + 2);
    train.isGone = true;
  }

  /** Whether a place is free for a train, or can be made so by putting out one that waits there. */
  #clear(place: PlaceId, train: RehearsedTrain, nowS: number): boolean {
    const holder = this.#holdings.holderOf(place);
    if (!holder?.before || !holder.journey.trip) return !holder;
    const isInWay = keptS(train, holder.approach.wishS) > PUT_OUT_S ||
      Math.min(keptS(holder, nowS), keptS(train, nowS)) > LOCKED_S;
    if (!isInWay) return false;
    holder.before.next = undefined;
    this.#leaveWorld(holder, holder.before.arrivals.at(-1)!);
    this.#send(holder.journey);
    return true;
  }

  #wantedAt({ legs, stop, held }: RehearsedTrain, gate: Gate | undefined, nowS: number): PlaceId[] {
    const { isSingleLine, isContested } = this.#ground;
    const leg = legs[stop]!;
    const own = gate?.takes ?? leg.standsOn;
    const onward = !gate ? leg : gate === leg.gates.at(-1) ? legs[stop + 1] : undefined;
    const isClaiming = onward && onward.claims.length > 0 && isContested(onward.from, nowS);
    return (isClaiming ? [...new Set([...own, ...onward.claims])] : own).filter((place) =>
      !held.includes(place) && (!isSingleLine(place) || isContested(place, nowS))
    );
  }

  #tryGate(train: RehearsedTrain, nowS: number): void {
    const { precedence } = this;
    const { journey, approach, ticket } = train;
    const leg = train.legs[train.stop]!;
    const gate = approach.gate === APPEARING ? undefined : leg.gates[approach.gate]!;
    const wanted = this.#wantedAt(train, gate, nowS);
    const mayGo = (ticket?.ahead?.isServed ?? true) &&
      (wanted.length === 0 || !this.#rightOfWay.mustWait(train, wanted, nowS)) &&
      wanted.every((place) => this.#clear(place, train, nowS));
    if (!mayGo && keptS(train, nowS) < this.#ground.patienceS) {
      return this.#agenda.push([nowS + RETRY_S, train]);
    }
    if (ticket) {
      ticket.isServed = true;
      ticket.ahead = train.ticket = undefined;
    }
    const event = precedence.add(approach.wishS, approach.gate === 0 && this.#isPublished(journey));
    if (approach.last !== undefined) precedence.follow(approach.last, approach.lagS);
    for (const place of wanted) this.#holdings.take(train, place, precedence);
    if (gate) return this.#pass(train, leg, gate, event);
    train.record.appears = event;
    const standingS = Math.min(this.#appearingS(journey).least, journey.departuresS[0]!);
    this.#makeFor(train, leaving(journey, 0, event, standingS));
  }

  #isPublished({ trip }: Journey): boolean {
    return this.#ground.isPublished && trip !== undefined;
  }

  #pass(train: RehearsedTrain, leg: Leg, gate: Gate, event: EventId): void {
    const { journey, stop, approach } = train;
    if (approach.gate === 0) {
      train.record.departures.push(event);
      train.before = undefined;
      for (const place of train.held) {
        const isAhead = leg.claims.includes(place) ||
          leg.gates.some(({ takes }) => takes.includes(place));
        if (!isAhead) this.#holdings.free(train, place, event, 0);
      }
    }
    for (const { place, afterS } of gate.frees) this.#holdings.free(train, place, event, afterS);
    const next = leg.gates[approach.gate + 1];
    if (!next) return this.#arrive(train, event, leg.runS - gate.needS);
    train.ticket = { isServed: false, ahead: this.#lastTickets[next.queue] };
    this.#lastTickets[next.queue] = train.ticket;
    const leavesS = journey.departuresS[stop]!;
    const allowedS = Math.max(0, arrivalWishS(journey, stop + 1) - leavesS);
    const wishS = leavesS + (next.needS * Math.min(leg.longestS, allowedS)) / leg.runS;
    this.#makeFor(train, {
      gate: approach.gate + 1,
      last: event,
      lagS: next.needS - gate.needS,
      wishS,
      latestS: Math.max(wishS, leavesS + allowedS - leg.runS + next.needS),
    });
  }

  #arrive(train: RehearsedTrain, last: EventId, lagS: number): void {
    const { journey, record, legs } = train;
    const stop = ++train.stop;
    const isPublished = this.#isPublished(journey) &&
      (stop === legs.length || journey.arrivalsS[stop]! < journey.departuresS[stop]!);
    const event = this.precedence.add(arrivalWishS(journey, stop), isPublished);
    this.precedence.follow(last, lagS);
    record.arrivals.push(event);
    for (const { place, afterS } of legs[stop - 1]!.freesLast) {
      this.#holdings.free(train, place, event, afterS);
    }
    if (stop < legs.length) {
      const dwellS = reversesAt(journey.course, stop) ? REVERSAL_S : LEAST_DWELL_S;
      return this.#makeFor(train, leaving(journey, stop, event, dwellS));
    }
    const { next } = journey;
    if (!next) return this.#leaveWorld(train, event);
    record.next = next;
    Object.assign(train, this.#begin(next), { before: record });
    this.#rightOfWay.trains.set(next, train);
    this.#makeFor(train, leaving(next, 0, event, LEAST_DWELL_S + TAKING_OVER_S));
  }
}
