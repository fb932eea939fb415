/** `deno task shots [QUALITY]`: renders a fixed list of views to `shots/`, to be looked at. */
import { openGame } from "./session.ts";

await Deno.mkdir("shots", { recursive: true });
await using game = await openGame({
  query: `?quality=${Deno.args[0] ?? "medium"}`,
  width: 1280,
  height: 720,
});
const { page } = game;

async function shoot(name) {
  await page.screenshot({ path: `shots/${name}.png`, animations: "disabled" });
  const { drawCalls, triangles } = await page.evaluate(() => thirdrail.stats());
  console.log(`shots/${name}.png  ${drawCalls} draw calls, ${triangles} triangles`);
}

async function driveTo(distanceM) {
  await page.evaluate(async (distanceM) => {
    for (
      let { train } = thirdrail.state();
      train.distance < distanceM;
      { train } = thirdrail.state()
    ) {
      await thirdrail.advance(Math.max(0.1, (distanceM - train.distance) / 23));
    }
  }, distanceM);
}

await page.locator("canvas").waitFor();
await shoot("menu");
await game.click("How to play");
await shoot("how-to-play");
await game.press("Escape");
await game.click("Packs");
await page.getByRole("listitem", { name: "Quayside line" }).waitFor();
await page.waitForFunction(() => [...document.images].every((image) => image.complete));
await shoot("packs");
await game.press("Escape");
await game.click("Play");
await page.getByRole("option", { name: "Free drive" }).waitFor({ state: "attached" });
await shoot("play");
await game.press("Enter");
await game.ready();
await shoot("cab-at-platform");
await game.press("t");
await driveTo(150);
await shoot("cab-in-tube");
await game.press("2");
await game.advance(0);
await shoot("chase");
await game.press("1");
await game.press("m");
await game.advance(0);
await shoot("map");
await game.press("m");
await driveTo(700);
await shoot("cab-entering-glassworks");
await driveTo(1605);
await shoot("cab-entering-observatory");
await game.press("F3");
for (const name of ["Collider outlines", "Rail centre lines"]) await page.getByLabel(name).check();
await game.advance(0);
await shoot("debug");
for (const name of ["Collider outlines", "Rail centre lines"]) {
  await page.getByLabel(name).uncheck();
}
await game.press("F3");
await driveTo(1800);
await shoot("cab-in-cavern");
await game.advance(130);
await page.locator(".report").waitFor();
await shoot("report");
await game.press("Escape");
await shoot("pause");
await page.getByRole("dialog").getByRole("button", { name: "Main menu" }).click();
await game.click("Saved runs");
await page.getByRole("listitem", { name: /^Last run/ }).waitFor();
await shoot("saved-runs");
await page.goto(page.url() + "&pack=proving-ground&service=hairpin");
await game.ready();
await game.press("w", 4);
await game.advance(55);
await game.advance(0);
await shoot("wreck");
if (game.errors.length > 0) throw new Error(`The page logged errors:\n${game.errors.join("\n")}`);
