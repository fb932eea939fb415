/** Makes a graph of the chosen edges alone, with a track for each direction where one line stood for two. */
import { apartM, movedBy, type PlanPoint } from "../../network/maths/polyline.ts";
import { mean, minBy } from "../../network/maths/statistics.ts";
import { edgeOf, MapGraph, nodeAt, type TrackNode, type TrackStep } from "../graph/map_graph.ts";
import { bendRad } from "../graph/turns.ts";

export interface CopiedEdges {
  readonly graph: MapGraph;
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
  node?: TrackNode;
}

/** A way that trains go through a node. */
interface ArmTurn {
  readonly arms: readonly [Arm, Arm];
  readonly bendRad: number;
}

/** Arms that meet in one point. Two tracks that each run through the node stay apart, and a slip joins them later. */
function meetings(turns: readonly ArmTurn[]): Arm[][] {
  const groups: Arm[][] = [];
  for (const { arms } of turns.toSorted((a, b) => a.bendRad - b.bendRad)) {
    const loose = arms.filter((arm) => !groups.some((group) => group.includes(arm)));
    if (loose.length === 2) groups.push(loose);
    else groups.find((group) => arms.some((arm) => group.includes(arm)))!.push(...loose);
  }
  return groups;
}

function placeArms(
  node: TrackNode,
  arms: readonly Arm[],
  turns: readonly ArmTurn[],
  rightM: number,
): void {
  const groups = arms.some(({ lane }) => lane) ? meetings(turns) : [[...arms]];
  groups.push(
    ...arms.filter((arm) => arm.lane && !groups.flat().includes(arm)).map((arm) => [arm]),
  );
  for (const group of groups) {
    const isSingled = group.some(({ lane }) =>
      lane && group.some((other) => other.lane === lane.back)
    );
    const places: PlanPoint[] = (isSingled ? [] : group.slice(0, 2))
      .flatMap(({ lane }) =>
        lane
          ? movedBy(node, lane.headingRad, 0, rightM * (1 - lane.sense * lane.way.direction))
          : []
      );
    if (places.length === 0) places.push(node);
    const copy = nodeAt(
      { x: mean(places.map(({ x }) => x)), z: mean(places.map(({ z }) => z)) },
      node.tags,
    );
    for (const arm of group) arm.node = copy;
  }
  for (const arm of arms) {
    arm.node ??= minBy(groups.flat(), (other) => apartM(other.node!, arm.step.to))!.node;
  }
}

/** `rightM` is how far to its right a train runs of a line that is doubled. A one-way track stays where it is. */
export function copyEdges(
  edges: readonly TrackStep[],
  passages: readonly (readonly TrackStep[])[],
  doubled: ReadonlySet<TrackStep>,
  rightM: number,
): CopiedEdges {
  const tracks = new Map(
    edges.flatMap((edge) => doubled.has(edge) ? [edge, edge.back] : [edge]).map((step) => {
      const lane = doubled.has(edgeOf(step)) ? step : undefined;
      const start: Arm = { step, lane };
      const end: Arm = { step: step.back, lane };
      return [step, { start, end }];
    }),
  );
  const turns = passages.flatMap((steps) =>
    steps.slice(1).flatMap((next, index): ArmTurn[] => {
      const step = steps[index]!;
      if (!step.to.leaving.some((other) => doubled.has(edgeOf(other)))) return [];
      const arriving = tracks.get(step)?.end ?? tracks.get(step.back)!.start;
      const leaving = tracks.get(next)?.start ?? tracks.get(next.back)!.end;
      return [{ arms: [arriving, leaving], bendRad: bendRad(step, next) }];
    })
  );
  const turnsAt = Map.groupBy(turns, ({ arms }) => arms[0].step.from);
  const arms = tracks.values().flatMap(({ start, end }) => [start, end]);
  for (const [node, own] of Map.groupBy(arms, ({ step }) => step.from)) {
    placeArms(node, own, turnsAt.get(node) ?? [], rightM);
  }

  const graph = new MapGraph();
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
