/** The track that trains run or stand on. */
import type { Mode } from "../../network/survey/survey.ts";
import { addTail, isDeadEnd } from "../graph/gaps.ts";
import type { MapItinerary } from "../graph/itinerary.ts";
import { type MapGraph, type TrackSpot, type TrackStep, turnedRound } from "../graph/map_graph.ts";
import { straightOn } from "../graph/turns.ts";

/** Steps that one train takes in a row, from one reversal or end to the next. */
export interface TrainPassage {
  readonly itinerary: MapItinerary;
  readonly steps: readonly TrackStep[];
  /** Those round each stop at which it reverses. */
  readonly reversing: readonly TrackStep[];
}

/** What is kept beyond the last stop, for its platform, and at a reversal, before it. */
const BEYOND_M: Readonly<Record<Mode, number>> = {
  "metro": 200,
  "light-rail": 110,
  "tram": 70,
  "rail": 350,
  "monorail": 110,
  "funicular": 40,
};

function stepsBeyond(
  { step, alongM }: TrackSpot,
  reachM: number,
): { steps: TrackStep[]; runM: number } {
  const steps: TrackStep[] = [];
  let runM = step.lengthM - alongM;
  for (let next = straightOn(step); next && runM < reachM; next = straightOn(next)) {
    if (!next.way.element && !next.way.isTail && (steps.at(-1) ?? step).way.element) break;
    steps.push(next);
    runM += next.lengthM;
  }
  return { steps, runM };
}

/**
 * Where a line is drawn only as far as its last station's node, runs it on, to hold that half of the
 * platform. A mapped buffer or stopping place is taken to be the true end.
 */
export function addTails(
  graph: MapGraph,
  itineraries: readonly MapItinerary[],
  neededM: (mode: Mode) => number,
): void {
  for (const { runs, pattern } of itineraries) {
    const tailM = neededM(pattern.line.mode);
    for (const spot of runs.flatMap(({ from, to }) => [turnedRound(from), to])) {
      const { steps, runM } = stepsBeyond(spot, tailM);
      const last = steps.at(-1) ?? spot.step;
      const { railway, public_transport: use } = last.to.tags;
      if (
        runM >= tailM - 1 || !isDeadEnd(last) || railway === "buffer_stop" ||
        use === "stop_position"
      ) {
        continue;
      }
      addTail(graph, last, tailM - runM);
    }
  }
}

export function passagesOf(itinerary: MapItinerary): TrainPassage[] {
  const { runs, pattern } = itinerary;
  const beyond = (spot: TrackSpot): TrackStep[] =>
    stepsBeyond(spot, BEYOND_M[pattern.line.mode]).steps;
  const passages: { itinerary: MapItinerary; steps: TrackStep[]; reversing: TrackStep[] }[] = [];
  runs.forEach(({ from, to, steps }, index) => {
    if (index === 0 || runs[index - 1]!.to.step !== from.step) {
      const behind = beyond(turnedRound(from)).map(({ back }) => back).reverse();
      const reversing = index === 0 ? [] : [...behind, from.step, ...beyond(from)];
      passages.push({ itinerary, steps: [...behind, from.step], reversing });
    }
    const passage = passages.at(-1)!;
    passage.steps.push(...steps.slice(1));
    if (runs[index + 1]?.from.step !== to.step) passage.steps.push(...beyond(to));
  });
  return passages;
}
