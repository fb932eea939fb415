/** Which of the mapped track belongs to the chosen lines. */
import { LowestFirst } from "../graph/heap.ts";
import type { RoutedMap } from "../graph/itinerary.ts";
import { areKin } from "../graph/tags.ts";
import { edgeOf, type RailWay, type TrackNode, type TrackStep } from "../graph/map_graph.ts";
import { nextSteps } from "../graph/turns.ts";

/** How far from the lines a depot is looked for. Track with no `service` counts for more. */
const FURTHEST_M = 4000;
const RUNNING_LINE_WEIGHT = 3;
/** A main line's yards are mostly for goods, and only what lies close by is taken. */
const MAIN_LINE_WEIGHT = 6;
const NOT_FOR_PASSENGERS = ["test", "industrial", "military"];

/** Infinity for track that is not to be had. */
function weightOf({ element, tags, mode }: RailWay, { ownWays, otherWays }: RoutedMap): number {
  if (!element || NOT_FOR_PASSENGERS.includes(tags.usage ?? "")) return Infinity;
  if (ownWays.has(element)) return 0;
  if (tags.service === undefined && otherWays.has(element)) return Infinity;
  if (mode === "rail" && tags.service === "spur") return Infinity;
  return (tags.service === undefined ? RUNNING_LINE_WEIGHT : 1) *
    (mode === "rail" ? MAIN_LINE_WEIGHT : 1);
}

function spreadFrom(
  used: ReadonlySet<TrackStep>,
  barred: ReadonlySet<TrackStep>,
  map: RoutedMap,
): Set<TrackStep> {
  const kept = new Set<TrackStep>();
  const open = new LowestFirst<TrackStep>();
  for (const edge of used) open.push(edge, 0);
  while (open.lowestKey < FURTHEST_M) {
    const farM = open.lowestKey;
    const edge = open.pop()!;
    if (kept.has(edge) || barred.has(edge)) continue;
    kept.add(edge);
    for (const next of [...nextSteps(edge), ...nextSteps(edge.back)]) {
      if (kept.has(edgeOf(next)) || !areKin(next.way.mode, edge.way.mode)) continue;
      const weight = weightOf(next.way, map);
      const isOtherRailway = next.way.mode !== edge.way.mode && weight > 0;
      if (weight < Infinity && !isOtherRailway) {
        open.push(edgeOf(next), farM + weight * next.lengthM);
      }
    }
  }
  return kept;
}

/**
 * The edges that trains use, and the crossovers, sidings and yards that they lead to. Track that leads
 * only to another line, or off into the distance, is left out.
 */
export function chooseEdges(
  used: ReadonlySet<TrackStep>,
  barred: ReadonlySet<TrackStep>,
  map: RoutedMap,
): TrackStep[] {
  const kept = spreadFrom(used, barred, map);
  const isKept = (step: TrackStep): boolean => kept.has(edgeOf(step));
  const leadsNowhere = (step: TrackStep): boolean => {
    const { element, tags } = step.way;
    const onward = nextSteps(step);
    if (used.has(edgeOf(step)) || onward.some(isKept)) return false;
    const isOwn = tags.service !== undefined || (element !== undefined && map.ownWays.has(element));
    const meetsOthers = step.to.leaving.some((other) => other !== step.back && isKept(other));
    return meetsOthers || onward.some(({ way }) => way.element) ||
      (!isOwn && step.to.tags.railway !== "buffer_stop");
  };
  const pending: TrackNode[] = [...kept].flatMap(({ from, to }) => [from, to]);
  for (let node = pending.pop(); node; node = pending.pop()) {
    const lost = node.leaving.filter((step) => isKept(step) && leadsNowhere(step.back));
    for (const step of lost) kept.delete(edgeOf(step));
    pending.push(...lost.map(({ to }) => to));
  }
  return [...kept];
}
