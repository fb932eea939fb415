import { minBy } from "../network/maths/statistics.ts";
import type { Line, TripPattern } from "../network/survey/survey.ts";

const MOST_LINES_NAMED = 8;

function lineTitle({ ref, name, label }: Line, patterns: readonly TripPattern[]): string {
  if (ref === "" && /\s[-–]\s/.test(name)) return name;
  const { stops } = minBy(patterns, ({ stops }) => -stops.length)!;
  const ends = new Set([stops[0]!.site.name, stops.at(-1)!.site.name]);
  const called = ref === "" ? name || label : ref.length > 3 ? ref : `Line ${ref}`;
  return `${called}: ${[...ends].join(" – ")}`;
}

/** A part of a network has another title than the whole, since the pack's id is made of it. */
export function surveyTitle(
  lines: readonly Line[],
  patterns: readonly TripPattern[],
  agencies: readonly string[],
  isWhole: boolean,
): string {
  if (lines.length === 1) return lineTitle(lines[0]!, patterns);
  const labels = lines.slice(0, MOST_LINES_NAMED).map(({ label }) => label).join(", ") +
    (lines.length > MOST_LINES_NAMED ? ` +${lines.length - MOST_LINES_NAMED}` : "");
  const [agency] = agencies;
  if (!agency) return `Lines ${labels}`;
  return isWhole ? agency : `${agency}: ${labels}`;
}
