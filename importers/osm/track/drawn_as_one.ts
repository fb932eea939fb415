/** Tells single track from a double-track railway that is drawn as one line. */
import { tracksOf } from "../graph/tags.ts";
import { edgeOf, lengthOfStepsM, type TrackStep } from "../graph/track_graph.ts";
import { linkedGroups } from "./groups.ts";
import type { TrainPassage } from "./passages.ts";

/** A town's railway that is one line for this share of its length, with no loop, cannot be single. */
const PLAINLY_SHARE = 0.9;
/** Nor can a metro's tunnel that is one line for this far. */
const LONGEST_SINGLE_TUNNEL_M = 3000;
/** Less than this is not worth two switches. */
const SHORTEST_DOUBLE_M = 150;

/** The edges that stand for two tracks, among those of passages that make one railway. */
export function drawnAsOne(passages: readonly TrainPassage[]): Set<TrackStep> {
  const taken = new Set(passages.flatMap(({ steps }) => steps));
  const edges = [...new Set(taken.values().map(edgeOf))];
  const wholeM = lengthOfStepsM(edges);
  const shared = edges.filter((edge) => taken.has(edge) && taken.has(edge.back));
  const stretchesOf = (some: readonly TrackStep[]): TrackStep[][] =>
    linkedGroups(some, ({ from, to }) => [from, to]);
  const doubled = stretchesOf(shared).flatMap((stretch) => {
    const lengthM = lengthOfStepsM(stretch);
    const isSaidSingle = stretch.some(({ way }) => tracksOf(way.tags) === 1);
    const isAllGuessed = stretch.every(({ way }) => !way.element);
    return stretch.filter(({ way: { tags, mode, traits } }) => {
      const tracks = tracksOf(tags);
      if (tracks !== undefined) return tracks > 1;
      if (isAllGuessed) return true;
      if (isSaidSingle || mode === "rail" || mode === "funicular") return false;
      return lengthM > PLAINLY_SHARE * wholeM ||
        (mode === "metro" && traits.level === "tunnel" && lengthM > LONGEST_SINGLE_TUNNEL_M);
    });
  });
  return new Set(
    stretchesOf(doubled).filter((stretch) => lengthOfStepsM(stretch) > SHORTEST_DOUBLE_M).flat(),
  );
}
