/** Feeds through the whole import. What is read from them is tested in `gtfs/`. */
import { deepStrictEqual, equal, match, ok } from "node:assert";
import {
  callsAt,
  feedOf,
  mapped,
  placesOn,
  RIVER_STATIONS,
  riverFeed,
  trackOf,
} from "../support/city.ts";
import { fromFeed, latestS } from "./imported.ts";

const NAMES = Object.keys(RIVER_STATIONS);
const hours = (count) => count * 3600;

Deno.test("a feed becomes a line of its own length and colour, whose train turns back and keeps time", async () => {
  const pack = await fromFeed(riverFeed());
  deepStrictEqual(pack.world.stations.map(({ name }) => name), NAMES);
  equal(pack.title, "Line 7: Mill – Heath");
  ok(Math.abs(pack.lengthM - 4000) < 250, `${pack.lengthM} m`);
  match(pack.files.get("trains.xml"), /livery" hex="#0a84c1"/);
  match(pack.files.get("pack.xml"), /Invented Transit/);
  const [out, back] = pack.world.services;
  equal(out.next, back.name);
  ok(latestS(pack) < 5);
});

Deno.test("with no shapes, a chosen consist runs to time on track that is made for it", async () => {
  const pack = await fromFeed(riverFeed({ shapes: {}, type: 0 }), {
    consist: "metro-stock:five-car",
  });
  match(pack.guessed.join(), /no shape/);
  equal(pack.world.services[0].consist.cars.length, 5);
  ok(latestS(pack) < 15);
});

Deno.test("a circle line's trains go round and round both ways", async () => {
  const quarter = [[700], [Math.PI * 200, 400]];
  const ring = trackOf([...quarter, ...quarter, ...quarter, ...quarter]);
  const places = placesOn(ring, { A: 300, B: 1630, C: 2960, D: 4290 });
  const round = [...ring.slice(300), ...ring.slice(0, 301)];
  const trips = [0, 1].flatMap((lap) => [
    { shape: "cw", calls: callsAt([..."ABCDA"], hours(8) + lap * 600, 140) },
    { shape: "acw", calls: callsAt([..."ADCBA"], hours(8) + lap * 600, 140) },
  ]);
  const shapes = { cw: mapped(round), acw: mapped(round).reverse() };
  const pack = await fromFeed(feedOf({ places, shapes, trips }));
  equal(pack.world.services.filter(({ next }) => next).length, 2);
  ok(latestS(pack) < 10);
});

Deno.test("a timetable of a train each 100 s is kept", async () => {
  const trips = Array.from({ length: 24 }, (_, run) => [
    { shape: "out", calls: callsAt(NAMES, hours(8) + run * 100, 105) },
    { shape: "back", calls: callsAt(NAMES.toReversed(), hours(8) + run * 100 + 65, 105) },
  ]).flat();
  const pack = await fromFeed(riverFeed({ trips }));
  ok(pack.world.services.filter(({ next }) => next).length > 10);
  ok(latestS(pack) < 30, `${latestS(pack)} s late`);
});

Deno.test("names in any script, and with markup in them, stay text", async () => {
  const names = ["<b>&amp; -->", "東京 {station}", "محطة", 'a:b "c"', "東京 {station}"];
  const tables = riverFeed({ origin: [-16.8, 179.99] });
  tables.stops.forEach((stop, index) => stop.stop_name = names[index]);
  tables.routes[0].route_short_name = 'a:{b} --> "c"';
  const pack = await fromFeed(tables);
  deepStrictEqual(pack.world.stations.map(({ name }) => name), names.with(4, `${names[4]} (2)`));
  ok(Math.abs(pack.lengthM - 4000) < 250 && !pack.files.get("picture.svg").includes("<b>"));
});
