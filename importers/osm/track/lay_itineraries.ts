/** From the mapped track that some patterns take, to a layout of it. */
import type {
  DirectionSign,
  PatternCourse,
  PlanTrack,
  TrackPlan,
} from "../../network/layout/layout.ts";
import { leastRadiusM } from "../../network/layout/speed_limits.ts";
import { directionOf } from "../../network/layout/stretches.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Mode, TripPattern } from "../../network/survey/survey.ts";
import type { RoutedMap } from "../graph/itinerary.ts";
import { edgeOf, type TrackSpot, type TrackStep } from "../graph/map_graph.ts";
import { chainStrands } from "./chain_strands.ts";
import { chooseEdges } from "./choose_edges.ts";
import { copyEdges } from "./copy_edges.ts";
import { cutTracks } from "./cut_tracks.ts";
import { exitsOf, type FacedPlace, findRun } from "./find_runs.ts";
import { legOf, trackCalls } from "./legs.ts";
import { markStops } from "./mark_stops.ts";
import { MappedPlatforms } from "./mapped_platforms.ts";
import type { TrainPassage } from "./passages.ts";
import { placePlatforms } from "./place_platforms.ts";
import { reportFit, reportGuesses, reportTidying } from "./report_track.ts";
import { fairStrands } from "./fair_strands.ts";
import type { StrandPlace } from "./strand.ts";
import { tidyStrands } from "./tidy_strands.ts";

function withOneWays(
  tracks: ReadonlyMap<string, PlanTrack>,
  courses: Iterable<PatternCourse>,
): Map<string, PlanTrack> {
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

/**
 * `doubled` are the edges that stand for two tracks, and `barred` those that are laid some other way.
 * A pattern that finds no way over what is built has no course.
 */
export function layItineraries(
  brief: Brief,
  map: RoutedMap,
  passages: readonly TrainPassage[],
  { doubled, barred }: Record<"doubled" | "barred", ReadonlySet<TrackStep>>,
): TrackPlan {
  const { keeps } = map;
  const itineraries = [...new Set(passages.map(({ itinerary }) => itinerary))];
  const chosen = chooseEdges(
    new Set(passages.flatMap(({ steps }) => steps.map(edgeOf))),
    barred,
    map,
  );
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
  const mapped = new MappedPlatforms(map, graph);
  const placeOf = ({ step, alongM }: TrackSpot): StrandPlace =>
    strands.placeOf(copyOf(step), alongM);
  markStops(brief, itineraries, placeOf, { keeps, built: graph, mapped });
  const leastRadiusOfM = (mode: Mode): number => leastRadiusM(mode, brief.choices);
  const { faired, eased } = fairStrands(strands.all, brief.choices);
  const shapes = tidyStrands(strands.all, eased, leastRadiusOfM);
  const cut = cutTracks(shapes, new Set(taken.flat().map(edgeOf)), stops);
  const built = { graph: map.graph, all: strands.all, faired, eased, shapes };
  const fit = reportFit(brief, built);
  reportGuesses(brief, chosen, doubled);
  reportTidying(brief, built);

  const exits = exitsOf(cut.tracks.values());
  const made = { ...cut, strands, exits, copyOf };
  const journeys = itineraries.map(({ pattern, runs }) => {
    const legs = runs.map((run) => legOf(run, made));
    return { pattern, legs, calls: trackCalls(pattern, legs, made) };
  });
  const platformOf = placePlatforms(
    brief,
    cut.tracks,
    exits,
    journeys.flatMap(({ calls }) => calls),
    { mapped, keeps },
  );
  const courses = new Map<TripPattern, PatternCourse>();
  for (const { pattern, legs, calls } of journeys) {
    const berths = calls.map((call) => ({
      platform: platformOf.get(call)!,
      direction: call.direction,
    }));
    const middleOf = (stop: number, direction: DirectionSign): FacedPlace => {
      const { track, fromM, toM } = berths[stop]!.platform;
      return { track, atM: (fromM + toM) / 2, direction };
    };
    const runs = legs.map(({ from, isRouted }, stop) =>
      findRun(
        exits,
        middleOf(stop, from.direction),
        middleOf(stop + 1, berths[stop + 1]!.direction),
        isRouted,
      )
    );
    if (runs.every((run) => run !== undefined && run.length > 0)) {
      courses.set(pattern, { berths, runs: runs as PatternCourse["runs"] });
    }
  }
  const platforms = [...new Set(platformOf.values())];
  return { tracks: withOneWays(cut.tracks, courses.values()), platforms, courses, keeps, fit };
}
