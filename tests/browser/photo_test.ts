import { decode } from "fast-png";
import { deepStrictEqual, notDeepStrictEqual, ok } from "node:assert/strict";
import { mapOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

/** Its face is 19 m ahead of the camera. */
const WALL = `<entity><position y="2.6" z="-120.5"/><model><box><size x="6" y="4" z="1"/>
  <material><diffuse hex="#c22"/></material></box></model></entity>`;
const FILES = {
  "line.xml": mapOf(
    `${straight(300)}${train()}${serviceThrough(["main", 100], ["main", 250])}
    <sky time="12:00"/>${WALL}`,
  ),
};

const brightness = (pixels) =>
  pixels.flat().reduce((sum, level) => sum + level) / pixels.length / 3;

Deno.test("photo mode frames, focuses and saves a picture, and leaves the run as it was", async () => {
  await using game = await openGame({
    files: FILES,
    query: "?service=1&quality=medium",
    width: 480,
    height: 240,
    hasTouch: true,
    isBlind: true,
    isDeaf: true,
  });
  const { page } = game;
  const slide = (label, value) => page.getByRole("slider", { name: label }).fill(String(value));
  const look = async () => {
    await page.evaluate(() => {
      globalThis.isLookedAt = true;
      thirdrail.redraw();
    });
    return await readPixels(page);
  };
  const focusedM = async (pick) => {
    await look();
    await page.evaluate(() => globalThis.isLookedAt = true);
    await pick();
    await page.evaluate(() => globalThis.isLookedAt = false);
    return parseFloat(await page.getByRole("dialog").getByText(/^[\d.]+ m$/).textContent());
  };
  await game.ready();
  await game.press("Escape");
  await page.evaluate(() => thirdrail.lookFrom([0, 2.6, -101], [0, 2.6, -120]));
  const before = { state: await game.state(), pixels: await look() };
  const { shaders } = await page.evaluate(() => thirdrail.stats());

  await game.click("Photo mode");
  ok(!await page.locator("#hud").isVisible());
  deepStrictEqual(await focusedM(() => game.press("Enter")), 19);
  ok(await focusedM(() => page.touchscreen.tap(20, 20)) > 1000, "The sky is far off");
  await slide("Aperture", 8);
  await slide("Exposure", -2);
  ok(brightness(await look()) < 0.75 * brightness(before.pixels));
  await slide("Exposure", 0);
  await slide("Time of day", 0);
  ok(brightness(await look()) < 0.5 * brightness(before.pixels));

  await game.click("Reset");
  await page.getByRole("button", { name: "Forward" }).press("Enter");
  await slide("Field of view", 6);
  ok((await look()).every(([red, green]) => red > 1.5 * green), "The wall fills a long lens");
  await page.getByRole("application").focus();
  await page.keyboard.down("KeyW");
  while (await focusedM(() => game.press("Enter")) > 17);
  await page.keyboard.up("KeyW");
  await slide("Aperture", 8);

  // The large picture is drawn blind, and only measured.
  const saved = [];
  for (const [size, isDrawn] of [["480 × 240", true], ["1920 × 960", false]]) {
    await page.getByLabel("Size").selectOption({ label: size });
    await page.evaluate((isDrawn) => globalThis.isLookedAt = isDrawn, isDrawn);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save PNG" }).evaluate((button) => button.click());
    saved.push(await Deno.readFile(await (await download).path()));
  }
  const [red, green] = decode(saved[0]).data;
  ok(red > 1.5 * green, `The corner of the picture is ${red} red and ${green} green`);
  deepStrictEqual([16, 20].map((at) => new DataView(saved[1].buffer).getUint32(at)), [1920, 960]);

  await game.press("F8");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  deepStrictEqual({ state: await game.state(), pixels: await look() }, before);
  deepStrictEqual((await page.evaluate(() => thirdrail.stats())).shaders, shaders);
  await game.press("Escape");
  ok(await page.locator("#hud").isVisible());
  await game.advance(1);
  notDeepStrictEqual((await game.state()).t, before.state.t);
  deepStrictEqual(game.errors, []);
});
