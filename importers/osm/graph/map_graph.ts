/** The mapped track as points and the short straight steps between them, whatever ways it came in. */
import { clamp, lerp } from "../../../geometry/mod.ts";
import { aheadOfM, apartM, bearingRad, type PlanPoint } from "../../network/maths/polyline.ts";
import type { Projection } from "../../network/maths/projection.ts";
import type { Mode } from "../../network/survey/survey.ts";
import { type Extract, keyOf, type OsmElement, type Tags } from "../read/extract.ts";
import { directionOf, trackModeOf, type Traits, traitsOf } from "./tags.ts";

export interface RailWay {
  readonly tags: Tags;
  readonly mode: Mode;
  readonly traits: Traits;
  /** As `directionOf` gives it. */
  readonly direction: number;
  /** Absent from track that is guessed. */
  readonly element?: OsmElement;
  /** It is guessed, and runs on from the end of a line. */
  readonly isTail?: boolean;
}

export interface TrackNode extends PlanPoint {
  readonly tags: Tags;
  readonly leaving: TrackStep[];
}

/** From one node to the next. A step and its `back` are one *edge*, for which the forward one stands. */
export interface TrackStep {
  readonly from: TrackNode;
  readonly to: TrackNode;
  readonly way: RailWay;
  readonly sense: 1 | -1;
  readonly lengthM: number;
  headingRad: number;
  back: TrackStep;
}

/** A place on the track, facing one way. */
export interface TrackSpot {
  readonly step: TrackStep;
  readonly alongM: number;
}

export interface NearSpot extends TrackSpot {
  readonly awayM: number;
}

const LONGEST_STEP_M = 50;
/** Two nodes of a way that are further apart than this are a fault of the map. */
const LONGEST_SEGMENT_M = 20_000;
const SHORTEST_STEP_M = 0.001;
const CELL_M = 50;
const ROW = 2 ** 20;
const NO_TAGS: Tags = {};

export function edgeOf(step: TrackStep): TrackStep {
  return step.sense > 0 ? step : step.back;
}

export function lengthOfStepsM(steps: Iterable<TrackStep>): number {
  return Iterator.from(steps).reduce((totalM, { lengthM }) => totalM + lengthM, 0);
}

export function pointOf({ step: { from, to, lengthM }, alongM }: TrackSpot): PlanPoint {
  return { x: lerp(from.x, to.x, alongM / lengthM), z: lerp(from.z, to.z, alongM / lengthM) };
}

export function turnedRound({ step, alongM }: TrackSpot): TrackSpot {
  return { step: step.back, alongM: step.lengthM - alongM };
}

export function nodeAt({ x, z }: PlanPoint, tags = NO_TAGS): TrackNode {
  return { x, z, tags, leaving: [] };
}

export function railWayOf(tags: Tags, mode: Mode, element?: OsmElement): RailWay {
  return { tags, mode, traits: traitsOf(tags, mode), direction: directionOf(tags), element };
}

export class MapGraph {
  readonly #cells = new Map<number, TrackStep[]>();
  readonly #edges = new Map<OsmElement, TrackStep[]>();

  /** `members` are ways that routes run on, each with its mode, however they are tagged. */
  static of(
    extract: Extract,
    projection: Projection,
    members: ReadonlyMap<OsmElement, Mode>,
  ): MapGraph {
    const graph = new MapGraph();
    const nodes = new Map<string, TrackNode>();
    for (const element of extract.values()) {
      const mode = trackModeOf(element.tags) ?? members.get(element);
      if (element.type !== "way" || !mode) continue;
      const chain = element.points.map((point, index) => {
        const key = `${Math.round(point.lat * 1e7)} ${Math.round(point.lon * 1e7)}`;
        const tags = extract.get(keyOf("node", element.nodes[index] ?? ""))?.tags;
        if (!nodes.has(key)) nodes.set(key, nodeAt(projection.project(point), tags));
        return nodes.get(key)!;
      });
      graph.#edges.set(element, graph.add(chain, railWayOf(element.tags, mode, element)));
    }
    return graph;
  }

  edgesOf(ways: Iterable<OsmElement>): TrackStep[] {
    return [...new Set(ways)].flatMap((way) => this.#edges.get(way) ?? []);
  }

  /** Gives the steps through the nodes. Where two ways are drawn over each other, the first stands. */
  add(nodes: readonly TrackNode[], way: RailWay): TrackStep[] {
    return nodes.slice(1).flatMap((to, index) => {
      const from = nodes[index]!;
      const lengthM = apartM(from, to);
      if (lengthM < SHORTEST_STEP_M || lengthM > LONGEST_SEGMENT_M) return [];
      const count = Math.ceil(lengthM / LONGEST_STEP_M);
      let last = from;
      return Array.from({ length: count }, (_, part) => {
        const share = (part + 1) / count;
        const place = { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
        const known = last.leaving.find((step) =>
          share === 1 ? step.to === to : apartM(step.to, place) < SHORTEST_STEP_M
        );
        const step = known ?? this.join(last, share === 1 ? to : nodeAt(place), way);
        last = step.to;
        return step;
      });
    });
  }

  /** The nearest place of each time that a track passes within reach, nearest first. */
  near(point: PlanPoint, reachM: number): NearSpot[] {
    const found: NearSpot[] = [];
    const corners = new Set<TrackNode>();
    for (const step of this.around(point, reachM)) {
      const aheadM = aheadOfM(step.from, bearingRad(step.from, step.to), point);
      const alongM = clamp(aheadM, 0, step.lengthM);
      const awayM = apartM(pointOf({ step, alongM }), point);
      if (awayM > reachM) continue;
      if (alongM !== aheadM) {
        const corner = aheadM < 0 ? step.from : step.to;
        const leadsNearer = ({ to }: TrackStep): boolean =>
          aheadOfM(corner, bearingRad(corner, to), point) > 0;
        if (corners.has(corner) || corner.leaving.some(leadsNearer)) continue;
        corners.add(corner);
      }
      found.push({ step, alongM, awayM });
    }
    return found.sort((a, b) => a.awayM - b.awayM);
  }

  /** The edges within reach, and some beyond it. */
  around({ x, z }: PlanPoint, reachM: number): TrackStep[] {
    const marginM = reachM + LONGEST_STEP_M / 2;
    const edges: TrackStep[] = [];
    for (let row = cellAt(z - marginM); row <= cellAt(z + marginM); row++) {
      for (let column = cellAt(x - marginM); column <= cellAt(x + marginM); column++) {
        for (const edge of this.#cells.get(column + ROW * row) ?? []) edges.push(edge);
      }
    }
    return edges;
  }

  /** One step, which is to be no longer than those that `add` makes. */
  join(from: TrackNode, to: TrackNode, way: RailWay): TrackStep {
    const lengthM = apartM(from, to);
    const stepOf = (start: TrackNode, end: TrackNode, sense: 1 | -1, back?: TrackStep): TrackStep =>
      ({
        from: start,
        to: end,
        way,
        sense,
        lengthM,
        headingRad: bearingRad(start, end),
        back,
      }) as TrackStep;
    const step = stepOf(from, to, 1);
    step.back = stepOf(to, from, -1, step);
    from.leaving.push(step);
    to.leaving.push(step.back);
    const key = cellAt((from.x + to.x) / 2) + ROW * cellAt((from.z + to.z) / 2);
    if (!this.#cells.get(key)?.push(step)) this.#cells.set(key, [step]);
    return step;
  }
}

function cellAt(placeM: number): number {
  return Math.floor(placeM / CELL_M);
}
