import { deepStrictEqual, match, ok } from "node:assert/strict";
import { ktx2 } from "../support/ktx2.ts";
import { paintedGltf } from "../support/meshes.ts";
import { mapOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";
import { webm } from "./webm.ts";

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const WIDTH = 800;
const HEIGHT = 80;

function hueOf([red, green, blue]) {
  const [name] = Object.entries({ red, green, blue })
    .find(([, level]) => 2 * level > red + green + blue + 30) ?? [];
  return name ?? `${[red, green, blue]}`;
}

const panel = (material) =>
  `<plane><size x="2" z="3"/><position x="1" y="1.5"/><rotation pitch="90"/>
    <material>${material}</material></plane>`;
const GREEN = '<diffuse r="0"/><emissive g="0.8"/>';
const green = (src) => `<diffuse g="1"><texture src="${src}"/></diffuse>`;
const glowing = (src, playback = "") =>
  `<diffuse r="0"/><emissive><texture src="${src}">${playback}</texture></emissive>`;

async function basisGltf(picture) {
  const json = JSON.parse(
    await paintedGltf({
      pbrMetallicRoughness: { baseColorTexture: { index: 0 } },
      extensions: { KHR_materials_unlit: {} },
    }),
  );
  return JSON.stringify({
    ...json,
    images: [{ uri: picture }],
    textures: [{ extensions: { KHR_texture_basisu: { source: 0 } } }],
    extensionsUsed: [...json.extensionsUsed, "KHR_texture_basisu"],
    extensionsRequired: ["KHR_texture_basisu"],
  });
}

/** Each is [what it is, its shape, its top and bottom at first, and once the script has set ON]. */
const CASES = [
  ["KTX2", panel(glowing("a.ktx2")), "red,blue"],
  ["KTX2 from the bottom up", panel(glowing("up.ktx2")), "blue,red"],
  ["KTX2 in a glTF", '<mesh src="basis.gltf"/>', "red,blue"],
  [
    "stretched wear over a tiled picture",
    panel(
      '<diffuse><texture src="green.png" tile="0.1"/></diffuse><wear><texture src="half.ktx2"/></wear>',
    ),
    "red,green",
  ],
  [
    "passes, in order",
    panel(`${GREEN}<pass><colour>colour = vec4(0.6, 0, 0, step(0.5, uv.y));</colour></pass>
      <pass><parameter name="share" value="ON"/><colour>colour = vec4(0, 0, 0.6, share);</colour></pass>`),
    "red,green",
    "blue,blue",
  ],
  [
    "a pass that waits",
    panel(
      '<diffuse r="0"/><emissive r="0.8"/><pass when="ON"><texture src="green.png"/></pass>',
    ),
    "red,red",
    "green,green",
  ],
  [
    "a video that is sought",
    panel(glowing("a.webm", '<playback time="0.5 + ON"/>')),
    "red,red",
    "blue,blue",
  ],
  [
    "GLSL that fails",
    panel(`${GREEN}<shader><colour>glow = nonsense;</colour></shader>`),
    "green,green",
  ],
  ["a pass that fails", panel(`${GREEN}<pass><colour>colour = 1;</colour></pass>`), "green,green"],
  ["a damaged picture", panel(green("bad.png")), "green,green"],
  ["a damaged video", panel(green("bad.webm")), "green,green"],
];

Deno.test("wear, KTX2, passes and videos are drawn, and what fails is reported and left out", async (test) => {
  const distanceM = 2 / Math.tan((29 * Math.PI) / 180);
  const entities = CASES.map(([, shape], index) =>
    `<entity><position x="${
      index * 2.5 - 16
    }" y="0.15" z="${-distanceM}"/><model>${shape}</model></entity>`
  );
  await using game = await openGame({
    files: {
      "map.xml": mapOf(`<player/><variable name="ON"/><script src="a.lua"/>${entities.join("\n")}`),
      "a.lua": 'function on_tick() set_variable("ON", time() > 1) end',
      "a.ktx2": ktx2(RED, BLUE),
      "up.ktx2": ktx2(RED, BLUE, ({ keyValue }) => keyValue.KTXorientation = "ru"),
      "half.ktx2": ktx2([...RED, 255], [0, 0, 0, 0]),
      "basis.gltf": await basisGltf("a.ktx2"),
      "green.png": png([0, 255, 0]),
      "bad.png": png().fill(7, 30, 60),
      "a.webm": await webm(["red", "blue"]),
      "bad.webm": await webm([], 1000, true),
    },
    query: "?view=free&quality=medium",
    width: WIDTH,
    height: HEIGHT,
    isBlind: true,
    isDeaf: true,
    // So the script's clock moves only when it is told to.
    before: (page) => page.addInitScript(() => globalThis.requestAnimationFrame = () => 0),
  });
  const seen = async () => {
    await game.page.evaluate(() => {
      globalThis.isLookedAt = true;
      thirdrail.redraw();
    });
    const pixels = await readPixels(game.page, WIDTH, HEIGHT);
    return CASES.map(([name], index) => {
      const column = WIDTH / 2 + (index * 2.5 - 15) * 20;
      return [name, [24, 56].map((row) => hueOf(pixels[row * WIDTH + column])).join()];
    });
  };
  await game.hold();
  await game.advance(0.5);
  deepStrictEqual(await seen(), CASES.map(([name, , first]) => [name, first]));
  const { shaders } = await game.page.evaluate(() => thirdrail.stats());

  await game.advance(1);
  const wanted = CASES.map(([name, , first, later = first]) => [name, later]);
  let now = await seen();
  // A video comes to its new frame in its own time.
  for (let tries = 0; tries < 20 && String(now) !== String(wanted); tries++) now = await seen();
  deepStrictEqual(now, wanted);

  await game.press("F3");
  const report = await game.page.locator("#debug").textContent();
  match(report, /<colour> GLSL of a material in \S*map.xml does not compile/);
  match(report, /<pass> of a material in \S*map.xml does not compile/);
  for (const file of ["bad.png", "bad.webm"]) {
    ok(report.includes(`${file} cannot be decoded`), report);
  }

  await test.step("photo mode focuses on what is in the middle, and sets the exposure", async () => {
    const { page } = game;
    const brightness = async () =>
      (await readPixels(page)).flat().reduce((sum, level) => sum + level);
    await game.press("F8");
    const metered = await brightness();
    await page.getByRole("application").evaluate((viewfinder) => {
      globalThis.isLookedAt = true;
      viewfinder.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      globalThis.isLookedAt = false;
    });
    await page.getByRole("slider", { name: `Focus ${distanceM.toFixed(1)} m` }).waitFor();
    await page.getByRole("slider", { name: "Exposure" }).fill("-2");
    ok(await brightness() < 0.75 * metered);
  });
  deepStrictEqual((await game.page.evaluate(() => thirdrail.stats())).shaders, shaders);
  deepStrictEqual(game.errors, []);
});

Deno.test("a video over the whole screen holds the drive until it ends, is skipped or fails", async () => {
  await using game = await openGame({
    files: {
      "map.xml": mapOf(`${straight(300)}${train()}${serviceThrough(["main", 100], ["main", 250])}
        <video name="short" src="short.webm"/><video name="bad" src="bad.webm"/>
        <scenario name="story" service="1"><intro src="long.webm"/><script src="a.lua"/></scenario>`),
      "a.lua": `function on_action()
        state.count = (state.count or 0) + 1
        play_video(state.count == 1 and "short" or "bad")
      end`,
      "long.webm": await webm(["red", "blue"], 600_000),
      "short.webm": await webm(["red", "blue"], 100),
      "bad.webm": await webm([], 1000, true),
    },
    query: "?scenario=story&quality=low",
    isUnseen: true,
    isDeaf: true,
    before: (page) =>
      page.addInitScript(() => addEventListener("ended", () => globalThis.hasEnded = true, true)),
  });
  const { page } = game;
  await game.ready();
  const { t, paused } = await game.state();
  await page.waitForFunction(() => document.querySelector("video")?.currentTime > 0.2);
  deepStrictEqual([paused, (await game.state()).t], [true, t]);
  await page.getByRole("button", { name: "Skip" }).click();
  await page.waitForFunction((t) => thirdrail.state().t > t, t);

  await game.press("Enter");
  await page.waitForFunction(() => globalThis.hasEnded && !thirdrail.state().paused);
  await game.press("Enter");
  await game.waitFor("A video cannot be played");
  await game.press("F3");
  await game.waitFor(/bad\.webm cannot be played/);
  deepStrictEqual([(await game.state()).paused, game.errors], [false, []]);
});
