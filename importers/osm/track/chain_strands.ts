/** Chains edges through their switches by the straightest way. */
import type { DirectionSign } from "../../network/layout/layout.ts";
import { Polyline } from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { edgeOf, lengthOfStepsM, type TrackNode, type TrackStep } from "../graph/map_graph.ts";
import { bendRad, isSlip, nextSteps } from "../graph/turns.ts";
import type { MapStrand, StrandPlace } from "./strand.ts";

export interface Strands {
  /** The mapped ones, and then the slips. */
  readonly all: readonly MapStrand[];
  /** Of a point on a step, facing the way that it goes. */
  placeOf(step: TrackStep, alongM: number): StrandPlace;
  /** The slip that a train takes from the one step to the next, if it needs one. */
  slipBetween(step: TrackStep, next: TrackStep): MapStrand | undefined;
}

/** As so much of a turn: a running line goes on as a running line, and a used one as it is used. */
const CHANGE_OF_USE_RAD = 0.25;
const USED_RAD = 0.15;

/** By the step before, in both directions. */
type Turns = ReadonlyMap<TrackStep, ReadonlySet<TrackStep>>;

function turnsOf(passages: readonly (readonly TrackStep[])[]): Turns {
  const turns = new Map<TrackStep, Set<TrackStep>>();
  const add = (step: TrackStep, next: TrackStep): unknown =>
    turns.get(step)?.add(next) ?? turns.set(step, new Set([next]));
  for (const steps of passages) {
    steps.slice(1).forEach((next, index) => {
      add(steps[index]!, next);
      add(next.back, steps[index]!.back);
    });
  }
  return turns;
}

/** The turns that can be made at a node, the straightest first. */
function turnsAt(
  node: TrackNode,
  used: Turns,
): { step: TrackStep; next: TrackStep; isUsed: boolean }[] {
  return node.leaving.flatMap(({ back: step }) =>
    [...new Set([...nextSteps(step), ...used.get(step) ?? []])].map((next) => {
      const isUsed = used.get(step)?.has(next) ?? false;
      const changes =
        (step.way.tags.service === undefined) !== (next.way.tags.service === undefined);
      const cost = bendRad(step, next) + (changes ? CHANGE_OF_USE_RAD : 0) -
        (isUsed ? USED_RAD : 0) +
        (step.to !== next.from || isSlip(step, next) ? Math.PI : 0);
      return { step, next, isUsed, cost };
    })
  ).sort((a, b) => a.cost - b.cost);
}

/** A ring starts as far as it can from its stops and switches. */
function fromSeam(ring: readonly TrackStep[], stops: ReadonlySet<TrackStep>): TrackStep[] {
  const twice = [...ring, ...ring];
  const marks = twice.flatMap((step, index) =>
    stops.has(edgeOf(step)) || step.to.leaving.length > 2 ? [index] : []
  );
  const gaps = marks.slice(1).map((mark, index) => twice.slice(marks[index]! + 1, mark + 1));
  const widest = minBy(gaps, (gap) => -lengthOfStepsM(gap)) ?? ring;
  const first = ring.indexOf(widest[Math.floor((widest.length - 1) / 2)]!);
  return twice.slice(first, first + ring.length);
}

function commonest<Value>(
  steps: readonly TrackStep[],
  valueOf: (step: TrackStep) => Value | undefined,
): Value | undefined {
  const said = Map.groupBy(steps.filter((step) => valueOf(step) !== undefined), valueOf);
  return minBy(said, ([, own]) => -lengthOfStepsM(own))?.[0];
}

function strandOf(
  steps: readonly TrackStep[],
  used: Turns,
): MapStrand {
  const last = steps.at(-1)!;
  const points = [...steps, { ...last, from: last.to }].map(({ from: { x, z }, way }) => ({
    ...way.traits,
    x,
    z,
  }));
  let runM = 0;
  const mode = commonest(steps, ({ way }) => way.mode)!;
  return {
    steps,
    startsM: steps.map(({ lengthM }) => (runM += lengthM) - lengthM),
    rough: new Polyline(points),
    stops: [],
    mode,
    isUsed: steps.some((step) => used.has(step) || used.has(step.back)),
  };
}

/** `stops` are the edges that trains stop on. */
export function chainStrands(
  edges: readonly TrackStep[],
  passages: readonly (readonly TrackStep[])[],
  stops: ReadonlySet<TrackStep>,
): Strands {
  const used = turnsOf(passages);
  const turns = [...new Set(edges.flatMap(({ from, to }) => [from, to]))].flatMap((node) =>
    turnsAt(node, used)
  );
  const onward = new Map<TrackStep, TrackStep>();
  for (const { step, next } of turns) {
    if (!onward.has(step) && !onward.has(next.back)) {
      onward.set(step, next).set(next.back, step.back);
    }
  }
  const taken = new Set(passages.flat());
  const places = new Map<TrackStep, { strand: MapStrand; index: number }>();
  const all: MapStrand[] = [];
  for (const edge of [...taken, ...edges]) {
    if (places.has(edge) || places.has(edge.back)) continue;
    const walk = (first: TrackStep): TrackStep[] => {
      const steps = [first];
      for (let next = onward.get(first); next && next !== first; next = onward.get(next)) {
        steps.push(next);
      }
      return steps;
    };
    const ahead = walk(edge);
    const isRing = onward.get(ahead.at(-1)!) === edge;
    const steps = isRing ? fromSeam(ahead, stops) : walk(walk(edge.back).at(-1)!.back);
    const strand = strandOf(steps, used);
    if (isRing) strand.end = { strand, roughM: 0, direction: 1 };
    steps.forEach((step, index) => places.set(step, { strand, index }));
    all.push(strand);
  }

  const placeOf = (step: TrackStep, alongM: number): StrandPlace => {
    const direction: DirectionSign = places.has(step) ? 1 : -1;
    const { strand, index } = places.get(step) ?? places.get(step.back)!;
    const withinM = Math.min(alongM, step.lengthM);
    const roughM = strand.startsM[index]! + (direction > 0 ? withinM : step.lengthM - withinM);
    return { strand, roughM, direction };
  };
  const joined = new Map(onward);
  for (const { step, next } of turns.toSorted((a, b) => Number(b.isUsed) - Number(a.isUsed))) {
    if (joined.has(step)) continue;
    joined.set(step, next);
    const { strand, direction } = placeOf(step, 0);
    const host = placeOf(next, 0);
    strand[direction > 0 ? "end" : "start"] = {
      ...host,
      direction: host.direction * direction as DirectionSign,
    };
  }

  const slips = new Map<TrackStep, Map<TrackStep, MapStrand>>();
  for (const { step, next, isUsed } of turns) {
    const isMade = joined.get(step) === next || joined.get(next.back) === step.back ||
      slips.get(step)?.has(next);
    if (isMade || !(isUsed || step.to.tags["railway:switch"] === "double_slip")) continue;
    const start = placeOf(step, step.lengthM);
    const { mode } = start.strand;
    const rough = new Polyline([{ ...step.way.traits, x: step.to.x, z: step.to.z }]);
    const slip = {
      steps: [],
      startsM: [],
      stops: [],
      rough,
      mode,
      isUsed,
      start,
      end: placeOf(next, 0),
    };
    slips.set(step, (slips.get(step) ?? new Map()).set(next, slip));
    slips.set(next.back, (slips.get(next.back) ?? new Map()).set(step.back, slip));
    all.push(slip);
  }
  return { all, placeOf, slipBetween: (step, next) => slips.get(step)?.get(next) };
}
