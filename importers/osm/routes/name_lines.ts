import { minBy } from "../../network/maths/statistics.ts";
import { plainRoute } from "../../network/survey/map_routes.ts";
import { tidyName } from "../../network/survey/names.ts";
import type { ImportChoices } from "../../network/survey/choices.ts";
import type { Line, TripPattern } from "../../network/survey/survey.ts";
import type { OsmRoute } from "./read_routes.ts";
import type { MappedCall } from "./traced_calls.ts";

const MOST_NAMED = 6;
/** The letter or number in a name such as "Metro C" or "Linie 12". */
const LAST_MARK = /\s(\p{Lu}?\d{1,3}\p{L}?|\p{Lu})$/u;

export function linesOf(routes: readonly OsmRoute[]): Line[] {
  const labels = new Set<string>();
  return routes.map((route) => {
    const { id, ref, name, mode, headwayS } = route;
    const short = ref || LAST_MARK.exec(name)?.[1] || id;
    let label = labels.has(short) ? id : short;
    for (let count = 2; labels.has(label); count++) label = `${short}-${count}`;
    labels.add(label);
    return { ...plainRoute(route), mode, label, headwayS };
  });
}

/** The name of the only line, or of the network that most of them belong to, and of the part that is chosen. */
export function titleOf(
  routes: readonly OsmRoute[],
  patterns: readonly TripPattern[],
  calls: readonly MappedCall[],
  choices: ImportChoices,
): string {
  const lines = [...new Set(patterns.map(({ line }) => line))];
  const more = lines.length > MOST_NAMED ? ` and ${lines.length - MOST_NAMED} more` : "";
  const labels = lines.slice(0, MOST_NAMED).map(({ label }) => label).join(", ") + more;
  const tagged = [routes.flatMap(({ variants }) => variants), calls.map(({ stop }) => stop.element)]
    .map((all) => all.flatMap(({ tags }) => tags.network?.split(";")[0] ?? []));
  const networks = Map.groupBy(tagged.find((all) => all.length > 0) ?? [], tidyName);
  const network = minBy(networks, ([, all]) => -all.length)?.[0];
  const part = network && choices.routes === "all"
    ? network
    : [network, labels].filter(Boolean).join(": ");
  const title = lines.length === 1 ? lines[0]!.name || `Line ${lines[0]!.label}` : part;
  const { stops } = patterns[0]!;
  return choices.branch?.length
    ? `${title}: ${stops[0]!.site.name} – ${stops.at(-1)!.site.name}`
    : title;
}
