import type { PatternCourse, Stretch } from "../../layout/layout.ts";
import { directionOf } from "../../layout/stretches.ts";
import { overlaps } from "../track/berths.ts";
import type { Journey } from "../workings/journey.ts";
import type { PlaceId } from "./places.ts";

/** A train that is in the world has its next trip in view, so a single line is kept for it this long before. */
const FORESEEN_S = 1800;

export function hourBit(timeS: number): number {
  return 1 << (Math.floor(Math.max(0, timeS) / 3600) % 32);
}

/** For each of some places, a bit for each hour in which trains want it both ways. */
export function contestedHours(
  places: ReadonlyMap<PlaceId, readonly Stretch[]>,
  journeys: readonly Journey[],
): Map<PlaceId, number> {
  const hours = new Map<PatternCourse, number>();
  for (const { course, departuresS, arrivalsS } of journeys) {
    let bits = hourBit(arrivalsS.at(-1)!);
    for (let timeS = departuresS[0]! - FORESEEN_S; timeS < arrivalsS.at(-1)!; timeS += 3600) {
      bits |= hourBit(timeS);
    }
    hours.set(course, (hours.get(course) ?? 0) | bits);
  }
  const uses = Map.groupBy(
    [...hours].flatMap(([{ runs }, bits]) => runs.flat().map((stretch) => ({ stretch, bits }))),
    ({ stretch }) => stretch.track,
  );
  return new Map(
    places.entries().map(([place, line]) => {
      const contested = line.map((part) => {
        const over = uses.get(part.track)?.filter(({ stretch }) => overlaps(stretch, part)) ?? [];
        const wanted = (direction: number): number =>
          over.reduce(
            (all, { stretch, bits }) => directionOf(stretch) === direction ? all | bits : all,
            0,
          );
        return wanted(1) & wanted(-1);
      });
      return [place, contested.reduce((all, bits) => all | bits)];
    }),
  );
}
