import { equal, rejects } from "node:assert";
import { chooseId } from "../../importers/network/report/choose_id.ts";
import { packOf } from "../../importers/writing/pack_of.ts";
import { assertClose } from "../support/close.ts";
import { callsAt, feedOf, riverFeed } from "../support/city.ts";
import { NAMES, surveyed } from "./gtfs/surveyed.ts";
import { fromFeed } from "./imported.ts";

function installed(id, stations) {
  const declared = stations.map((name) => `<station name="${name}"/>`).join("");
  const files = new Map([
    ["pack.xml", `<file type="pack" id="${id}" version="1.0.0"/>`],
    ["stations.xml", `<file type="map">${declared}</file>`],
  ]);
  return packOf(files, id);
}

Deno.test("an import takes the id of an earlier one of its railway, and never that of another city", async () => {
  const survey = { ...await surveyed(riverFeed()), title: "Metro" };
  const elsewhere = [NAMES[0], "Sol", "Atocha"];
  equal(chooseId(survey, [installed("metro", NAMES.slice(1))]), "metro");
  equal(chooseId(survey, [installed("metro", elsewhere)]), "metro-48n-11e");
  const both = [installed("metro", []), installed("metro-48n-11e", elsewhere)];
  equal(chooseId(survey, both), "metro-48n-11e-2");
  equal(chooseId({ ...survey, title: "地铁" }, []), "city-48n-11e");
});

Deno.test("a country's railways are refused before any track is laid", async () => {
  const places = { West: { x: -1.6e6, z: 0 }, Middle: { x: 0, z: 0 }, East: { x: 1.6e6, z: 0 } };
  const trips = [{ calls: callsAt(Object.keys(places), 0, 50_000) }];
  await rejects(fromFeed(feedOf({ places, trips })), /more than 3,000 km, which is the limit/);
});

Deno.test("a trip out and back is titled by its far end, and its track is counted once", async () => {
  const places = { Mill: { x: 0, z: 0 }, Quay: { x: 900, z: 0 } };
  const trips = [{ calls: callsAt(["Mill", "Quay", "Mill"], 3600) }];
  const { title, lengthM } = await fromFeed(feedOf({ places, trips }));
  equal(title, "Line 7: Mill – Quay");
  assertClose(lengthM, 900, 100);
});
