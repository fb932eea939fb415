import { deepStrictEqual, equal, match, rejects } from "node:assert/strict";
import { labelOf } from "../../../importers/gtfs/lines/line_label.ts";
import { callsAt, placesOn, RIVER_LINE, riverFeed } from "../../support/city.ts";
import { addRoute, calling, hours, NAMES, surveyed } from "./surveyed.ts";

const labels = ({ lines }) => lines.map(({ label }) => label);

function threeRoutes() {
  const trips = [0, 1, 2].map((hour) => ({ shape: "out", calls: callsAt(NAMES, hours(hour)) }));
  const tables = riverFeed({ trips });
  addRoute(tables, "S", [1], { route_type: 401 });
  addRoute(tables, "Bus", [2], { route_type: 700 });
  return tables;
}

Deno.test("all is every route on rails, and a part of the network has a title of its own", async () => {
  const all = await surveyed(threeRoutes());
  deepStrictEqual([labels(all), all.title, all.stations.length], [
    ["7", "S"],
    "Invented Transit",
    5,
  ]);
  const some = await surveyed(threeRoutes(), { routes: ["7, bus"] });
  deepStrictEqual([labels(some), some.title], [["7", "Bus"], "Invented Transit: 7, Bus"]);
  match(some.warnings, /bus route, built as a railway/);
  const one = await surveyed(riverFeed(), { routes: ["River, and beyond"] });
  equal(one.title, "Line 7: Mill – Heath");
  equal(
    one.credits[0].attribution,
    "Made from a GTFS feed by Invented Transit (https://example.org).",
  );
  await rejects(surveyed(riverFeed({ type: 3 })), /No route here runs on rails.*"R"/);
});

Deno.test("lines to which the feed gives no colours get one each", async () => {
  const tables = threeRoutes();
  for (const route of tables.routes) route.route_color = "FFFFFF";
  const { lines, guessed } = await surveyed(tables);
  equal(new Set(lines.map(({ colour }) => colour)).size, 2);
  match(guessed, /lines' colours/);
});

Deno.test("a route for each direction is one line, but two that run both ways are not", async () => {
  const tables = riverFeed();
  tables.routes[0].route_short_name = "Red-N";
  addRoute(tables, "Red-S", [1]);
  const survey = await surveyed(tables);
  deepStrictEqual([labels(survey), survey.patterns.length], [["Red"], 2]);
  match(survey.changes, /routes "R", "Red-S" are one line, Red/);

  const ways = [NAMES, NAMES.toReversed(), NAMES.toReversed(), NAMES];
  const both = riverFeed({
    trips: ways.map((names, hour) => ({ calls: callsAt(names, hours(hour)) })),
  });
  addRoute(both, "8", [2, 3]);
  deepStrictEqual(labels(await surveyed(both)), ["7", "8"]);
});

Deno.test("routes of one name are one line where they meet, and two where they do not", async () => {
  const ways = [NAMES.slice(0, 3), NAMES.slice(0, 2), NAMES.slice(3)];
  const tables = riverFeed({ trips: ways.map((names) => ({ calls: callsAt(names, hours(8)) })) });
  addRoute(tables, "R2", [1], { route_short_name: "7" });
  addRoute(tables, "GS", [2], { route_short_name: "7" });
  const survey = await surveyed(tables, { routes: ["7"] });
  deepStrictEqual(survey.patterns.map(({ line }) => line.label), ["7", "7", "GS"]);
});

Deno.test("a tram whose stops are far apart is light rail", async () => {
  const near = placesOn(RIVER_LINE, { Mill: 0, Quay: 300, Forge: 700, Abbey: 1000, Heath: 1400 });
  equal((await surveyed(riverFeed({ type: 0, places: near }))).lines[0].mode, "tram");
  equal((await surveyed(riverFeed({ type: 0 }))).lines[0].mode, "light-rail");
});

Deno.test("a label is short enough for a badge", () => {
  const routes = [
    ["", "Portland Streetcar - NS Line", "193"],
    ["Linha de Cascais", "", "25-94"],
    ["South Lake Union Streetcar", "", "100340"],
    ["", "Antioch - SFIA/Millbrae", "01"],
  ];
  deepStrictEqual(routes.map((route) => labelOf(...route)), ["NS", "Cascais", "SLU", "01"]);
});

Deno.test("a branch takes only the trips that call there, and reports the stations that it loses", async () => {
  const ways = [NAMES, [...NAMES.slice(0, 3), "Pier"]];
  const tables = riverFeed({ trips: ways.map((names) => ({ calls: callsAt(names, hours(8)) })) });
  tables.stops.push({ ...tables.stops[3], stop_id: "Pier", stop_name: "Pier", stop_lat: 48.03 });
  equal((await surveyed(tables)).stations.length, 6);
  const survey = await surveyed(tables, { branch: ["pier"] });
  deepStrictEqual(survey.patterns.map(calling), ["Mill Quay Forge Pier"]);
  match(
    survey.changes,
    /not calling at "pier": 1 trip[^]*"Abbey" is left out[^]*"Heath" is left out/,
  );
  await rejects(surveyed(tables, { branch: ["Pear"] }), /no station named "Pear".*Pier/);
  await rejects(surveyed(tables, { branch: ["Pier", "Heath"] }), /No trip calls at all of/);
});
