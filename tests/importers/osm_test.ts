import { deepStrictEqual, equal, match, ok, rejects } from "node:assert";
import {
  beside,
  latLonOf,
  mapped,
  Osm,
  RIVER_LINE,
  RIVER_STATIONS,
  trackOf,
} from "../support/city.ts";
import { fromOsm, gapsOf, latestS, samplesOf } from "./imported.ts";

const NAMES = Object.keys(RIVER_STATIONS);
const HOURLY = { headway: 3600 };
/** Twin tubes, then the ground, then a viaduct. */
const PARTS = [[0, 1400, { tunnel: "yes", layer: "-2" }], [1400, 2400, { maxspeed: "35 mph" }], [
  2400,
  4000,
  { bridge: "viaduct" },
]];
const halfGapAt = (atM) => 2.1 + 3.9 * Math.min(1, Math.max(0, (1350 - atM) / 300));

/** The ways of one track, in no order and with one drawn backwards. */
function waysOf(osm, side, tags) {
  const track = beside(RIVER_LINE, (atM) => side * halfGapAt(atM));
  return [2, 0, 1].map((part) => {
    const [fromM, toM, own] = PARTS[part];
    const points = mapped(track.slice(fromM, toM + 1));
    return osm.way(part === 1 ? points.reverse() : points, { railway: "subway", ...own, ...tags });
  });
}

/** Two relations, whose trains keep to the left. */
function withRelations() {
  const osm = new Osm();
  for (const side of [-1, 1]) {
    const stops = Object.entries(RIVER_STATIONS).map(([name, atM]) => [
      osm.node(beside(RIVER_LINE, side * halfGapAt(atM))[atM], {
        public_transport: "stop_position",
        name,
      }),
      "stop",
    ]);
    const platform = osm.way(mapped(beside(RIVER_LINE.slice(900, 1000), 9)), {
      railway: "platform",
    });
    osm.relation([
      ...side < 0 ? stops : stops.reverse(),
      [platform, "platform"],
      ...waysOf(osm, side).map((way) => [way]),
    ], {
      type: "route",
      route: "subway",
      ref: "U9",
      name: `River line: ${side}`,
      colour: "purple",
      interval: "30",
    });
  }
  return osm;
}

Deno.test("a route's relations give both tracks, their levels and limits, and the side that trains keep to", async () => {
  const pack = await fromOsm(withRelations().xml(), { route: "U9" });
  deepStrictEqual(pack.stations, NAMES);
  ok(pack.fit.mostM < 3, `${pack.fit.mostM} m`);
  deepStrictEqual(gapsOf(pack).map((gapM) => gapM.toFixed(1)), ["4.2", "12.0"]);
  match(
    pack.taken.join(),
    /keep to the left.*1.5 km in tunnel, 1.0 km on the ground, 1.7 km on viaduct/,
  );
  const heightAt = (atM) => samplesOf(pack, pack.world.track.rails[0].name)[(atM + 100) / 5].y;
  ok(heightAt(0) < -12 && Math.abs(heightAt(1820)) < 2 && heightAt(2950) > 6);
  ok(
    pack.world.limits.some(({ fromM, toM, speedMps }) =>
      fromM < 1600 && toM > 2400 && Math.round(speedMps * 3.6) === 55
    ),
  );
  match(pack.files.get("pack.xml"), /OpenStreetMap contributors.*ODbL/s);
  match(pack.files.get("timetable.xml"), /<headway every="1800"/);
  ok(latestS(pack) < 5);
});

Deno.test("XML, JSON and JSON with geometry give the same pack, by the route's ref or its name", async () => {
  const osm = withRelations();
  const { files } = await fromOsm(osm.xml(), { route: "U9" });
  deepStrictEqual((await fromOsm(`\ufeff ${osm.json()}`, { route: "river line" })).files, files);
  const nodes = new Map(osm.elements.map((element) => [element.id, element]));
  osm.elements = osm.elements.filter(({ tags }) => tags)
    .map((element) => ({ ...element, geometry: element.nodes?.map((id) => nodes.get(id)) }));
  deepStrictEqual((await fromOsm(osm.json(), { route: "U9" })).files, files);
});

Deno.test("named ways take their own stations, and not another line's, an unopened one or an entrance", async () => {
  const osm = new Osm();
  for (const side of [-1, 1]) waysOf(osm, side, { name: "River" });
  const station = (point, name, more) =>
    osm.node(point, { railway: "station", station: "subway", name, ...more });
  for (const [name, atM] of Object.entries(RIVER_STATIONS)) {
    station(beside(RIVER_LINE, 15)[atM], name);
  }
  const crossing = trackOf([[600]], {
    ...beside(RIVER_LINE, -300)[500],
    heading: RIVER_LINE[500].heading + Math.PI / 2,
  });
  osm.way(mapped(crossing), { railway: "subway", name: "Cross" });
  station(beside(crossing, 4)[380], "Theirs");
  station(beside(RIVER_LINE, 8)[2300], "Planned", { railway: "proposed" });
  station(beside(RIVER_LINE, 8)[2500], "Unbuilt", { construction: "yes" });
  station(beside(RIVER_LINE, 30)[3400], "Main line", { station: undefined, train: "yes" });
  station(beside(RIVER_LINE, 8)[1400], "Way in", { railway: "subway_entrance" });
  osm.way(mapped(trackOf([[500, 200]], beside(RIVER_LINE, 2.1)[3000])), {
    railway: "subway",
    name: "River",
    service: "yard",
  });
  const pack = await fromOsm(osm.json(), { route: "River", ...HOURLY });
  deepStrictEqual(pack.stations.toSorted(), NAMES.toSorted());
  await rejects(
    fromOsm(osm.json(), { route: "Lake" }),
    /no route "Lake". The routes are "Cross", "River"/,
  );
});

Deno.test("a gap in the map is bridged and told of, and --level has the last word", async () => {
  const osm = new Osm();
  for (const part of [RIVER_LINE.slice(0, 800), RIVER_LINE.slice(1100)]) {
    osm.way(mapped(part), { railway: "light_rail", name: "R" });
  }
  for (const name of ["Mill", "Forge", "Heath"]) {
    osm.node(beside(RIVER_LINE, 5)[RIVER_STATIONS[name]], { railway: "halt", name });
  }
  const pack = await fromOsm(osm.xml(), { route: "R", level: "elevated", ...HOURLY });
  match(pack.guessed.join(), /1 gap in the map, the longest of 301 m.*4.2 km on viaduct/);
  equal(pack.stations.length, 3);
});

Deno.test("a ring of ways becomes a circle line, and a fork is refused by name", async () => {
  const half = [[600], [Math.PI * 400, -400]];
  const ring = trackOf([...half, ...half]);
  const osm = new Osm();
  osm.way([...mapped(ring.slice(0, -10)), ring[0]], {
    railway: "subway",
    name: "O",
    tunnel: "yes",
  });
  [100, 1200, 2100, 3100].forEach((atM) =>
    osm.node(beside(ring, 5)[atM], { railway: "station", name: `At ${atM}` })
  );
  const pack = await fromOsm(osm.json(), { route: "O", ...HOURLY });
  ok(Math.abs(pack.lengthM - ring.length) < 30 && latestS(pack) < 5, `${pack.lengthM} m`);

  const fork = new Osm();
  const spur = trackOf([[400, -400], [900]], RIVER_LINE[2000]);
  for (const track of [RIVER_LINE, spur]) fork.way(mapped(track), { railway: "subway", name: "Y" });
  for (
    const [name, point] of [["Mill", RIVER_LINE[0]], ["Forge", RIVER_LINE[1820]], [
      "Heath",
      RIVER_LINE[4000],
    ], ["Pier", spur.at(-1)]]
  ) {
    fork.node(point, { railway: "station", name });
  }
  await rejects(fromOsm(fork.json(), { route: "Y" }), /--branch "Heath".*--branch "Pier"/);
});

/** More than one slice of a file. */
const FILLER = '<node id="-1" lat="1" lon="2"/>\n'.repeat(40_000);

Deno.test("a large extract gives the same pack, and what is in a comment is no part of it", async () => {
  const xml = withRelations().xml();
  const [relation] = /<relation[^]*?<\/relation>/.exec(xml);
  const padded = xml.replace("<way", `${FILLER}$&`)
    .replace("</osm>", `<!-- ${relation.replaceAll("U9", "U0")} -->${FILLER}$&`);
  const options = { route: "U9" };
  deepStrictEqual((await fromOsm(padded, options)).files, (await fromOsm(xml, options)).files);
});

Deno.test("what is not an extract is refused in plain words", async () => {
  const way = { type: "way", id: 1, tags: { railway: "subway", name: "R" } };
  const faults = [
    ["", /found nothing/],
    ["\0\0\0\r\n\tOSMHeader", /found a PBF/],
    ['<osm>\n<node id="1"></osm>', /city.osm:2:1: <node> is not closed/],
    [`<osm>\n${FILLER}<node id=1/>\n${FILLER}</osm>`, /city.osm:40002:7: .* id needs quotes/],
    [`<osm>\n${FILLER}`, /city.osm:40002:1: <osm> is not closed/],
    ["<html/>", /holds <html>/],
    ['{"elements": [', /not whole JSON/],
    ['{"features": []}', /is GeoJSON/],
    ['{"elements": [], "remark": "runtime error: timed out"}', /cut short: runtime error/],
    [
      JSON.stringify({ elements: [null, { ...way, nodes: [1, 2] }] }),
      /no railway route.*with their nodes/,
    ],
    [
      JSON.stringify({
        elements: [{
          ...way,
          geometry: mapped(RIVER_LINE).map((point) => latLonOf(point)),
        }],
      }),
      /fewer than two stations/,
    ],
  ];
  for (const [text, message] of faults) {
    await rejects(fromOsm(text, { route: "R" }), { name: "InputError", message });
  }
});

Deno.test("two tracks that a loop joins at one end, or at both, are one line", async () => {
  const straight = trackOf([[3000]]);
  const out = beside(straight, 2);
  const back = beside(straight, -2).reverse();
  const loopFrom = (point, heading) =>
    trackOf([[100 * 1.037, 100], [100 * (Math.PI + 2.074), -100], [90, 100]], {
      ...point,
      heading,
    });
  const far = loopFrom(out.at(-1), 0.6);
  const near = loopFrom(back.at(-1), 0.6 + Math.PI);
  for (const round of [[...out, ...far, ...back], [...out, ...far, ...back, ...near, out[0]]]) {
    const osm = new Osm();
    osm.way(mapped(round), { railway: "tram", name: "T" });
    [100, 1000, 2000, 2900].forEach((atM, index) =>
      osm.node(beside(straight, index % 2 ? 6 : -6)[atM], { railway: "tram_stop", name: `${atM}` })
    );
    const pack = await fromOsm(osm.json(), { route: "T", ...HOURLY });
    ok(Math.abs(pack.lengthM - 3000) < 10 && pack.stations.length === 4, `${pack.lengthM} m`);
  }
});

Deno.test("platforms stand for stops and are named by their stop area, and missing members are told of", async () => {
  const osm = new Osm();
  const platforms = Object.entries(RIVER_STATIONS).map(([name, atM]) => {
    const platform = osm.way(mapped(beside(RIVER_LINE.slice(Math.max(0, atM - 40), atM + 40), 5)), {
      railway: "platform",
    });
    osm.relation([[platform]], { public_transport: "stop_area", name });
    return [platform, "platform"];
  });
  const track = osm.way(mapped(RIVER_LINE), { railway: "subway" });
  for (const network of ["City", "County"]) {
    osm.relation([...platforms, [track], [{ type: "way", id: 99999 }]], {
      route: "subway",
      ref: "1",
      network,
    });
  }
  await rejects(fromOsm(osm.json(), { route: "1" }), /Choose one of "City 1".*"County 1"/);
  const pack = await fromOsm(osm.json(), { route: "City 1", ...HOURLY });
  deepStrictEqual(pack.stations, NAMES);
  match(pack.warnings.join(), /lacks 1 way or stop/);
});
