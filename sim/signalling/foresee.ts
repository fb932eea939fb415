/**
 * Refuges keep trains that run through from locking each other out, but trains that turn back can still
 * fill a loop and the line beyond it. So before a contested claim is granted, the trains are moved in
 * thought, one at a time and from refuge to refuge, to see that all can finish.
 */
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import type { Scene } from "../state.ts";
import { legLengthM } from "../track/path.ts";
import type { Journey } from "../traffic/journey.ts";
import { laterRoutes, stageOf } from "./hold_way.ts";

interface Piece {
  /** All that it has yet to run over, through its reversals. */
  readonly legs: readonly LegId[];
  readonly lengthM: number;
  /** It stands on the legs from one index up to the other. */
  readonly from: number;
  readonly to: number;
}

/** A search that takes more moves than this is given the benefit of the doubt. */
const MOST_MOVES = 300;

/** The first of the legs that a train stands on, when its front is at the end of the one before `to`. */
function tailOf({ railway }: Scene, legs: readonly LegId[], to: number, lengthM: number): number {
  let from = to;
  for (let coveredM = 0; from > 0 && coveredM < lengthM;) {
    coveredM += legLengthM(railway.track, legs[--from]!);
    if (legs[from - 1] === oppositeLeg(legs[from]!)) break;
  }
  return from;
}

function pieceOf(scene: Scene, journey: Journey, claimedTo: number): Piece {
  const { train, way } = journey;
  const legs = [stageOf(journey).route.slice(way.releasedTo), ...laterRoutes(scene, journey)]
    .flat();
  const [lengthM, to] = [train.frontM - train.rearM, claimedTo - way.releasedTo];
  return { legs, lengthM, from: tailOf(scene, legs, to, lengthM), to };
}

/** Where a piece could get to while the others stand: nothing if it can finish, or else the furthest place where it is in nobody's way. */
function advance(scene: Scene, piece: Piece, others: readonly Piece[]): Piece | undefined {
  const { legs, lengthM } = piece;
  const taken = new Set(
    others.flatMap((other) => other.legs.slice(other.from, other.to).map((leg) => leg >> 1)),
  );
  const blockedAt = legs.findIndex((leg, index) => index >= piece.to && taken.has(leg >> 1));
  if (blockedAt < 0) return undefined;
  const opposed = new Set(others.flatMap((other) => other.legs.slice(other.from).map(oppositeLeg)));
  for (let to = blockedAt; to > piece.to; to--) {
    const from = tailOf(scene, legs, to, lengthM);
    if (!legs.slice(from, to).some((leg) => opposed.has(leg))) return { legs, lengthM, from, to };
  }
  return piece;
}

function canAllFinish(scene: Scene, pieces: readonly Piece[], budget: { moves: number }): boolean {
  if (pieces.length < 2 || budget.moves-- < 0) return true;
  const moves: Piece[][] = [];
  for (const [index, piece] of pieces.entries()) {
    const others = pieces.toSpliced(index, 1);
    const moved = advance(scene, piece, others);
    if (!moved) return canAllFinish(scene, others, budget);
    if (moved !== piece) moves.push([...others, moved]);
  }
  return moves.some((move) => canAllFinish(scene, move, budget));
}

/** Whether giving a journey a claim up to `claimedTo` would make a lock-out that there is not already. */
export function wouldLockOut(
  scene: Scene,
  journey: Journey,
  claimedTo: number,
  isAppearing: boolean,
): boolean {
  const { state, bookings } = scene;
  const own = pieceOf(scene, journey, claimedTo);
  const wanted = new Set(own.legs.map((leg) => leg >> 1));
  const others = state.running.filter((other) =>
    other !== journey && other.endedS === null && !other.way.isLost
  )
    .map((other) => pieceOf(scene, other, other.way.claimedTo))
    .filter(({ legs }) => legs.some((leg) => wanted.has(leg >> 1) && bookings.isContested(leg)));
  if (canAllFinish(scene, [...others, own], { moves: MOST_MOVES })) return false;
  const before = isAppearing ? others : [...others, pieceOf(scene, journey, journey.way.claimedTo)];
  return canAllFinish(scene, before, { moves: MOST_MOVES });
}
