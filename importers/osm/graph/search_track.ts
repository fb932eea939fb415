/** The cheapest ways from some places on the track to others. A cost is in metres of the best track. */
import { apartM, type PlanPoint } from "../../network/maths/polyline.ts";
import { LowestFirst } from "./heap.ts";
import type { TrackSpot, TrackStep } from "./map_graph.ts";
import { bendRad, cornerSteps, isSlip, nextSteps } from "./turns.ts";

/** For each metre of a step: 1 at the least, and Infinity where the train may not go. */
export type StepCost = (step: TrackStep) => number;

export interface CostedSpot extends TrackSpot {
  readonly cost: number;
}

/** The best way to the end of a step. */
export interface SearchLabel<Source> {
  readonly step: TrackStep;
  readonly cost: number;
  readonly runM: number;
  readonly source: Source;
  readonly before?: SearchLabel<Source>;
}

export interface TrackSearch<Source> {
  /** For each target that was reached, the cost with its own, and the way to its step. */
  readonly found: ReadonlyMap<CostedSpot, SearchLabel<Source>>;
  readonly reached: ReadonlyMap<TrackStep, SearchLabel<Source>>;
}

/** Targets that cost this much more than the best are not waited for. */
const MARGIN = 1200;
const COST_PER_RAD = 60;
/** A crossing that is not known to have a slip is unlikely to have one. */
const UNKNOWN_SLIP_COST = 400;
const CORNER_COST = { tram: 600, train: 3000 };

function turnCost(step: TrackStep, next: TrackStep): number {
  if (step.to.leaving.length < 3) return 0;
  const isUnknown = isSlip(step, next) && step.to.tags.railway !== "switch";
  return COST_PER_RAD * bendRad(step, next) + (isUnknown ? UNKNOWN_SLIP_COST : 0);
}

export function searchTrack<Source extends CostedSpot>(
  sources: readonly Source[],
  targets: readonly CostedSpot[],
  { towards, longestM, costOf }: { towards: PlanPoint; longestM: number; costOf: StepCost },
): TrackSearch<Source> {
  const targetsOn = Map.groupBy(targets, ({ step }) => step);
  const found = new Map<CostedSpot, SearchLabel<Source>>();
  const reached = new Map<TrackStep, SearchLabel<Source>>();
  const open = new LowestFirst<SearchLabel<Source>>();
  let best = Infinity;

  const enter = (
    { step, alongM, cost }: CostedSpot,
    source: Source,
    before?: SearchLabel<Source>,
  ): void => {
    const rate = costOf(step);
    if (rate === Infinity) return;
    const labelAt = (endM: number, extra: number): SearchLabel<Source> => {
      const runM = (before?.runM ?? 0) + endM - alongM;
      return { step, cost: cost + rate * (endM - alongM) + extra, runM, source, before };
    };
    for (const target of targetsOn.get(step) ?? []) {
      const label = labelAt(target.alongM, target.cost);
      const isAhead = before !== undefined || target.alongM > alongM;
      if (!isAhead || label.cost >= (found.get(target)?.cost ?? Infinity)) continue;
      found.set(target, label);
      best = Math.min(best, label.cost);
    }
    const label = labelAt(step.lengthM, 0);
    if (label.runM > longestM || label.cost >= (reached.get(step)?.cost ?? Infinity)) return;
    reached.set(step, label);
    open.push(label, label.cost + apartM(step.to, towards));
  };

  for (const source of sources) enter(source, source);
  while (open.lowestKey < best + MARGIN) {
    const label = open.pop()!;
    if (reached.get(label.step) !== label) continue;
    const goOn = (step: TrackStep, extra: number): void =>
      enter({ step, alongM: 0, cost: label.cost + extra }, label.source, label);
    for (const step of nextSteps(label.step)) goOn(step, turnCost(label.step, step));
    for (const step of cornerSteps(label.step)) {
      goOn(step, step.way.mode === "tram" ? CORNER_COST.tram : CORNER_COST.train);
    }
  }
  return { found, reached };
}

export function stepsTo(last: SearchLabel<unknown>): TrackStep[] {
  const steps: TrackStep[] = [];
  for (let label: typeof last | undefined = last; label; label = label.before) {
    steps.push(label.step);
  }
  return steps.reverse();
}
