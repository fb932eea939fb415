import { foldName, msg, quoted } from "../../../packs/mod.ts";
import { apartM } from "../../network/maths/polyline.ts";
import { mean } from "../../network/maths/statistics.ts";
import { runsOnRails } from "../../network/survey/find_route.ts";
import type { Line, Mode, Notes } from "../../network/survey/survey.ts";
import type { FeedRoute } from "../tables/read_routes.ts";
import { type CallingOrder, groupRoutes } from "./group_routes.ts";
import { commonStart, labelOf } from "./line_label.ts";

/** GTFS has one type for trams and light rail, whose stops are further apart than this. */
const TRAM_STOPS_M = 700;
/** An id no longer than this can stand for a line's number. */
const LONGEST_ID = 4;
/** For a feed that gives its lines none. */
const COLOURS = [
  "#d6322a",
  "#1668b8",
  "#1f9d55",
  "#f2b01e",
  "#8a3fa0",
  "#ee7a1c",
  "#12a5b5",
  "#8a5a34",
  "#e0669f",
  "#7fb82e",
];

function modeOf(route: FeedRoute, ways: readonly CallingOrder[]): Mode {
  if (!runsOnRails(route)) return "light-rail";
  if (route.mode !== "tram") return route.mode as Mode;
  const gapsM = ways.flatMap((way) => way.slice(1).map((stop, index) => apartM(way[index]!, stop)));
  return mean(gapsM) > TRAM_STOPS_M ? "light-rail" : "tram";
}

/** The line of each route, by its id. */
export function findLines(
  callings: ReadonlyMap<FeedRoute, readonly CallingOrder[]>,
  notes: Notes,
): Map<string, Line> {
  const lines = new Map<string, Line>();
  const labels = new Set<string>();
  const groups = groupRoutes(callings);
  // White is what GTFS takes for no colour.
  const areBlank = groups.every(([first]) => (first!.colour ?? "#ffffff") === "#ffffff");
  const arePainted = areBlank && groups.length > 1;
  if (arePainted) notes.guessed.push(msg("The lines' colours"));
  for (const [index, group] of groups.entries()) {
    const first = group[0]!;
    const refs = [...new Set(group.map(({ ref }) => ref).filter(Boolean))];
    const ref = commonStart(refs) || refs.join("/");
    const id = first.id.slice(first.prefix.length);
    const wanted = labelOf(ref, first.name, id);
    const tries = [wanted, id.length <= LONGEST_ID ? id : wanted];
    if (/^\p{L}{1,4}$/u.test(first.agency)) tries.push(`${first.agency} ${wanted}`);
    let label = tries.find((text) => !labels.has(foldName(text))) ?? wanted;
    for (let count = 2; labels.has(foldName(label)); count++) label = `${wanted}-${count}`;
    labels.add(foldName(label));
    const mode = modeOf(first, group.flatMap((route) => callings.get(route)!));
    const colour = arePainted ? COLOURS[index % COLOURS.length] : first.colour;
    const line = { id: first.id, ref, name: first.name, colour, mode, label };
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
