import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import * as fc from "fast-check";
import {
  beside,
  callsAt,
  feedOf,
  mapped,
  placesOn,
  RIVER_LINE,
  RIVER_STATIONS,
  riverFeed,
  trackOf,
} from "../../support/city.ts";
import { assertClose } from "../../support/close.ts";
import { addRoute, calling, hours, NAMES, runM, straysM, surveyed } from "./surveyed.ts";

const RIVER = mapped(RIVER_LINE, 50);
const tripOf = (names, shape) => ({ shape, calls: callsAt([...names], hours(8), 200) });
const patternOf = ({ trips }, id) => trips.find((trip) => trip.id === id).pattern;
const reversals = ({ stops }) =>
  stops.filter(({ reverses }) => reverses).map(({ site }) => site.name);

Deno.test("a shape is followed whichever way it is drawn, and past a wrong point", async () => {
  const tables = riverFeed();
  tables.trips[1].shape_id = "out";
  tables.shapes[60].shape_pt_lat += 0.01;
  tables.shapes[120].shape_pt_lon = 0;
  const survey = await surveyed(tables);
  for (const pattern of survey.patterns) {
    assertClose(runM(pattern), 4000, 5);
    ok(straysM(survey, pattern, RIVER) < 4 && !pattern.isGuessed);
  }
  deepStrictEqual([survey.guessed, survey.changes], ["", ""]);
});

Deno.test("a trip with no shape borrows each stretch from whichever has it, even of a route not chosen", async () => {
  const tables = riverFeed({
    shapes: {
      west: mapped(RIVER_LINE.slice(0, 1821)),
      east: mapped(RIVER_LINE.slice(1820)).reverse(),
    },
    trips: [
      tripOf(NAMES.slice(0, 3), "west"),
      tripOf(NAMES.slice(2).reverse(), "east"),
      tripOf(NAMES),
      tripOf(["Heath", "Mill"]),
    ],
  });
  addRoute(tables, "X", [2, 3]);
  for (const routes of ["all", ["X"]]) {
    const survey = await surveyed(tables, { routes });
    for (const id of ["t2", "t3"]) {
      ok(straysM(survey, patternOf(survey, id), RIVER) < 1, `${routes} ${id}`);
    }
    match(
      survey.guessed,
      /^The way that some trips take over 4 stretches, from other trips' shapes$/,
    );
  }
});

Deno.test("with no shapes, branches share one trunk, and an express follows its local", async () => {
  const places = { ...placesOn(RIVER_LINE, RIVER_STATIONS), Pier: beside(RIVER_LINE, -700)[2900] };
  const ways = [NAMES, ["Pier", "Forge", "Quay", "Mill"], ["Mill", "Heath"]];
  const tables = riverFeed({ places, trips: ways.map((names) => tripOf(names, "out")) });
  const survey = await surveyed(tables, { shapes: false });
  const [local, branch, express] = ["t0", "t1", "t2"].map((id) => patternOf(survey, id));
  const apartM = (pattern, toM) =>
    Math.max(...local.path.between(0, toM).map((point) => pattern.path.nearest(point).awayM));
  ok(apartM(branch, local.stops[2].atM) < 0.1 && apartM(express, local.path.lengthM) < 0.1);
  ok(local.isGuessed && runM(local) > 3750 && runM(local) < 4100, `${runM(local)} m`);
  match(survey.guessed, /no shape/);
});

Deno.test("a shape that is too short is carried on to its stops, and the gap is reported", async () => {
  const survey = await surveyed(riverFeed({
    shapes: { out: mapped(RIVER_LINE.slice(0, 2500)) },
    trips: [tripOf(NAMES, "out")],
  }));
  const [pattern] = survey.patterns;
  ok(straysM(survey, pattern, [...RIVER.slice(0, 50), RIVER_LINE[2950], RIVER_LINE[4000]]) < 1);
  assertClose(runM(pattern), 4000, 60);
  match(survey.changes, /Abbey – Forge: no shape joins them[^]*Abbey – Heath/);
});

Deno.test("a stop that is far from its line is put on it, and named with its row", async () => {
  const faults = [
    [({ stops }) => stops[2].stop_lon += 0.003, /row 4: the stop "Forge" is \d+ m from the track/],
    [
      ({ stops }) => stops[2].stop_lat += 0.02,
      /row 4: the stop "Forge" is [\d.]+ km from the track/,
    ],
    [({ stops }) => stops[2].stop_lat = 0, /row 4: the stop "Forge" is nowhere near its line/],
    [({ stops }) => stops[4].stop_lat = 0, /row 6: the stop "Heath" is nowhere near its line/],
  ];
  for (const [spoil, message] of faults) {
    const tables = riverFeed();
    spoil(tables);
    const survey = await surveyed(tables);
    match(survey.changes, message);
    for (const pattern of survey.patterns) assertClose(runM(pattern), 4000, 5);
  }
});

Deno.test("a train reverses at a station, with a shape that runs on beyond it or with none", async () => {
  const stem = trackOf([[1500]]);
  const arm = trackOf([[300, 400], [700]], { ...stem[900], heading: 0.6 + Math.PI });
  const places = { A: stem[0], Stub: stem[1400], B: arm.at(-1) };
  const shape = mapped([...stem, ...beside(stem, 4).slice(900).reverse(), ...arm]);
  const shaped = await surveyed(
    feedOf({ places, shapes: { shape }, trips: [tripOf(["A", "Stub", "B"], "shape")] }),
  );
  deepStrictEqual(reversals(shaped.patterns[0]), ["Stub"]);
  assertClose(runM(shaped.patterns[0]), 1400 + 500 + 1000, 10);
  const guessed = await surveyed(feedOf({ places, trips: [tripOf(["A", "Stub", "B"])] }));
  deepStrictEqual(reversals(guessed.patterns[0]), ["Stub"]);
});

Deno.test("a trip round an end loop calls twice at a station, and never reverses", async () => {
  const stem = trackOf([[800]]);
  const loop = trackOf([[21, -20], [105, 20], [21, -20]], stem.at(-1));
  const round = [...stem, ...loop, ...beside(stem, 0.5).reverse()];
  const places = { A: stem[0], B: stem[400], Loop: loop[73] };
  const names = ["A", "B", "Loop", "B", "A"];
  const { patterns: [pattern] } = await surveyed(
    feedOf({
      places,
      shapes: { round: mapped(round, 5) },
      trips: [tripOf(names, "round")],
      type: 0,
    }),
  );
  deepStrictEqual([calling(pattern), reversals(pattern)], [names.join(" "), []]);
  assertClose(pattern.stops.map(({ atM }) => atM), [0, 400, 873, 1347, 1747], 5);
});

Deno.test("a ring closes on itself both ways, with a shape or with none", async () => {
  const ring = trackOf([[2 * Math.PI * 800, 800]]);
  const places = placesOn(ring, { A: 0, B: 1250, C: 2510, D: 3770 });
  for (const shapes of [{ round: mapped(ring) }, {}]) {
    const trips = [tripOf("ABCDA", "round"), tripOf("ADCBA", "round")];
    const survey = await surveyed(feedOf({ places, shapes, trips }));
    equal(survey.stations.length, 4);
    for (const pattern of survey.patterns) {
      ok(straysM(survey, pattern, mapped(ring)) < 45 && reversals(pattern).length === 0);
      assertClose(runM(pattern), 5027, 150);
    }
  }
});

Deno.test("whatever the trips and shapes, each path is whole and passes its stops in order", async () => {
  const way = fc.record({
    names: fc.array(fc.constantFrom(...NAMES), { minLength: 2, maxLength: 6 }),
    shape: fc.constantFrom("", "out", "part", "far"),
  });
  const shapes = {
    out: mapped(RIVER_LINE),
    part: mapped(RIVER_LINE.slice(700, 2400)),
    far: mapped(beside(RIVER_LINE, 900)),
  };
  const property = fc.asyncProperty(fc.array(way, { maxLength: 4 }), async (ways) => {
    const trips = [...ways, { names: NAMES }].map(({ names, shape }) => tripOf(names, shape));
    for (const { path, stops } of (await surveyed(riverFeed({ shapes, trips }))).patterns) {
      ok(Number.isFinite(path.lengthM));
      for (const [call, { site, atM }] of stops.entries()) {
        const { x, z } = path.at(atM);
        ok(Math.hypot(x - site.x, z - site.z) < 30, `${site.name} is off its path`);
        ok(call === 0 || atM > stops[call - 1].atM + 800, `${site.name} is out of order`);
      }
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 30 });
});
