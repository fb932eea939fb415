/** Where a train can go from a place, without reversing. */
import TinyQueue from "tinyqueue";
import type { DirectionSign, PlanTrack, Stretch, TrackPlace } from "../../layout/layout.ts";
import { joinedRuns } from "../../layout/stretches.ts";

/** A place, and the way that a train faces there. */
export interface Heading extends TrackPlace {
  readonly direction: DirectionSign;
}

/** A way off a track, for trains that go one way along it. */
interface Exit {
  readonly atM: number;
  readonly onto: Heading;
}

/** A train has come on to a track. */
export interface Entry extends Heading {
  readonly distanceM: number;
  readonly cost: number;
  /** The track that it came by. */
  readonly by?: { readonly entry: Entry; readonly stretch: Stretch };
}

/** What a stretch counts as: at least its length, or `Infinity` if it may not be taken. */
export type CostOf = (stretch: Stretch) => number;

/** Places this near each other are one. */
export const SAME_PLACE_M = 0.01;

export function opposite(direction: DirectionSign): DirectionSign {
  return direction > 0 ? -1 : 1;
}

export function turnedRound(heading: Heading): Heading {
  return { ...heading, direction: opposite(heading.direction) };
}

export function wayTo(entry: Entry, toM: number): Stretch[] {
  const way = [{ track: entry.track, fromM: entry.atM, toM }];
  for (let { by } = entry; by; by = by.entry.by) way.push(by.stretch);
  return joinedRuns(way.reverse());
}

export class TrackGraph {
  readonly tracks = new Map<string, PlanTrack>();
  readonly #exits = new Map<string, Exit[]>();

  constructor(tracks: Iterable<PlanTrack>) {
    for (const track of tracks) this.add(track);
  }

  add(track: PlanTrack): void {
    this.tracks.set(track.name, track);
    const start: Heading = { track: track.name, atM: 0, direction: 1 };
    if (track.start) this.#join(track.start, start);
    if (track.end) this.#join({ ...start, atM: track.line.lengthM }, track.end);
  }

  /** Where other tracks meet one, in order. */
  junctionsOnM(track: string): number[] {
    const exits = [...this.#exitsOf(track, 1), ...this.#exitsOf(track, -1)];
    return exits.map(({ atM }) => atM).sort((a, b) => a - b);
  }

  /** Each track that can be entered within a distance, the cheapest first. */
  *entriesFrom(from: Heading, mostM: number, costOf: CostOf): Generator<Entry> {
    const queue = new TinyQueue<Entry>(
      [{ ...from, distanceM: 0, cost: 0 }],
      (a, b) => a.cost - b.cost,
    );
    const taken = new Set<Heading>();
    const arrivals = new Map<Entry, Heading>();
    for (let entry = queue.pop(); entry; entry = queue.pop()) {
      const heading = arrivals.get(entry) ?? from;
      if (taken.has(heading)) continue;
      taken.add(heading);
      yield entry;
      for (const { atM, onto } of this.#exitsOf(entry.track, entry.direction)) {
        const aheadM = entry.direction * (atM - entry.atM);
        const distanceM = entry.distanceM + aheadM;
        if (aheadM < -SAME_PLACE_M || distanceM > mostM || taken.has(onto)) continue;
        const stretch = { track: entry.track, fromM: entry.atM, toM: aheadM > 0 ? atM : entry.atM };
        const cost = entry.cost + (aheadM > 0 ? costOf(stretch) : 0);
        if (cost === Infinity) continue;
        const next = { ...onto, distanceM, cost, by: { entry, stretch } };
        arrivals.set(next, onto);
        queue.push(next);
      }
    }
  }

  findWay(from: Heading, to: Heading, mostM: number, costOf: CostOf): Stretch[] | undefined {
    let best: { entry: Entry; cost: number } | undefined;
    for (const entry of this.entriesFrom(from, mostM, costOf)) {
      if (best && entry.cost >= best.cost) break;
      const aheadM = entry.direction * (to.atM - entry.atM);
      if (entry.track !== to.track || entry.direction !== to.direction) continue;
      if (aheadM < 0 || entry.distanceM + aheadM > mostM) continue;
      const cost = entry.cost + costOf({ track: to.track, fromM: entry.atM, toM: to.atM });
      if (cost < (best?.cost ?? Infinity)) best = { entry, cost };
    }
    return best && wayTo(best.entry, to.atM);
  }

  #exitsOf(track: string, direction: DirectionSign): readonly Exit[] {
    return this.#exits.get(`${direction} ${track}`) ?? [];
  }

  #join(from: Heading, onto: Heading): void {
    for (const [one, other] of [[from, onto], [turnedRound(onto), turnedRound(from)]] as const) {
      const exits = this.#exitsOf(one.track, one.direction);
      const exit = { atM: one.atM, onto: { ...other } };
      this.#exits.set(`${one.direction} ${one.track}`, [...exits, exit]);
    }
  }
}
