/** Runs of sections that are alike. */
import type { SiteSpan } from "./site_section.ts";

export interface AlikeRun<Value> {
  readonly value: Value;
  /** The index of its first, and of the one after its last. */
  readonly first: number;
  end: number;
}

export function runsOf<Value>(
  values: readonly Value[],
  isAlike: (first: Value, next: Value) => boolean = Object.is,
): AlikeRun<Value>[] {
  const runs: AlikeRun<Value>[] = [];
  values.forEach((value, index) => {
    const last = runs.at(-1);
    if (last && isAlike(last.value, value)) last.end++;
    else runs.push({ value, first: index, end: index + 1 });
  });
  return runs;
}

/** True only where it was so for at least `fewest` in a row, or for all. */
export function lasting(flags: readonly boolean[], fewest: number): boolean[] {
  const kept = [...flags];
  for (const { value, first, end } of runsOf(flags)) {
    if (value && end - first < Math.min(fewest, flags.length)) kept.fill(false, first, end);
  }
  return kept;
}

/** Each value raised to the greatest within `reach` of it. */
export function spread(values: readonly number[], reach: number): number[] {
  return values.map((value, index) => {
    let most = value;
    for (let step = -reach; step <= reach; step++) {
      most = Math.max(most, values[index + step] ?? most);
    }
    return most;
  });
}

export function spanOfRun(
  sections: readonly SiteSpan[],
  { first, end }: AlikeRun<unknown>,
): SiteSpan {
  return { fromM: sections[first]!.fromM, toM: sections[end - 1]!.toM };
}

/** The spans of the sections that have a value, each with it. */
export function spansOf<Value extends string | number | true>(
  sections: readonly SiteSpan[],
  values: readonly (Value | false | undefined)[],
): (SiteSpan & { readonly value: Value })[] {
  return runsOf(values).flatMap((run) =>
    run.value === undefined || run.value === false
      ? []
      : { ...spanOfRun(sections, run), value: run.value }
  );
}

export function within(span: SiteSpan, limits: SiteSpan): SiteSpan {
  return { fromM: Math.max(span.fromM, limits.fromM), toM: Math.min(span.toM, limits.toM) };
}

export function roundedUp(value: number, step: number): number {
  return Math.ceil(value / step - 1e-6) * step + 0;
}
