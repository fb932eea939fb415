import { apartM } from "../network/maths/polyline.ts";
import { minBy } from "../network/maths/statistics.ts";
import type { Line, TripPattern } from "../network/survey/survey.ts";

const MOST_LINES_NAMED = 8;

function lineTitle({ ref, name, label }: Line, patterns: readonly TripPattern[]): string {
  if (ref === "" && /\s[-–]\s/.test(name)) return name;
  const { stops } = minBy(patterns, ({ stops }) => -stops.length)!;
  const sites = stops.map(({ site }) => site);
  const from = sites[0]!;
  // A trip that comes back to its start is known by how far out it goes.
  const to = sites.at(-1) === from ? minBy(sites, (site) => -apartM(site, from))! : sites.at(-1)!;
  const called = ref === "" ? name || label : ref.length > 3 ? ref : `Line ${ref}`;
  return `${called}: ${from.name} – ${to.name}`;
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
