import { msg, quoted } from "../../packs/mod.ts";
import { Projection } from "../network/maths/projection.ts";
import { runsOnRails } from "../network/survey/find_route.ts";
import type { ImportChoices } from "../network/survey/choices.ts";
import type { Line, Notes, StationSite, Survey } from "../network/survey/survey.ts";
import { pause } from "../source/pause.ts";
import type { Task } from "../source/task.ts";
import { chooseDays } from "./days/choose_days.ts";
import { callsKey, type FeedNetwork, findNetwork } from "./find_network.ts";
import { layWays } from "./paths/lay_ways.ts";
import { shapeOf } from "./paths/place_on_shape.ts";
import type { FeedWay } from "./paths/way.ts";
import { readSelection } from "./read_selection.ts";
import { findInterchanges } from "./stations/find_interchanges.ts";
import type { Feed } from "./tables/feed.ts";
import { readCredits } from "./tables/read_credits.ts";
import type { FeedRoute } from "./tables/read_routes.ts";
import { readShapes } from "./tables/read_shapes.ts";
import { readTransfers } from "./tables/read_stops.ts";
import type { FeedTrip } from "./tables/read_trips.ts";
import { surveyTitle } from "./survey_title.ts";
import { readSpares } from "./paths/read_spares.ts";
import { keepBranch } from "./trips/keep_branch.ts";
import { makeTimetable } from "./trips/make_timetable.ts";
import { findRuns, reportTwins } from "./trips/runs.ts";

/** The routes and stations that no trip of the survey is left to serve. */
function reportUnserved(
  routes: readonly FeedRoute[],
  network: FeedNetwork,
  linesAt: ReadonlyMap<StationSite, ReadonlySet<Line>>,
  notes: Notes,
): void {
  const lines = new Set(linesAt.values().flatMap((lines) => lines));
  for (const { id } of routes) {
    if (lines.has(network.lines.get(id)!)) continue;
    const note = msg("The route {id} is left out: none of the trips taken is its own", {
      id: quoted(id),
    });
    notes.warnings.push(note);
    notes.changes.push(note);
  }
  for (const site of new Set(network.stops.values().map(({ site }) => site))) {
    if (linesAt.has(site)) continue;
    notes.changes.push(
      msg("The station {name} is left out: none of the trips taken calls there", {
        name: quoted(site.name),
      }),
    );
  }
}

export async function surveyFeed(
  feed: Feed,
  choices: ImportChoices,
  notes: Notes,
  task: Task,
): Promise<Survey> {
  const selection = await readSelection(feed, choices, notes);
  const projection = new Projection([...selection.stops.values()]);
  const transfers = await readTransfers(feed, selection.stops.values());
  const shapeIds = choices.shapes === false
    ? []
    : selection.trips.flatMap(({ shape }) => shape || []);
  const shapes = new Map(
    (await readShapes(feed, new Set(shapeIds), notes)).entries()
      .map(([id, points]) => [id, shapeOf(points.map((point) => projection.project(point)))]),
  );
  await pause(task, { doing: msg("Finding the stations") });
  const network = findNetwork(selection, shapes, transfers, projection, notes);
  const trips = keepBranch(network.trips, network.stops, choices.branch ?? [], notes);
  const days = chooseDays(selection.calendar, findRuns(trips), notes);
  reportTwins(days, notes);

  await pause(task, { doing: msg("Following the shapes") });
  const taken = new Set(days.flatMap(({ runs }) => Array.from(runs, ({ trip }) => trip)));
  const alike = Map.groupBy(
    taken,
    (trip) => `${shapes.has(trip.shape) && trip.shape}\n${callsKey(trip)}`,
  );
  const wayOf = new Map<FeedTrip, FeedWay>();
  for (const group of [...alike.values()].sort((a, b) => b.length - a.length)) {
    const { route, times, shape } = group[0]!;
    const stops = times.map(({ stop }) => network.stops.get(stop)!);
    const way = { line: network.lines.get(route)!, stops, shape: shapes.get(shape) };
    for (const trip of group) wayOf.set(trip, way);
  }
  const chosen = new Map(
    selection.routes.filter(({ id }) => network.lines.has(id)).map((
      route,
    ) => [route, network.lines.get(route.id)!]),
  );
  const lenders = choices.shapes === false ? [] : selection.others;
  const laid = await layWays(
    [...new Set(wayOf.values())],
    () => readSpares(feed, chosen, lenders, projection),
    notes,
  );
  const patterns = [...new Set(laid.values())];
  const timetable = makeTimetable(days, (trip) => laid.get(wayOf.get(trip)!)!, notes);

  const linesAt = new Map<StationSite, Set<Line>>();
  for (const { line, stops } of patterns) {
    for (const { site } of stops) {
      linesAt.set(site, (linesAt.get(site) ?? new Set<Line>()).add(line));
    }
  }
  reportUnserved(selection.routes, network, linesAt, notes);
  const served = [...network.stops.values()].filter(({ site }) => linesAt.has(site));
  const running = new Set(patterns.map(({ line }) => line));
  const { credits, agencies } = await readCredits(
    feed,
    selection.routes.filter(({ id }) => running.has(network.lines.get(id)!)),
  );
  const lines = [...new Set(network.lines.values())].filter((line) => running.has(line));
  return {
    title: surveyTitle(lines, patterns, agencies, !selection.others.some(runsOnRails)),
    lines,
    stations: [...linesAt.keys()],
    interchanges: findInterchanges(served, transfers, (site) => linesAt.get(site)!),
    patterns,
    timetable,
    projection,
    credits,
  };
}
