/** Tells single track from a double-track railway that is drawn as one line. */
import type { PlatformOutlines } from "../graph/platform_outlines.ts";
import type { TrackSides } from "../graph/sides.ts";
import { tracksOf } from "../graph/tags.ts";
import { edgeOf, lengthOfStepsM, pointOf, type TrackStep } from "../graph/map_graph.ts";
import { linkedGroups } from "./groups.ts";
import type { TrainPassage } from "./passages.ts";

/** A town's railway that is one line for this share of its length, with no loop, cannot be single. */
const PLAINLY_SHARE = 0.9;
/** Nor can one that goes on for this far: a tram's or a metro's in tunnel, or any other. */
const LONGEST_SINGLE_M = { dense: 3000, other: 12_000 };
/** Nor can a metro that has more stations than this with no loop, or that is double on either side. */
const MOST_SINGLE_STATIONS = 3;
/** A stretch is single, or has its second track beside it, if this share of it says so. */
const SAID_SHARE = 0.3;
/** A platform this near the line leaves no room for two tracks. */
const HUGGED_M = 2.6;
const LONGEST_WRONG_WAY_M = 600;
/** Less than this is not worth two switches. */
const SHORTEST_DOUBLE_M = 150;

/** The edges that stand for two tracks, among those of passages that make one railway. */
export function drawnAsOne(
  passages: readonly TrainPassage[],
  sides: TrackSides,
  platforms: PlatformOutlines,
): Set<TrackStep> {
  const taken = new Set(passages.flatMap(({ steps }) => steps));
  const edges = [...new Set(taken.values().map(edgeOf))];
  const wholeM = lengthOfStepsM(edges);
  const shared = edges.filter((edge) => taken.has(edge) && taken.has(edge.back));
  const stops = passages.flatMap(({ itinerary }) =>
    itinerary.runs.map(({ to }, run) => ({ ...to, site: itinerary.pattern.stops[run + 1]!.site }))
  );
  const stopsOn = Map.groupBy(stops, ({ step }) => edgeOf(step));
  const ends = new Set(passages.flatMap(({ steps }) => [steps[0]!, steps.at(-1)!]).map(edgeOf));
  const isMostlyDouble = lengthOfStepsM(shared) < wholeM / 3;
  const stretchesOf = (some: readonly TrackStep[]): TrackStep[][] =>
    linkedGroups(some, ({ from, to }) => [from, to]);
  const doubled = stretchesOf(shared).flatMap((stretch) => {
    const lengthM = lengthOfStepsM(stretch);
    const single = stretch.filter((edge) =>
      (tracksOf(edge.way.tags) === 1 && edge.way.direction === 0) || sides.of(edge) !== 0
    );
    const spots = stretch.flatMap((edge) => stopsOn.get(edge) ?? []);
    const hugged = spots.filter((spot) =>
      platforms.near(pointOf(spot), spot.step.way.mode, HUGGED_M).length > 0
    );
    const isSaidSingle = lengthOfStepsM(single) > SAID_SHARE * lengthM ||
      hugged.length > SAID_SHARE * spots.length;
    const stations = new Set(spots.map(({ site }) => site)).size;
    const isAmidDouble = isMostlyDouble && !stretch.some((edge) => ends.has(edge));
    const isAllGuessed = stretch.every(({ way }) => !way.element);
    return stretch.filter((edge) => {
      const { tags, mode, traits, direction } = edge.way;
      // Trains can run both ways on a one-way track only if the extract lacks its fellow.
      if (direction !== 0) return lengthM > LONGEST_WRONG_WAY_M && !isSaidSingle;
      const tracks = tracksOf(tags);
      if (tracks !== undefined) return tracks > 1;
      if (isAllGuessed) return true;
      if (isSaidSingle || mode === "rail" || mode === "funicular") return false;
      if (mode === "metro" && (isAmidDouble || stations > MOST_SINGLE_STATIONS)) return true;
      const isDense = mode === "tram" || (mode === "metro" && traits.level === "tunnel");
      return lengthM >
        Math.min(PLAINLY_SHARE * wholeM, isDense ? LONGEST_SINGLE_M.dense : LONGEST_SINGLE_M.other);
    });
  });
  return new Set(
    stretchesOf(doubled).filter((stretch) => lengthOfStepsM(stretch) > SHORTEST_DOUBLE_M).flat(),
  );
}
