import { deepStrictEqual, equal, notDeepStrictEqual, ok } from "node:assert/strict";
import { chunkBuilderOf, marked, rayHitM } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { mapOf, worldOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { straight } from "../support/xml.ts";

const EYE = [0, 2, -500];
const heightsOf = (triangles, points) =>
  points.map(([x, z]) => 200 - rayHitM(triangles, [x, 200, z], [0, -1, 0]));
const landOf = async (files, options) =>
  chunkBuilderOf(await worldOf(files), { quality: "low", ...options }).moveTo(EYE);

for (const [name, levelM] of [["cut", 8], ["filled", -8]]) {
  Deno.test(`terrain is ${name} to meet the track, and is left alone far from it`, async () => {
    const ground =
      (await landOf(`${straight(1000)}<terrain level="${levelM}">${marked(1)}</terrain>`))
        .triangles(1);
    assertClose(
      heightsOf(ground, [[-2, -503], [2, -497], [40, -500]]),
      [-0.65, -0.65, levelM],
      0.2,
    );
  });
}

Deno.test("terrain stays down under a bridge, and lies over a tunnel", async () => {
  const bridged = await landOf(
    `${straight(1000)}<terrain level="-8">${
      marked(1)
    }</terrain><scenery rail="main"><formation bridge="true"/></scenery>`,
  );
  const covered = await landOf(
    `${straight(1000)}<terrain level="8">${
      marked(1)
    }</terrain><scenery rail="main" from="400" enclosed="true"/>`,
  );
  assertClose([bridged, covered].flatMap((land) => heightsOf(land.triangles(1), [[0.3, -500.2]])), [
    -8,
    8,
  ], 0.01);
});

Deno.test("a height map lies with north at its top, and a seed always gives the same hills", async () => {
  const mapped = await landOf({
    "map.xml": mapOf(
      `<terrain level="0">${
        marked(1)
      }<heights src="h.png" z="-500" width="200" white="10"/></terrain>`,
    ),
    "h.png": png([0, 0, 0]),
  }, { heights: { columns: 2, rows: 2, values: Float32Array.of(1, 1, 0, 0) } });
  assertClose(heightsOf(mapped.triangles(1), [[1, -580], [1, -500], [1, -420]]), [10, 5, 0], 0.1);

  const hills = async (seed) =>
    heightsOf(
      (await landOf(`<terrain relief="20" seed="${seed}">${marked(1)}</terrain>`)).triangles(1),
      [[1, -580], [90, -400]],
    );
  deepStrictEqual(await hills(1), await hills(1));
  notDeepStrictEqual(await hills(1), await hills(2));
});

Deno.test("a building rises from its footprint, whichever way that is drawn", async () => {
  const corners = ['x="20" z="-500"', 'x="40" z="-500"', 'x="40" z="-520"', 'x="20" z="-520"'].map((
    at,
  ) => `<point ${at}/>`);
  for (const points of [corners, corners.toReversed()]) {
    const land = await landOf(
      `<building floors="5" storey="3">${points.join("")}<walls>${marked(1)}</walls><roof>${
        marked(2)
      }</roof></building>`,
    );
    assertClose(
      [
        rayHitM(land.triangles(1), [0, 5, -510], [1, 0, 0]),
        ...heightsOf(land.triangles(2), [[31, -510]]),
      ],
      [20, 15.7],
      0.01,
    );
    equal(land.triangles(1).length, 8);
  }
});

Deno.test("buildings and trees keep off the track and out of the water", async () => {
  const land = await landOf(`${straight(1000)}
    <terrain><landform level="-6" width="100" bank="10"><point x="150" z="-500"/></landform></terrain>
    <water level="-3"><point x="50" z="-400"/><point x="250" z="-400"/><point x="250" z="-600"/><point x="50" z="-600"/></water>
    <district rail="main" reach="300"><walls>${marked(1)}</walls></district>
    <scatter rail="main" reach="300" cover="1"><model><billboard><size x="4" y="4"/>${
    marked(2)
  }</billboard></model></scatter>`);
  for (const row of [1, 2]) {
    const points = land.triangles(row).flat();
    ok(points.length > 500);
    deepStrictEqual(
      points.filter(([x, , z]) =>
        (Math.abs(x) < 8 && z < 0 && z > -1000) || Math.hypot(x - 150, z + 500) < 50
      ),
      [],
    );
  }
});

Deno.test("an eye low in a walled cutting is in the open, and one behind its wall is underground", async () => {
  const world = await worldOf(
    `${straight(1000)}<terrain level="5"/><scenery rail="main"><formation height="5"/></scenery>`,
  );
  const builder = chunkBuilderOf(world, { quality: "low" });
  equal((await builder.moveTo([0, 1, -500])).isUnderground, false);
  equal((await builder.moveTo([8, 1, -500])).isUnderground, true);
});
