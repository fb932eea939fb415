import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import iconv from "iconv-lite";
import { sevenZipOf } from "../support/archives.ts";
import { FERRY_DOWNLOAD, renamed, SHED, shortRoute } from "../support/openbve_download.ts";
import { folderOf } from "../support/packs.ts";
import { dropPaths } from "./drop.ts";
import { openGame } from "./session.ts";
import { SHORT_LINE } from "./short_line.ts";

Deno.test("an OpenBVE archive is dropped, a route chosen, its missing objects added, and it is driven", async () => {
  using folder = folderOf({ "Shore/Shed.b3d": SHED });
  const archive = await sevenZipOf({
    ...renamed(FERRY_DOWNLOAD, (path) => !path.includes("Object") && path),
    "Railway/Route/Ferry/Night.csv": iconv.encode(
      shortRoute({ first: "Řeka" }).replace("Along", "<b>By</b>"),
      "windows-1250",
    ),
  }, "-t7z");
  await using game = await openGame({
    files: SHORT_LINE,
    query: "?quality=low",
    width: 1000,
    height: 640,
    isUnseen: true,
    isDeaf: true,
  });
  const { page } = game;
  await game.ready();
  await dropPaths(page, folder.write("Ferry.7z", archive));
  await page.getByLabel("Day", { exact: true }).uncheck();
  await page.getByLabel("Night", { exact: true }).check();
  await game.waitFor("<b>By</b> the water");
  await page.waitForFunction(() => document.querySelector(".content-picture").naturalWidth === 8);
  await game.click("Install");
  await game.waitFor("The object pack Shore is missing");

  await dropPaths(page, `${folder.path}/Shore`);
  await game.waitFor("Choose from Ferry, Shore");
  await page.getByLabel("If names are garbled").selectOption({ label: "ř ł ő (windows-1250)" });
  await game.click("Install");
  await page.getByText("Credits and terms").click();
  await game.waitFor("Do not sell this route.");
  equal(await page.locator(".content-note").count(), 0);
  match(await page.locator(".findings").first().textContent(), /2Stations/);

  await game.click("Drive");
  await page.getByRole("option", { name: /Řeka to Mill/ }).waitFor({ state: "attached" });
  await game.press("Enter");
  await game.hold();
  await game.press("t");
  await game.advance(35);
  const { pack, train } = await game.state();
  ok(train.speed > 3);
  deepStrictEqual([pack, await game.field("station"), game.errors], [
    "bve-ferry-night",
    "Mill",
    [],
  ]);
});
