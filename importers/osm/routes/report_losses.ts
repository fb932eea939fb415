/** Tells of what the map has of the chosen routes, and their patterns have not. */
import { msg, plural } from "../../../packs/mod.ts";
import { sum } from "../../network/maths/statistics.ts";
import type { StationSite } from "../../network/survey/survey.ts";
import { lengthOfStepsM } from "../graph/map_graph.ts";
import type { RoutedCalls } from "./line_router.ts";
import type { OsmRoute } from "./read_routes.ts";
import type { RouteSetting } from "./variant_calls.ts";

/** Less than this of other track is only a switch that the relation leaves out. */
const BORROWED_M = 50;

function sitesOf(routed: readonly RoutedCalls[]): Set<StationSite> {
  return new Set(routed.flatMap(({ calls }) => calls.map(({ site }) => site)));
}

function reportRoute(
  route: OsmRoute,
  routed: readonly RoutedCalls[],
  { stops, book, notes }: RouteSetting,
): void {
  const line = route.id;
  if (routed.length === 0) {
    notes.changes.push(
      msg("{line} is left out: the extract has fewer than two of its stations", { line }),
    );
    return;
  }
  const lacking = sum(route.variants.map((variant) => variant.lacking));
  if (lacking > 0) {
    const parts = plural(lacking, "{count:,} way or stop", "{count:,} ways and stops");
    notes.warnings.push(
      msg("The extract lacks {parts} of {line}, so it may be cut short: export a larger area", {
        parts,
        line,
      }),
    );
  }
  const listed = route.variants.flatMap((variant) => variant.stops)
    .flatMap((element) => stops.of(element, route.mode) ?? []).flatMap((stop) =>
      book.known(stop) ?? []
    );
  for (const { name: station } of new Set(listed).difference(sitesOf(routed))) {
    notes.changes.push(
      msg("{line} does not call at {station}: the map has no track of its own there", {
        line,
        station,
      }),
    );
  }
  const own = new Set(route.variants.flatMap(({ ways }) => ways));
  const steps = new Set(routed.flatMap(({ runs }) => runs.flatMap((run) => run.steps)));
  const length = Math.round(
    lengthOfStepsM(steps.values().filter(({ way }) => way.element && !own.has(way.element))),
  );
  if (length > BORROWED_M) {
    notes.guessed.push(
      msg("That {line} takes {length:,} m of mapped track that is not given as its own", {
        line,
        length,
      }),
    );
  }
}

export function reportLosses(
  routes: ReadonlyMap<OsmRoute, readonly RoutedCalls[]>,
  setting: RouteSetting,
): void {
  const { along, book, notes } = setting;
  const told = sitesOf([...routes.values()].flat());
  for (const [route, routed] of routes) {
    reportRoute(route, routed, setting);
    if (route.mode === "rail" || routed.length === 0) continue;
    for (const stop of along.of(route).filter((stop) => !along.isListed(stop))) {
      const site = book.siteOf(stop);
      if (told.has(site)) continue;
      told.add(site);
      notes.changes.push(
        msg("{station} lies by the track of {line}, but is no stop of it, and is left out", {
          line: route.id,
          station: site.name,
        }),
      );
    }
  }
}
