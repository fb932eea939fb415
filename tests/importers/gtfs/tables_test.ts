import { deepStrictEqual, equal, match, ok, rejects } from "node:assert/strict";
import * as fc from "fast-check";
import { jobOf } from "../../../host/store/job.ts";
import { listFeed, mapFeed, openFeed } from "../../../importers/gtfs/feed.ts";
import { readTable } from "../../../importers/gtfs/tables/read_table.ts";
import { callsAt, filesOf, randomFrom, riverFeed } from "../../support/city.ts";
import { zipOf } from "../../support/zip.ts";
import { addRoute, calling, hours, NAMES, surveyed, surveyFiles, withFeed } from "./surveyed.ts";

Deno.test("a feed gives the same survey however it is published, or saved again", async () => {
  const tables = riverFeed();
  tables.stops[1].stop_name = 'Quai, "Côté"';
  const survey = await surveyed(tables);
  const random = randomFrom(3);
  const shuffled = (list) =>
    list.map((item) => [random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);
  const jumbled = Object.fromEntries(
    Object.entries(tables).map(([name, rows]) => [
      name,
      shuffled(name === "shapes" ? [...rows, ...rows.slice(0, 40)] : rows).map((row) =>
        Object.fromEntries(shuffled(Object.entries(row)))
      ),
    ]),
  );
  const bySpreadsheet = (value, column) =>
    /_(lat|lon)$/.test(column)
      ? String(value).replace(".", ",")
      : /_time$/.test(column)
      ? value.replace(/^0|:00$/g, "")
      : String(value);
  const each = (texts, change) =>
    Object.fromEntries(Object.entries(texts).map(([name, text]) => change(name, text)));
  const forms = {
    "marks, CRLF and blank lines": [filesOf(tables, { start: "\ufeff", end: "\r\n\r\n" })],
    "any order, with repeats": [filesOf(jumbled)],
    "padding": [
      each(
        filesOf(tables, { mark: " , " }),
        (name, text) => [name, text.replace(/River, and beyond/, '"$&"')],
      ),
    ],
    "a spreadsheet's": [each(
      filesOf(tables, { mark: ";", cell: bySpreadsheet, start: "sep=;\n" }),
      (
        name,
        text,
      ) => [name.replace("txt", "csv"), Uint8Array.from(text, (letter) => letter.charCodeAt(0))],
    )],
    "a data tool's": [each(
      filesOf(tables, {
        cell: (value, column) => /_date$/.test(column) ? `${value}.0` : String(value),
      }),
      (name, text) => [name, text.replace("stop_name", "Stop Name")],
    )],
    "a wrapped zip": [{
      "feed.zip": zipOf(each(filesOf(tables), (name, text) => [`city/GTFS/${name}`, text])),
    }, "feed.zip"],
  };
  for (const [form, [given, name = ""]] of Object.entries(forms)) {
    deepStrictEqual(await surveyFiles(given, {}, name), survey, form);
  }
});

Deno.test("passing over other routes' rows loses none that is wanted, and keeps the rows' numbers", async () => {
  const cell = fc.constantFrom("a", "b", " a", "", "x,y", 'say "a"', "one\nb,b,b\ntwo", "東京");
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(rows, fc.boolean(), async (some, isCrLf) => {
    const padding = Array(40).fill(["-".repeat(900), "b", ""]);
    const all = [...padding, ...some, ...padding, ...some].map(([p, id, q]) => ({ p, id, q }));
    const text = filesOf({ t: all }, { end: isCrLf ? "\r\n" : "\n" })["t.txt"];
    const bytes = new TextEncoder().encode(text);
    const read = [];
    await readTable(
      { name: "t.txt", sizeBytes: bytes.length, chunks: () => [bytes] },
      "",
      { required: [], only: ["id", new Set(["a", "x,y"])] },
      (row) => read.push([row.line, row.text("q")]),
      jobOf(),
    );
    deepStrictEqual(
      read,
      all.flatMap(({ id, q }, index) =>
        ["a", " a", "x,y"].includes(id) ? [[index + 2, q.trim()]] : []
      ),
    );
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

Deno.test("a zip of feeds is read as one, though their ids are the same", async () => {
  const tram = riverFeed({ origin: [48.1, 11], type: 900 });
  tram.routes[0].route_short_name = "T";
  tram.agency[0].agency_name = "Hill Trams";
  const zips = {
    "metro/gtfs.zip": zipOf(filesOf(riverFeed())),
    "tram/gtfs.zip": zipOf(filesOf(tram)),
  };
  const files = { "all.zip": zipOf(zips) };
  const listed = await withFeed(files, "all.zip", listFeed);
  deepStrictEqual(listed.map(({ id, mode }) => [id, mode]), [["metro/R", "metro"], [
    "tram/R",
    "tram",
  ]]);
  const both = await surveyFiles(files, {}, "all.zip");
  equal(both.stations.length, 10);
  deepStrictEqual(both.credits.map(({ author }) => author), ["Invented Transit", "Hill Trams"]);
  deepStrictEqual(
    (await surveyFiles(zips, { routes: ["T"] })).patterns.map(calling)[0],
    NAMES.join(" "),
  );
  await rejects(
    surveyFiles(files, { routes: ["R"] }, "all.zip"),
    /Several routes.*"metro\/R".*"tram\/R"/,
  );
  await rejects(
    surveyFiles({ "all.zip": zipOf({ ...zips, "bus.zip": "no zip" }) }, {}, "all.zip"),
    /Cannot read the feed all.zip: bus.zip: it is not a zip/,
  );
});

Deno.test("a table beyond the limit is refused before any is read", async () => {
  const folder = {
    name: "world",
    list: () => [{ name: "stop_times.txt", kind: "file" }],
    open: () => ({ sizeBytes: 17e9 }),
  };
  await rejects(openFeed(folder, jobOf()), /stop_times.txt in world is 17.0 GB.*limit.* 16 GB/);
});

Deno.test("the map has only the railways, along their shapes or else their stops", async () => {
  const trips = ["out", "", "out"].map((shape) => ({ shape, calls: callsAt(NAMES, hours(8)) }));
  const tables = riverFeed({ trips });
  addRoute(tables, "S", [1], { route_type: 109 });
  addRoute(tables, "Bus", [2], { route_type: 3 });
  const routes = await withFeed(filesOf(tables), "", mapFeed);
  deepStrictEqual(routes.map(({ id, mode }) => [id, mode]), [["R", "metro"], ["S", "rail"]]);
  const [shaped, straight] = routes.map(({ paths: [path] }) => path);
  ok(Math.hypot(...shaped.at(-1).map((value, axis) => value - straight.at(-1)[axis])) < 5);
});

Deno.test("a few trips that cannot be read are left out, with their rows", async () => {
  const trips = Array.from(
    { length: 40 },
    (_, run) => ({ shape: "out", calls: callsAt(NAMES, run * 600) }),
  );
  const tables = riverFeed({ trips });
  tables.stop_times[7].stop_id = "Moon";
  tables.shapes[3].shape_pt_lon = 1505355834961;
  const survey = await surveyed(tables);
  equal(survey.trips.length, 39);
  match(
    survey.changes,
    /The trip "t1" is left out: stop_times.txt row 9: stops.txt has no stop "Moon"/,
  );
  match(survey.warnings, /shape "out".*: 1. The first: shapes.txt row 5/);
});

Deno.test("what is wrong with a feed is named, with its row", async () => {
  const faults = [
    [(tables) => delete tables.stops, /has no stops.txt/],
    [
      ({ stops }) => stops.forEach((stop) => delete stop.stop_lon),
      /stops.txt row 1: expected a column named stop_lon/,
    ],
    [
      (tables) => [delete tables.shapes, tables.stops[0].stop_lon = 0],
      /stops.txt row 2: the stop "Mill" is [\d.]+ km/,
    ],
    [
      ({ stops }) => stops[1].stop_lat = "north",
      /stops.txt row 3: expected stop_lat to be a number.*"north"/,
    ],
    [
      ({ stop_times }) => stop_times[3].stop_id = "Moon",
      /stop_times.txt row 5: stops.txt has no stop "Moon"/,
    ],
    [
      ({ stop_times }) => stop_times[2].arrival_time = "soon",
      /stop_times.txt row 4: expected arrival_time to be a time/,
    ],
    [
      ({ stop_times: [first] }) => first.arrival_time = first.departure_time = "",
      /row 2: a trip's first and last/,
    ],
    [
      ({ calendar }) => calendar[0].end_date = 20301340,
      /calendar.txt row 2: expected end_date to be a date/,
    ],
    [
      ({ routes }) => routes[0].route_id = "Q",
      /no route "R". The routes are "Q" \(7, River, and beyond\)/,
    ],
  ];
  for (const [spoil, message] of faults) {
    const tables = riverFeed();
    spoil(tables);
    await rejects(surveyed(tables, { routes: ["R"] }), { name: "ImportError", message });
  }
  const files = filesOf(riverFeed());
  await rejects(
    surveyFiles({ ...files, "trips.txt": `${files["trips.txt"]}R,"daily\n` }),
    /trips.txt row 4: a quote is opened/,
  );
  await rejects(
    surveyFiles({ "feed.zip": "no zip" }, {}, "feed.zip"),
    /it is not a zip/,
  );
});
