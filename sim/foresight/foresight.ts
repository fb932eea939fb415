import type { LegId } from "../../packs/mod.ts";
import type { SignalledRailway } from "../signalling/interlocking.ts";
import { canAllFinish } from "./can_all_finish.ts";
import { type Effort, EFFORTS, LONG } from "./effort.ts";
import { blockerOf, lockedBy, type Move, movesOf } from "./list_moves.ts";
import { Mover } from "./mover.ts";
import { findQueues } from "./queues.ts";
import type { Stretches } from "./stretches.ts";
import type { Token } from "./token.ts";
import type { Topology } from "./topology.ts";
import type { TrainTrip } from "./trip.ts";

/** A train as it is now. */
export interface TrainPosition {
  readonly token: Token;
  /** It means to lock its route up to this index before any other train moves. */
  readonly claimedTo: number;
}

/** Verdicts are forgotten when there are this many. */
const MOST_VERDICTS = 20_000;

/** Answers questions about one railway. Each answer follows from the positions alone; what it keeps only saves work. */
export class Foresight {
  readonly #railway: SignalledRailway;
  readonly #topology: Topology;
  readonly #verdicts = new Map<Effort, Map<number, boolean>>();

  constructor(railway: SignalledRailway, stretches: Stretches, firstTrips: readonly TrainTrip[]) {
    this.#railway = railway;
    this.#topology = { ...stretches, ...findQueues(railway, firstTrips) };
  }

  /**
   * Whether a change leaves every train able to finish, or they were not before. If it `isClaim`,
   * they must be able to with every claim taken up first.
   */
  allows(
    before: readonly TrainPosition[],
    after: readonly TrainPosition[],
    isClaim: boolean,
  ): boolean {
    for (const effort of EFFORTS) {
      if (this.#isSafe(after, true, effort)) return true;
      if (!isClaim && this.#isSafe(after, false, effort)) return true;
      const wasSafe = this.#isSafe(before, true, effort) || this.#isSafe(before, false, effort);
      if (wasSafe && !this.#isNewcomerDoomed(before, after, effort)) {
        return !isClaim && this.#isSafe(after, true, LONG);
      }
    }
    return true;
  }

  /** Whether any trip goes over a leg. A train that takes up a service where it stands may leave the other way than was planned. */
  isRunOver(leg: LegId): boolean {
    return this.#topology.longestM[leg]! > 0;
  }

  /** For each train, the index of the one that it would come up against first, or −1. */
  blockers(positions: readonly TrainPosition[]): number[] {
    const mover = this.#lay(positions, false);
    return positions.map((_, train) => blockerOf(mover, train));
  }

  /** A move by one of `trains` after which all can finish. Claims count for nothing. */
  findMove(positions: readonly TrainPosition[], trains: readonly number[]): Move | undefined {
    const mover = this.#lay(positions, false);
    const isThere = (train: number): boolean => {
      const { trip, role } = positions[train]!.token;
      return mover.board.tokens[train]?.trip === trip && mover.board.tokens[train].role === role;
    };
    const moves = movesOf(mover, this.#topology, trains.filter(isThere));
    const unclaimed = positions.map(({ token }) => ({ token, claimedTo: 0 }));
    // It is judged just as the routes that it needs will be.
    const positionsAfter = (move: Move): TrainPosition[] => {
      const token: Token = { ...move.start, role: "running" };
      const isAppearing = move.start.role === "due";
      return unclaimed.with(move.train, { token, claimedTo: isAppearing ? 0 : lockedBy(move) });
    };
    for (const effort of EFFORTS) {
      const found = moves.find((move) => this.#isSafe(positionsAfter(move), true, effort));
      if (found) return found;
    }
    return undefined;
  }

  /** A train that could not finish with the railway to itself gains nothing by waiting to come on. */
  #isNewcomerDoomed(
    before: readonly TrainPosition[],
    after: readonly TrainPosition[],
    effort: Effort,
  ): boolean {
    const isRunning = ({ token }: TrainPosition): boolean => token.role === "running";
    if (after.filter(isRunning).length <= before.filter(isRunning).length) return false;
    const alone = after.filter((each) =>
      isRunning(each) ? !before.includes(each) : each.token.role !== "due"
    );
    return !this.#isSafe(alone, false, effort);
  }

  #isSafe(positions: readonly TrainPosition[], areClaimsTaken: boolean, effort: Effort): boolean {
    const mover = this.#lay(positions, areClaimsTaken);
    const verdicts = this.#verdicts.get(effort) ?? new Map<number, boolean>();
    const { key } = mover.board;
    const verdict = verdicts.get(key) ?? canAllFinish(mover, this.#topology, effort);
    if (verdicts.size === MOST_VERDICTS) verdicts.clear();
    this.#verdicts.set(effort, verdicts.set(key, verdict));
    return verdict;
  }

  #lay(positions: readonly TrainPosition[], areClaimsTaken: boolean): Mover {
    const mover = new Mover(this.#railway);
    const { board } = mover;
    for (const { token } of positions) board.add(token);
    for (let changes = -1; changes < board.changes;) {
      mover.settle();
      changes = board.changes;
      for (let train = 0; areClaimsTaken && train < positions.length; train++) {
        const { token: { trip }, claimedTo } = positions[train]!;
        const token = board.tokens[train];
        const next = token?.trip === trip && token.to < claimedTo && mover.step(train, token);
        if (next) board.put(train, next);
      }
    }
    return mover;
  }
}
