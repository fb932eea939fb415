import { equal } from "node:assert";
import { isOpenData } from "../../ui/game/packs/is_open_data.ts";

Deno.test("a dropped zip is a feed by the names in it, and a zip of feeds by its own too", async () => {
  const isData = (name, ...held) => isOpenData(new File(held, name));
  equal(await isData("city.zip", "stops.txt", "stop_times.txt"), true);
  equal(await isData("city.zip", "google_rail.zip"), true);
  equal(await isData("gtfs_all.zip", "1.zip", "2.zip"), true);
  equal(await isData("routes.zip", "1.zip", "2.zip"), false);
  equal(await isData("transit-pack.zip", "pack.xml", "sounds.zip"), false);
});
