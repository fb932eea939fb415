import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { cli } from "../support/cli.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { shuttles } from "../support/xml.ts";
import { freeze, openGame } from "./session.ts";

const SMALL = { isUnseen: true, isDeaf: true, width: 600, height: 380 };

/** Presses whatever key the prompt names, at each glance, until `isDone`. */
function obey({ page }, isDone) {
  return page.evaluate(async (isDone) => {
    const codes = {
      W: "KeyW",
      S: "KeyS",
      X: "KeyX",
      A: "KeyA",
      D: "KeyD",
      Q: "KeyQ",
      F: "KeyF",
      R: "KeyR",
    };
    for (let glance = 0; glance < 900 && !document.querySelector(isDone); glance++) {
      const code = codes[document.querySelector("[data-field=prompt] kbd")?.textContent];
      if (code) dispatchEvent(new KeyboardEvent("keydown", { code }));
      const isBraking = document.querySelector("[data-field=handle]").textContent.startsWith("B");
      await thirdrail.advance(code ? 0.2 : isBraking ? 0.6 : 1.5);
    }
  }, isDone);
}

Deno.test("a player drives a service to its report, with a save and a resume on the way, and watches its replay", async () => {
  using pack = folderOf({ "line.xml": mapOf(shuttles({ inside: "<doors/><protection/>" })) });
  await using game = await openGame({
    ...SMALL,
    pack: pack.path,
    query: "?quality=low",
  });
  const { page } = game;
  await game.click("Play");
  await page.getByLabel("Time").selectOption({ label: "8:10" });
  await game.click("Drive");
  await game.ready();
  await freeze(game);
  ok(await page.locator("[data-field=doors]").isVisible());
  await obey(game, ".timetable .past + .past");

  await game.press("Escape");
  await game.click("Save");
  await page.getByText("The save is in Saved runs").waitFor();
  const saved = await game.state();
  await page.reload();
  await game.click("Saved runs");
  await page.getByRole("listitem", { name: /^Save: .*up-0810/ }).getByRole("button", {
    name: "Resume",
  }).click();
  await page.locator("#hud").waitFor();
  await freeze(game);
  const resumed = await game.state();
  deepStrictEqual([resumed.service, resumed.train.distance], ["up-0810", saved.train.distance]);

  await obey(game, ".report");
  match(
    await page.locator(".report").textContent(),
    /End of service up-0810.*Your first best.*Stopping.*Energy/,
  );
  const score = Number(await page.locator("[data-field=score]").textContent());
  ok(score > 70, `The score is ${score}`);
  const { bests } = JSON.parse(Deno.readTextFileSync(join(game.home, "records/bests.json")));
  deepStrictEqual(Object.values(bests).map(({ total }) => total), [score]);

  await game.advance(6);
  await game.press("c");
  await game.advance(0);
  equal((await game.state()).service, "down-0814");
  await game.press("Escape");
  await game.click("Main menu");
  await game.click("Saved runs");
  await page.getByRole("listitem", { name: /^Last run/ }).getByRole("button", { name: "Watch" })
    .click();
  await game.click("Hold");
  const { t: heldS } = await game.state();
  await page.getByRole("slider").press("ArrowRight");
  await page.waitForFunction((t) => Math.abs(thirdrail.state().t - t) < 0.02, heldS + 5);
  equal(await page.getByText("The replay is over").count(), 0);
  await page.getByRole("slider").press("End");
  await page.getByText("The replay is over").waitFor();
  await game.press("ArrowLeft");
  await page.locator(".report").waitFor();
  equal(Number(await page.locator("[data-field=score]").textContent()), score);
  const { err, code } = await cli(
    "run",
    pack.path,
    "--replay",
    globSync(join(game.home, "records/last-run-*.json")).sort().at(-1),
  );
  deepStrictEqual([code, err, game.errors], [0, "", []]);
});

Deno.test("the map throws a switch and takes over a train; pause retries and skips; a torn autosave is kept", async () => {
  const siding = '<track><turnout rail="west" at="1960" offset="-5"/></track>';
  using pack = folderOf({ "line.xml": mapOf(shuttles() + siding) });
  await using game = await openGame({
    ...SMALL,
    pack: pack.path,
    query: "?service=up-0810&quality=low",
  });
  const { page } = game;
  await game.ready();
  await freeze(game);
  const torn = join(game.home, "records/autosave.json");
  Deno.mkdirSync(join(torn, ".."), { recursive: true });
  Deno.writeTextFileSync(torn, '{"format":"thi');

  await game.press("t");
  while (await game.field("speed") !== "0" || (await game.state()).train.distance < 10) {
    await game.advance(4);
  }
  const arrived = await game.state();
  await game.press("Escape");
  await game.click("Skip the wait");
  await page.waitForFunction((t) => thirdrail.state().t > t + 10, arrived.t);
  await game.press("Escape");
  await game.click("Retry from the last station");
  await page.waitForFunction(() => thirdrail.state().train.distance === 0);

  await game.press("m");
  await page.getByRole("button", { name: /^Switch at 1960 m.*free, way 1/ }).press("Enter");
  await page.getByRole("button", { name: /^Switch at 1960 m.*moving, way 2/ }).waitFor();
  await page.getByRole("button", { name: "Choose down-0810" }).press("Enter");
  await page.getByRole("button", { name: "Take over down-0810" }).press("Enter");
  await page.waitForFunction(() => thirdrail.state().service === "down-0810");

  await game.press("Escape");
  await game.click("End the run");
  await game.click("Main menu");
  await game.click("Saved runs");
  await page.getByRole("listitem", { name: "autosave.json" }).filter({ hasText: "torn" }).waitFor();
  await page.getByRole("listitem", { name: /^Autosave/ }).waitFor();
  deepStrictEqual([Deno.readTextFileSync(torn), game.errors], ['{"format":"thi', []]);
});
