import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { isMirrored } from "../../geometry/mod.ts";
import { Tunnels } from "../../packs/mod.ts";
import { Pose } from "../../render/animation/pose.ts";
import { rigOf } from "../../render/animation/rig.ts";
import { QUALITIES } from "../../render/inputs/quality.ts";
import { SceneryMovers } from "../../render/scene/scenery_movers.ts";
import { staticScenery } from "../../render/track/static_scenery.ts";
import { chunkBuilderOf } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";

const BINDING = { materialIndex: 0, row: 0, scale: [1, 1], pictures: [] };
const boxOf = (red) =>
  `<box><size x="0.2" y="0.2" z="0.2"/><material><diffuse hex="#${red}0000"/></material></box>`;

function moversOf(world) {
  const fixed = staticScenery(world, []);
  const staticWorld = { ...world, ...fixed, profile: QUALITIES.medium };
  return new SceneryMovers(staticWorld, new Tunnels(world.track, fixed.scenery));
}

Deno.test("a part that reads its place is left out of the chunks, and one that reads a train, or nothing, is built in", async () => {
  const world = await worldOf(`${straight(200)}<entity><model>${boxOf("01")}
    <part y="ASPECT">${boxOf("02")}</part>
    <part y="DOORS_LEFT" show="LIGHTS">${boxOf("03")}</part>
    <part y="5">${boxOf("04")}</part>
    <part inside="0.5"><part y="SPEED">${boxOf("05")}</part><part y="ASPECT">${
    boxOf("06")
  }</part></part>
  </model></entity>`);
  const built = await chunkBuilderOf(world).moveTo([0, 0, 0]);
  deepStrictEqual([1, 2, 3, 4, 5, 6].map((row) => built.triangles(row).length), [
    12,
    0,
    12,
    12,
    12,
    12,
  ]);
  deepStrictEqual(moversOf(world).near([0, 0, 0]).map(({ spots }) => spots.length), [1]);
});

Deno.test("only the movers near the camera are posed, and all uses of one model are drawn as one", async () => {
  const stops = Array.from(
    { length: 200 },
    (_, at) => `<entity rail="main" at="${100 * at}"><model use="arm"/></entity>`,
  );
  const movers = moversOf(
    await worldOf(`${straight(20_000)}${stops.join("")}
    <model name="arm">${boxOf("01")}<part roll="ASPECT">${boxOf("02")}</part></model>
    <scenery rail="main"><every distance="100"><model use="arm"><position x="2"/></model></every></scenery>`),
  );
  const near = movers.near([0, 0, -10_020]);
  deepStrictEqual(
    near.map(({ spots: [{ point }] }) => Math.round(-point[2])).sort((a, b) => a - b),
    Array.from({ length: 10 }, (_, step) => 9800 + 50 * step),
  );
  equal(new Set(near.map(({ model }) => model)).size, 1);
  ok(movers.near([0, 0, -10_021]).every(({ spots }, at) => spots === near[at].spots));
});

Deno.test("each door of a platform kit has its own spot, on whichever side and way round it is laid", async () => {
  const movers = moversOf(
    await worldOf(`${straight(400)}
    <station name="A"><stop rail="main" at="200" direction="backward" side="right"/></station>
    <scenery station="A"><at-stop><repeat count="300"><position x="2" z="1"/><step z="0.3"/>
      <part z="PLATFORM_DOORS">${boxOf("01")}</part></repeat></at-stop></scenery>`),
  );
  const near = movers.near([0, 0, -200]);
  deepStrictEqual(near.map(({ spots, frame }) => [spots.length, isMirrored(frame)]), [
    [255, false],
    [45, false],
  ]);
  assertClose(near[0].spots[10].point, [-2, 0, -204], 1e-6);

  const rig = rigOf(
    near[0].model,
    { bindings: new Map(), plain: BINDING, meshes: new Map() },
    new Map(),
  );
  const pose = new Pose(rig.joints);
  pose.update((branch) => () => branch === 10 ? 3 : 0, Infinity);
  deepStrictEqual(
    [10, 11].map((joint) => Math.round(Math.abs(pose.transformOf(joint).origin[2]))),
    [0, 3],
  );
  assertClose(pose.strayM, 3, 1e-9);
});
