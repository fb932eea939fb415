import { minBy } from "../../network/maths/statistics.ts";
import { plainRoute } from "../../network/survey/map_routes.ts";
import { tidyName } from "../../network/survey/names.ts";
import type { Line } from "../../network/survey/survey.ts";
import type { OsmRoute } from "./read_routes.ts";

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

/** The name of the only line, or of the network that most of them belong to. */
export function titleOf(
  routes: readonly OsmRoute[],
  lines: readonly Line[],
  networksOfStations: readonly string[],
): string {
  if (lines.length === 1) return lines[0]!.name || lines[0]!.id;
  const said = routes.flatMap(({ variants }) => variants.flatMap(({ tags }) => tags.network ?? []));
  const networks = Map.groupBy(said.length > 0 ? said : networksOfStations, tidyName);
  return minBy(networks, ([, all]) => -all.length)?.[0] ||
    lines.map(({ id }) => id).slice(0, 6).join(", ");
}
