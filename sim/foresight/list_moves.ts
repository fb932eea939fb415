/** What may be done next in the thought, with the likeliest first. */

import { oppositeLeg } from "../../packs/mod.ts";
import { NOBODY } from "./board.ts";
import type { Effort } from "./effort.ts";
import type { Mover } from "./mover.ts";
import type { Queue, Queues } from "./queues.ts";
import type { Stretches } from "./stretches.ts";
import { canMove, startingToken, type Token } from "./token.ts";

/** All that the thought knows of a railway, beyond its track and signals. */
export interface Topology extends Stretches, Queues {}

/** One train goes as far as some place, while the rest stand still. */
export interface Move {
  readonly train: number;
  /** Where it then is. Nothing if it has finished, or gone as far as an obstacle will ever let it. */
  readonly token: Token | undefined;
  /** How much of its present trip, or of the detour, it locks on the way. */
  readonly to: number;
  /** If it leaves by a detour, the sections that this keeps off. */
  readonly avoided?: readonly number[];
  /** No other train could be the worse for it, so no other move need be tried instead. */
  readonly isHarmless: boolean;
}

/** A detour goes round no more trains than this. */
const MOST_AVOIDED = 3;

/** The queue that a token is wholly in, if the rest of its day is as the queues were worked out for. */
export function queueUnder({ queueOf, shapes }: Topology, token: Token): Queue | undefined {
  const { trip: { route, shape, isOrdered }, role, from, to } = token;
  const queue = queueOf[route[from]!];
  if (!queue || isOrdered || role !== "running" || !shapes.has(shape)) return undefined;
  for (let index = from + 1; index < to; index++) {
    if (queueOf[route[index]!] !== queue) return undefined;
  }
  return queue;
}

/** The stretch that a token is wholly in, clear of junctions and crossings; or −1. */
function stretchUnder(mover: Mover, { stretchOf }: Topology, { trip, from, to }: Token): number {
  const { junctionAtEnd, fouls } = mover.railway;
  for (let index = from; index < to; index++) {
    const leg = trip.route[index]!;
    if (fouls.has(leg >> 1) || (index + 1 < to && junctionAtEnd[leg]! >= 0)) return -1;
  }
  return stretchOf[trip.route[from]! >> 1]!;
}

/** Whether trains from the other way either never come here, or can go round. */
function isRefuge({ isLoop, longestM }: Topology, { trip: { route }, from, to }: Token): boolean {
  if (isLoop[route[from]! >> 1]) return true;
  return route.slice(from, to).every((leg) => longestM[oppositeLeg(leg)] === 0);
}

/** What one train could do, and who keeps it from doing more. */
class Options {
  /** Each list has the furthest first. */
  readonly likely: Move[] = [];
  readonly unlikely: Move[] = [];
  readonly blockers: number[] = [];

  readonly #mover: Mover;
  readonly #topology: Topology;
  readonly #train: number;

  constructor(mover: Mover, topology: Topology, train: number, isForgiving: boolean) {
    this.#mover = mover;
    this.#topology = topology;
    this.#train = train;
    const { tokens } = mover.board;
    const start = tokens[train]!;
    const avoided: number[] = [];
    let blocker = this.#probe(start);
    let isShutIn = blocker === train || tokens[blocker]?.role === "obstacle";
    for (let count = 0; count < MOST_AVOIDED && this.#isWorthAvoiding(blocker); count++) {
      const { trip: { route }, from, to } = tokens[blocker]!;
      avoided.push(...route.slice(from, to).map((leg) => leg >> 1));
      const detour = start.role === "running" && start.trip.detour(start.frontM, avoided);
      if (!detour) break;
      blocker = this.#probe(startingToken(mover.railway, detour), [...avoided]);
      isShutIn &&= tokens[blocker]?.role === "obstacle";
    }
    if (isForgiving && isShutIn && this.#isOnFirstTrip) {
      this.likely.unshift({ train, token: undefined, to: start.to, isHarmless: true });
    }
  }

  /** Whether the last probe ended on the trip that it began on, which is the one that a detour replaces. */
  #isOnFirstTrip = true;
  #lastToken: Token | undefined;

  /** One that is ahead and going the same way will move off by itself. */
  #isWorthAvoiding(blocker: number): boolean {
    if (blocker === NOBODY || blocker === this.#train || !this.#isOnFirstTrip) return false;
    const other = this.#mover.board.tokens[blocker]!;
    const { trip, from } = this.#lastToken!;
    if (other.role === "due") return false;
    return other.role !== "running" || other.trip.rendezvous !== undefined ||
      !trip.route.includes(other.trip.route[other.to - 1]!, from);
  }

  /** Runs the train on alone, and lists the places on the way that are worth stopping at. Gives who stopped it. */
  #probe(start: Token, avoided?: readonly number[]): number {
    const mover = this.#mover;
    const topology = this.#topology;
    const train = this.#train;
    const likely: Move[] = [];
    const unlikely: Move[] = [];
    const startQueue = avoided ? undefined : queueUnder(topology, start);
    let token = avoided ? mover.roll(train, start) : start;
    let stretch = stretchUnder(mover, topology, token);
    let isFirstInStretch = false;
    const list = (moves: Move[], isHarmless = false): void => {
      const to = token.trip === start.trip ? token.to : start.trip.route.length;
      if (token !== start) moves.unshift({ train, token, to, avoided, isHarmless });
    };
    let blocker = NOBODY;
    for (;;) {
      if (mover.hasFinished(token)) {
        const to = start.trip.route.length;
        this.likely.unshift({ train, token: undefined, to, avoided, isHarmless: true });
        return NOBODY;
      }
      const next = mover.step(train, token);
      const queue = queueUnder(topology, token);
      const isEndOfQueue = queue !== undefined && (!next || queueUnder(topology, next) !== queue);
      const nextStretch = next ? stretchUnder(mover, topology, next) : -1;
      const isLastInStretch = nextStretch !== stretch || next?.trip !== token.trip;
      if (isEndOfQueue && token !== start) {
        list(likely, queue === startQueue && likely.length + unlikely.length === 0);
        // It is tried from there next time, if that is not far enough.
        if (queue === startQueue || next) break;
      } else if (stretch >= 0 && isLastInStretch) {
        const sequel = next || mover.blocker !== NOBODY ? undefined : token.trip.sequel();
        list(
          (sequel?.kind === "stays" ? sequel.isAside : isRefuge(topology, token))
            ? likely
            : unlikely,
        );
      } else if (!next || (stretch >= 0 && isFirstInStretch)) list(unlikely);
      if (!next) {
        blocker = mover.blocker;
        break;
      }
      isFirstInStretch = nextStretch !== stretch;
      stretch = nextStretch;
      token = next;
    }
    this.likely.push(...likely);
    this.unlikely.push(...unlikely);
    if (blocker !== NOBODY && blocker !== train) this.blockers.push(blocker);
    this.#lastToken = token;
    this.#isOnFirstTrip = token.trip === start.trip;
    return blocker;
  }
}

/**
 * The moves of the train `focus`, of those in its way, of those in theirs, and so on. If none of these
 * has any, they are deadlocked, whatever the others do. The others' moves come last, if `isThorough`.
 */
export function* listMoves(
  mover: Mover,
  topology: Topology,
  focus: number,
  { isThorough, isForgiving }: Effort,
): Generator<Move> {
  const { tokens } = mover.board;
  const trains = new Set([focus]);
  const unlikely: Move[] = [];
  let hasMoves = false;
  let isOrdered = false;
  for (const train of trains) {
    if (!canMove(tokens[train])) continue;
    const options = new Options(mover, topology, train, isForgiving);
    hasMoves ||= options.likely.length + options.unlikely.length > 0;
    isOrdered ||= tokens[train].trip.isOrdered;
    yield* options.likely;
    unlikely.push(...options.unlikely);
    for (const blocker of options.blockers) trains.add(blocker);
  }
  if (!hasMoves) return;
  if (!isOrdered) yield* unlikely.splice(0);
  for (let train = 0; (isThorough || isOrdered) && train < tokens.length; train++) {
    if (trains.has(train) || !canMove(tokens[train])) continue;
    const options = new Options(mover, topology, train, isForgiving);
    yield* options.likely;
    unlikely.push(...options.unlikely);
  }
  yield* unlikely;
}

/** Every move that one train has. */
export function movesOf(mover: Mover, topology: Topology, train: number): Move[] {
  const { likely, unlikely } = new Options(mover, topology, train, false);
  return [...likely, ...unlikely];
}

/** Who stops a train if it goes on alone, by the way that it means to; or `NOBODY`. */
export function blockerOf(mover: Mover, train: number): number {
  let token = mover.board.tokens[train];
  if (!canMove(token)) return NOBODY;
  while (token) token = mover.step(train, token);
  return mover.blocker === train ? NOBODY : mover.blocker;
}
