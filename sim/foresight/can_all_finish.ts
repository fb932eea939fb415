import { NOBODY } from "./board.ts";
import type { Effort } from "./effort.ts";
import { listMoves, type Move } from "./list_moves.ts";
import type { Mover } from "./mover.ts";
import type { Queue } from "./queues.ts";
import { canMove } from "./token.ts";
import { queueUnder, type Topology } from "./topology.ts";

/** A train that must be moved before it is certain that all can finish; see `queues.ts`. */
function trainInDoubt({ board: { tokens } }: Mover, topology: Topology, effort: Effort): number {
  const counts = new Map<Queue, number>();
  let trainCount = 0;
  let ringCapacity = Infinity;
  let isNearClosed = false;
  let inFull = NOBODY;
  let fullCount = 0;
  let ordered = NOBODY;
  let isObstructed = false;
  for (let train = 0; train < tokens.length; train++) {
    const token = tokens[train];
    isObstructed ||= token?.role === "stabled" ||
      (token?.role === "obstacle" && !effort.isForgiving);
    if (!canMove(token)) continue;
    if (token.trip.isOrdered) {
      if (ordered === NOBODY) ordered = train;
      continue;
    }
    const queue = queueUnder(topology, token);
    if (!queue) return train;
    const count = (counts.get(queue) ?? 0) + 1;
    if (count > queue.capacity) return train;
    counts.set(queue, count);
    trainCount++;
    ringCapacity = Math.min(ringCapacity, queue.ringCapacity);
    isNearClosed ||= queue.isNearClosed;
    if (count === queue.capacity) fullCount++;
    if (count === queue.capacity || inFull === NOBODY) inFull = train;
  }
  if (ordered !== NOBODY) return ordered;
  const hasRoom = trainCount < ringCapacity || fullCount <= (isNearClosed ? 0 : 1);
  return hasRoom && !isObstructed ? NOBODY : inFull;
}

/** The train whose service is due first, of `other` and those that are not in a queue. */
function trainMostBehind({ board: { tokens } }: Mover, topology: Topology, other: number): number {
  let found = other;
  tokens.forEach((token, train) => {
    const isSooner = canMove(token) && token.trip.dueS < tokens[found]!.trip.dueS;
    if (isSooner && !queueUnder(topology, token)) found = train;
  });
  return found;
}

/** Either runs one train through its day, and others as far as it needs, or takes the trains in turn. */
function search(mover: Mover, topology: Topology, effort: Effort, isInTurn: boolean): boolean {
  const { board } = mover;
  const changesBefore = board.changes;
  // A detour can lead round a ring to where it began, so no state is looked into twice.
  const seen = new Set<number>();
  const stuck = new Set<number>();
  let deadEnds = 0;
  const choices: { moves: Iterator<Move>; changes: number; isSettled: boolean }[] = [];
  let isFound = false;
  let mostDepth = 0;
  while (deadEnds <= effort.mostDeadEnds + mostDepth) {
    mostDepth = Math.max(mostDepth, choices.length);
    if (!seen.has(board.key)) {
      seen.add(board.key);
      const focus = trainInDoubt(mover, topology, effort);
      isFound = focus === NOBODY;
      if (isFound) break;
      const first = isInTurn ? trainMostBehind(mover, topology, focus) : focus;
      const moves = listMoves(mover, topology, first, effort, stuck);
      choices.push({ moves, changes: board.changes, isSettled: false });
    }
    let move: Move | undefined;
    while (!move && choices.length > 0) {
      const choice = choices.at(-1)!;
      board.takeBack(choice.changes);
      move = choice.isSettled ? undefined : choice.moves.next().value;
      choice.isSettled = move?.isHarmless ?? true;
      if (move) continue;
      deadEnds++;
      choices.pop();
    }
    if (!move) break;
    board.put(move.train, move.token);
    mover.settle();
  }
  board.takeBack(changesBefore);
  return isFound;
}

/** Whether some order of moves lets every train on a settled board finish. The board is left as it was. */
export function canAllFinish(mover: Mover, topology: Topology, effort: Effort): boolean {
  return search(mover, topology, effort, false) || search(mover, topology, effort, true);
}
