import { clamp } from "../../../geometry/mod.ts";
import { rightOfM } from "../../network/maths/polyline.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { MapItinerary, RoutedMap } from "../graph/itinerary.ts";
import { type MapGraph, pointOf, type TrackSpot } from "../graph/map_graph.ts";
import { guessedPlatformM } from "./guess_span.ts";
import type { MappedPlatforms } from "./mapped_platforms.ts";
import { PLATFORM_ROOM_M } from "./platform_side.ts";
import type { StrandPlace } from "./strand.ts";

/** Stops nearer each other than this on one strand are marked as one. */
const SAME_M = 5;
const SAMPLE_SHARES = [-1, -0.5, 0, 0.5, 1];
const PARALLEL_COSINE = 0.9;

/** Where tracks at its level lie close on both sides of a stop: the side with more room, or else the kerb's. */
function crampedSide(
  { strand, roughM }: StrandPlace,
  reachM: number,
  kerb: number,
  built: MapGraph,
): number | undefined {
  const rightsM = SAMPLE_SHARES.flatMap((share) => {
    const atM = clamp(roughM + share * reachM, 0, strand.rough.lengthM);
    const here = strand.rough.at(atM);
    const headingRad = strand.rough.headingAt(atM, SAME_M);
    return built.near(here, PLATFORM_ROOM_M).filter(({ step }) =>
      step.way.traits.layer === here.layer &&
      Math.abs(Math.cos(step.headingRad - headingRad)) > PARALLEL_COSINE
    ).map((spot) => rightOfM(here, headingRad, pointOf(spot)));
  });
  const roomM = (side: number): number =>
    Math.min(...rightsM.map((rightM) => side * rightM).filter((awayM) => awayM > 1));
  if (Math.max(roomM(1), roomM(-1)) > PLATFORM_ROOM_M) return undefined;
  return roomM(-kerb) > roomM(kerb) + 1 ? -kerb : kerb;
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
      const place = placeOf(spot);
      const { strand, roughM, direction } = place;
      if (strand.stops.some((stop) => Math.abs(stop.roughM - roughM) < SAME_M)) continue;
      const edge = mapped.beside({ line: strand.rough, mode: strand.mode }, roughM);
      if (edge) {
        strand.stops.push({
          roughM: (edge.fromM + edge.toM) / 2,
          reachM: (edge.toM - edge.fromM) / 2,
        });
        continue;
      }
      const reachM = guessedPlatformM(brief, pattern.line.mode) / 2;
      const kerb = keeps === "right" ? direction : -direction;
      strand.stops.push({ roughM, reachM, crampedSide: crampedSide(place, reachM, kerb, built) });
    }
  }
}
