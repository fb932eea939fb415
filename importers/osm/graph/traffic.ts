/** What it costs a train to take a step, by its tags and by the trains that have been routed before. */
import type { Side } from "../../network/survey/choices.ts";
import type { Mode } from "../../network/survey/survey.ts";
import type { GraphRun } from "./route_stops.ts";
import type { StepCost } from "./search_track.ts";
import { TrackSides } from "./sides.ts";
import { areKin } from "./tags.ts";
import type { MapGraph, TrackStep } from "./map_graph.ts";

/** Each multiplies the cost of a step. */
const AGAINST_TAGS = 6;
const AGAINST_TRAINS = 3;
const WRONG_SIDE = 1.3;
const OTHER_MODE = 1.5;
const OUT_OF_SERVICE = 2;
const GUESSED = 1.5;

export class MapTraffic {
  readonly sides: TrackSides;
  keeps: Side;
  isSideMapped: boolean;
  readonly #taken = new Set<TrackStep>();

  constructor(graph: MapGraph, edges: readonly TrackStep[]) {
    this.sides = new TrackSides(graph);
    const tagged = this.sides.tagged(edges);
    this.keeps = tagged ?? "right";
    this.isSideMapped = tagged !== undefined;
  }

  /** `preferenceOf` is 1 on the route's own track, which may then be of any mode or use. */
  costFor(mode: Mode, preferenceOf: StepCost): StepCost {
    const wrongSide = this.keeps === "right" ? -1 : 1;
    return (step) => {
      const { way } = step;
      let cost = way.isTail && areKin(way.mode, mode) ? 1 : preferenceOf(step);
      if (cost > 1) {
        if (!areKin(way.mode, mode)) return Infinity;
        if (way.mode !== mode) cost *= OTHER_MODE;
        if (way.tags.service !== undefined || way.tags.usage === "test") cost *= OUT_OF_SERVICE;
        if (!way.element) cost *= GUESSED;
      }
      if (way.direction === -step.sense) cost *= AGAINST_TAGS;
      if (this.#taken.has(step.back) && !this.#taken.has(step)) cost *= AGAINST_TRAINS;
      return way.direction === 0 && this.sides.of(step) === wrongSide ? cost * WRONG_SIDE : cost;
    };
  }

  isTaken(step: TrackStep): boolean {
    return this.#taken.has(step);
  }

  take(runs: readonly GraphRun[]): void {
    for (const { steps } of runs) for (const step of steps) this.#taken.add(step);
  }

  /** Takes the side from the trains that have been routed. `isMapped` if the map gave them their tracks. */
  learnSide(isMapped: boolean): void {
    const kept = this.sides.keptBy([...this.#taken]);
    this.keeps = kept ?? this.keeps;
    this.isSideMapped ||= isMapped && kept !== undefined;
  }
}
