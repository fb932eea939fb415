import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { readRecord } from "../../runtime/records/mod.ts";
import { Playback } from "../../runtime/mod.ts";
import { mapOf, railwayOf } from "../support/packs.ts";
import { snapshotOf } from "../support/simulation.ts";
import { station, straight, train } from "../support/xml.ts";
import { openGame } from "./session.ts";

/** A depot runs on from the end of a short line, on which a second unit has been left. */
const LINE = `${straight(300)}${train({ cars: 2, inside: "<protection/>" })}
  <depot name="Works" rail="main" roads="4" length="110" lead="100"/>
  <signal rail="main" at="290" direction="backward"/>
  ${station("Town", ["main", 20, "backward"])}
  <train name="Unit A" consist="train" rail="Works 2" at="14" direction="backward"/>
  <train name="Unit B" consist="train" rail="main" at="225" direction="backward"/>
  <service name="1" train="Unit A" depart="6:00" stable="true">
    <call station="Works" stop="2"/><call station="Town"/></service>`;

/** Presses the key that the prompt names, at each glance, until it says `last`. Gives what the HUD has said. */
async function obey(game, last) {
  const said = new Set();
  for (let glance = 0; glance < 400; glance++) {
    const { PROMPT, PROMPT_KEY, ASPECT_CAPTION, LIMIT, SPEED } = await game.page.evaluate(() => {
      const { PROMPT, PROMPT_KEY, ASPECT_CAPTION, LIMIT, SPEED } = thirdrail.variables();
      return { PROMPT, PROMPT_KEY, ASPECT_CAPTION, LIMIT, SPEED };
    });
    said.add(PROMPT).add(ASPECT_CAPTION).add(`limit ${Math.round(LIMIT)}`);
    if (await last(PROMPT, SPEED)) return said;
    if (PROMPT_KEY) await game.press(PROMPT_KEY.toLowerCase());
    await game.advance(PROMPT_KEY ? 0.3 : 1);
  }
  throw new Error(`The drive did not end. The HUD said: ${[...said].join("; ")}`);
}

Deno.test("a player drives out of the depot, couples to a second unit, and stables both", async () => {
  await using game = await openGame({
    isUnseen: true,
    isDeaf: true,
    width: 900,
    height: 600,
    files: { "line.xml": mapOf(LINE) },
    query: "?service=1&cold&quality=low",
  });
  const { page } = game;
  const status = () => page.locator(".line-map footer p").textContent();
  await game.hold();
  await game.press("Shift+K");
  await game.waitFor("Finish the service before stabling the train");

  await game.press("m");
  await page.getByRole("button", { name: "Choose Unit B" }).click();
  await game.click("Leave the timetable and couple to Unit B");
  await page.locator(".line-map .route .asked").first().waitFor({ state: "attached" });
  match(await status(), /^To Unit B: \d+ m/);
  await game.press("m");
  const gap = page.locator("[data-field=gap]");
  await obey(game, () => gap.isVisible());
  const said = await obey(
    game,
    (prompt) => prompt === "Coupled to Unit B. You are in the front cab. Cars: 4",
  );
  ok(said.has("calling on") && said.has("limit 15"), [...said].join("; "));
  await game.press("s", 4);
  await game.advance(3);

  await game.press("F4");
  equal(await page.locator(".coupling-panel .car").count(), 4);
  equal(
    await page.locator(".coupling-panel [aria-pressed=true]").getAttribute("aria-label"),
    "Coupling behind car 2",
  );
  await game.press("F4");

  // The track of road 4 is pressed, a little short of its name.
  await game.press("m");
  await game.click("Whole line");
  const name = await page.getByRole("button", { name: "Route to Works 4" }).boundingBox();
  await page.mouse.click(name.x - 30, name.y + name.height / 2);
  await game.waitFor("To Works 4");
  await game.press("m");
  await obey(game, async (_, speed) => speed === 0 && await game.field("station") !== "Works 4");
  await game.press("Shift+K");
  await game.waitFor("is stabled");

  await game.press("Escape");
  await game.click("Keep the replay");
  await game.waitFor("The replay is in Saved runs");
  const [file] = globSync(join(game.home, "records/replay-*.json"));
  const railway = await railwayOf(LINE);
  const playback = new Playback(railway, readRecord(Deno.readTextFileSync(file)));
  while (playback.advance(Infinity));
  const { trains } = snapshotOf(playback.simulation);
  deepStrictEqual(
    trains.map((
      { cars, front, isShutDown },
    ) => [cars.length, railway.track.rails[front.rail].name, isShutDown]),
    [[4, "Works 4", true]],
  );
  deepStrictEqual([
    playback.simulation.events.map(({ kind }) => kind),
    [...playback.notices],
    game.errors,
  ], [["refused", "coupled"], [], []]);
});
