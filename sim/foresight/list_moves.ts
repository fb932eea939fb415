/** What may be done next in the thought, with the likeliest first. */

import { NOBODY } from "./board.ts";
import type { Effort } from "./effort.ts";
import type { Mover } from "./mover.ts";
import { probe, type ProbedWay, type StoppingPlace } from "./probe.ts";
import { canMove, startingToken, type Token } from "./token.ts";
import type { Topology } from "./topology.ts";

/** One train goes as far as some place, while the rest stand still. */
export interface Move extends StoppingPlace {
  readonly train: number;
  /** Where it sets off: on its present trip, or on a detour that keeps off the sections `avoided`. */
  readonly start: Token;
  readonly avoided?: readonly number[];
}

/** A detour goes round no more trains than this. */
const MOST_AVOIDED = 3;

/** One that is ahead and going the same way will move off by itself. */
function isWorthAvoiding({ board }: Mover, { blocker, last }: ProbedWay): boolean {
  const other = board.tokens[blocker];
  if (!other || other.role === "due") return false;
  return other.role !== "running" || other.trip.rendezvous !== undefined ||
    !last.trip.route.includes(other.trip.route[other.to - 1]!, last.from);
}

/** What a search of some trains' moves has put by. */
class Leftovers {
  readonly unlikely: Move[] = [];
  /** The trains that are looked at. Those that are found in their way are added. */
  readonly trains = new Set<number>();
}

/** A train's likely moves, by its own way and then by detours, which are found only if they are asked for. */
function* likelyMoves(
  mover: Mover,
  topology: Topology,
  train: number,
  isForgiving: boolean,
  { unlikely, trains }: Leftovers,
): Generator<Move> {
  const { tokens } = mover.board;
  const own = tokens[train]!;
  let start = own;
  let avoided: number[] | undefined;
  for (let count = 0; count <= MOST_AVOIDED; count++) {
    const found = probe(mover, topology, train, start);
    const { blocker } = found;
    const moveTo = (halt: StoppingPlace): Move => ({ ...halt, train, start, avoided });
    yield* found.likely.map(moveTo);
    unlikely.push(...found.unlikely.map(moveTo));
    for (const other of [blocker, ...found.filling]) if (other !== NOBODY) trains.add(other);
    const other = tokens[blocker];
    const isShutIn = blocker === train || other?.role === "obstacle";
    let detour;
    if (other && blocker !== train && own.role === "running" && isWorthAvoiding(mover, found)) {
      const held = other.trip.route.slice(other.from, other.to).map((leg) => leg >> 1);
      avoided = [...avoided ?? [], ...held];
      detour = own.trip.detour(own.frontM, avoided);
    }
    if (detour) start = startingToken(mover.railway, detour);
    else if (isForgiving && isShutIn) yield moveTo({ token: undefined, isHarmless: true });
    if (!detour) return;
  }
}

/**
 * The moves of the train `focus`, of those in its way, of those in theirs, and so on. If none of these
 * has any, they are deadlocked, whatever the others do. They are then added to `stuck`, whose
 * moves are tried next wherever the search comes back to. The others' moves come last, if at all.
 */
export function* listMoves(
  mover: Mover,
  topology: Topology,
  focus: number,
  { isThorough, isForgiving }: Effort,
  stuck: Set<number>,
): Generator<Move> {
  const { tokens } = mover.board;
  const left = new Leftovers();
  let hasMoves = false;
  let isOrdered = false;
  for (const train of left.trains.add(focus)) {
    if (!canMove(tokens[train])) continue;
    isOrdered ||= tokens[train].trip.isOrdered;
    for (const move of likelyMoves(mover, topology, train, isForgiving, left)) {
      hasMoves = true;
      yield move;
    }
  }
  if (!hasMoves && left.unlikely.length === 0) {
    for (const train of left.trains) stuck.add(train);
    return;
  }
  const tried = new Set(left.trains);
  function* othersMoves(trains: Iterable<number>): Generator<Move> {
    for (const train of [...trains]) {
      if (tried.has(train) || !canMove(tokens[train])) continue;
      tried.add(train);
      yield* likelyMoves(mover, topology, train, isForgiving, left);
    }
  }
  yield* othersMoves(stuck);
  if (!isOrdered) yield* left.unlikely.splice(0);
  yield* othersMoves(isThorough || isOrdered ? tokens.keys() : stuck);
  yield* left.unlikely;
}

/** Every move that some trains have. */
export function movesOf(mover: Mover, topology: Topology, trains: readonly number[]): Move[] {
  const left = new Leftovers();
  const likely = trains.flatMap((train) => [...likelyMoves(mover, topology, train, false, left)]);
  return [...likely, ...left.unlikely];
}

/** How much of the trip that it sets off on a move locks. */
export function lockedBy({ start, token }: Move): number {
  return token?.trip === start.trip ? token.to : start.trip.route.length;
}

/** Who stops a train if it goes on alone, by the way that it means to; or `NOBODY`. */
export function blockerOf(mover: Mover, train: number): number {
  let token = mover.board.tokens[train];
  if (!canMove(token)) return NOBODY;
  while (token) token = mover.step(train, token);
  return mover.blocker === train ? NOBODY : mover.blocker;
}
