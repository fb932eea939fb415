import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { cross, curveFrame, curvePoint, dot, transformPoint } from "../../geometry/mod.ts";
import { turnoutsOf } from "../../render/track/turnouts.ts";
import { buildLayout } from "../../sim/mod.ts";
import { chunkBuilderOf, marked, rayHitM } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";
import { alignment, path, straight } from "../support/xml.ts";

const TUBE = `<scenery name="tube" enclosed="true">
  <sweep><profile inside="true"><arc y="1.85" radius="2.55"/></profile>${
  marked(1)
}</sweep></scenery>`;
const JUNCTION = `<track><alignment name="main"><straight length="600"/></alignment>
  <parallel name="loop" rail="main" from="200" to="600" offset="0"><shift at="200" offset="12" length="120"/></parallel></track>`;

Deno.test("a tube has no seam between chunks, and a row stands once at each step, 400 km out", async () => {
  const world = await worldOf(
    alignment(
      '<start x="400000"/><clothoid length="130"/><curve radius="90" turn="left" length="220" cant="-6"/><grade at="80" permille="40" length="50"/>',
    ) +
      `${TUBE}<scenery use="tube" rail="main"><every distance="2.5" first="0"><box><size x="1" y="1" z="1"/>${
        marked(2)
      }</box></every></scenery>`,
  );
  const { curve } = world.track.rails[0];
  const builder = await chunkBuilderOf(world).moveTo(curvePoint(curve, 175));
  const walls = builder.triangles(1);
  for (const atM of [100, 200, 300].flatMap((edgeM) => [edgeM - 0.001, edgeM, edgeM + 0.001])) {
    const frame = curveFrame(curve, atM);
    assertClose(rayHitM(walls, transformPoint(frame, [0, 1.85, 0]), frame.x), 2.55, 0.03);
  }
  equal(builder.triangles(2).length, 140 * 12);
});

Deno.test("crowded track loses its small parts, and keeps the rest", async () => {
  const roads = Array.from(
    { length: 20 },
    (_, road) =>
      `<track drawn="false"><path name="r${road}"><point x="${road * 3}" z="70"/><point x="${
        road * 3
      }" z="-70"/></path></track>
    <scenery rail="r${road}"><every distance="10"><box><size x="1" y="1" z="1"/>${
        marked(2)
      }</box><box><size x="0.1" y="0.1" z="0.1"/>${marked(3)}</box></every></scenery>`,
  );
  const build = async (count) =>
    await chunkBuilderOf(await worldOf(roads.slice(0, count).join(""))).moveTo([0, 2, 0]);
  const few = await build(2);
  const many = await build(20);
  deepStrictEqual([few.triangles(2).length, many.triangles(2).length], [2 * 14 * 12, 20 * 14 * 12]);
  deepStrictEqual([few.triangles(3).length, many.triangles(3).length], [2 * 14 * 12, 0]);
});

Deno.test("tubes that meet open into each other, with no wall across a track and no hole", async () => {
  const world = await worldOf(
    `${JUNCTION}${TUBE}<scenery use="tube" rail="main"/><scenery use="tube" rail="loop"/>`,
  );
  const walls = (await chunkBuilderOf(world).moveTo([0, 2, -250])).triangles(1);
  for (const { curve } of world.track.rails) {
    for (let atM = curve.lengthM - 399; atM < curve.lengthM - 270; atM += 4) {
      const frame = curveFrame(curve, atM);
      for (const x of [-1.35, 0, 1.35]) {
        ok(
          rayHitM(walls, transformPoint(frame, [x, 2, 0]), frame.z.map((part) => -part)) > 4,
          `A wall at ${atM} m`,
        );
      }
      for (let turn = 0.05; turn < 2 * Math.PI; turn += 0.4) {
        ok(
          rayHitM(walls, transformPoint(frame, [0, 1.85, 0]), [Math.cos(turn), Math.sin(turn), 0]) <
            9,
          `A hole at ${atM} m`,
        );
      }
    }
  }
});

Deno.test("scenery with gaps breaks off where another track crosses it, and nowhere else", async () => {
  const world = await worldOf(`${JUNCTION}<scenery rail="main" gaps="true" offset="3">
    <sweep><profile closed="false"><point/><point y="2"/></profile>${marked(1)}</sweep></scenery>`);
  const fence = (await chunkBuilderOf(world).moveTo([0, 2, -250])).triangles(1);
  deepStrictEqual(
    [190, 240, 300].map((atM) => Math.round(rayHitM(fence, [0, 1, -atM], [1, 0, 0]))),
    [
      3,
      Infinity,
      3,
    ],
  );
});

Deno.test("a turnout has two blades that open towards each other's side", async () => {
  const [turnout, ...others] = turnoutsOf(buildLayout(await worldOf(JUNCTION)));
  deepStrictEqual([others.length, turnout.blades.map(({ lie }) => lie).sort()], [0, [0, 1]]);
  ok(turnout.blades[0].openRad * turnout.blades[1].openRad < 0);
});

Deno.test("chunks and light are dropped behind the camera, and are the same when it comes back", async () => {
  const world = await worldOf(`${straight(9000)}${TUBE}<terrain level="12"/>
    <scenery use="tube" rail="main"><every distance="15"><lamp><position y="3"/></lamp></every></scenery>`);
  const builder = chunkBuilderOf(world);
  const heldAt = async (atM) => {
    const { chunks, bricks } = await builder.moveTo([0, 2, -atM]);
    return [
      [...chunks.keys()].sort(),
      [...bricks].map(([key, { colours }]) =>
        `${key} ${colours.reduce((sum, byte) => sum + byte, 0)}`
      ).sort(),
    ];
  };
  const first = await heldAt(2000);
  ok(
    first[0].length > 4 && first[0].every((key) => key.startsWith("covered")),
    "Only the tunnel is built",
  );
  ok(first[1].some((brick) => !brick.endsWith(" 0")), "No light is baked");
  (await heldAt(6000)).forEach((held, kind) =>
    ok(held.length > 0 && held.every((key) => !first[kind].includes(key)))
  );
  await heldAt(2300);
  deepStrictEqual(await heldAt(2000), first);
});

Deno.test("scenery with gaps stays whole under a track that passes over it", async () => {
  const world = await worldOf(
    `${straight(600)}${path("bridge", [-200, 3.5, -250], [200, 3.5, -250])}
    <scenery rail="main" gaps="true" offset="3">
    <sweep><profile closed="false"><point/><point y="2"/></profile>${marked(1)}</sweep></scenery>`,
  );
  const fence = (await chunkBuilderOf(world).moveTo([0, 2, -250])).triangles(1);
  assertClose(rayHitM(fence, [0, 1.5, -250.2], [1, 0, 0]), 3, 0.01);
});

Deno.test("a mirrored model's faces still point outwards", async () => {
  for (const x of [1, -1]) {
    const world = await worldOf(
      `<entity><scale x="${x}"/><model><box><size x="1" y="2" z="3"/>${
        marked(1)
      }</box></model></entity>`,
    );
    const volumes = (await chunkBuilderOf(world).moveTo([0, 0, 9])).triangles(1)
      .map(([a, b, c]) => dot(a, cross(b, c)) / 6);
    assertClose(volumes.reduce((sum, volume) => sum + volume), 6, 1e-6);
  }
});
