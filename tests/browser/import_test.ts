import { deepStrictEqual, equal, match, ok } from "node:assert";
import { Buffer } from "node:buffer";
import {
  callsAt,
  feedOf,
  filesOf,
  mapped,
  placesOn,
  RIVER_LINE,
  RIVER_STATIONS,
  trackOf,
} from "../support/city.ts";
import { folderOf } from "../support/packs.ts";
import { zipOf } from "../support/zip.ts";
import { dropPaths } from "./drop.ts";
import { openGame } from "./session.ts";
import { SHORT_LINE } from "./short_line.ts";

/** Route 7 has two branches, and route 2 has none. */
function cityFeed() {
  const spur = [...RIVER_LINE.slice(0, 2000), ...trackOf([[400, -400], [900]], RIVER_LINE[2000])];
  const cross = trackOf([[3000]], { x: -600, z: -1500, heading: 1.7 });
  const names = Object.keys(RIVER_STATIONS);
  const tables = feedOf({
    places: {
      ...placesOn(RIVER_LINE, RIVER_STATIONS),
      Pier: spur.at(-1),
      West: cross[0],
      East: cross.at(-1),
    },
    shapes: { main: mapped(RIVER_LINE), spur: mapped(spur), cross: mapped(cross) },
    trips: [
      { shape: "cross", calls: callsAt(["West", "East"], 30000, 240) },
      { shape: "main", calls: callsAt(names, 30000) },
      { shape: "spur", calls: callsAt([...names.slice(0, 3), "Pier"], 31000, 150) },
    ],
  });
  tables.routes.push({
    route_id: "X",
    route_short_name: "2",
    route_long_name: "<b>Cross</b>",
    route_type: 1,
  });
  tables.trips[0].route_id = "X";
  return filesOf(tables);
}

Deno.test('"Your city" goes from dropped files, by way of a map of their lines, to the cab', async () => {
  await using game = await openGame({
    files: SHORT_LINE,
    query: "?quality=low",
    width: 1100,
    height: 700,
    isUnseen: true,
    isDeaf: true,
  });
  const { page } = game;
  const open = (name, buffer) =>
    page.locator("input[type=file]").setInputFiles({
      name,
      buffer,
      mimeType: "application/octet-stream",
    });
  const cross = page.getByRole("checkbox", { name: "2 <b>Cross</b>" });
  await game.click("Your city");
  await page.getByRole("link", { name: "Mobility Database" }).waitFor();
  await open("city.osm", Buffer.from("<osm><node></osm>"));
  match(await page.getByRole("alert").textContent(), /city.osm:1:\d+/);
  await game.click("Leave out city.osm");

  await open("city.zip", Buffer.from(zipOf(cityFeed())));
  await cross.waitFor();
  await game.click("Leave out city.zip");
  await game.press("Escape");

  using unzipped = folderOf(cityFeed());
  await dropPaths(page, unzipped.path);
  ok(await cross.isChecked());
  await page.locator("[data-route=X]").dispatchEvent("click");
  await page.getByRole("button", { name: "Build 1 line" }).waitFor();
  ok(!await cross.isChecked());
  await page.getByLabel("Build it").selectOption("On viaduct");
  await game.click("Build 1 line");
  await page.getByRole("heading", { name: /^Line 7/ }).waitFor();
  match(await page.locator(".notes").textContent(), /6 stations.*viaduct/);

  await game.click("Drive");
  match(await page.locator(".terms").textContent(), /own terms/);
  await page.getByRole("option", { name: /Pier/ }).first().waitFor({ state: "attached" });
  await game.press("Enter");
  await game.hold();
  equal(await game.field("station"), "Mill");
  await game.press("t");
  await game.advance(60);
  ok((await game.state()).train.speed > 5);
  await game.press("Escape");
  await page.getByRole("dialog").getByText(/own terms/).waitFor();
  deepStrictEqual(game.errors, []);
});
