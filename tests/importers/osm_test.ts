import { deepStrictEqual, match, ok, rejects } from "node:assert";
import { beside, latLonOf, mapped, Osm, RIVER_LINE, RIVER_STATIONS } from "../support/city.ts";
import { fromOsm, gapsOf, samplesOf } from "./imported.ts";

const NAMES = Object.keys(RIVER_STATIONS);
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
  const pack = await fromOsm(withRelations().xml(), { routes: ["U9"] });
  deepStrictEqual(pack.stations, NAMES);
  ok(pack.fit.mostM < 2, `${pack.fit.mostM} m`);
  const [nearM, farM] = gapsOf(pack);
  ok(Math.abs(nearM - 4.2) < 0.3 && Math.abs(farM - 12) < 0.3, `${nearM} to ${farM} m`);
  match(pack.taken.join(), /keep to the left/);
  const { name } = pack.world.track.rails[0];
  const heightsM = samplesOf(pack, name).map(({ y }) => y);
  const [tunnelM, viaductM] = [heightsM[0], heightsM.at(-1)].sort((a, b) => a - b);
  ok(tunnelM < -12 && viaductM > 6, `${tunnelM} and ${viaductM} m`);
  ok(
    pack.world.limits.some(({ fromM, toM, speedMps }) =>
      toM - fromM > 800 && Math.round(speedMps * 3.6) === 56
    ),
  );
  match(pack.files.get("pack.xml"), /OpenStreetMap contributors.*ODbL/s);
  match([...pack.taken, ...pack.guessed].join(), /every 1,?800 s/);
});

Deno.test("XML, JSON and JSON with geometry give the same pack, by the route's ref or its name", async () => {
  const osm = withRelations();
  const { files } = await fromOsm(osm.xml(), { routes: ["U9"] });
  deepStrictEqual((await fromOsm(`\ufeff ${osm.json()}`, { routes: ["river line"] })).files, files);
  const nodes = new Map(osm.elements.map((element) => [element.id, element]));
  osm.elements = osm.elements.filter(({ tags }) => tags)
    .map((element) => ({ ...element, geometry: element.nodes?.map((id) => nodes.get(id)) }));
  deepStrictEqual((await fromOsm(osm.json(), { routes: ["U9"] })).files, files);
});

Deno.test("an extract with no track, or with no stations, is refused in plain words", async () => {
  const way = { type: "way", id: 1, tags: { railway: "subway", name: "R" } };
  const faults = [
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
    await rejects(fromOsm(text, { routes: ["R"] }), { name: "InputError", message });
  }
});
