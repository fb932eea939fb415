import { deepStrictEqual, equal, match, notEqual, ok, rejects } from "node:assert/strict";
import { gzipSync, strToU8 } from "fflate";
import { readExtract } from "../../../importers/osm/read/read_extract.ts";
import { english } from "../../../packs/mod.ts";
import { asJson, asPbf, asXml, fileOf, TASK } from "../../support/extracts.ts";
import { noNotes } from "../../support/layouts.ts";

const FAR_ID = 12_000_000_000;
const PLACES = [[-33.01, -70.01], [-33.02, -70.02], [-33.03, -70.02], [-33.04, -70.05]];
const STOP = { railway: "stop", name: 'Ñuñoa "Sur" & {[' };
const ROUTE = { type: "route", route: "subway", ref: "1" };
const TRACK = { railway: "subway" };
const NODES = PLACES.map(([lat, lon], index) => ({
  type: "node",
  id: FAR_ID + index,
  lat,
  lon,
  ...index === 0 && { tags: STOP },
}));
const idsOf = (...indices) => indices.map((index) => FAR_ID + index);
const CITY = [
  ...NODES,
  { type: "node", id: 9, lat: -33, lon: -70, tags: { public_transport: "platform", bus: "yes" } },
  { type: "way", id: 1, nodes: idsOf(0, 1, 2), tags: TRACK },
  { type: "way", id: 2, nodes: idsOf(2, 3) },
  { type: "way", id: 3, nodes: idsOf(1, 3), tags: { highway: "service" } },
  {
    type: "relation",
    id: 7,
    tags: ROUTE,
    members: [["node", FAR_ID, "stop"], ["way", 1, ""], ["way", 2, ""]]
      .map(([type, ref, role]) => ({ type, ref, role })),
  },
  { type: "relation", id: 8, tags: { route: "bus" }, members: [{ type: "way", ref: 3, role: "" }] },
];
const pointsOf = (...indices) =>
  indices.map((index) => ({ lat: PLACES[index][0], lon: PLACES[index][1] }));
const read = (...contents) =>
  readExtract(contents.map((content) => fileOf(content)), noNotes(), TASK);
/** More than one piece of text. */
const FILLER = Array.from(
  { length: 26_000 },
  (_, id) => ({ type: "node", id: 100 + id, lat: 1, lon: 1 }),
);

Deno.test("an extract keeps the railway, with its routes' untagged ways, and no road or bus", async () => {
  const extract = await read(asXml(CITY));
  deepStrictEqual([...extract.keys()], [`node ${FAR_ID}`, "way 1", "way 2", "relation 7"]);
  deepStrictEqual(extract.get(`node ${FAR_ID}`).tags, STOP);
  deepStrictEqual(extract.get("way 1").points, pointsOf(0, 1, 2));
  deepStrictEqual(extract.get("way 2").nodes, idsOf(2, 3).map(String));
});

Deno.test("every format, in any order and over several files, gives the same extract", async () => {
  const geometry = CITY.map((element) =>
    element.nodes
      ? { ...element, geometry: pointsOf(...element.nodes.map((id) => id - FAR_ID)) }
      : element
  );
  const forms = {
    json: [asJson(CITY)],
    "out geom": [asJson(geometry.filter(({ type, tags }) => type !== "node" || tags))],
    pbf: [asPbf(CITY)],
    "plain pbf": [asPbf(CITY, { isPlain: true })],
    gzip: [gzipSync(strToU8(asXml(CITY)))],
    backwards: [asPbf(CITY.toReversed())],
    split: [asJson(CITY.slice(5)), asPbf(NODES)],
    twice: [asXml(CITY), asJson(CITY)],
    "long xml": [asXml([...CITY.slice(5), ...FILLER, ...NODES])],
    "long json": [asJson([...CITY.slice(5), ...FILLER, ...NODES])],
    comment: [
      asXml(CITY).replace("</osm>", '<!-- <way id="5"><tag k="railway" v="tram"/></way> -->$&'),
    ],
  };
  const wanted = await read(asXml(CITY));
  for (const [name, contents] of Object.entries(forms)) {
    deepStrictEqual(await read(...contents), wanted, name);
  }
  deepStrictEqual(await readExtract([fileOf(asPbf(CITY), "city.pbf", 3)], noNotes(), TASK), wanted);
});

const feature = (type, coordinates, properties) => ({
  type: "Feature",
  properties,
  geometry: { type, coordinates },
});
const positions = (...indices) => indices.map((index) => PLACES[index].toReversed());

Deno.test("GeoJSON's equal coordinates are one node, and a route's line becomes the ways under it", async () => {
  const features = [
    feature("MultiLineString", [positions(0, 1, 2, 3)], { "@id": "relation/7", ...ROUTE }),
    feature("LineString", positions(2, 1, 0), { "@id": "way/1", ...TRACK }),
    feature("Point", positions(0)[0], {
      "@id": `node/${FAR_ID}`,
      "@relations": [{ role: "stop", rel: 7, reltags: ROUTE }],
    }),
  ];
  const lines = features.map((each) => JSON.stringify(each));
  const extract = await read(JSON.stringify({ type: "FeatureCollection", features }, null, 1));
  const { members, isUnordered } = extract.get("relation 7");
  const [first, rest] = members.filter(({ type }) => type === "way")
    .map(({ ref }) => extract.get(`way ${ref}`));
  deepStrictEqual([first.tags, rest.points, isUnordered], [TRACK, pointsOf(2, 3), true]);
  deepStrictEqual([first.nodes[0], first.nodes[2]], [rest.nodes[0], String(FAR_ID)]);
  deepStrictEqual(members.at(-1), { type: "node", ref: String(FAR_ID), role: "stop" });
  equal(extract.size, 4);
  deepStrictEqual(await read(lines.join("\n")), extract);
  deepStrictEqual(await read(lines.map((line) => `\x1e${line}\n`).join("")), extract);
});

Deno.test("a closed way that osmium exports as a line and as an area is one way", async () => {
  const tags = { railway: "platform" };
  const features = [
    feature("LineString", positions(0, 1, 2, 0), tags),
    feature("MultiPolygon", [[positions(1, 0, 2, 1)]], tags),
  ];
  equal((await read(JSON.stringify({ features }))).size, 1);
});

Deno.test("an editor's draft ids are each file's own", async () => {
  const draft = (lat) =>
    asXml([
      { type: "node", id: -1, lat, lon: 1 },
      { type: "node", id: -2, lat, lon: 2 },
      { type: "way", id: -1, nodes: [-1, -2], tags: TRACK },
    ]);
  const ways = [...(await read(draft(10), draft(20))).values()];
  deepStrictEqual(ways.map(({ points }) => points.map(({ lat }) => lat)).sort(), [[10, 10], [
    20,
    20,
  ]]);
  notEqual(ways[0].nodes[0], ways[1].nodes[0]);
});

Deno.test("a way is taken without the nodes that the files lack, which is told of", async () => {
  const notes = noNotes();
  const extract = await readExtract([fileOf(asPbf(CITY.toSpliced(1, 1)))], notes, TASK);
  deepStrictEqual(extract.get("way 1").nodes, idsOf(0, 2).map(String));
  match(english(notes.warnings[0]), /lack some nodes of 1 railway way/);
});

Deno.test("an area keeps only what touches it", async () => {
  const area = { south: -33.05, north: -33.035, west: -71, east: -70 };
  const extract = await readExtract([fileOf(asXml(CITY))], noNotes(), TASK, area);
  deepStrictEqual([...extract.keys()], ["way 2", "relation 7"]);
});

Deno.test("what is not a whole extract is refused, with the cause and the place", async () => {
  const timeOut = "runtime error: Query timed out";
  const faults = [
    ["", /found nothing/],
    ["stop_id,stop_name", /expected OSM XML or PBF.*found none of these/],
    ["BZh91AY&SY", /is a bzip2 file: unpack/],
    ["PK\x03\x04", /is a zip file/],
    ["<html/>", /holds <html>/],
    [`<html><p><strong>Error</strong>: ${timeOut}</p></html>`, /Overpass cut short: runtime/],
    [
      asXml(CITY).replace("</osm>", `<remark> ${timeOut} </remark>$&`),
      /Overpass cut short: runtime/,
    ],
    [JSON.stringify({ elements: CITY, remark: timeOut }), /Overpass cut short: runtime/],
    ['<osm>\n<node id="1"></osm>', /city.osm:2:1: <node> is not closed/],
    [asXml(FILLER).replace("</osm>", "<node id=1/>$&"), /city.osm:26002:7: .* id needs quotes/],
    [asXml(CITY).slice(0, -20), /city.osm:11:\d+: The file is cut short/],
    [asJson(CITY).slice(0, -20), /city.osm:1:\d+: The file is cut short/],
    [asPbf(CITY).subarray(0, -5), /cut short in the block at byte \d+: the file ends there/],
    [gzipSync(strToU8(asXml(CITY))).subarray(0, 99), /damaged or cut short/],
    [asPbf(CITY, { feature: "HistoricalInformation" }), /needs HistoricalInformation/],
    ['{"elements": [\n{"type": node}]}', /city.osm:2:\d+: This is not JSON/],
    [asJson([{ ...NODES[0], type: "Node" }]), /Expected a node, way.*found "Node"/],
    [asXml([{ ...NODES[0], lat: 91 }]), /city.osm:2:1: .* in degrees, found -70.01,91/],
    ['{"stops": []}', /has no "elements" and no "features"/],
    [
      JSON.stringify(feature("Point", [458000, 5548000], STOP)),
      /latitude in degrees, found 458000/,
    ],
  ];
  for (const [content, message] of faults) {
    await rejects(read(content), { name: "ImportError", message });
  }
});

Deno.test("a file over the limit is refused by its size, unread", async () => {
  let readBytes = 0;
  const pbf = asPbf(CITY);
  const file = {
    name: "planet.pbf",
    sizeBytes: 80e9,
    *chunks() {
      while (true) yield (readBytes += pbf.length, pbf);
    },
  };
  await rejects(readExtract([file], noNotes(), TASK), /planet.pbf is over the limit of 2,048 MB/);
  ok(readBytes < 10_000);
});
