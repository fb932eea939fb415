import { deepStrictEqual, ok } from "node:assert/strict";
import {
  addScaled,
  composeTransform,
  mergeTriangles,
  shapeTriangles,
  transformPoint,
  vectorAt,
} from "../../geometry/mod.ts";
import { forEachLeaf } from "../../packs/mod.ts";
import { gangwayPieces } from "../../render/scene/gangway_models.ts";
import { rayHitM } from "../support/chunks.ts";
import { FLOOR_M, line } from "../support/on_foot.ts";
import { worldOf } from "../support/packs.ts";

const { vehicle } = (await worldOf(line())).services[0].consist.cars[0];

/** A car of 20 m whose `end` is at a point. */
function carAt(point, end, yawRad, rollRad) {
  const turned = composeTransform(point, { yawRad, pitchRad: 0, rollRad }, [1, 1, 1]);
  const body = { ...turned, origin: addScaled(point, turned.z, -10 * end) };
  return { vehicle, body, heading: body, reversed: false };
}

function trianglesOf(cars) {
  const parts = [];
  for (const { model, frame } of gangwayPieces(cars, [0, 0, 0])) {
    forEachLeaf(model, frame, ({ shape }, transform) => {
      parts.push({ triangles: shapeTriangles(shape), transform });
    });
  }
  const { positions, indices } = mergeTriangles(parts);
  return Array.from(
    { length: indices.length / 3 },
    (_, at) => [0, 1, 2].map((corner) => vectorAt(positions, indices[3 * at + corner])),
  );
}

Deno.test("from within a gangway that is bent, sheared and twisted, every look sideways meets its skin", () => {
  const triangles = trianglesOf([
    carAt([0, 0, 0], 1, 0.1, 0.03),
    carAt([0.3, 0.04, 0], -1, -0.1, 0),
  ]);
  const open = [];
  for (let zM = -0.2; zM <= 0.2; zM += 0.037) {
    for (let rad = 0; rad < 2 * Math.PI; rad += 0.09) {
      const hitM = rayHitM(triangles, [0.15, FLOOR_M + 1, zM], [Math.cos(rad), Math.sin(rad), 0]);
      if (!(hitM < 1.5)) open.push([zM, rad]);
    }
  }
  deepStrictEqual(open, []);
  ok(!(rayHitM(triangles, [0.15, FLOOR_M + 1, -1], [0, 0, 1]) < 3), "The way through is blocked");
});

Deno.test("a gangway that leads to no car is shut", () => {
  const car = carAt([0, 0, 0], 1, 0, 0);
  ok(rayHitM(trianglesOf([car]), transformPoint(car.body, [0.2, FLOOR_M + 1, 9]), [0, 0, 1]) < 1);
});
