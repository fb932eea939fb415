import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { Matrix4 } from "three";
import { shapeTriangles, vectorAt } from "../../geometry/mod.ts";
import { PLACEHOLDER_SHAPE } from "../../packs/mod.ts";
import { buildSubmesh } from "../../render/batching/build_submesh.ts";
import { cutIntoFacets } from "../../render/batching/cut_into_facets.ts";
import { Opening } from "../../render/sifting/opening.ts";
import { TriangleSieve } from "../../render/sifting/triangle_sieve.ts";
import { rayHitM } from "../support/chunks.ts";

const WHOLE = [-1, 1, -0.5, 0.5];
const BINDING = { materialIndex: 0, row: 0, isTiled: false, scale: [1, 1], pictures: [] };
const BOX = shapeTriangles(PLACEHOLDER_SHAPE);
const BOX_M = 2 * Math.max(...BOX.positions.filter((_, at) => at % 3 === 0));

function box([wide, high, long], origin, more) {
  const x = [wide / BOX_M, 0, 0];
  const y = [0, high / BOX_M, 0];
  const z = [0, 0, long / BOX_M];
  const sizeM = Math.max(wide, high, long);
  return {
    triangles: BOX,
    transform: { x, y, z, origin },
    binding: BINDING,
    cover: 2,
    sizeM,
    ...more,
  };
}

function trianglesOf({ positions }, indices) {
  return Array.from(
    { length: indices.length / 3 },
    (_, face) => [0, 1, 2].map((corner) => vectorAt(positions, indices[3 * face + corner])),
  );
}

/** The eye is at the origin, and looks along −z. */
function sift(parts, sight) {
  const [submesh] = cutIntoFacets({ submeshes: [buildSubmesh(0, parts)] }, true).submeshes;
  const sieve = new TriangleSieve(20_000);
  sieve.sift(submesh, submesh.facets, {
    toView: new Matrix4(),
    rect: WHOLE,
    leastRad: 0.01,
    ...sight,
  });
  return {
    submesh,
    all: trianglesOf(submesh, submesh.indices),
    kept: trianglesOf(submesh, sieve.indices.subarray(0, sieve.count)),
  };
}

const CORRIDOR = [
  box([4, 1, 120], [0, -2, -40]),
  box([1, 4, 120], [-2.5, 0, -40]),
  box([0.8, 0.8, 0.8], [1, -1, -6]),
  box([0.8, 0.8, 0.8], [1, -1, 6]),
];

Deno.test("every ray in the view meets the sifted triangles where it meets the whole", () => {
  const { all, kept } = sift(CORRIDOR);
  let hits = 0;
  for (let across = -0.97; across < 1; across += 0.07) {
    for (let up = -0.48; up < 0.5; up += 0.05) {
      const [wholeM, keptM] = [all, kept].map((faces) =>
        rayHitM(faces, [0, 0, 0], [across, up, -1])
      );
      ok(wholeM === keptM || Math.abs(wholeM - keptM) < 1e-3, `${across}, ${up}: ${keptM} m`);
      hits += Number(wholeM < Infinity);
    }
  }
  ok(hits > 200);
});

Deno.test("what faces away, is behind the eye or looks too small is dropped", () => {
  equal(sift([box([1, 1, 1], [0, 0, -5])]).kept.length, 2);
  equal(sift([box([1, 1, 1], [0, 0, 5])]).kept.length, 0);
  equal(sift([box([1, 1, 1], [0, 0, -150])]).kept.length, 0);
  equal(sift([box([1, 1, 1], [4, 0, -5])], { rect: [-1, 0, -0.5, 0.5] }).kept.length, 0);
});

Deno.test("a long face has vertices close enough for pools of light near the eye, and fewer far off", () => {
  const { kept } = sift([CORRIDOR[0]]);
  const lengthsWithin = (fromM, toM) =>
    kept.map((corners) => corners.map(([, , z]) => -z))
      .filter((aheadM) => Math.min(...aheadM) > fromM && Math.max(...aheadM) < toM)
      .map((aheadM) => Math.max(...aheadM) - Math.min(...aheadM));
  ok(lengthsWithin(0, 12).length > 0 && Math.max(...lengthsWithin(0, 12)) < 2.6);
  ok(lengthsWithin(70, 101).length > 0 && Math.min(...lengthsWithin(70, 101)) > 4);
});

Deno.test("the vertices that divide a face keep its picture where it was", () => {
  const { submesh: { positions, uvs, normals } } = sift([box([4, 1, 40], [0, -2, -20])]);
  const top = Array.from({ length: positions.length / 3 }, (_, vertex) => vertex)
    .filter((vertex) => normals[4 * vertex + 1] === 127);
  ok(top.length > 100);
  for (const vertex of top) {
    const [x, , z] = vectorAt(positions, vertex);
    ok(
      Math.abs(uvs[2 * vertex] - (x / 4 + 0.5)) < 1e-5 &&
        Math.abs(uvs[2 * vertex + 1] + z / 40) < 1e-5,
    );
  }
});

Deno.test("a part is sifted where its joint has moved it, and not at all while that hides it", () => {
  const behind = [box([1, 1, 1], [0, 0, 5], { joint: 1 })];
  const moved = Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -10, 1, -1, 0, 0);
  const { kept } = sift(behind, { joints: moved });
  deepStrictEqual(kept.flat().map(([, , z]) => z), Array(6).fill(5.5));
  equal(
    sift([box([1, 1, 1], [0, 0, -5], { joint: 1 })], { joints: new Float32Array(16) }).kept.length,
    0,
  );
});

Deno.test("a desk and a pillar leave open a little more than the window between them", () => {
  const opening = new Opening();
  opening.clear(WHOLE);
  deepStrictEqual(opening.rect, WHOLE);
  // The desk runs back past the eye. Its far edge is at a slope of −0.2, and the pillar's at 0.6.
  sift([box([6, 0.2, 2], [0, -0.3, 0]), box([2, 4, 0.2], [1.6, 0, -0.9])], { opening });
  const [left, right, bottom, top] = opening.rect;
  deepStrictEqual([left, top], [-1, 0.5]);
  ok(right >= 0.6 && right < 0.63 && bottom <= -0.2 && bottom > -0.23, `${opening.rect}`);
  sift([box([9, 9, 0.2], [0, 0, -2])], { opening });
  equal(opening.rect, undefined);
});
