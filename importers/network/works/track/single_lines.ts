/** A *single line* is all the track, from one passing place to the next, that trains take both ways. */
import type { PatternCourse, Stretch } from "../../layout/layout.ts";
import { directionOf } from "../../layout/stretches.ts";
import { sharedM, spanOf, Traffic } from "./traffic.ts";

export type SingleLine = readonly Stretch[];

/** Between two that are any nearer, a train could not stand clear of both. */
const LEAST_REFUGE_M = 30;

export function findSingleLines(courses: readonly PatternCourse[]): SingleLine[] {
  const traffic = Traffic.of(courses);
  const paths = courses.map(({ runs }) => runs.flat());
  const parts = new Map(
    [...new Set(paths.flat().map(({ track }) => track))].map((track) => [
      track,
      traffic.twoWaySpans(track).map((span) => ({ track, ...span })),
    ]),
  );
  const lines = new Map([...parts.values()].flat().map((part) => [part, [part]]));
  for (const path of paths) {
    let last: { part: Stretch; leftM: number } | undefined;
    let startM = 0;
    for (const stretch of path) {
      const span = spanOf(stretch);
      const met = parts.get(stretch.track)!.filter((part) => sharedM(part, span) > 0);
      for (const part of directionOf(stretch) > 0 ? met : met.reverse()) {
        const enteredM = startM +
          Math.max(0, directionOf(stretch) > 0 ? part.fromM - span.fromM : span.toM - part.toM);
        const line = last && enteredM - last.leftM < LEAST_REFUGE_M && lines.get(last.part)!;
        if (line && line !== lines.get(part)) {
          line.push(...lines.get(part)!);
          for (const each of line) lines.set(each, line);
        }
        last = { part, leftM: enteredM + sharedM(part, span) };
      }
      startM += span.toM - span.fromM;
    }
  }
  return [...new Set(lines.values())];
}
