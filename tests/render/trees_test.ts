import { deepStrictEqual, equal, notDeepStrictEqual, ok } from "node:assert/strict";
import {
  cross,
  dot,
  subtract,
  treeSkeleton,
  treeSprays,
  treeWood,
  vectorAt,
} from "../../geometry/mod.ts";
import { QUALITIES } from "../../render/inputs/quality.ts";
import { chunkBuilderOf, marked } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { line, player, setOut } from "../support/on_foot.ts";
import { assertProblem, worldOf } from "../support/packs.ts";

const PICTURE = 1;
const FOLIAGE = 2;
const BARK = 3;
const OAK = { form: "round", seed: 1, widthM: 10, heightM: 12, bareShare: 0.25 };
const spraysOf = (recipe) => treeSprays(recipe, treeSkeleton(recipe));
const pointsOf = ({ positions }) =>
  Array.from({ length: positions.length / 3 }, (_, vertex) => vectorAt(positions, vertex));

const planted = (picture = marked(PICTURE)) =>
  `${line()}<terrain level="0"/><instances><model><tree><size x="10" y="12"/><position y="6"/>${picture}
    <foliage>${marked(FOLIAGE)}</foliage><bark>${
    marked(BARK)
  }</bark></tree></model><at x="330" z="-400"/></instances>`;
const drawn = async (files, quality) =>
  await chunkBuilderOf(await worldOf(files), { quality }).moveTo([300, 2, -400]);

Deno.test("a seed always grows the same tree, and another seed another", () => {
  deepStrictEqual(spraysOf(OAK), spraysOf({ ...OAK }));
  notDeepStrictEqual(spraysOf(OAK)[0].positions, spraysOf({ ...OAK, seed: 2 })[0].positions);
});

for (const form of ["round", "oval", "cone", "bush"]) {
  Deno.test(`the ${form} crown has depth, keeps to its size and is lit from outside`, () => {
    for (let seed = 0; seed < 20; seed++) {
      const layers = spraysOf({ ...OAK, form, seed });
      const points = layers.flatMap(pointsOf);
      ok(points.every(([x, y, z]) => Math.hypot(x, z) < 6 && Math.abs(y) < 6), `${seed}`);
      for (const axis of [0, 2]) {
        const alongM = points.map((point) => point[axis]);
        ok(Math.max(...alongM) - Math.min(...alongM) > 5, `${seed}`);
      }
      const outer = layers.at(-1);
      pointsOf(outer).forEach(([x, , z], vertex) => {
        if (Math.hypot(x, z) > 3.5) ok(dot(vectorAt(outer.normals, vertex), [x, 0, z]) > 0);
      });
    }
  });
}

Deno.test("a trunk and its limbs face outwards", () => {
  const { limbs } = treeWood(OAK, treeSkeleton(OAK));
  const points = pointsOf(limbs);
  ok(limbs.indices.length > 0);
  for (let at = 0; at < limbs.indices.length; at += 3) {
    const [a, b, c] = [...limbs.indices.subarray(at, at + 3)].map((corner) => points[corner]);
    ok(dot(cross(subtract(b, a), subtract(c, a)), vectorAt(limbs.normals, limbs.indices[at])) > 0);
  }
});

Deno.test("a tree has fewer triangles with distance, and at low quality is its picture", async () => {
  const near = await drawn(planted(), "medium");
  equal(near.triangles(PICTURE).length, 0);
  ok(near.triangles(BARK).length > 0);
  const { lods } = [...near.chunks.values()].flatMap(({ submeshes }) => submeshes)
    .find(({ vertexInfo }) => vertexInfo.some((row, at) => at % 4 === 0 && row === FOLIAGE));
  const [close, middling, far] = [10, 60, 400].map((awayM) =>
    lods.findLast(([sizeM]) => sizeM >= awayM * QUALITIES.medium.detailRad)[1] / 3
  );
  ok(close < 250 && middling < close / 2 && far < middling / 2, `${[close, middling, far]}`);

  const low = await drawn(planted(), "low");
  deepStrictEqual([PICTURE, FOLIAGE, BARK].map((row) => low.triangles(row).length), [2, 0, 0]);
  const unpictured = await drawn(planted(""), "low");
  equal(unpictured.triangles(FOLIAGE).length + unpictured.triangles(BARK).length, far);
});

Deno.test("the player walks under a crown and is stopped by the trunk", async () => {
  const it = await setOut(planted() + player([324, 0, -400]));
  let nearestM = Infinity;
  await it.go(4, {
    yawDeg: -90,
    until() {
      nearestM = Math.min(nearestM, Math.hypot(it.me.feet[0] - 330, it.me.feet[2] + 400));
    },
  });
  assertClose(nearestM, 0.3 + 0.29, 0.05);
});

Deno.test("a tree with no foliage is an error", () =>
  assertProblem(
    '<entity><model><tree><size x="4" y="4"/></tree></model></entity>',
    "error",
    /foliage/,
  ));
