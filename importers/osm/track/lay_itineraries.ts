/** From the mapped track that some patterns take, to a layout of it. */
import type { Course, DirectionSign, Layout, Track } from "../../network/layout/layout.ts";
import { leastRadiusM } from "../../network/layout/speed_limits.ts";
import { directionOf } from "../../network/layout/stretches.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Mode, TripPattern } from "../../network/survey/survey.ts";
import type { Itinerary, RoutedMap } from "../graph/itinerary.ts";
import { edgeOf, type TrackSpot, type TrackStep } from "../graph/track_graph.ts";
import { chainStrands, type Strands } from "./chain_strands.ts";
import { chooseEdges } from "./choose_edges.ts";
import { copyEdges } from "./copy_edges.ts";
import { type CutTracks, cutTracks } from "./cut_tracks.ts";
import { exitsOf, type FacedPlace, findRun } from "./find_runs.ts";
import { markStops } from "./mark_stops.ts";
import { MappedPlatforms } from "./mapped_platforms.ts";
import type { TrainPassage } from "./passages.ts";
import { placePlatforms } from "./place_platforms.ts";
import type { TrackCall } from "./stands.ts";
import { reportFit, reportGuesses, reportTidying } from "./report_track.ts";
import { fairStrands } from "./shape_strands.ts";
import type { Strand, StrandPlace } from "./strand.ts";
import { tidyStrands } from "./tidy_strands.ts";

/** One run of a pattern, as the map has it, on the tracks that were made of the map. */
interface Leg {
  readonly from: FacedPlace;
  readonly to: FacedPlace;
  isRouted(track: string): boolean;
}

function legsOf(
  { runs }: Itinerary,
  copyOf: (step: TrackStep) => TrackStep,
  strands: Strands,
  cut: CutTracks,
): Leg[] {
  const placeOf = ({ step, alongM }: TrackSpot): FacedPlace => {
    const { strand, roughM, direction } = strands.placeOf(copyOf(step), alongM);
    return { ...cut.placeOf(strand, roughM), direction };
  };
  return runs.map(({ from, to, steps }) => {
    const copies = steps.map(copyOf);
    const routed = new Set<Strand | undefined>(copies.flatMap((step, index) => [
      strands.placeOf(step, 0).strand,
      strands.slipBetween(step, copies[index + 1] ?? step),
    ]));
    return {
      from: placeOf(from),
      to: placeOf(to),
      isRouted: (track) => routed.has(cut.strandOf.get(track)!),
    };
  });
}

function callsOf({ stops, line }: TripPattern, legs: readonly Leg[]): TrackCall[] {
  return stops.map(({ site }, index) => ({
    ...legs[index - 1]?.to ?? legs[0]!.from,
    site,
    line,
    isRouted: (track) => [legs[index - 1], legs[index]].some((leg) => leg?.isRouted(track)),
  }));
}

function withOneWays(
  tracks: ReadonlyMap<string, Track>,
  courses: Iterable<Course>,
): Map<string, Track> {
  const directions = new Map<string, Set<DirectionSign>>();
  for (const stretch of [...courses].flatMap(({ runs }) => runs.flat())) {
    directions.set(
      stretch.track,
      (directions.get(stretch.track) ?? new Set<DirectionSign>()).add(directionOf(stretch)),
    );
  }
  return new Map(
    tracks.entries().map(([name, track]) => {
      const [oneWay, other] = directions.get(name) ?? [];
      return [name, oneWay && !other && track.use === "running" ? { ...track, oneWay } : track];
    }),
  );
}

/** `doubled` are the edges that stand for two tracks. A pattern that finds no way over what is built has no course. */
export function layItineraries(
  brief: Brief,
  map: RoutedMap,
  passages: readonly TrainPassage[],
  doubled: ReadonlySet<TrackStep>,
): Layout {
  const { keeps } = map;
  const itineraries = [...new Set(passages.map(({ itinerary }) => itinerary))];
  const chosen = chooseEdges(new Set(passages.flatMap(({ steps }) => steps.map(edgeOf))), map);
  const rightM = (keeps === "right" ? 1 : -1) * brief.kit.trackSpacing / 2;
  const { graph, edges, copyOf } = copyEdges(
    chosen,
    passages.map(({ steps }) => steps),
    doubled,
    rightM,
  );
  const taken = passages.map(({ steps }) => steps.map(copyOf));
  const stops = new Set(
    itineraries.flatMap(({ runs }) => runs.flatMap(({ from, to }) => [from, to])).map(({ step }) =>
      edgeOf(copyOf(step))
    ),
  );

  const strands = chainStrands(edges, taken, stops);
  const mapped = new MappedPlatforms(map);
  const placeOf = ({ step, alongM }: TrackSpot): StrandPlace =>
    strands.placeOf(copyOf(step), alongM);
  markStops(brief, itineraries, placeOf, { keeps, built: graph, mapped });
  const leastRadiusOfM = (mode: Mode): number => leastRadiusM(mode, brief.choices);
  const { faired, eased } = fairStrands(strands.all, leastRadiusOfM);
  const shapes = tidyStrands(strands.all, eased, leastRadiusOfM);
  const cut = cutTracks(shapes, new Set(taken.flat().map(edgeOf)), stops);
  const built = { graph: map.graph, all: strands.all, faired, eased, shapes };
  const fit = reportFit(brief, built);
  reportGuesses(brief, chosen, doubled);
  reportTidying(brief, built);

  const exits = exitsOf(cut.tracks.values());
  const journeys = itineraries.map((itinerary) => {
    const legs = legsOf(itinerary, copyOf, strands, cut);
    return { pattern: itinerary.pattern, legs, calls: callsOf(itinerary.pattern, legs) };
  });
  const platformOf = placePlatforms(
    brief,
    cut.tracks,
    exits,
    journeys.flatMap(({ calls }) => calls),
    { mapped, keeps },
  );
  const courses = new Map<TripPattern, Course>();
  for (const { pattern, legs, calls } of journeys) {
    const berths = calls.map((call) => ({
      platform: platformOf.get(call)!,
      direction: call.direction,
    }));
    const middleOf = (stop: number, { direction }: FacedPlace): FacedPlace => {
      const { track, fromM, toM } = berths[stop]!.platform;
      return { track, atM: (fromM + toM) / 2, direction };
    };
    const runs = legs.map(({ from, to, isRouted }, stop) =>
      findRun(exits, middleOf(stop, from), middleOf(stop + 1, to), isRouted)
    );
    if (runs.every((run) => run !== undefined && run.length > 0)) {
      courses.set(pattern, { berths, runs: runs as Course["runs"] });
    }
  }
  const platforms = [...new Set(platformOf.values())];
  return { tracks: withOneWays(cut.tracks, courses.values()), platforms, courses, keeps, fit };
}
