/**
 * Plays a day's journeys over the places that they need, first come first served, to find an order
 * of trains and the times that it allows.
 */
import TinyQueue from "tinyqueue";
import { reversesAt } from "../track/berths.ts";
import { USUAL_DWELL_S } from "../trips/time_course.ts";
import type { Journey } from "../workings/journey.ts";
import { REVERSAL_S } from "../workings/link_trips.ts";
import { Confluences, type Rival } from "./confluences.ts";
import type { Gate, Leg } from "./legs.ts";
import type { PlaceId } from "./places.ts";
import { type EventId, Precedence } from "./precedence.ts";

/** The doors open and close in less, and a few passengers get on. */
export const LEAST_DWELL_S = 12;
/** From a train's having its platform to its leaving, when it appears there: as it would like, and at least. */
const APPEARING_S = { wished: 36, least: 14 };
/** From the end of one service's dwell to the next one's moving off: the doors close, and its route is set. */
const TAKING_OVER_S = 5;
/** The automatic driver takes up to this many times as long as it need, sooner than arrive early. */
const SLOWEST_RUN = 1.6;
const RETRY_S = 3;
/** A train waits no longer than this for one that should go first, nor for one that is as late as this. */
const MOST_GIVING_WAY_S = 150;
const HOPELESS_S = 120;
/** A train that waits for its next trip is put out of the way, if another would else wait this long for it. */
const PUT_OUT_S = 30;

export interface RehearsalGround {
  readonly placeCount: number;
  /** Whether the journeys' times are the feed's, and not made up. */
  readonly isPublished: boolean;
  /** A train that has waited this long goes on, as if the place were free. */
  readonly patienceS: number;
  legsOf(journey: Journey): readonly Leg[];
  /** False of a single line at a time when all its trains go one way. */
  isExclusive(place: PlaceId, timeS: number): boolean;
}

/** The events of one journey. */
export interface Rehearsed {
  /** Absent if its train comes from another. */
  appears?: EventId;
  readonly arrivals: EventId[];
  readonly departures: EventId[];
  next?: Journey;
}

/** A place in the queue for a gate. */
interface Ticket {
  isServed: boolean;
  ahead: Ticket | undefined;
}

interface Train {
  journey: Journey;
  legs: readonly Leg[];
  record: Rehearsed;
  /** It is at this stop, or has left it. */
  stop: number;
  /** The one that it comes to next, or `APPEARING`. */
  gate: number;
  /** Its last event, and how long after that it can be at the gate. */
  last: EventId | undefined;
  lagS: number;
  wishS: number;
  readyS: number;
  held: PlaceId[];
  ticket: Ticket | undefined;
  /** What it worked before, until it leaves again. */
  before: Rehearsed | undefined;
  isGone: boolean;
}

const APPEARING = -1;

/** When a journey would like to come to a stop. A feed that has one time there gives its departure. */
function arrivalWishS({ arrivalsS, departuresS }: Journey, stop: number): number {
  const isLast = stop === arrivalsS.length - 1;
  return isLast || arrivalsS[stop]! < departuresS[stop]!
    ? arrivalsS[stop]!
    : departuresS[stop]! - USUAL_DWELL_S;
}

export class Rehearsal {
  readonly precedence = new Precedence();
  readonly records = new Map<Journey, Rehearsed>();
  readonly #ground: RehearsalGround;
  readonly #agenda = new TinyQueue<readonly [number, Train]>([], (a, b) => a[0] - b[0]);
  /** These three are by place. */
  readonly #holders: (Train | undefined)[];
  readonly #freedBy: (EventId | undefined)[];
  readonly #freedAfterS: Float64Array;
  readonly #lastTickets: Ticket[] = [];
  readonly #confluences: Confluences;
  readonly #trains = new Map<Journey, Train>();

  constructor(ground: RehearsalGround, journeys: readonly Journey[]) {
    this.#ground = ground;
    this.#holders = new Array(ground.placeCount).fill(undefined);
    this.#freedBy = new Array(ground.placeCount).fill(undefined);
    this.#freedAfterS = new Float64Array(ground.placeCount);
    const formed = new Set(journeys.map(({ next }) => next));
    this.#confluences = new Confluences(journeys, formed, ground.legsOf);
    for (const journey of journeys) if (!formed.has(journey)) this.#send(journey);
    for (let due = this.#agenda.pop(); due; due = this.#agenda.pop()) {
      if (!due[1].isGone) this.#tryGate(due[1], due[0]);
    }
  }

  #begin(journey: Journey): Pick<Train, "journey" | "legs" | "record" | "stop"> {
    const record = { arrivals: [], departures: [] };
    this.records.set(journey, record);
    return { journey, legs: this.#ground.legsOf(journey), record, stop: 0 };
  }

  #send(journey: Journey): void {
    const wishS = Math.max(0, journey.departuresS[0]! - APPEARING_S.wished);
    const train = {
      ...this.#begin(journey),
      gate: APPEARING,
      last: undefined,
      lagS: 0,
      wishS,
      readyS: wishS,
      held: [],
      ticket: undefined,
      before: undefined,
      isGone: false,
    };
    this.#trains.set(journey, train);
    this.#agenda.push([wishS, train]);
  }

  #makeFor(train: Train, gate: number, last: EventId, lagS: number, wishS: number): void {
    train.gate = gate;
    train.last = last;
    train.lagS = lagS;
    train.wishS = wishS;
    train.readyS = Math.max(wishS, this.precedence.timesS[last]! + lagS);
    this.#agenda.push([train.readyS, train]);
  }

  #free(train: Train, place: PlaceId, event: EventId, afterS: number): void {
    train.held = train.held.filter((each) => each !== place);
    if (this.#holders[place] !== train) return;
    this.#holders[place] = undefined;
    this.#freedBy[place] = event;
    this.#freedAfterS[place] = afterS;
  }

  #leaveWorld(train: Train, arrival: EventId): void {
    for (const place of train.held) this.#free(train, place, arrival, LEAST_DWELL_S + 2);
    train.isGone = true;
  }

  /** Says whether it has gone. */
  #putOut(train: Train, nowS: number): boolean {
    const { before, readyS, journey } = train;
    if (!before || !journey.trip || Math.abs(readyS - nowS) < PUT_OUT_S) return false;
    before.next = undefined;
    this.#leaveWorld(train, before.arrivals.at(-1)!);
    this.#send(journey);
    return true;
  }

  /** Whether a rival has yet to take one of some places, and is worth waiting for. */
  #isAwaited({ journey, leg }: Rival, places: readonly PlaceId[], nowS: number): boolean {
    const legs = this.#ground.legsOf(journey);
    const gate = leg < 0
      ? APPEARING
      : legs[leg]!.gates.findIndex(({ takes }) => takes.some((place) => places.includes(place)));
    if (leg < 0 ? !places.includes(legs[0]!.from) : gate < 0) return false;
    const train = this.#trains.get(journey);
    if (!train) return nowS < journey.departuresS[0]! + HOPELESS_S;
    const stop = Math.max(0, leg);
    const isShort = train.journey === journey && !train.isGone &&
      (train.stop < stop || (train.stop === stop && train.gate <= gate));
    return isShort && Math.max(nowS, train.readyS) < train.wishS + HOPELESS_S;
  }

  #givesWay(
    { journey, legs, stop, gate, readyS }: Train,
    places: readonly PlaceId[],
    nowS: number,
  ): boolean {
    const leg = legs[stop]!;
    const platform = gate === APPEARING ? leg.from : leg.gates[gate]!.toward;
    if (platform === undefined || places.length === 0 || nowS > readyS + MOST_GIVING_WAY_S) {
      return false;
    }
    return this.#confluences.rivalsOf(journey, gate === APPEARING ? -1 : stop, platform)
      .some((rival) => this.#isAwaited(rival, places, nowS));
  }

  #tryGate(train: Train, nowS: number): void {
    const { precedence } = this;
    const leg = train.legs[train.stop]!;
    const gate = leg.gates[train.gate];
    const wanted = (gate?.takes ?? leg.standsOn).filter((place) =>
      !train.held.includes(place) && this.#ground.isExclusive(place, nowS)
    );
    const isFree = (place: PlaceId): boolean => {
      const holder = this.#holders[place];
      return !holder || this.#putOut(holder, nowS);
    };
    const isNext = (train.ticket?.ahead?.isServed ?? true) && !this.#givesWay(train, wanted, nowS);
    if (!(isNext && wanted.every(isFree)) && nowS < train.readyS + this.#ground.patienceS) {
      return this.#agenda.push([nowS + RETRY_S, train]);
    }
    if (train.ticket) Object.assign(train.ticket, { isServed: true, ahead: undefined });
    train.ticket = undefined;
    const isDeparture = train.gate === 0;
    const event = precedence.add(train.wishS, isDeparture && this.#isPublished(train));
    if (train.last !== undefined) precedence.follow(train.last, train.lagS);
    for (const place of wanted) {
      const freedBy = this.#freedBy[place];
      if (freedBy !== undefined) precedence.follow(freedBy, this.#freedAfterS[place]!);
      this.#holders[place] = train;
      train.held.push(place);
    }
    if (gate) return this.#pass(train, leg, gate, event);
    train.record.appears = event;
    const leavesS = train.journey.departuresS[0]!;
    this.#makeFor(train, 0, event, Math.min(APPEARING_S.least, leavesS), leavesS);
  }

  #isPublished({ journey }: Train): boolean {
    return this.#ground.isPublished && journey.trip !== undefined;
  }

  #pass(train: Train, leg: Leg, gate: Gate, event: EventId): void {
    const { journey, stop } = train;
    if (train.gate === 0) {
      train.record.departures.push(event);
      train.before = undefined;
      for (const place of train.held) {
        if (!gate.takes.includes(place)) this.#free(train, place, event, 0);
      }
    }
    for (const { place, afterS } of gate.frees) this.#free(train, place, event, afterS);
    const next = leg.gates[train.gate + 1];
    if (!next) return this.#arrive(train, event, leg.runS - gate.needS);
    train.ticket = { isServed: false, ahead: this.#lastTickets[next.queue] };
    this.#lastTickets[next.queue] = train.ticket;
    const leavesS = journey.departuresS[stop]!;
    const slowness = Math.min(SLOWEST_RUN, (arrivalWishS(journey, stop + 1) - leavesS) / leg.runS);
    const wishS = leavesS + next.needS * Math.max(0, slowness);
    this.#makeFor(train, train.gate + 1, event, next.needS - gate.needS, wishS);
  }

  #arrive(train: Train, last: EventId, lagS: number): void {
    const { journey, record, legs } = train;
    const stop = ++train.stop;
    const isPublished = this.#isPublished(train) &&
      (stop === legs.length || journey.arrivalsS[stop]! < journey.departuresS[stop]!);
    const event = this.precedence.add(arrivalWishS(journey, stop), isPublished);
    this.precedence.follow(last, lagS);
    record.arrivals.push(event);
    if (stop < legs.length) {
      const dwellS = reversesAt(journey.course, stop) ? REVERSAL_S : LEAST_DWELL_S;
      return this.#makeFor(train, 0, event, dwellS, journey.departuresS[stop]!);
    }
    const { next } = journey;
    if (!next) return this.#leaveWorld(train, event);
    record.next = next;
    Object.assign(train, this.#begin(next), { before: record });
    this.#trains.set(next, train);
    this.#makeFor(train, 0, event, LEAST_DWELL_S + TAKING_OVER_S, next.departuresS[0]!);
  }
}
