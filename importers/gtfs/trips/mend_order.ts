import { msg, quoted } from "../../../packs/mod.ts";
import { apartM } from "../../network/maths/polyline.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { PlacedStop } from "../stations/placed_stop.ts";
import type { FeedTrip } from "../tables/read_trips.ts";

/** Two stops are the wrong way round in a trip if this many times as many trips have them otherwise. */
const RARITY = 30;
/** A station lies between two others if going by it is no more than this many times as far. */
const IN_LINE = 1.1;

/**
 * Changes over two stops that a rare trip has the wrong way round, so that it would run past one and
 * come back. Its times stay in their order.
 */
export function mendOrder(
  trips: readonly FeedTrip[],
  stationOf: (stop: string) => PlacedStop,
  notes: Notes,
): void {
  const counts = new Map<PlacedStop, Map<PlacedStop, number>>();
  const countOf = (from?: PlacedStop, to?: PlacedStop): number =>
    from && to ? counts.get(from)?.get(to) ?? 0 : NaN;
  const ways = trips.map(({ times }) => times.map(({ stop }) => stationOf(stop)));
  for (const way of ways) {
    for (let index = 1; index < way.length; index++) {
      const from = way[index - 1]!;
      if (!counts.has(from)) counts.set(from, new Map());
      counts.get(from)!.set(way[index]!, countOf(from, way[index]) + 1);
    }
  }
  const liesBetween = (from: PlacedStop, via: PlacedStop, to: PlacedStop): boolean =>
    apartM(from, via) + apartM(via, to) < IN_LINE * apartM(from, to);

  for (const [place, way] of ways.entries()) {
    const { id, times } = trips[place]!;
    for (let index = 1; index < way.length && way.length > 2; index++) {
      const before = way[index - 2];
      const first = way[index - 1]!;
      const second = way[index]!;
      const after = way[index + 1];
      const isWrong = (!before ||
        (countOf(before, second) >= RARITY * countOf(before, first) &&
          liesBetween(before, second, first))) &&
        (!after ||
          (countOf(first, after) >= RARITY * countOf(second, after) &&
            liesBetween(second, first, after)));
      if (!isWrong) continue;
      const { stop } = times[index]!;
      times[index] = { ...times[index]!, stop: times[index - 1]!.stop };
      times[index - 1] = { ...times[index - 1]!, stop };
      notes.changes.push(
        msg("The trip {id} has {first} before {second}, and they are changed over", {
          id: quoted(id),
          first: quoted(first.name),
          second: quoted(second.name),
        }),
      );
      index += 2;
    }
  }
}
