import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { openGame } from "./session.ts";
import { CORNERS, rectangleGlb, withClip } from "../support/meshes.ts";
import { box, FLOOR_M, line, player } from "../support/on_foot.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { path, service, station, straight, train } from "../support/xml.ts";
import { readPixels } from "./pixels.ts";

Deno.test("a click takes the pointer for looking, and losing it pauses", async () => {
  await using game = await openGame({
    files: { "line.xml": mapOf(line() + player([4, FLOOR_M, -60])) },
    query: "?quality=low&view=platform",
    isUnseen: true,
    isDeaf: true,
  });
  await game.hold();
  await game.page.mouse.click(300, 200);
  await game.page.waitForFunction(() => document.pointerLockElement !== null);
  equal((await game.state()).paused, false);
  await game.page.evaluate(() => document.exitPointerLock());
  await game.page.getByRole("dialog").waitFor();
  equal((await game.state()).paused, true);
});

/** It stands 50 m up in the air in its first clip, and on the floor in its second. */
function twoClips(parts) {
  parts.primitive.setMaterial(
    parts.document.createMaterial().setBaseColorFactor([0, 0, 0, 1]).setEmissiveFactor([0, 1, 0])
      .setDoubleSided(true),
  );
  withClip(parts, "Fly", 50);
  withClip(parts, "Stand", 0);
}

Deno.test("a pack's own people stand in for the engine's, in the clip that it names", async () => {
  const greens = [];
  for (const clips of ['walk="Fly" idle="Stand"', 'walk="Fly"']) {
    using pack = folderOf({
      "a.glb": await rectangleGlb({ change: twoClips }),
      "map.xml": mapOf(
        `${
          line({ passengers: '<passengers rate="9000"/>' })
        }<person ${clips}><mesh src="a.glb"/></person>`,
      ),
    });
    await using game = await openGame({
      pack: pack.path,
      query: "?view=cab&quality=low",
      width: 128,
      height: 128,
      isBlind: true,
      isDeaf: true,
    });
    await game.hold();
    await game.page.evaluate(() => thirdrail.lookFrom([4, 2.5, -108], [4, 2.5, -50]));
    const pixels = await readPixels(game.page, 16, 16);
    greens.push(pixels.filter(([red, green]) => green > 150 && red < green - 60).length > 10);
    deepStrictEqual(game.errors, []);
  }
  deepStrictEqual(greens, [true, false]);
});

/** It has no area, until its morph target opens it out. */
function opensWithMorph(parts) {
  const { document, node, primitive, accessor } = parts;
  twoClips(parts);
  primitive.setAttribute("POSITION", accessor("VEC3", new Float32Array(CORNERS.length)));
  const moves = accessor("VEC3", Float32Array.from(CORNERS, (metres) => 6 * metres));
  primitive.addTarget(document.createPrimitiveTarget("Beam").setAttribute("POSITION", moves));
  node.getMesh().setWeights([0]);
}

Deno.test("a pack's person smiles with the morph target that it names", async () => {
  using pack = folderOf({
    "a.glb": await rectangleGlb({ change: opensWithMorph }),
    "map.xml": mapOf(
      line({ passengers: '<passengers rate="9000"/>' }) +
        '<person walk="Stand" smile="Beam"><mesh src="a.glb"/></person>',
    ),
  });
  await using game = await openGame({
    pack: pack.path,
    query: "?view=cab&quality=low",
    width: 128,
    height: 128,
    isBlind: true,
    isDeaf: true,
  });
  await game.hold();
  await game.page.evaluate(() => thirdrail.lookFrom([4, 2.5, -100], [4, 2.5, -50]));
  const pixels = await readPixels(game.page, 16, 16);
  ok(pixels.filter(([red, green]) => green > 150 && red < green - 60).length > 10);
  deepStrictEqual(game.errors, []);
});

Deno.test("a train with no track to come by fades in, and is solid as it appears", async () => {
  const green = '<material><diffuse hex="#000"/><emissive hex="#0c0"/></material>';
  await using game = await openGame({
    files: {
      "map.xml": mapOf(
        straight(900) + path("bay", [50, 0, 0], [50, 0, -900]) +
          train({ inside: `<model>${box([3, 30, 20], [0, 0, 0], green)}</model>` }) +
          station("A", ["main", 100]) + station("B", ["main", 800]) + station("C", ["bay", 61]) +
          station("D", ["bay", 800]) + service("1", ["A", "B"], 'depart="8:00"') +
          service("2", ["C", "D"], 'depart="8:00:05"'),
      ),
    },
    query: "?service=1&view=cab&quality=low",
    width: 64,
    height: 64,
    isBlind: true,
    isDeaf: true,
  });
  await game.hold();
  await game.page.evaluate(() => thirdrail.lookFrom([45, 5, -30], [50, 5, -30]));
  const blues = [];
  for (const timeS of [2.9, 3.75, 5.1]) {
    await game.advance(8 * 3600 + timeS - (await game.state()).t);
    const [[, , blue]] = await readPixels(game.page, 1, 1);
    blues.push(blue);
  }
  const [sky, half, solid] = blues;
  ok(sky > solid + 80 && Math.abs(half - (sky + solid) / 2) < 0.2 * (sky - solid), `${blues}`);
  deepStrictEqual(game.errors, []);
});
