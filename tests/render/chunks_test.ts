import { equal, ok } from "node:assert/strict";
import { add, distance, distanceToBounds, vectorAt } from "../../geometry/mod.ts";
import { ModelMeasurer } from "../../packs/mod.ts";
import { railChunks } from "../../render/chunks/rail_chunks.ts";
import { bakeBrick, BRICK_SAMPLES, BRIGHTEST } from "../../render/light/bake_brick.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";
import { alignment } from "../support/xml.ts";

async function tunnelChunks() {
  const { track, scenery } = await worldOf(
    alignment(
      '<start x="400000"/><clothoid length="130"/><curve radius="90" turn="left" length="220" cant="-6"/><grade at="80" permille="40" length="50"/>',
    ) +
      `<scenery rail="main" enclosed="true"><sweep><profile closed="false"><point x="2"/><point x="2" y="4"/></profile></sweep>
       <every distance="2.5" first="0"><box><size x="1" y="1" z="1"/></box></every></scenery>`,
  );
  return railChunks(track, scenery, new ModelMeasurer(new Map())).map((chunk) => {
    const made = { chunk, points: [], models: 0 };
    const addTriangles = ({ positions }) =>
      made.points = Array.from(
        { length: positions.length / 3 },
        (_, index) => add(vectorAt(positions, index), chunk.origin),
      );
    chunk.fill({ addTriangles, addModel: () => made.models++ });
    return made;
  });
}

Deno.test("neighbouring chunks of a sweep meet without a seam, 400 km out", async () => {
  const chunks = await tunnelChunks();
  equal(chunks.length, 4);
  chunks.slice(1).forEach(({ points }, index) => {
    const before = chunks[index].points;
    assertClose(
      [distance(before.at(-2), points[0]), distance(before.at(-1), points[1])],
      [0, 0],
      1e-5,
    );
  });
});

Deno.test("a row is placed once at each step, even on a chunk's edge", async () => {
  equal((await tunnelChunks()).reduce((sum, { models }) => sum + models, 0), 140);
});

Deno.test("a chunk's bounds hold it, and it encloses only what is in its tunnel", async () => {
  for (const { chunk, points } of await tunnelChunks()) {
    ok(points.every((point) => distanceToBounds(chunk.bounds, point) === 0));
    ok(
      chunk.encloses(add(chunk.origin, [0, 2, 0])) && !chunk.encloses(add(chunk.origin, [0, 9, 0])),
    );
  }
});

Deno.test("a strip lights a place as a row of small lamps would", () => {
  const lightAt = (lamps) => {
    const [colours, directions] = [0, 1].map(() => new Uint8Array(BRICK_SAMPLES ** 3 * 4));
    bakeBrick(lamps, [0, 0, 0], colours, directions);
    const at = (8 + BRICK_SAMPLES * (5 + BRICK_SAMPLES * 3)) * 4;
    return [(colours[at] / 255) ** 2 * BRIGHTEST, ...directions.slice(at, at + 3)].map((
      value,
      index,
    ) => index ? value / 128 : value);
  };
  const strip = {
    centre: [8, 8, 8],
    axis: [0, 0, 1],
    halfLengthM: 4,
    power: [4, 4, 4],
    rangeM: 1000,
  };
  const row = Array.from(
    { length: 40 },
    (_, index) => ({
      ...strip,
      centre: [8, 8, 4.1 + index * 0.2],
      halfLengthM: 0,
      power: [0.8, 0.8, 0.8],
    }),
  );
  ok(lightAt(row)[0] > 1);
  assertClose(lightAt([strip]), lightAt(row), 0.05);
});
