/** Which of the tracks that lie side by side a step is on. */
import { rightOfM } from "../../network/maths/polyline.ts";
import { sum } from "../../network/maths/statistics.ts";
import type { Side } from "../../network/survey/choices.ts";
import { edgeOf, type MapGraph, pointOf, type TrackStep } from "./map_graph.ts";

const NEAREST_M = 1.5;
const FURTHEST_M = 30;
const PARALLEL_COSINE = 0.95;

export class TrackSides {
  readonly #graph: MapGraph;
  readonly #known = new Map<TrackStep, number>();

  constructor(graph: MapGraph) {
    this.#graph = graph;
  }

  /** 1 if more running lines lie to its left than to its right, −1 if fewer, and else 0. */
  of(step: TrackStep): number {
    const edge = edgeOf(step);
    if (!this.#known.has(edge)) this.#known.set(edge, this.#measure(edge));
    return this.#known.get(edge)! * step.sense;
  }

  /** The side that trains keep to, if they take these steps. */
  keptBy(steps: readonly TrackStep[]): Side | undefined {
    const votesM = sum(steps.map((step) => this.of(step) * step.lengthM));
    const allM = sum(steps.map(({ lengthM }) => lengthM));
    if (Math.abs(votesM) <= allM / 20) return undefined;
    return votesM > 0 ? "right" : "left";
  }

  /** The side that the tags of these edges have trains keep to. */
  tagged(edges: readonly TrackStep[]): Side | undefined {
    return this.keptBy(
      edges.filter(({ way }) => way.direction !== 0)
        .map((edge) => edge.way.direction === edge.sense ? edge : edge.back),
    );
  }

  #measure(edge: TrackStep): number {
    const middle = pointOf({ step: edge, alongM: edge.lengthM / 2 });
    const beside = this.#graph.near(middle, FURTHEST_M).filter(({ step, awayM }) =>
      awayM > NEAREST_M && step.way.mode === edge.way.mode && step.way.element &&
      step.way.tags.service === undefined &&
      Math.abs(Math.cos(step.headingRad - edge.headingRad)) > PARALLEL_COSINE
    );
    const sides = beside.map((spot) => rightOfM(middle, edge.headingRad, pointOf(spot)))
      .filter((rightM) => Math.abs(rightM) > NEAREST_M).map(Math.sign);
    return -Math.sign(sum(sides));
  }
}
