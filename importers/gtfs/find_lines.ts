/** Routes that passengers know as one line: one for each direction, or several of one name. */
import { foldName, msg, quoted } from "../../packs/mod.ts";
import { apartM } from "../network/maths/polyline.ts";
import { mean, minBy } from "../network/maths/statistics.ts";
import { runsOnRails } from "../network/survey/find_route.ts";
import type { Line, Mode, Notes } from "../network/survey/survey.ts";
import type { PlacedStop } from "./stations/placed_stop.ts";
import type { FeedRoute } from "./tables/read_routes.ts";

/** The stations that some trips call at, each as any one of its stops. */
export type Calling = readonly PlacedStop[];

/** GTFS has one type for trams and light rail, whose stops are further apart than this. */
const TRAM_STOPS_M = 700;
const LONGEST_LABEL = 14;
/** Two routes are the directions of a line if they share so much of their stations. */
const SHARED = 0.6;

/** How many pairs of `a`'s stations `b` calls at in the same order, less those in the other. */
function agreement(a: Calling, b: Calling): number {
  const order = a.map((stop) => b.indexOf(stop)).filter((index) => index >= 0);
  return order.slice(1).reduce((total, index, at) => total + Math.sign(index - order[at]!), 0);
}

function areDirections(a: readonly Calling[], b: readonly Calling[]): boolean {
  const [first, second] = [a, b].map((ways) => minBy(ways, ({ length }) => -length)!);
  const isOneWay = (ways: readonly Calling[], longest: Calling): boolean =>
    longest[0] !== longest.at(-1) && ways.every((way) => agreement(way, longest) >= 0);
  const leastCount = SHARED * (Math.max(first!.length, second!.length) - 1);
  return -agreement(first!, second!) >= leastCount && isOneWay(a, first!) && isOneWay(b, second!);
}

/** What the names begin with, in whole words. */
function commonStart([first = "", ...others]: readonly string[]): string {
  const words = first.split(/(?=[\s_(/-])/);
  while (
    !others.every((other) =>
      `${other} `.startsWith(words.join("")) &&
      (words.length === 0 || /[\s_(/-]/.test(`${other} `[words.join("").length]!))
    )
  ) words.pop();
  return words.join("").replace(/[\s_(/-]+$/, "");
}

function labelOf(ref: string, name: string, id: string): string {
  const plain = (text: string): string => text.replace(/^line | line$/i, "");
  const last = name.split(" - ").at(-1)!;
  const tries = [ref, plain(name), / line$/i.test(last) ? plain(last) : ""];
  return tries.find((text) => text !== "" && text.length <= LONGEST_LABEL) ??
    (ref || id).slice(0, LONGEST_LABEL).trim();
}

function modeOf(route: FeedRoute, ways: readonly Calling[]): Mode {
  if (!runsOnRails(route)) return "light-rail";
  if (route.mode !== "tram") return route.mode as Mode;
  const gapsM = ways.flatMap((way) => way.slice(1).map((stop, index) => apartM(way[index]!, stop)));
  return mean(gapsM) > TRAM_STOPS_M ? "light-rail" : "tram";
}

function groupRoutes(callings: ReadonlyMap<FeedRoute, readonly Calling[]>): FeedRoute[][] {
  const groups: FeedRoute[][] = [];
  const stations = new Map(
    callings.entries().map(([route, ways]) => [route, new Set(ways.flat())]),
  );
  for (const [route, ways] of callings) {
    const kin = groups.filter(([other]) =>
      other!.mode === route.mode && other!.agency === route.agency && other!.prefix === route.prefix
    );
    const namesakes = kin.find((group) =>
      group.some((other) =>
        foldName(other.ref || other.name) === foldName(route.ref || route.name) &&
        (route.ref || route.name) !== "" &&
        stations.get(other)!.intersection(stations.get(route)!).size > 1
      )
    );
    const opposites = kin.filter(([other, second]) =>
      !second && other!.colour === route.colour && areDirections(callings.get(other!)!, ways)
    );
    const group = namesakes ??
      minBy(
        opposites,
        ([other]) => stations.get(other!)!.symmetricDifference(stations.get(route)!).size,
      );
    if (group) group.push(route);
    else groups.push([route]);
  }
  return groups;
}

/** The line of each route, by its id. */
export function findLines(
  callings: ReadonlyMap<FeedRoute, readonly Calling[]>,
  notes: Notes,
): Map<string, Line> {
  const lines = new Map<string, Line>();
  const labels = new Set<string>();
  for (const group of groupRoutes(callings)) {
    const first = group[0]!;
    const refs = [...new Set(group.map(({ ref }) => ref).filter(Boolean))];
    const ref = commonStart(refs) || refs.join("/");
    const id = first.id.slice(first.prefix.length);
    const wanted = labelOf(ref, first.name, id);
    let label = labels.has(foldName(wanted)) && id.length <= 3 ? id : wanted;
    for (let count = 2; labels.has(foldName(label)); count++) label = `${wanted}-${count}`;
    labels.add(foldName(label));
    const mode = modeOf(first, group.flatMap((route) => callings.get(route)!));
    const line = { id: first.id, ref, name: first.name, colour: first.colour, mode, label };
    for (const route of group) lines.set(route.id, line);
    if (group.length > 1) {
      const routes = group.map(({ id }) => quoted(id)).join(", ");
      notes.changes.push(msg("The routes {routes} are one line, {label}", { routes, label }));
    }
    if (!runsOnRails(first)) {
      notes.warnings.push(msg("This is a {mode} route, built as a railway", { mode: first.mode }));
    }
  }
  return lines;
}
