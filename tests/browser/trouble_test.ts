import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { folderOf, mapOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { looksLit, readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const SHORT_LINE = mapOf(straight(300) + train() + serviceThrough(["main", 100], ["main", 250]));

Deno.test("a broken pack shows its diagnostics as text, and plays once it is mended", async () => {
  using pack = folderOf({ "line.xml": mapOf('<entity type="<img src=x>"/>') });
  await using game = await openGame({ pack: pack.path, query: "?view=cab" });
  match(
    await game.page.locator(".failure").textContent(),
    /line\.xml:2:9.*expected static or dynamic, found "<img src=x>"/s,
  );
  equal(await game.page.locator(".failure img").count(), 0);

  pack.write("line.xml", SHORT_LINE);
  await game.click("Try again");
  equal(await game.field("speed"), "0");
  deepStrictEqual(game.errors, []);
});

Deno.test("running off the end says so, and the player can drive again", async () => {
  using pack = folderOf({ "line.xml": SHORT_LINE });
  await using game = await openGame({ pack: pack.path, query: "?service=1" });
  await game.ready();
  await game.press("w", 4);
  await game.advance(40);
  match(await game.page.getByRole("status").textContent(), /ran off the end of the track/);
  await game.click("Drive again");
  await game.ready();
  equal((await game.state()).train.distance, 0);
});

Deno.test("a world with no train gets the free camera", async () => {
  using pack = folderOf({ "a.xml": mapOf('<player><position x="7"/></player>') });
  await using game = await openGame({ pack: pack.path, query: "?view=cab" });
  await game.ready();
  await game.page.keyboard.down("w");
  await game.advance(1);
  const [x, y, z] = (await game.state()).player.position;
  ok(x === 7 && y === 1.65 && z <= -5, `The camera is at ${[x, y, z]}`);
});

Deno.test("without WebGL the page says what is missing", async () => {
  await using game = await openGame({ flags: ["--disable-3d-apis"] });
  match(await game.page.getByRole("alert").textContent(), /needs WebGL 2/);
});

Deno.test("a lost WebGL context holds the train, and the picture comes back lit", async () => {
  await using game = await openGame({ query: "?view=cab&quality=low", width: 480, height: 300 });
  const { page } = game;
  await game.ready();
  const lose = () =>
    page.evaluate(() =>
      (globalThis.loser = document.querySelector("canvas").getContext("webgl2").getExtension(
        "WEBGL_lose_context",
      )).loseContext()
    );
  for (
    const recover of [
      () => page.evaluate(() => loser.restoreContext()),
      () => game.click("Restart the graphics"),
    ]
  ) {
    await lose();
    match(await page.getByRole("alert").textContent(), /graphics were interrupted/);
    await recover();
    await page.getByRole("alert").waitFor({ state: "detached" });
    ok(looksLit(await readPixels(page)));
  }
  deepStrictEqual(game.errors, []);
});
