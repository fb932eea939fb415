/** Puts stops on the plane, and finds a place for those that the feed has nowhere near their line. */
import { lerp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { apartM, type PlanPoint } from "../../network/maths/polyline.ts";
import type { Projection } from "../../network/maths/projection.ts";
import { median, minBy } from "../../network/maths/statistics.ts";
import { ImportError } from "../../source/import_error.ts";
import { distanceText } from "./distance_text.ts";
import type { FeedStop } from "../tables/read_stops.ts";
import type { FeedTrip } from "../tables/read_trips.ts";
import type { PlacedStop } from "./placed_stop.ts";
import { plainNames } from "./plain_names.ts";

/** A stop is astray if it is further than this from those beside it, and no train could get there in time. */
const ASTRAY_M = 15_000;
const FASTEST_MPS = 140;
/** Where times are blank, it is astray at many times the usual gap. */
const ASTRAY_GAPS = 10;

/** `trips` has one of each sequence of stops. */
export function placeStops(
  stops: ReadonlyMap<string, FeedStop>,
  trips: readonly FeedTrip[],
  shapeOf: (trip: FeedTrip) => readonly PlanPoint[] | undefined,
  projection: Projection,
): Map<string, PlacedStop> {
  const names = plainNames(stops.values().map(({ name }) => name));
  const placed = new Map<string, PlacedStop>(
    stops.entries().map((
      [id, stop],
    ) => [id, { ...stop, ...projection.project(stop), plainName: names.get(stop.name)! }]),
  );
  for (const trip of trips) {
    const { times } = trip;
    const way = times.map(({ stop }) => placed.get(stop)!);
    const gapsM = way.slice(1).map((stop, index) => apartM(way[index]!, stop));
    const usualM = median(gapsM);
    const isLeap = gapsM.map((gapM, index) => {
      const takesS = times[index + 1]!.arriveS! - times[index]!.departS!;
      return gapM > Math.max(ASTRAY_M, takesS > 0 ? takesS * FASTEST_MPS : usualM * ASTRAY_GAPS);
    });
    if (!isLeap.includes(true)) continue;
    const middle = { x: median(way.map(({ x }) => x)), z: median(way.map(({ z }) => z)) };
    for (const [index, stop] of way.entries()) {
      const isAlone = (isLeap[index - 1] ?? true) && (isLeap[index] ?? true);
      if (
        !isAlone ||
        apartM(stop, middle) < Math.min(...gapsM.slice(Math.max(0, index - 1), index + 1)) / 2
      ) continue;
      const before = way[index - 1];
      const after = way[index + 1];
      const shape = shapeOf(trip);
      const inner = way.at(before ? 0 : -1)!;
      const place = before && after
        ? { x: lerp(before.x, after.x, 0.5), z: lerp(before.z, after.z, 0.5) }
        : shape && minBy([shape[0]!, shape.at(-1)!], (end) => -apartM(end, inner));
      if (!place) {
        throw new ImportError(
          msg("{label} is {distance} from the middle of its line", {
            label: stop.label,
            distance: distanceText(apartM(stop, middle)),
          }),
        );
      }
      placed.set(stop.id, { ...stop, x: place.x, z: place.z, isAstray: true });
    }
  }
  return placed;
}
