import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { assertClose } from "../support/close.ts";
import { looksLit, readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";
import { pressOnTo, refusePointerLock, turnTo, walkTo } from "./walk.ts";

Deno.test("one visit to the Lantern line", async (test) => {
  await using game = await openGame({
    isBlind: true,
    query: "?quality=low",
    width: 480,
    height: 300,
    before: refusePointerLock,
  });
  const { page, field } = game;

  await test.step("a player goes from the menu to the cab, and drives by keyboard to the next station", async () => {
    for (
      const [name, text] of [["How to play", /Stop on the mark/], ["Packs", /Metro kit/], [
        "About",
        /MIT licence.*three/s,
      ]]
    ) {
      await game.click(name);
      await page.getByRole("dialog").filter({ hasText: text }).waitFor();
      await game.press("Escape");
    }
    await game.click("Play");
    await game.press("Enter");
    await game.hold();
    await game.press("d");
    await game.advance(9);
    deepStrictEqual(
      await Promise.all(["speed", "limit", "station", "distance", "brake"].map(field)),
      ["0", "80", "Glassworks", "830 m", "Holding"],
    );
    ok(looksLit(await readPixels(page)), "The platform is not lit");

    await game.press("w", 3);
    await game.press("ArrowUp");
    await game.advance(14);
    deepStrictEqual(await Promise.all(["handle", "motor", "brake"].map(field)), [
      "P4",
      "100%",
      "Off",
    ]);
    assertClose(Number(await field("speed")), 58, 3, "speed");
    await game.press("s", 4);

    // Each notch gives 0.2 m/s². The driver picks the one that the distance on the HUD calls for.
    let notch = 0;
    for (let speedMps = 1; speedMps > 0; speedMps = (await game.state()).train.speed) {
      const distanceM = parseFloat((await field("distance")).replace("−", "-"));
      const needed = speedMps ** 2 / (2 * Math.max(0.1, distanceM));
      const wanted = notch > 0 || needed > 0.5
        ? Math.min(5, Math.max(1, Math.round(needed / 0.2)))
        : 0;
      await game.press(wanted > notch ? "ArrowDown" : "w", Math.abs(wanted - notch));
      notch = wanted;
      await game.advance(distanceM > 400 ? 4 : 1.5);
    }
    match(await field("prompt"), /^Stopped.*Open the left doors/);
    equal(await field("station"), "Glassworks");
    assertClose((await game.state()).train.distance, 830, 5, "distance");

    await game.press("F3");
    match(
      await page.locator("#debug").textContent(),
      /fps.*Tick time.*Draw calls\d+.*Triangles.*Memory.*north at 1\d\d\d\.\d\d m.*Graphics card.*WebGL 2/s,
    );
    await game.press("F3");
    equal(await page.locator("#debug").count(), 0);
    deepStrictEqual(game.errors, []);
    deepStrictEqual(
      game.requests.filter((address) => !address.startsWith(game.server.address)),
      [],
    );
  });

  await test.step("a player starts on the platform, among its people", async () => {
    await game.press("Escape");
    await game.click("Main menu");
    await game.click("Play");
    await page.getByLabel("Start", { exact: true }).selectOption({ label: "On the platform" });
    await game.click("Walk");
    await game.hold();
    equal((await game.state()).camera, "foot");
    ok((await page.evaluate(() => thirdrail.stats())).figures > 0);
  });

  await test.step("after a lost WebGL context the scenery, its pictures and its light are as before", async () => {
    await game.advance(0);
    const before = await readPixels(page, 96, 60);
    await page.evaluate(async () => {
      const canvas = document.querySelector("#viewport canvas");
      const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const next = (event) => new Promise((resolve) => canvas.addEventListener(event, resolve));
      loser.loseContext();
      await next("webglcontextlost");
      setTimeout(() => loser.restoreContext());
      await next("webglcontextrestored");
    });
    await game.advance(0);
    const changed = (await readPixels(page, 96, 60)).flat()
      .filter((level, index) => Math.abs(level - before[Math.floor(index / 3)][index % 3]) > 8);
    ok(looksLit(before) && changed.length < 20, `${changed.length} levels have changed`);
    deepStrictEqual(game.errors, []);
  });

  await test.step("the player walks into the cab and drives off, and gets up again", async () => {
    await walkTo(game, [2.6, -148]);
    await pressOnTo(game, [0, -148]);
    await turnTo(game, [0, -200]);
    await page.getByText("Take the driver's seat").waitFor();
    // W is still held from walking, and repeats.
    await page.keyboard.down("w");
    await game.advance(1);
    const seated = await game.state();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("w");
    await page.keyboard.up("w");
    await game.advance(20);
    deepStrictEqual([seated.camera, (await game.state()).train.master], [
      "cab",
      seated.train.master,
    ]);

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
});
