/** Where a token stands, as far as that tells whether it is a good place to stop. */

import { oppositeLeg } from "../../packs/mod.ts";
import type { Mover } from "./mover.ts";
import type { Queue, Queues } from "./queues.ts";
import type { Stretches } from "./stretches.ts";
import type { Token } from "./token.ts";

/** All that the thought knows of a railway, beyond its track and signals. */
export interface Topology extends Stretches, Queues {}

/** The queue that a token is wholly in, if the rest of its day is as the queues were worked out for. */
export function queueUnder({ queueOf, isRegular }: Topology, token: Token): Queue | undefined {
  const { trip, role, from, to } = token;
  const queue = queueOf[trip.route[from]!];
  if (!queue || trip.isOrdered || role !== "running") return undefined;
  for (let index = from + 1; index < to; index++) {
    if (queueOf[trip.route[index]!] !== queue) return undefined;
  }
  return isRegular(trip) ? queue : undefined;
}

/** The stretch that a token is wholly in, clear of junctions and crossings; or −1. */
export function stretchUnder(mover: Mover, { stretchOf }: Topology, token: Token): number {
  const { junctionAtEnd, fouls } = mover.railway;
  const { trip, from, to } = token;
  for (let index = from; index < to; index++) {
    const leg = trip.route[index]!;
    if (fouls.has(leg >> 1) || (index + 1 < to && junctionAtEnd[leg]! >= 0)) return -1;
  }
  return stretchOf[trip.route[from]! >> 1]!;
}

/** Whether the timetable sends no train the other way over the track that a token holds. */
export function isOnOneWay({ longestM }: Topology, { trip: { route }, from, to }: Token): boolean {
  for (let index = from; index < to; index++) {
    if (longestM[oppositeLeg(route[index]!)]! > 0) return false;
  }
  return true;
}

/**
 * For a token that is wholly in a loop: the trains that would then leave no track there for one from
 * the other way, since they head as it does or never move. None if there would be such a track.
 */
export function trainsFillingLoop(
  { board }: Mover,
  { stretchOf, exitOf, parallels }: Topology,
  own: number,
  { trip: { route }, from }: Token,
): number[] {
  const leg = route[from]!;
  const isFilling = (train: number): boolean => {
    const other = board.tokens[train]!;
    return train !== own &&
      (other.role !== "running" || exitOf[other.trip.route[other.to - 1]!] === exitOf[leg]);
  };
  const filling: number[] = [];
  for (const sections of parallels.get(stretchOf[leg >> 1]!)!) {
    const section = sections.find((each) => board.holdersOf(each).some(isFilling));
    if (section === undefined) return [];
    filling.push(board.holdersOf(section).find(isFilling)!);
  }
  return filling;
}
