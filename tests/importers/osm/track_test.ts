import { deepStrictEqual, equal, match, ok } from "node:assert";
import { beside, mapped, Osm, RIVER_LINE, RIVER_STATIONS, trackOf } from "../../support/city.ts";
import {
  addDoubleTrack,
  addRelation,
  addStations,
  at,
  laid,
  NORTH,
  STATIONS,
  SUBWAY,
} from "./laid.ts";

const OUT = "Alder Birch Cedar Damson";
const BACK = "Damson Cedar Birch Alder";
const usesOf = ({ tracks }) => tracks.map(({ use }) => use).sort().join(" ");

/** The furthest that a track is from the nearest of these points, which are a metre apart. */
function straysM(city, { name, line }, points) {
  return Math.max(
    ...line.stepsM(10).map((atM) => {
      const { x, z } = city.pointOn(name, atM);
      return Math.min(...points.map((point) => Math.hypot(point.x - x, point.z - z)));
    }),
  );
}

function area(osm, fromM, toM, nearM, farM, tags) {
  const corners = [at(fromM, nearM), at(toM, nearM), at(toM, farM), at(fromM, farM)];
  return osm.way([...corners, corners[0]], tags);
}

Deno.test("noisy track is built within 2 m of the true line, with its tags on its points", async () => {
  const osm = new Osm();
  const points = mapped(RIVER_LINE, 20, 0.5);
  const common = { ...SUBWAY, name: "River", tracks: "1", gauge: "1000" };
  osm.way(points.slice(0, 71), { ...common, tunnel: "yes", layer: "-2", electrified: "rail" });
  osm.way(points.slice(70).reverse(), {
    ...common,
    bridge: "viaduct",
    level: "1",
    maxspeed: "35 mph",
    electrified: "contact_line",
  });
  addStations(osm, { ...RIVER_STATIONS, Mill: 100, Heath: 3900 }, RIVER_LINE, 5);
  const city = await laid(osm);
  const [track, other] = city.tracks;
  deepStrictEqual([other, track.gaugeM, track.oneWay], [undefined, 1, undefined]);
  ok(straysM(city, track, RIVER_LINE) < 1.5 && city.fit.mostM < 2 && city.fit.medianM > 0.02);
  const [mill, , forge] = city.platformsOf("Mill Quay Forge Abbey Heath");
  deepStrictEqual([mill.level, mill.layer, mill.collection], ["tunnel", -2, "rail"]);
  deepStrictEqual([forge.level, forge.layer, forge.collection, Math.round(forge.speedKmh)], [
    "elevated",
    1,
    "wire",
    56,
  ]);
});

Deno.test("a corner that no train could take is eased and told of, but a tight curve that is drawn with care is kept", async () => {
  const cityOf = (points, end, choices) => {
    const osm = new Osm();
    osm.way(points, { ...SUBWAY, name: "L", tracks: "1" });
    osm.node(at(100, 4), { railway: "station", name: "Alder" });
    osm.node(end, { railway: "station", name: "Birch" });
    return laid(osm, choices, { leastRadiusM: 36 });
  };
  const cornered = await cityOf([at(0), at(600), at(600, 600)], at(596, 500));
  match(
    cornered.changes,
    /Near \w+ the track is \d+\.\d m off the map, where the mapped curve is too tight/,
  );
  ok(cornered.fit.mostM > 5);
  const curve = trackOf([[600], [Math.PI * 21, 42], [600]], { heading: 0 });
  ok((await cityOf(mapped(curve, 8), at(646, 500))).fit.mostM < 2);
  ok((await cityOf(mapped(curve, 8), at(646, 500), { minRadius: 60 })).fit.mostM > 3);
});

Deno.test("scissors, a siding and a yard are built, and not a test track or the way to another line", async () => {
  const osm = new Osm();
  addDoubleTrack(osm);
  addStations(osm);
  for (const side of [2.1, -2.1]) {
    osm.way([at(400, side), at(430), at(460, -side)], { ...SUBWAY, service: "crossover" });
  }
  osm.way([at(1200, 2.1), at(1250, 8), at(1300, 14), at(1500, 14)], {
    ...SUBWAY,
    service: "siding",
  });
  osm.way([at(1500, 14), at(1560, 14), at(1800, 14)], { ...SUBWAY, service: "yard" });
  osm.way([at(1560, 14), at(1610, 19), at(1800, 19)], { ...SUBWAY, service: "yard" });
  osm.way([at(1200, -2.1), at(1300, -14), at(1800, -14)], { ...SUBWAY, usage: "test" });
  osm.way([at(2200, -2.1), at(2300, -14), at(2400, -50)], { ...SUBWAY, service: "siding" });
  addRelation(osm, [], [osm.way([at(2300, -40), at(2400, -50), at(2900, -100)], SUBWAY)], {
    ref: "Other",
  });
  const city = await laid(osm, { routes: ["Line"] });
  equal(usesOf(city), "crossover crossover running running siding yard yard");
  ok(
    city.tracks.filter(({ use }) => use === "crossover").every(({ start, end }) =>
      start.track !== end.track
    ),
  );
  ok(city.fit.mostM < 1.5, `${city.fit.mostM} m`);
});

Deno.test("a stub too short to clear its own switch is left out, and told of", async () => {
  const osm = new Osm();
  addDoubleTrack(osm);
  addStations(osm);
  osm.way([at(1400, 2.1), at(1406, 4)], { ...SUBWAY, service: "siding" });
  const city = await laid(osm);
  equal(usesOf(city), "running running");
  match(city.changes, /Near Birch, 6 m of siding or crossover is left out/);
});

Deno.test("two tracks that cross stay apart, unless the crossing is a slip or a route turns there", async () => {
  for (const [kind, slips] of [["diamond", 0], ["turned", 1], ["double_slip", 2]]) {
    const osm = new Osm();
    const way = (...points) => osm.way(points, { ...SUBWAY, tracks: "1" });
    const stop = (name, point) => osm.node(point, { railway: "stop", name });
    const middle = at(1000);
    const ends = { S: at(0), N: at(2000), SW: at(0, -120), NE: at(2000, 120) };
    const ways = Object.fromEntries(
      Object.entries(ends).map(([name, end]) => [name, way(end, middle)]),
    );
    const route = (ref, ...names) =>
      addRelation(
        osm,
        names.map((name) => stop(name, ends[name])),
        names.map((name) => ways[name]),
        { ref },
      );
    route("1", "S", "N");
    route("2", "SW", "NE");
    if (kind === "turned") route("3", "S", "NE");
    if (kind === "double_slip") osm.node(middle, { "railway": "switch", "railway:switch": kind });
    equal((await laid(osm)).tracks.length, 2 + slips, kind);
  }
});

Deno.test("single track stays single, and trains keep to their side of its passing loop", async () => {
  const osm = new Osm();
  const tags = { railway: "light_rail", name: "Line" };
  osm.way(mapped(NORTH), tags);
  osm.way([at(840), at(890, -4.5), at(1110, -4.5), at(1160)], tags);
  addStations(osm, STATIONS, NORTH, -2);
  const city = await laid(osm);
  equal(usesOf(city), "running running");
  deepStrictEqual(city.platformsOf(OUT).map(({ x }) => Math.round(x) + 0), [0, 0, 0, 0]);
  deepStrictEqual(city.platformsOf(BACK).map(({ x }) => x < -4), [false, false, true, false]);
});

Deno.test("where two tracks are drawn as one for part of a line, they stay two", async () => {
  const osm = new Osm();
  const tags = { ...SUBWAY, name: "Line" };
  osm.way([at(0, 2.1), at(1400, 2.1), at(1500)], { ...tags, oneway: "yes" });
  osm.way([at(1500), at(1400, -2.1), at(0, -2.1)], { ...tags, oneway: "yes" });
  osm.way([at(1500), at(3000)], { ...tags, tracks: "2" });
  addStations(osm);
  const city = await laid(osm);
  deepStrictEqual(city.tracks.map(({ start, end, oneWay }) => [start, end, oneWay !== undefined]), [
    [undefined, undefined, true],
    [undefined, undefined, true],
  ]);
  ok(city.platformsOf(OUT).every(({ x }) => Math.abs(x - 2.1) < 0.3));
  match(city.guessed, /Two tracks for 1.5 km/);
});

Deno.test("a tram takes a junction that is drawn as a square corner", async () => {
  const osm = new Osm();
  const way = (...points) => osm.way(points, { railway: "tram", tracks: "2" });
  const ends = { South: at(0), North: at(1200), East: at(600, 600) };
  const ways = Object.fromEntries(
    Object.entries(ends).map(([name, end]) => [name, way(end, at(600))]),
  );
  osm.way([at(1160, 5), at(1195, 5)], { railway: "platform" });
  for (const names of [["South", "North"], ["South", "East"], ["North", "East"]]) {
    const stops = names.map((name) => osm.node(ends[name], { railway: "tram_stop", name }));
    addRelation(osm, stops, names.map((name) => ways[name]), {
      route: "tram",
      ref: names.join("-"),
    });
  }
  const city = await laid(osm);
  equal(city.patterns.length, 6);
  ok(city.patterns.every(({ path }) => Math.abs(path.lengthM - 1200) < 5));
  ok(city.tracks.every(({ use, oneWay }) => use !== "running" || oneWay));
});

Deno.test("tracks that are mapped too close to pass are moved apart, unless one is under the other", async () => {
  for (const [tags, gapM] of [[{}, 3.7], [{ tunnel: "yes", layer: "-1" }, 2]]) {
    const osm = new Osm();
    osm.way(mapped(beside(NORTH, 1)), { ...SUBWAY, name: "Line", oneway: "yes" });
    osm.way(mapped(beside(NORTH, -1)), { ...SUBWAY, name: "Line", oneway: "-1", ...tags });
    addStations(osm);
    const city = await laid(osm, {}, { isStacked: gapM < 3 });
    const builtM = city.platformsOf(OUT)[1].x - city.platformsOf(BACK)[2].x;
    ok(Math.abs(builtM - gapM) < 0.2, `${builtM} m`);
    equal(/moved aside, by up to 0.\d m/.test(city.changes), gapM > 3);
  }
});

Deno.test("platforms have their mapped length and side, an island serves two tracks, and the rest are as long", async () => {
  const osm = new Osm();
  addDoubleTrack(osm, {}, 6);
  addStations(osm);
  area(osm, 130, 270, -4.3, 4.3, { railway: "platform" });
  osm.way([at(960, 9), at(1100, 9)], { public_transport: "platform", subway: "yes" });
  const outer = area(osm, 900, 1020, -7.7, -12, undefined);
  osm.relation([[outer, "outer"]], { type: "multipolygon", railway: "platform" });
  area(osm, 1980, 2020, 7.7, 10, { public_transport: "platform", highway: "platform", bus: "yes" });
  const city = await laid(osm);
  const summary = (names) =>
    city.platformsOf(names).map((
      { doors, lengthM, z, isMapped },
    ) => [doors, Math.round(lengthM / 5) * 5, Math.round(-z / 5) * 5, isMapped]);
  deepStrictEqual(summary(OUT), [["left", 140, 200, true], ["right", 140, 1030, true], [
    "left",
    140,
    2000,
    false,
  ], ["left", 140, 2800, false]]);
  deepStrictEqual(summary(BACK).slice(2), [["right", 120, 960, true], ["left", 140, 200, true]]);
});

Deno.test("a guessed platform keeps clear of switches, and room is made for one between other tracks", async () => {
  const osm = new Osm();
  addDoubleTrack(osm);
  addStations(osm);
  osm.way([at(1020, 2.1), at(1080, -2.1)], { ...SUBWAY, service: "crossover" });
  osm.way([at(1700, 2.1), at(1760, 6.3), at(2300, 6.3)], { ...SUBWAY, service: "siding" });
  const city = await laid(osm);
  const [, birch, cedar] = city.platformsOf(OUT);
  ok(-birch.z < 970 && Math.abs(birch.z - city.platformsOf(BACK)[2].z) < 1, `${birch.z}`);
  equal(cedar.doors, "right");
  match(city.changes, /off the map, to leave room for the next track or a platform/);
});

Deno.test("a tram is in the street where a road runs along it, or wherever the files have no roads", async () => {
  for (const hasRoads of [true, false]) {
    const osm = new Osm();
    const tags = { railway: "tram", name: "T", tracks: "1" };
    osm.way(mapped(NORTH.slice(0, 1501)), tags);
    osm.way(mapped(NORTH.slice(1500, 2401)), tags);
    osm.way(mapped(NORTH.slice(2400)), { ...tags, embedded: "yes" });
    if (hasRoads) osm.way(mapped(beside(NORTH.slice(0, 1500), 3), 100), { highway: "residential" });
    addStations(osm);
    deepStrictEqual((await laid(osm)).platformsOf(OUT).map(({ isStreet }) => isStreet), [
      true,
      true,
      !hasRoads,
      true,
    ]);
  }
});

Deno.test("a line has the one gauge that most of its track has, however it is drawn", async () => {
  for (const gauges of [["1000", "1435;1000"], ["1000", undefined], ["1000"]]) {
    const osm = new Osm();
    gauges.forEach((gauge, index) =>
      osm.way(mapped(beside(NORTH, 4.2 * index)), { ...SUBWAY, name: "Line", gauge })
    );
    addStations(osm);
    const city = await laid(osm);
    deepStrictEqual([...new Set(city.tracks.map(({ gaugeM }) => gaugeM))], [1]);
    ok(!/gauge/.test(city.changes));
  }
});

Deno.test("a line drawn for two tracks tells of its gap, of a gauge that it changes and of a stop that it names", async () => {
  const osm = new Osm();
  const ways = [
    osm.way(mapped(NORTH.slice(0, 2301)), { ...SUBWAY, gauge: "1520" }),
    osm.way(mapped(NORTH.slice(2500)), { ...SUBWAY, gauge: "1435" }),
  ];
  addRelation(osm, addStations(osm, { "Alder": 200, "": 1400, "Damson": 2800 }), ways);
  const { changes } = await laid(osm);
  match(changes, /200 m of track is guessed, across a gap/);
  match(changes, /gauge of 1.52 m, though 3\d\d m of it is mapped with another/);
  match(changes, /no name in the map, and is called "Unnamed 2"/);
});

Deno.test("a platform that is drawn where two tracks leave it no room is guessed beside them", async () => {
  const osm = new Osm();
  addDoubleTrack(osm);
  addStations(osm);
  osm.way([at(950), at(1050)], { railway: "platform" });
  const { isMapped, doors } = (await laid(osm)).platformsOf(OUT)[1];
  deepStrictEqual([isMapped, doors], [false, "right"]);
});
