import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { assertClose } from "../support/close.ts";
import { openGame } from "./session.ts";
import { refusePointerLock, turnTo, walkTo } from "./walk.ts";

Deno.test("a player starts on the platform, walks into the cab and drives off, and gets up again", async () => {
  await using game = await openGame({ query: "?quality=low", before: refusePointerLock });
  const { page } = game;
  await game.click("Play");
  await page.getByLabel("Start", { exact: true }).selectOption({ label: "On the platform" });
  await game.click("Walk");
  await game.hold();
  equal((await game.state()).camera, "foot");
  ok((await page.evaluate(() => thirdrail.stats())).figures > 0);

  await walkTo(game, [2.6, -148]);
  await walkTo(game, [0, -148]);
  await turnTo(game, [0, -200]);
  await page.getByText("Take the driver's seat").waitFor();
  await game.press("e");
  await game.advance(20);
  equal((await game.state()).camera, "cab");

  await game.press("d");
  await game.advance(8);
  await game.press("w", 9);
  await game.advance(8);
  const { train } = await game.state();
  ok(train.speed > 3 && train.master > 0, JSON.stringify(train));

  await game.press("e");
  await game.advance(5);
  const { camera, player, train: { distance } } = await game.state();
  equal(camera, "foot");
  assertClose(player.position[2], -148.2 - distance, 0.5);
  deepStrictEqual(game.errors, []);
});

Deno.test("a click takes the pointer for looking, and losing it pauses", async () => {
  await using game = await openGame({ query: "?quality=low&view=platform" });
  await game.hold();
  await game.page.mouse.click(300, 200);
  await game.page.waitForFunction(() => document.pointerLockElement !== null);
  equal((await game.state()).paused, false);
  await game.page.evaluate(() => document.exitPointerLock());
  await game.page.getByRole("dialog").waitFor();
  equal((await game.state()).paused, true);
});
