/**
 * `deno task shots [QUALITY [NAME…]]`: renders a fixed list of views to `shots/`, to be looked at.
 * With `THIRDRAIL_GL=mesa` they go to `shots/mesa/`, and each is compared with the one in `shots/`.
 */
import { decode } from "fast-png";
import { isFile } from "../support/programs.ts";
import { launchChromiumOnMesa, launchTestChromium } from "./chromium.ts";
import { openGame } from "./session.ts";
import { pressOnTo, refusePointerLock, turnTo, walkTo } from "./walk.ts";
import { startStudio } from "../../host/studio/start_studio.ts";
import { startViewer } from "../../host/studio/start_viewer.ts";

const [quality = "medium", ...wanted] = Deno.args;
const isMesa = Deno.env.get("THIRDRAIL_GL") === "mesa";
const folder = isMesa ? "shots/mesa" : "shots";

/** A view is its name, how far the train has run, and a camera's key or its place and target, if it is not in the cab. */
const RIDES = {
  day: ["service=N-0800", [
    ["platform", 0, [[2.1, -17.3, -157], [0, -17.6, -140]]],
    ["cab-in-tube", 162],
    ["cab-entering-glassworks", 726],
    ["cab-entering-observatory", 1612],
    ["cab-in-box-tunnel", 2150],
    ["cab-at-portal", 3050],
    ["saloon", 4100, "5"],
    ["head-out", 4300, "4"],
    ["cab-entering-ropewalk", 4432],
    ["trackside", 4600, "6"],
    ["bridge-by-day", 4880],
    ["cab-entering-foundry", 6470],
    ["cab-entering-lantern-hill", 7372],
  ]],
  dusk: ["service=N-1900", [
    ["bridge-at-dusk", 4880],
    ["river-at-dusk", 5040, [[215, 4, -4870], [170, 9, -4990]]],
  ]],
  branch: ["service=E-100130", [
    ["junction", 3620, [[290, 18, -3600], [345, -7, -3730]]],
    ["cab-entering-maltings", 4210],
    ["cab-entering-palm-house", 4990],
    ["ferry-quay", 5700, [[2190, 14, -3930], [2210, 0, -3810]]],
    ["cab-entering-ferry-quay", 5760],
  ]],
  rain: ["service=N-1400&weather=wet", [["rain", 3515]]],
  snow: ["service=N-1400&weather=icy", [["snow", 4050]]],
};

/** The mean over their pixels and colours, in levels of 255. */
function differenceOf(path, otherPath) {
  const [one, other] = [path, otherPath].map((each) => decode(Deno.readFileSync(each)));
  const pixels = one.width * one.height;
  let sum = 0;
  for (let pixel = 0; pixel < pixels; pixel++) {
    for (const colour of [0, 1, 2]) {
      sum += Math.abs(
        one.data[pixel * one.channels + colour] - other.data[pixel * other.channels + colour],
      );
    }
  }
  return sum / pixels / 3;
}

/** Only the frame that is kept is really drawn. The counts are of the frame after it, which is no cut. */
async function shoot({ page }, name) {
  const path = `${folder}/${name}.png`;
  await page.evaluate(async () => {
    thirdrail.hold();
    await thirdrail.advance(0);
    globalThis.isLookedAt = true;
    thirdrail.redraw();
  });
  await page.screenshot({ path, animations: "disabled", timeout: 240_000 });
  const { drawCalls, triangles } = await page.evaluate(() => {
    globalThis.isLookedAt = false;
    thirdrail.draw(1 / 60);
    return thirdrail.stats();
  });
  const usual = `shots/${name}.png`;
  const compared = isMesa && isFile(usual)
    ? `, ${differenceOf(path, usual).toFixed(1)} levels from SwiftShader`
    : "";
  console.log(`${path}  ${drawCalls} draw calls, ${triangles} triangles${compared}`);
}

async function ride(game, views) {
  await game.hold();
  for (const [name, atM, camera] of views) {
    await game.page.evaluate((atM) => thirdrail.runTo(atM), atM);
    if (typeof camera === "string") await game.press(camera).then(() => game.advance(0));
    else if (camera) await game.page.evaluate((points) => thirdrail.lookFrom(...points), camera);
    await shoot(game, name);
    if (camera) await game.press("1");
  }
}

async function screens(game) {
  const { page } = game;
  await page.locator("#viewport canvas").waitFor();
  await shoot(game, "menu");
  await game.click("How to play");
  await shoot(game, "how-to-play");
  await game.press("Escape");
  await game.click("Packs");
  await page.getByRole("listitem", { name: "Quayside line" }).waitFor();
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  await shoot(game, "packs");
  await game.press("Escape");
  await game.click("Play");
  await page.getByRole("option", { name: "Free drive" }).waitFor({ state: "attached" });
  await shoot(game, "play");
  await game.press("Enter");
  await game.hold();
  await shoot(game, "cab-at-platform");

  await game.press("t");
  await page.evaluate(() => thirdrail.runTo(4200));
  await game.press("2");
  await game.advance(0);
  await shoot(game, "chase");
  await game.press("1");
  await game.press("m");
  await game.advance(0);
  await shoot(game, "map");
  await game.press("m");
  await game.press("F3");
  await page.getByLabel("Rail centre lines").check();
  await game.advance(0);
  await shoot(game, "debug");
  await game.press("F3");
  await page.evaluate(() => thirdrail.runTo(Infinity));
  await page.locator(".report").waitFor();
  await shoot(game, "report");
  await game.press("Escape");
  await shoot(game, "pause");
  await page.getByRole("dialog").getByRole("button", { name: "Main menu" }).click();
  await game.click("Saved runs");
  await page.getByRole("listitem", { name: /^Last run/ }).waitFor();
  await shoot(game, "saved-runs");
}

async function onFoot(game) {
  await game.hold();
  await shoot(game, "busy-platform");
  await walkTo(game, [2.6, -148]);
  await pressOnTo(game, [0, -148]);
  await turnTo(game, [0, -100]);
  await game.page.evaluate(() => thirdrail.runTo(3200));
  await shoot(game, "full-saloon");
}

async function depot(game) {
  await game.hold();
  await game.advance(2);
  await shoot(game, "yard-at-dawn");
  await game.advance(4);
  await shoot(game, "fleet-in-shed");
  await game.advance(5);
  await shoot(game, "cab-in-shed");
  await game.press("t");
  await ride(game, [["cab-in-yard", 90], ["cab-at-wash", 265]]);
}

async function wreck(game) {
  await game.hold();
  await game.press("w", 4);
  await game.advance(55);
  await game.advance(0);
  await shoot(game, "wreck");
}

async function studio(game) {
  await game.ready();
  await game.page.getByRole("button", { name: "What stations.xml holds" }).waitFor();
  await game.page.getByRole("button", { name: "entity suitcase", exact: true }).click();
  await shoot(game, "studio");
}

async function viewer({ page }) {
  await page.getByLabel("Model").selectOption({ index: 0 });
  await page.getByLabel("bounds").check();
  await page.screenshot({ path: `${folder}/viewer.png`, animations: "disabled" });
}

const GROUPS = {
  screens: ["", screens],
  ...Object.fromEntries(
    Object.entries(RIDES).map((
      [name, [query, views]],
    ) => [name, [`&driver=auto&${query}`, (game) => ride(game, views)]]),
  ),
  phone: ["&service=N-0800&cold", (game) => ride(game, [["phone", 0]]), {
    width: 390,
    height: 780,
    hasTouch: true,
  }],
  sideways: ["&service=N-0800&driver=auto", (game) => ride(game, [["phone-on-its-side", 720]]), {
    width: 820,
    height: 390,
    hasTouch: true,
  }],
  foot: ["&service=N-0800&view=platform", onFoot, { before: refusePointerLock }],
  lesson: [
    "&scenario=lesson",
    (game) => game.hold().then(() => game.advance(7)).then(() => shoot(game, "lesson")),
  ],
  depot: ["&scenario=first-out", depot],
  studio: ["", studio, {
    serve: () => startStudio("content/lantern-line", 0),
    width: 1600,
    height: 900,
  }],
  viewer: ["", viewer, {
    serve: () => startViewer("content/metro-stock/train.xml", 0),
    isBlind: false,
  }],
  wreck: ["&pack=proving-ground&service=hairpin", wreck],
};

await Deno.mkdir(folder, { recursive: true });
for (const [name, [query, take, screen]] of Object.entries(GROUPS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await using game = await openGame({
    launch: isMesa ? launchChromiumOnMesa : () => launchTestChromium(),
    isBlind: true,
    isDeaf: true,
    query: `?quality=${quality}${query}`,
    width: 1280,
    height: 720,
    ...screen,
  });
  await take(game);
  if (game.errors.length > 0) throw new Error(`The page logged errors:\n${game.errors.join("\n")}`);
}
