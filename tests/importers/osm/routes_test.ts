import { deepStrictEqual, equal, match, ok, rejects } from "node:assert";
import { beside, mapped, Osm, randomFrom, trackOf } from "../../support/city.ts";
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
const SINGLE = { ...SUBWAY, tracks: "1" };
const sidesOf = (city, names) => city.platformsOf(names).map(({ x }) => Math.sign(x));

Deno.test("a route master's directions are one line, whose trains keep to the side that its relations show", async () => {
  const osm = new Osm();
  const [east, west] = addDoubleTrack(osm, { name: undefined });
  const stops = addStations(osm);
  const directions = [
    addRelation(osm, stops, [west]),
    addRelation(osm, stops.toReversed(), [east]),
  ];
  osm.relation(directions.map((relation) => [relation]), {
    type: "route_master",
    route_master: "subway",
    name: "Tree line",
    colour: "#0a84c1",
    interval: "00:04",
  });
  const city = await laid(osm, { routes: ["tree line"] });
  deepStrictEqual(city.lines.map(({ label, colour, headwayS }) => [label, colour, headwayS]), [[
    "1",
    "#0a84c1",
    240,
  ]]);
  deepStrictEqual([city.title, city.keeps, city.callings], ["Tree line", "left", [OUT, BACK]]);
  deepStrictEqual([sidesOf(city, OUT), sidesOf(city, BACK)], [[-1, -1, -1, -1], [1, 1, 1, 1]]);
  ok(city.tracks.every(({ oneWay }) => oneWay));
  deepStrictEqual(sidesOf(await laid(osm, { keep: "right" }), OUT), [1, 1, 1, 1]);
});

Deno.test("ways in any order and direction, and stops out of order, give the same line", async () => {
  for (let seed = 1; seed <= 4; seed++) {
    const random = randomFrom(seed * 7919);
    const osm = new Osm();
    const ways = [0, 1, 2, 3, 4].map((part) => mapped(NORTH.slice(600 * part, 600 * part + 601)))
      .map((points) => ({ points: random() < 0.5 ? points.reverse() : points, rank: random() }))
      .sort((a, b) => a.rank - b.rank).map(({ points }) => osm.way(points, SINGLE));
    const [alder, birch, cedar, damson] = addStations(osm);
    addRelation(osm, [alder, cedar, birch, damson], ways);
    const city = await laid(osm);
    deepStrictEqual([city.callings, city.tracks.length], [[OUT, BACK], 1]);
  }
});

Deno.test("a relation's gap is crossed by other mapped track, or else bridged, and both are told of", async () => {
  for (const isMapped of [true, false]) {
    const osm = new Osm();
    const part = (fromM, toM) => osm.way(mapped(NORTH.slice(fromM, toM + 1)), SINGLE);
    const ways = [part(0, 1300), part(1600, 3000)];
    if (isMapped) part(1300, 1600);
    addRelation(osm, addStations(osm), [...ways, { type: "way", id: 99999 }]);
    const city = await laid(osm);
    deepStrictEqual(city.callings, [OUT, BACK]);
    match(city.warnings, /lacks 1 way or stop of 1/);
    match(
      city.guessed,
      isMapped
        ? /of mapped track that is not given as its own/
        : /1 gap in the map, the longest of 300 m/,
    );
    equal(/Near (Birch|Cedar), 300 m of track is guessed/.test(city.changes), !isMapped);
  }
});

Deno.test("a gap too long to bridge cuts the line in two, and is named", async () => {
  const osm = new Osm();
  const ways = [osm.way([at(0), at(1200)], SINGLE), osm.way([at(9000), at(10200)], SINGLE)];
  const stops = Object.entries({ Alder: 200, Birch: 1000, Cedar: 9200, Damson: 10000 })
    .map(([name, alongM]) => osm.node(at(alongM, 3), { railway: "station", name }));
  addRelation(osm, stops, ways);
  const city = await laid(osm);
  deepStrictEqual(city.callings, ["Alder Birch", "Birch Alder", "Cedar Damson", "Damson Cedar"]);
  match(city.changes, /cut between Birch and Cedar/);
});

Deno.test("named ways take their own stations, and not another line's, an unopened one or an entrance", async () => {
  const osm = new Osm();
  addDoubleTrack(osm);
  const station = (point, name, more) =>
    osm.node(point, { railway: "station", station: "subway", name, ...more });
  for (const [name, alongM] of Object.entries(STATIONS)) station(at(alongM, 15), name);
  osm.way([at(500, -300), at(500, 300)], { ...SUBWAY, name: "Cross", layer: "-1" });
  osm.way([at(0, 500), at(900, 500)], { ...SUBWAY, name: "Proving line", usage: "test" });
  station(at(504, 80), "Theirs");
  station(at(1300, 8), "Planned", { railway: "proposed" });
  station(at(1500, 8), "Unbuilt", { construction: "yes" });
  station(at(2400, 30), "Main line", { station: undefined, train: "yes" });
  station(at(1700, 8), "Way in", { railway: "subway_entrance" });
  const city = await laid(osm);
  deepStrictEqual(city.callings, [OUT, BACK]);
  match(city.changes, /Cross is left out/);
  deepStrictEqual([sidesOf(city, OUT), sidesOf(city, BACK)], [[1, 1, 1, 1], [-1, -1, -1, -1]]);
  await rejects(laid(osm, { routes: ["Lake"] }), /no route "Lake". The routes are "Cross", "Line"/);
});

Deno.test("each branch of named ways is a pattern, and --branch keeps one", async () => {
  const osm = new Osm();
  const spur = trackOf([[400, -400], [900]], NORTH[1400]);
  for (const track of [NORTH, spur]) osm.way(mapped(track), { ...SINGLE, name: "Y" });
  addStations(osm);
  addStations(osm, { Pier: 1100 }, spur);
  deepStrictEqual((await laid(osm)).callings, [OUT, "Alder Birch Pier", BACK, "Pier Birch Alder"]);
  deepStrictEqual((await laid(osm, { branch: ["pier"] })).callings, [
    "Alder Birch Pier",
    "Pier Birch Alder",
  ]);
  await rejects(laid(osm, { branch: ["Moon"] }), /No train calls at "Moon".*"Pier"/);
});

Deno.test("a ring is run round, each way on its own track", async () => {
  const half = [[600], [Math.PI * 400, -400]];
  const ring = trackOf([...half, ...half]);
  const osm = new Osm();
  for (const rightM of [2.1, -2.1]) {
    const points = mapped(beside(ring.slice(0, -10), rightM));
    osm.way([...points, points[0]], { ...SUBWAY, name: "O" });
  }
  addStations(osm, { A: 100, B: 1200, C: 2100, D: 3100 }, ring);
  const city = await laid(osm);
  deepStrictEqual(
    city.patterns.map(({ stops }) => [stops.length, stops[0].site === stops[4].site]),
    [[5, true], [5, true]],
  );
  const [one, other] = [...city.courses.values()].map(({ berths }) =>
    berths.map(({ platform }) => platform)
  );
  ok(one[0] === one[4] && one[0].track !== other[0].track);
  ok(city.patterns.every(({ path }) => Math.abs(path.lengthM - ring.length) < 20));
});

Deno.test("two tracks that a loop joins at one end, or at both, are one line that keeps its loops", async () => {
  const out = beside(NORTH, 2);
  const back = beside(NORTH, -2).reverse();
  const loopFrom = (point, heading) =>
    trackOf([[100 * 1.037, 100], [100 * (Math.PI + 2.074), -100], [90, 100]], {
      ...point,
      heading,
    });
  const far = loopFrom(out.at(-1), 0);
  const near = loopFrom(back.at(-1), Math.PI);
  for (const round of [[...out, ...far, ...back], [...out, ...far, ...back, ...near, out[0]]]) {
    const osm = new Osm();
    osm.way(mapped(round), { railway: "tram", name: "T" });
    for (const [name, alongM] of Object.entries(STATIONS)) {
      osm.node(at(alongM, 6), { railway: "tram_stop", name });
    }
    const city = await laid(osm);
    deepStrictEqual([city.callings, sidesOf(city, OUT)], [[OUT, BACK], [1, 1, 1, 1]]);
    const builtM = city.tracks.reduce((sum, { line }) => sum + line.lengthM, 0);
    ok(Math.abs(builtM - round.length) < 40, `${builtM} m`);
  }
});

Deno.test("a train reverses in a station at the foot of a fork, on single track or on a line drawn for two", async () => {
  for (const tags of [SINGLE, SUBWAY]) {
    const osm = new Osm();
    const ways = [[at(2500, -700), at(600)], [at(600), at(0)], [at(600), at(2500, 700)]].map((
      points,
    ) => osm.way(points, tags));
    const stops = Object.entries({ West: at(2500, -700), Stub: at(0), East: at(2500, 700) })
      .map(([name, point]) => osm.node(point, { railway: "stop", name }));
    addRelation(osm, stops, [ways[0], ways[1], ways[1], ways[2]]);
    const city = await laid(osm);
    deepStrictEqual(city.callings, ["East Stub West", "West Stub East"]);
    deepStrictEqual(city.patterns[0].stops.map(({ reverses }) => reverses ?? false), [
      false,
      true,
      false,
    ]);
    equal(/which the map draws as one line/.test(city.guessed), tags === SUBWAY);
  }
});

Deno.test("stations of one name are one site, and a stop area or a short walk makes an interchange", async () => {
  const osm = new Osm();
  const line = (ref, points, places) => {
    const stops = Object.entries(places).map(([name, point]) =>
      osm.node(point, { railway: "stop", name })
    );
    addRelation(osm, stops, [osm.way(points, { ...SINGLE, layer: `-${ref}`, tunnel: "yes" })], {
      ref,
    });
    return stops;
  };
  const [, , cedar] = line("1", [at(0), at(3000)], {
    Alder: at(200),
    Birch: at(1000),
    Cedar: at(2000),
    Damson: at(2800),
  });
  line("2", [at(1100, -900), at(1100, 1900)], { Birch: at(1100, 90), Alder: at(1100, 1700) });
  const [yew] = line("3", [at(2100, 200), at(2100, 1900)], {
    Yew: at(2100, 400),
    Elm: at(2100, 1700),
  });
  line("4", [at(2900, -200), at(2900, 1900)], { Oak: at(2900, 80), Ash: at(2900, 1700) });
  osm.relation([[cedar], [yew]], { type: "public_transport", public_transport: "stop_area" });
  const city = await laid(osm);
  equal(city.platforms.filter(({ site }) => site.name === "Birch").length, 2);
  ok(city.stations.some(({ name }) => name === "Alder (2)"));
  deepStrictEqual(city.interchanges.map((pair) => pair.map(({ name }) => name).sort().join()), [
    "Cedar,Yew",
    "Damson,Oak",
  ]);
});

Deno.test("platforms stand for stops and are named by their stop area, and networks tell like routes apart", async () => {
  const osm = new Osm();
  const platforms = Object.entries(STATIONS).map(([name, alongM]) => {
    const platform = osm.way([at(alongM - 40, 3), at(alongM + 40, 3)], {
      railway: "platform",
      name: "Platform 1",
    });
    osm.relation([[platform]], { public_transport: "stop_area", name });
    return [platform, "platform"];
  });
  const track = osm.way(mapped(NORTH), SINGLE);
  for (const network of ["City", "County"]) {
    osm.relation([...platforms, [track]], { route: "subway", ref: "1", network });
  }
  await rejects(laid(osm, { routes: ["1"] }), /Choose one of "City 1".*"County 1"/);
  deepStrictEqual((await laid(osm, { routes: ["City 1"] })).callings, [OUT, BACK]);
});

Deno.test("a relation with only its ends calls at the stations on its way, and one that passes a station says so", async () => {
  for (const [listed, calls] of [[[0, 3], OUT], [[0, 1, 3], "Alder Birch Damson"]]) {
    const osm = new Osm();
    const stops = addStations(osm);
    addRelation(osm, listed.map((index) => stops[index]), [osm.way(mapped(NORTH), SINGLE)]);
    const city = await laid(osm);
    equal(city.callings[0], calls);
    equal(/Cedar lies by the track of 1, but is no stop/.test(city.changes), calls !== OUT);
  }
});

Deno.test("a line runs from end to end, though each of its tracks stops short of one", async () => {
  const osm = new Osm();
  const tags = { ...SUBWAY, name: "Line" };
  osm.way(mapped(beside(NORTH.slice(0, 2300), 2.1)), tags);
  osm.way(mapped(beside(NORTH.slice(700), -2.1)), tags);
  addStations(osm);
  deepStrictEqual((await laid(osm)).callings, [OUT, BACK]);
});

Deno.test("an extract of one direction and its one-way track gets the other track beside it", async () => {
  const osm = new Osm();
  osm.way([at(150, 3), at(250, 3)], { railway: "platform" });
  addRelation(osm, addStations(osm), [osm.way(mapped(NORTH), { ...SUBWAY, oneway: "yes" })]);
  const city = await laid(osm);
  const eastOf = (names) => city.platformsOf(names)[1].x.toFixed(1).replace("-0.0", "0.0");
  deepStrictEqual([eastOf(OUT), eastOf(BACK)], ["0.0", "-4.2"]);
  match(city.guessed, /The way back of 1, from Damson to Alder/);
});
