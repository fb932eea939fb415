import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { assertClose } from "../support/close.ts";
import { level } from "../support/drive.ts";
import { mapOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { faultOf, readPixels } from "./pixels.ts";
import { drawOnlyWhenRead } from "./senses.ts";
import { openGame } from "./session.ts";

const SCREEN = { isDeaf: true, width: 320, height: 180 };
const drawWhatIsRead = (page) => page.addInitScript(drawOnlyWhenRead);
const levelOf = ([r, g, b]) => (r + g + b) / 3;

Deno.test("the check on a view catches one that is blank, black or blown out", () => {
  const ramp = (from, to) =>
    Array.from({ length: 160 }, (_, at) => Array(3).fill(from + ((to - from) * at) / 160));
  deepStrictEqual(
    [ramp(120, 125), ramp(0, 20), [...ramp(250, 255), ...ramp(0, 255)], ramp(10, 220)].map(faultOf),
    ["blank", "black", "blown out", undefined],
  );
});

for (
  const [quality, service, weather, placesM] of [
    ["low", "N-0800", "dry", [0, 300, 740, 1640, 2150, 2590, 3110, 3500, 4430, 5000, 6450, 7400]],
    ["medium", "N-1900", "wet", [740, 3520, 5000]],
  ]
) {
  Deno.test(`at ${quality} quality no view along the line is blank, black or blown out, or compiles a shader`, async () => {
    await using game = await openGame({
      ...SCREEN,
      before: drawWhatIsRead,
      query: `?service=${service}&driver=auto&quality=${quality}&weather=${weather}`,
    });
    await game.hold();
    const { shaders } = await game.page.evaluate(() => thirdrail.stats());
    const faults = [];
    for (const atM of placesM) {
      await game.page.evaluate((atM) => thirdrail.runTo(atM), atM);
      // Only what is seen through the windscreen.
      const ahead = (await readPixels(game.page, 80, 45)).filter((_, at) =>
        at % 80 > 12 && at % 80 < 68 && at > 400 && at < 2400
      );
      if (faultOf(ahead)) faults.push(`${atM} m is ${faultOf(ahead)}`);
    }
    deepStrictEqual([faults, game.errors], [[], []]);
    equal((await game.page.evaluate(() => thirdrail.stats())).shaders, shaders);
  });
}

/** A small world with no train. `see` gives the colour in the middle of the picture. */
async function openScene(body, { files, query = "" } = {}) {
  const game = await openGame({
    ...SCREEN,
    files: { ...files, "map.xml": mapOf(`<player/>${body}`) },
    before: drawWhatIsRead,
    width: 128,
    height: 128,
    query: `?view=free&quality=medium${query}`,
  });
  await game.hold();
  return {
    ...game,
    async see(position, target) {
      await game.page.evaluate((points) => thirdrail.lookFrom(...points), [position, target]);
      return (await readPixels(game.page, 9, 9))[40];
    },
    async [Symbol.asyncDispose]() {
      await game[Symbol.asyncDispose]();
      deepStrictEqual(game.errors, []);
    },
  };
}

const box = (x, y, z, size, material = "") =>
  `<entity><position x="${x}" y="${y}" z="${z}"/><model><box><size x="${size}" y="${size}" z="${size}"/>${material}</box></model></entity>`;
const glowing = (hex, more = "") =>
  `<material><diffuse r="0"/><emissive hex="${hex}"/>${more}</material>`;

Deno.test("the sun casts shadows, and water reflects what stands over it and shows what lies under it", async () => {
  await using scene = await openScene(`<sky time="12:00" latitude="23" month="6"/>
    <terrain level="0"><landform level="-3" width="60" bank="5"><point x="100"/></landform></terrain>
    <water level="-1" waves="0" clarity="5"><point x="60" z="-40"/><point x="140" z="-40"/><point x="140" z="40"/><point x="60" z="40"/></water>
    ${box(0, 8, 0, 6)}${box(100, 2, -20, 5, glowing("#f00"))}${
    box(100, -3, 20, 2, glowing("#0f0"))
  }`);
  const shaded = await scene.see([0, 2, 6], [0, 0, 0]);
  const sunlit = await scene.see([20, 2, 6], [20, 0, 0]);
  ok(levelOf(shaded) < 0.7 * levelOf(sunlit), `${shaded} against ${sunlit}`);
  const mirrored = await scene.see([100, 1, 10], [100, -4, -20]);
  const sunken = await scene.see([100, 4, 21], [100, -2, 20]);
  ok(mirrored[0] > 1.3 * mirrored[1] && sunken[1] > 1.3 * sunken[0], `${mirrored} and ${sunken}`);
});

Deno.test("a material's GLSL moves and colours it, and one that does not compile is left out and reported", async () => {
  const hooked = (vertex, colour) =>
    glowing("#f00", `<shader><vertex value="${vertex}"/><colour value="${colour}"/></shader>`);
  await using scene = await openScene(
    box(0, 0, -10, 2, hooked("position.y += 5.0;", "glow = glow.gbr;")) +
      box(10, 0, -10, 2, hooked("", "glow = nonsense;")),
  );
  const moved = await scene.see([0, 3, 0], [0, 5, -10]);
  const fallen = await scene.see([10, 0, 0], [10, 0, -10]);
  ok(moved[2] > 2 * moved[0] && fallen[0] > 2 * fallen[2], `${moved} and ${fallen}`);
  await scene.press("F3");
  match(
    await scene.page.locator("#debug").textContent(),
    /<colour> GLSL.*map\.xml.*line 1.*nonsense/,
  );
});

Deno.test("a skybox is the right way up, and particles rise from their source", async () => {
  await using scene = await openScene(
    `<sky src="sky.png" visibility="100 km"/>
    <entity><position z="-5"/><model><particles hex="#0f0" glow="2" rate="200" cone="5" size="0.6" opacity="1"/></model></entity>`,
    { files: { "sky.png": png([255, 0, 0], [0, 0, 255]) } },
  );
  await scene.advance(1);
  const sky = await scene.see([0, 0, 0], [0, 1, 1]);
  const spray = await scene.see([0, 0.8, 0], [0, 0.8, -5]);
  ok(sky[0] > 2 * sky[2] && spray[1] > 1.5 * spray[0], `${sky} and ${spray}`);
});

Deno.test("snow falls and lies in the open, but not under a roof", async () => {
  await using scene = await openScene(
    `<sky weather="snow"/><terrain level="0"><material><diffuse r="0"/><roughness value="1"/></material></terrain>${
      box(0, 35, 0, 60)
    }`,
  );
  const open = await scene.see([90, 3, 1], [90, 0, 0]);
  const roofed = await scene.see([0, 3, 1], [0, 0, 0]);
  const brightestUnderRoof = Math.max(...(await readPixels(scene.page, 128, 128)).map(levelOf));
  ok(
    levelOf(open) > 100 && levelOf(roofed) < 50 && brightestUnderRoof < 50,
    `${open}, ${roofed} and ${brightestUnderRoof}`,
  );
});

Deno.test("a line's backdrop, light and fog show in the colours that it gives, and change along it", async () => {
  await using scene = await openScene(
    `${level({}, 3000)}<sky time="0:00" distance="500"/>
    <ambience rail="main">
      <backdrop src="a.png"/><backdrop at="1000" src="b.png"/><light shade="#fff"/>
      <fog at="1900"/><fog at="2000" end="50" hex="#c86400"/>
    </ambience>
    <entity rail="main" at="100" offset="20"><model><box><size x="2" y="2" z="2"/><material><diffuse hex="#808080"/></material></box></model></entity>`,
    { files: { "a.png": png([40, 80, 200], [30, 120, 30]), "b.png": png([200, 40, 40]) } },
  );
  const west = (atM, slope) => scene.see([-20, 0, -atM], [-21, slope, -atM]);
  assertClose(await west(100, 0.3), [40, 80, 200], 6);
  assertClose(await west(100, -2), [30, 120, 30], 6);
  assertClose(await west(1100, 0), [200, 40, 40], 6);
  assertClose(await west(2100, 0), [200, 100, 0], 6);
  assertClose(await scene.see([20, 3, -100.2], [20, 0, -100]), [128, 128, 128], 12);
});
