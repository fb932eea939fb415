import { countAtOrBelow } from "../../geometry/mod.ts";

/**
 * The run of a repeated service that each of `arrivals` leads to: the first to leave once it has
 * come. Where several would lead to the same one the last does, and the others lead to none.
 */
export function pairRuns<Arrival, Run>(
  arrivals: readonly Arrival[],
  comesS: (arrival: Arrival) => number,
  runs: readonly Run[],
  leavesS: (run: Run) => number,
): Map<Arrival, Run> {
  const departuresS = runs.map(leavesS);
  const formers = new Map<Run | undefined, Arrival>();
  for (const arrival of arrivals.toSorted((a, b) => comesS(a) - comesS(b))) {
    formers.set(runs[countAtOrBelow(departuresS, comesS(arrival) - 1e-6)], arrival);
  }
  return new Map(
    formers.entries().flatMap(([run, arrival]) => run ? [[arrival, run] as const] : []),
  );
}

/** The same, unless there are as many of each and every one can have its own: then they pair in order. */
export function pairEachRun<Arrival, Run>(
  arrivals: readonly Arrival[],
  comesS: (arrival: Arrival) => number,
  runs: readonly Run[],
  leavesS: (run: Run) => number,
): Map<Arrival, Run> {
  const isOneToOne = arrivals.length === runs.length &&
    arrivals.every((arrival, index) => comesS(arrival) <= leavesS(runs[index]!));
  return isOneToOne
    ? new Map(arrivals.map((arrival, index) => [arrival, runs[index]!]))
    : pairRuns(arrivals, comesS, runs, leavesS);
}
