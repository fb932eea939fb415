import type { DirectionSign, PatternCourse, Stretch } from "../../layout/layout.ts";
import { directionOf, lengthOfM } from "../../layout/stretches.ts";

/** Part of a track, with `fromM` below `toM`. */
export type Span = Omit<Stretch, "track">;

export function spanOf({ fromM, toM }: Span): Span {
  return { fromM: Math.min(fromM, toM), toM: Math.max(fromM, toM) };
}

/** In order, and those within `gapM` of each other made one. */
export function mergedSpans(spans: readonly Span[], gapM = 0.5): Span[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.fromM - b.fromM)) {
    const last = merged.at(-1);
    if (!last || span.fromM > last.toM + gapM) merged.push(span);
    else merged[merged.length - 1] = { fromM: last.fromM, toM: Math.max(last.toM, span.toM) };
  }
  return merged;
}

export function sharedM(a: Span, b: Span): number {
  return Math.max(0, Math.min(a.toM, b.toM) - Math.max(a.fromM, b.fromM));
}

/** Which track some runs take, and which way. */
export class Traffic {
  readonly #spans = new Map<string, Span[]>();

  constructor(stretches: readonly Stretch[]) {
    const ways = Map.groupBy(
      stretches.filter((stretch) => lengthOfM(stretch) > 0),
      (stretch) => `${directionOf(stretch)} ${stretch.track}`,
    );
    for (const [key, along] of ways) this.#spans.set(key, mergedSpans(along.map(spanOf)));
  }

  static of(courses: Iterable<PatternCourse>): Traffic {
    return new Traffic([...courses].flatMap(({ runs }) => runs.flat()));
  }

  spansOn(track: string, direction: DirectionSign): readonly Span[] {
    return this.#spans.get(`${direction} ${track}`) ?? [];
  }

  /** How much of a stretch is run over in a direction. */
  usedM(stretch: Stretch, direction: DirectionSign): number {
    const span = spanOf(stretch);
    return this.spansOn(stretch.track, direction)
      .reduce((totalM, each) => totalM + sharedM(each, span), 0);
  }

  isUsed(stretch: Stretch): boolean {
    return this.usedM(stretch, 1) + this.usedM(stretch, -1) > 0;
  }

  twoWaySpans(track: string): Span[] {
    return this.spansOn(track, 1).flatMap((a) =>
      this.spansOn(track, -1).filter((b) => sharedM(a, b) > 1)
        .map((b) => ({ fromM: Math.max(a.fromM, b.fromM), toM: Math.min(a.toM, b.toM) }))
    );
  }
}
