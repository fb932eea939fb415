import { rightOfM } from "../../network/maths/polyline.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { MapItinerary, RoutedMap } from "../graph/itinerary.ts";
import { type MapGraph, pointOf, type TrackSpot } from "../graph/map_graph.ts";
import { guessedPlatformM } from "./guess_span.ts";
import type { MappedPlatforms } from "./mapped_platforms.ts";
import { PLATFORM_ROOM_M } from "./platform_side.ts";
import type { MapStrand, StrandPlace } from "./strand.ts";

/** Stops nearer each other than this on one strand are marked as one. */
const SAME_M = 5;

/** Whether a track at its level lies close beside it on both sides. */
function isHemmedIn({ rough }: MapStrand, roughM: number, built: MapGraph): boolean {
  const here = rough.at(roughM);
  const headingRad = rough.headingAt(roughM, SAME_M);
  const rightsM = built.near(here, PLATFORM_ROOM_M)
    .filter(({ step }) =>
      step.way.traits.layer === here.layer && Math.abs(Math.cos(step.headingRad - headingRad)) > 0.9
    )
    .map((spot) => rightOfM(here, headingRad, pointOf(spot)));
  return rightsM.some((rightM) => rightM > 1) && rightsM.some((rightM) => rightM < -1);
}

/** Tells each strand where its platforms will be, so that they are left room as it is shaped. */
export function markStops(
  brief: Brief,
  itineraries: readonly MapItinerary[],
  placeOf: (spot: TrackSpot) => StrandPlace,
  { keeps, built, mapped }: Pick<RoutedMap, "keeps"> & {
    built: MapGraph;
    mapped: MappedPlatforms;
  },
): void {
  for (const { runs, pattern } of itineraries) {
    for (const spot of [runs[0]!.from, ...runs.map(({ to }) => to)]) {
      const { strand, roughM, direction } = placeOf(spot);
      if (strand.stops.some((stop) => Math.abs(stop.roughM - roughM) < SAME_M)) continue;
      const edge = mapped.beside({ line: strand.rough, mode: strand.mode }, roughM);
      strand.stops.push(
        edge ? { roughM: (edge.fromM + edge.toM) / 2, reachM: (edge.toM - edge.fromM) / 2 } : {
          roughM,
          reachM: guessedPlatformM(brief, pattern.line.mode) / 2,
          crampedSide: isHemmedIn(strand, roughM, built)
            ? direction * (keeps === "right" ? 1 : -1)
            : undefined,
        },
      );
    }
  }
}
