import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { subtract } from "../../geometry/mod.ts";
import { BLENDED } from "../../render/batching/asset_index.ts";
import { FaceSorter } from "../../render/scene/face_sorter.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { chunkBuilderOf } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { RECTANGLE_OBJ, rectangleGlb } from "../support/meshes.ts";
import { line, player, walkerOn } from "../support/on_foot.ts";
import { mapOf, worldOf } from "../support/packs.ts";
import { serveFiles } from "../support/serve_files.ts";

const instances = (src, ...places) =>
  `<instances><model><mesh src="${src}"/></model>${
    places.map((place) => `<at ${place}/>`).join("")
  }</instances>`;

Deno.test("meshes are fetched as the camera nears them, and merged into their chunk", async () => {
  const files = {
    "near.glb": await rectangleGlb(),
    "near.obj": RECTANGLE_OBJ,
    "far.glb": await rectangleGlb({ compression: "draco" }),
    "gone.obj": RECTANGLE_OBJ,
    "map.xml": mapOf(
      instances("near.glb", 'x="10"', 'x="20" yaw="90"') + instances("near.obj", 'x="30"') +
        instances("far.glb", 'z="-9000"') + instances("gone.obj", 'z="-9000"'),
    ),
  };
  const builder = chunkBuilderOf(await worldOf(files));
  delete files["gone.obj"];
  using server = serveFiles(files);
  await builder.moveTo([0, 0, 0]);
  deepStrictEqual(server.asked.toSorted(), ["near.glb", "near.obj"]);
  deepStrictEqual([...builder.chunks.values()].map(({ submeshes }) => submeshes.length), [1]);
  const feet = builder.triangles(0).flat().map(([x, , z]) =>
    [x, z].map((atM) => Math.round(atM) + 0).join()
  );
  deepStrictEqual([...new Set(feet)].sort(), ["10,0", "12,0", "20,-2", "20,0", "30,0", "32,0"]);
  await builder.moveTo([0, 0, -9000]);
  deepStrictEqual([0, 255].map((row) => builder.triangles(row).length), [2, 12]);
});

Deno.test("over the budget, only the nearest chunks are kept", async () => {
  const places = [-480, -320, -160, 0, 160, 320, 480].map((z) => `z="${z}"`);
  const files = { "a.obj": RECTANGLE_OBJ, "map.xml": mapOf(instances("a.obj", ...places)) };
  const world = await worldOf(files);
  using _ = serveFiles(files);
  const { chunks } = await chunkBuilderOf(world).moveTo([0, 0, 0]);
  equal(chunks.size, 7);
  const builder = chunkBuilderOf(world, {
    chunkBytes: 2.5 * chunks.values().next().value.sizeBytes,
  });
  const keptAt = async (z) =>
    [...(await builder.moveTo([0, 0, z])).chunks.values()].map(({ origin }) => origin[2]).sort((
      a,
      b,
    ) => a - b);
  deepStrictEqual(await keptAt(0), [-160, 0, 160]);
  deepStrictEqual(await keptAt(320), [160, 320, 480]);
});

Deno.test("the blended faces of meshes are drawn from the furthest, whichever side the eye is on", async () => {
  const files = {
    "a.obj": RECTANGLE_OBJ,
    "map.xml": mapOf(instances("a.obj", 'z="20"', 'z="30"', 'z="10"')),
  };
  const builder = chunkBuilderOf(await worldOf(files), { meshBinding: { materialIndex: BLENDED } });
  using _ = serveFiles(files);
  const [{ origin, submeshes: [{ indices, runs }] }] = (await builder.moveTo([0, 0, 0])).chunks
    .values();
  const sorter = new FaceSorter({ array: indices }, runs);
  const orderFrom = (z) => {
    sorter.sort(subtract([0, 0, z], origin));
    return builder.triangles(0).map(([corner]) => corner[2]);
  };
  deepStrictEqual(orderFrom(0), [30, 30, 20, 20, 10, 10]);
  deepStrictEqual(orderFrom(50), [10, 10, 20, 20, 30, 30]);
});

Deno.test("instances are solid, and only the meshes round the player are fetched for that", async () => {
  const floor = 'x="39" y="7" z="1.5" pitch="-90"';
  const files = {
    "floor.obj": RECTANGLE_OBJ,
    "far.obj": RECTANGLE_OBJ,
    "map.xml": mapOf(
      line() + player([40, 7.5, 0]) + instances("floor.obj", floor) +
        instances("far.obj", 'z="-2500"'),
    ),
  };
  const host = new SimulationHost(await worldOf(files));
  using server = serveFiles(files);
  await host.furnish({ pack: "test" });
  const walker = walkerOn(
    host,
    await host.start({ service: "1", driver: "manual" }, { at: "player" }),
  );
  await walker.go(1);
  assertClose(walker.me.feet[1], 7, 0.05);
  ok(!walker.walkNotices.includes("no-floor"));
  deepStrictEqual(server.asked, ["floor.obj"]);
});
