import { decode } from "fast-png";
import { deepStrictEqual, notDeepStrictEqual, ok } from "node:assert/strict";
import { mapOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const WALL = `<entity><position y="2.6" z="-120.5"/><model><box><size x="6" y="4" z="1"/>
  <material><diffuse hex="#c22"/></material></box></model></entity>`;
const FILES = {
  "line.xml": mapOf(
    `${straight(300)}${train()}${serviceThrough(["main", 100], ["main", 250])}
    <sky time="12:00" cloud="0"/>${WALL}`,
  ),
};

const sum = (pixels) => pixels.flat().reduce((total, level) => total + level);
const isRed = ([red, green]) => red > 1.5 * green;

// Focus and exposure need medium quality, and are a step of `media_test.ts`, which has loaded that.
Deno.test("photo mode frames and saves a picture, and leaves the run as it was", async () => {
  await using game = await openGame({
    files: FILES,
    query: "?service=1&quality=low",
    width: 480,
    height: 240,
    hasTouch: true,
    isBlind: true,
    isDeaf: true,
  });
  const { page } = game;
  const slide = (label, value) => page.getByRole("slider", { name: label }).fill(String(value));
  const look = () => readPixels(page, 32, 16);
  const wallShare = async () => (await look()).filter(isRed).length / (32 * 16);
  await game.ready();
  await game.press("Escape");
  await page.evaluate(() => thirdrail.lookFrom([0, 2.6, -101], [0, 2.6, -120]));
  const before = { state: await game.state(), pixels: await look() };

  await game.click("Photo mode");
  ok(!await page.locator("#hud").isVisible());
  await slide("Time of day", 0);
  ok(sum(await look()) < 0.5 * sum(before.pixels), "Midnight is dark");
  await page.getByRole("button", { name: "Reset" }).tap();
  deepStrictEqual(await look(), before.pixels);

  const farShare = await wallShare();
  await page.keyboard.down("KeyW");
  for (let tries = 0; tries < 200 && await wallShare() < 1.5 * farShare; tries++);
  await page.keyboard.up("KeyW");
  ok(await wallShare() >= 1.5 * farShare, "The camera flies towards the wall");
  await game.click("Reset");
  await page.mouse.move(40, 40);
  await page.mouse.down();
  await page.mouse.move(440, 40);
  await page.mouse.up();
  deepStrictEqual(await wallShare(), 0);
  await game.click("Reset");
  await slide("Field of view", 6);

  // The large picture is drawn blind, and only measured.
  const saved = [];
  for (const [size, isDrawn] of [["480 × 240", true], ["1920 × 960", false]]) {
    await page.getByLabel("Size").selectOption({ label: size });
    await page.evaluate((isDrawn) => globalThis.isLookedAt = isDrawn, isDrawn);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save PNG" }).press("Enter");
    saved.push(await Deno.readFile(await (await download).path()));
  }
  ok(isRed(decode(saved[0]).data), "The wall fills a long lens to its corner");
  deepStrictEqual([16, 20].map((at) => new DataView(saved[1].buffer).getUint32(at)), [1920, 960]);

  await game.press("F8");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  await game.advance(0);
  deepStrictEqual({ state: await game.state(), pixels: await look() }, before);
  await game.press("Escape");
  ok(await page.locator("#hud").isVisible());
  await game.advance(1);
  notDeepStrictEqual((await game.state()).t, before.state.t);
  deepStrictEqual(game.errors, []);
});
