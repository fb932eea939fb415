/** A *run* is stretches that follow on from each other, each the way that a train takes it. */
import type { DirectionSign, Stretch } from "./layout.ts";

export function directionOf({ fromM, toM }: Stretch): DirectionSign {
  return toM < fromM ? -1 : 1;
}

export function lengthOfM({ fromM, toM }: Stretch): number {
  return Math.abs(toM - fromM);
}

export function runLengthM(run: readonly Stretch[]): number {
  return run.reduce((totalM, stretch) => totalM + lengthOfM(stretch), 0);
}

export function reversedRun(run: readonly Stretch[]): Stretch[] {
  return run.map(({ track, fromM, toM }) => ({ track, fromM: toM, toM: fromM })).reverse();
}

/** The part of a run between two distances along it. */
export function partOfRun(run: readonly Stretch[], fromM: number, toM = Infinity): Stretch[] {
  let startM = 0;
  return run.flatMap((stretch) => {
    const firstM = Math.max(0, fromM - startM);
    const lastM = Math.min(lengthOfM(stretch), toM - startM);
    const at = (alongM: number): number => stretch.fromM + directionOf(stretch) * alongM;
    startM += lengthOfM(stretch);
    return lastM > firstM ? { track: stretch.track, fromM: at(firstM), toM: at(lastM) } : [];
  });
}

/** Runs end to end, with one stretch for each passage over a track. */
export function joinedRuns(...runs: readonly (readonly Stretch[])[]): Stretch[] {
  const whole: Stretch[] = [];
  for (const stretch of runs.flat().filter((each) => lengthOfM(each) > 0)) {
    const last = whole.at(-1);
    const goesOn = last?.track === stretch.track && directionOf(last) === directionOf(stretch) &&
      Math.abs(last.toM - stretch.fromM) < 0.01;
    whole.push(goesOn ? { ...whole.pop()!, toM: stretch.toM } : stretch);
  }
  return whole;
}
