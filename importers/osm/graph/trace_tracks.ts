/** Joins ways, in any order and any direction, into tracks that a train could run along. */
import { minBy } from "../../network/maths/statistics.ts";
import { edgeOf, type TrackStep } from "./map_graph.ts";
import { bendRad, cornerSteps, nextSteps } from "./turns.ts";

export interface Trace {
  readonly steps: readonly TrackStep[];
  readonly isRing: boolean;
}

/** How far to follow track that is not the route's own, in search of more that is. */
const LONGEST_BORROWED_M = 3000;

/** The steps from the end of one of the route's own to the next, and that one. */
function onward(from: TrackStep, own: ReadonlySet<TrackStep>): TrackStep[] {
  const steps: TrackStep[] = [];
  for (let step = from, runM = 0; runM < LONGEST_BORROWED_M; runM += step.lengthM) {
    const last = step;
    const isOwn = (choice: TrackStep): boolean => own.has(edgeOf(choice));
    const gentle = nextSteps(last);
    const isCorner = last.way.mode === "tram" && !gentle.some(isOwn);
    const next = minBy(
      [...gentle, ...isCorner ? cornerSteps(last).filter(isOwn) : []],
      (choice) =>
        bendRad(last, choice) + (isOwn(choice) ? 0 : 10) +
        (choice.way.tags.service === undefined ? 0 : 3),
    );
    if (!next) break;
    steps.push(step = next);
    if (own.has(edgeOf(next))) return steps;
  }
  return [];
}

/** Runs on until the track ends, or comes to a step already taken. */
function walk(first: TrackStep, own: ReadonlySet<TrackStep>, taken: Set<TrackStep>): Trace {
  const steps: TrackStep[] = [];
  for (;;) {
    const more = onward(steps.at(-1) ?? first, own);
    const last = more.at(-1);
    if (!last) return { steps, isRing: false };
    if (taken.has(last)) return { steps: [...steps, ...more.slice(0, -1)], isRing: last === first };
    taken.add(last);
    steps.push(...more);
  }
}

export function reversedTrace({ steps, isRing }: Trace): Trace {
  return { steps: steps.map(({ back }) => back).reverse(), isRing };
}

/** Tracks that between them cover all of these steps. */
export function traceTracks(steps: readonly TrackStep[]): Trace[] {
  const own = new Set(steps.map(edgeOf));
  const covered = new Set<TrackStep>();
  return [...own].flatMap((seed) => {
    if (covered.has(seed)) return [];
    const ahead = walk(seed, own, new Set([seed]));
    const known = new Set([seed.back, ...ahead.steps, ...ahead.steps.map(({ back }) => back)]);
    const behind = ahead.isRing ? [] : reversedTrace(walk(seed.back, own, known)).steps;
    const all = [...behind, seed, ...ahead.steps];
    for (const step of all) covered.add(edgeOf(step));
    return [{ steps: all, isRing: ahead.isRing }];
  });
}
