/** Makes a graph of the chosen edges alone, with a track for each direction where one line stood for two. */
import { apartM, movedBy, type PlanPoint } from "../../network/maths/polyline.ts";
import { mean, minBy } from "../../network/maths/statistics.ts";
import {
  edgeOf,
  nodeAt,
  TrackGraph,
  type TrackNode,
  type TrackStep,
} from "../graph/track_graph.ts";
import { linkedGroups } from "./groups.ts";

export interface CopiedEdges {
  readonly graph: TrackGraph;
  readonly edges: readonly TrackStep[];
  /** The step that a train takes in place of this one. */
  copyOf(step: TrackStep): TrackStep;
}

/** One track's end at a node. */
interface Arm {
  /** The step that leaves the node along it. */
  readonly step: TrackStep;
  /** Of a doubled edge, the step that trains take on this track. */
  readonly lane?: TrackStep;
  /** The used turns that it is an end of. */
  readonly turns: object[];
  node?: TrackNode;
}

function placeArms(node: TrackNode, arms: readonly Arm[], rightM: number): void {
  const isDoubled = arms.some(({ lane }) => lane);
  const used = arms.filter(({ lane, turns }) => !isDoubled || lane || turns.length > 0);
  const groups = isDoubled ? linkedGroups(used, ({ turns }) => turns) : [used];
  for (const group of groups) {
    const places: PlanPoint[] = group.flatMap(({ lane }) =>
      lane ? movedBy(node, lane.headingRad, 0, rightM) : []
    );
    if (places.length === 0) places.push(node);
    const copy = nodeAt(
      { x: mean(places.map(({ x }) => x)), z: mean(places.map(({ z }) => z)) },
      node.tags,
    );
    for (const arm of group) arm.node = copy;
  }
  for (const arm of arms) {
    arm.node ??= minBy(used, (other) => apartM(other.node!, arm.step.to))!.node;
  }
}

/** `rightM` is how far to its right a train runs of a line that is doubled. */
export function copyEdges(
  edges: readonly TrackStep[],
  passages: readonly (readonly TrackStep[])[],
  doubled: ReadonlySet<TrackStep>,
  rightM: number,
): CopiedEdges {
  const tracks = new Map(
    edges.flatMap((edge) => doubled.has(edge) ? [edge, edge.back] : [edge]).map((step) => {
      const lane = doubled.has(edgeOf(step)) ? step : undefined;
      const start: Arm = { step, lane, turns: [] };
      const end: Arm = { step: step.back, lane, turns: [] };
      return [step, { start, end }];
    }),
  );
  for (const steps of passages) {
    steps.slice(1).forEach((next, index) => {
      const step = steps[index]!;
      if (!step.to.leaving.some((other) => doubled.has(edgeOf(other)))) return;
      const turn = {};
      (tracks.get(step)?.end ?? tracks.get(step.back)!.start).turns.push(turn);
      (tracks.get(next)?.start ?? tracks.get(next.back)!.end).turns.push(turn);
    });
  }
  const arms = tracks.values().flatMap(({ start, end }) => [start, end]);
  for (const [node, own] of Map.groupBy(arms, ({ step }) => step.from)) {
    placeArms(node, own, rightM);
  }

  const graph = new TrackGraph();
  const copies = new Map(
    tracks.entries().map(([step, { start, end }]) => {
      const copy = graph.join(start.node!, end.node!, step.way);
      copy.headingRad = step.headingRad;
      copy.back.headingRad = step.back.headingRad;
      return [step, copy];
    }),
  );
  return {
    graph,
    edges: [...copies.values()],
    copyOf: (step) => copies.get(step) ?? copies.get(step.back)!.back,
  };
}
