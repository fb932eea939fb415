import { deepStrictEqual, equal, match, ok } from "node:assert";
import { beside, callsAt, feedOf, mapped, Osm, placesOn } from "../../support/city.ts";
import { addDoubleTrack, at, laid, NORTH, STATIONS, SUBWAY } from "./laid.ts";

const NAMES = Object.keys(STATIONS);
const OUT = NAMES.join(" ");
const BACK = NAMES.toReversed().join(" ");

/** Its stops and its shape are 9 m east of the line. */
function feed() {
  const rough = beside(NORTH, 9);
  return feedOf({
    places: placesOn(rough, STATIONS),
    shapes: { out: mapped(rough, 200), back: mapped(rough, 200).reverse() },
    trips: [
      { shape: "out", calls: callsAt(NAMES, 8 * 3600) },
      { shape: "back", calls: callsAt(NAMES.toReversed(), 9 * 3600) },
    ],
  });
}

const eastOf = (city, names) => city.platformsOf(names).map(({ x }) => Math.round(x));

Deno.test("a feed's trains take the mapped tracks, the way that they are tagged, and stop at the mapped platforms", async () => {
  const osm = new Osm();
  const [east, west] = addDoubleTrack(osm, { tunnel: "yes" }, 6);
  west.tags.oneway = "yes";
  east.tags.oneway = "-1";
  osm.way([at(940), at(1070)], { railway: "platform", subway: "yes" });
  osm.way(mapped(beside(NORTH, 10)), { railway: "tram" });
  const city = await laid(osm, {}, { tables: feed() });
  deepStrictEqual([city.keeps, eastOf(city, OUT), eastOf(city, BACK)], ["left", [-6, -6, -6, -6], [
    6,
    6,
    6,
    6,
  ]]);
  const birch = city.platformsOf(OUT)[1];
  deepStrictEqual([birch.isMapped, birch.doors, birch.level, Math.round(birch.lengthM)], [
    true,
    "right",
    "tunnel",
    130,
  ]);
  deepStrictEqual(eastOf(await laid(osm, { keep: "right" }, { tables: feed() }), OUT), [
    6,
    6,
    6,
    6,
  ]);
});

Deno.test("of four tracks, a feed's trains stop on those that have platforms", async () => {
  const osm = new Osm();
  for (const rightM of [-2.1, 2.1, -6.3, 6.3]) {
    osm.way(mapped(beside(NORTH, rightM + 9)), { ...SUBWAY, oneway: rightM > 0 ? "yes" : "-1" });
  }
  for (const alongM of Object.values(STATIONS)) {
    for (const rightM of [-9.3, 9.3]) {
      osm.way([at(alongM - 50, rightM + 9), at(alongM + 50, rightM + 9)], { railway: "platform" });
    }
  }
  const city = await laid(osm, {}, { tables: feed() });
  deepStrictEqual([eastOf(city, OUT), eastOf(city, BACK)], [[15, 15, 15, 15], [3, 3, 3, 3]]);
});

Deno.test("past the edge of the map, both tracks go on along the feed's shape, and that is told", async () => {
  const osm = new Osm();
  for (const rightM of [2.1, -2.1]) osm.way(mapped(beside(NORTH.slice(0, 1500), rightM)), SUBWAY);
  const city = await laid(osm, {}, { tables: feed() });
  deepStrictEqual([eastOf(city, OUT), eastOf(city, BACK)], [[2, 2, 11, 11], [7, 7, -2, -2]]);
  ok(city.tracks.every(({ oneWay }) => oneWay));
  match(city.warnings, /track at 2 of the 4 stations of 7: the rest follows the feed/);
});

Deno.test("a line that the map lacks follows the feed, and one that it draws as one line takes the map's place and tags", async () => {
  for (const isMapped of [false, true]) {
    const osm = new Osm();
    osm.way(mapped(beside(NORTH, isMapped ? -20 : 5000)), { ...SUBWAY, bridge: "yes" });
    const city = await laid(osm, {}, { tables: feed() });
    const birch = city.platformsOf(OUT)[1];
    equal(/follows the feed and not the map/.test(city.warnings), !isMapped);
    equal(birch.level === "elevated" && birch.x < -10, isMapped);
  }
});

Deno.test("a feed's metro takes track that the map calls a main line, if its stations lie on it", async () => {
  for (const [rightM, isTaken] of [[0, true], [100, false]]) {
    const osm = new Osm();
    for (const halfM of [2.1, -2.1]) {
      osm.way(mapped(beside(NORTH, rightM + halfM)), { railway: "rail" });
    }
    const city = await laid(osm, {}, { tables: feed() });
    equal(eastOf(city, OUT)[1], isTaken ? 2 : 11);
  }
});
