import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { IDENTITY, isMirrored } from "../../geometry/mod.ts";
import { forEachLeaf } from "../../packs/mod.ts";
import { QUALITIES } from "../../render/inputs/quality.ts";
import { chunkBuilderOf, marked } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { line, player, setOut } from "../support/on_foot.ts";
import { worldOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";

const wall = (more = "") =>
  `<sweep><profile closed="false"><point x="8"/><point x="8" y="4"/></profile>${
    marked(1)
  }${more}</sweep>`;
const SCREEN = `<every distance="5"><box><size x="0.2" y="3" z="5"/><position x="10" y="1.5"/>${
  marked(2)
}</box>
  <lamp/></every>`;
const dressed = (attribute) =>
  `${line()}<terrain level="0"/><scenery rail="main" from="380" to="420" ${attribute}>${wall()}${SCREEN}</scenery>`;
const drawn = async (files, quality) =>
  await chunkBuilderOf(await worldOf(files), { quality }).moveTo([0, 2, -400]);

Deno.test("the player walks through dressing, and not through the same scenery without it", async () => {
  for (const [attribute, isThrough] of [['dressing="50"', true], ["", false]]) {
    const it = await setOut(dressed(attribute) + player([6, 0, -401]));
    await it.go(0.3).then(() => it.go(4, { yawDeg: -90 }));
    equal(it.me.feet[0] > 11, isThrough, `${it.me.feet}`);
  }
});

Deno.test("low quality leaves out dressing, and keeps its lamps", async () => {
  const low = await drawn(dressed('dressing="50"'), "low");
  deepStrictEqual([1, 2].map((row) => low.triangles(row).length), [0, 0]);
  ok(low.bricks.size > 0);
  const plain = await drawn(dressed(""), "low");
  ok([1, 2].every((row) => plain.triangles(row).length > 0));
});

Deno.test("dressing is drawn from its own distance, whatever its size", async () => {
  const cube = (sideM) => `<box><size x="${sideM}" y="${sideM}" z="${sideM}"/>${marked(1)}</box>`;
  const { chunks } = await drawn(
    `${straight(10)}<entity><position z="-400"/><model dressing="80">${cube(9)}${cube(0.01)}
      <model dressing="30">${cube(1)}</model><model dressing="200">${
      cube(1)
    }</model></model></entity>`,
    "medium",
  );
  const { lods } = [...chunks.values()].flatMap(({ submeshes }) => submeshes)
    .find(({ vertexInfo }) => vertexInfo[0] === 1);
  deepStrictEqual(
    lods.map(([sizeM, count]) => [Math.round(sizeM / QUALITIES.medium.detailRad), count / 36]),
    [[80, 3], [30, 4]],
  );
});

Deno.test("fine dressing is built as the camera nears it, and once", async () => {
  const builder = chunkBuilderOf(await worldOf(dressed('dressing="50"')));
  const countAt = async (z) => (await builder.moveTo([0, 2, z])).triangles(2).length;
  deepStrictEqual([await countAt(200), await countAt(-300)], [0, 8 * 12]);
  const built = new Set(builder.chunks.values());
  equal(await countAt(-350), 8 * 12);
  ok(
    builder.chunks.values().every((chunk) =>
      built.has(chunk) || !built.values().some(({ key }) => key === chunk.key)
    ),
  );
});

Deno.test("grime thickens between its heights, and goes with a wall that is mirrored and lifted", async () => {
  const { chunks } = await drawn(
    `${straight(500)}<scenery rail="main" mirror="true" lift="10">${
      wall('<grime from="2" to="1" amount="0.6"/>')
    }</scenery>`,
    "medium",
  );
  const shades = new Map();
  for (const { origin, submeshes } of chunks.values()) {
    for (const { positions, vertexInfo } of submeshes) {
      for (let vertex = 0; vertex < positions.length / 3; vertex++) {
        if (vertexInfo[4 * vertex] !== 1) continue;
        shades.set(
          Math.round(origin[1] + positions[3 * vertex + 1]),
          (vertexInfo[4 * vertex + 1] % 256) / 255,
        );
      }
    }
  }
  for (const [heightM, shade] of [[10, 0.6], [11, 0.6], [12, 0], [14, 0]]) {
    assertClose(shades.get(heightM), shade, 0.01);
  }
});

Deno.test("a readable plane is not mirrored with its model, and another is", async () => {
  const plane = (readable) => `<plane readable="${readable}"><size x="1" z="1"/></plane>`;
  const { entities } = await worldOf(
    `${straight(10)}<entity><model><scale x="-1"/>${plane(true)}${plane(false)}</model></entity>`,
  );
  const mirrored = [];
  forEachLeaf(entities[0].model, IDENTITY, (_, transform) => mirrored.push(isMirrored(transform)));
  deepStrictEqual(mirrored, [false, true]);
});

Deno.test("an arc has as many steps as it asks for", async () => {
  const { scenery } = await worldOf(
    `${straight(10)}<scenery rail="main"><sweep><profile closed="false">
      <arc y="2" radius="5" from="180" to="0" steps="45"/></profile></sweep></scenery>`,
  );
  equal(scenery[0].sweeps[0].profile.points.length, 46);
});
