import { deepStrictEqual, ok } from "node:assert/strict";
import { Vector4 } from "three";
import { composeTransform } from "../../geometry/mod.ts";
import { billowMap } from "../../render/effects/billow_map.ts";
import { CarBoxes } from "../../render/post/car_boxes.ts";
import { blurAtInfinity } from "../../render/post/depth_of_field.ts";
import { assertClose } from "../support/close.ts";

Deno.test("a lens focused at its hyperfocal distance blurs infinity by the circle of confusion", () => {
  // A 100 mm lens at f/8, with a circle of 0.1 mm, has f² / (N c) + f = 12.6 m.
  const fieldOfViewDeg = (2 * Math.atan(0.5) * 180) / Math.PI;
  const radius = blurAtInfinity({ distanceM: 12.6, aperture: 8 }, fieldOfViewDeg);
  assertClose(2 * radius * 100, 0.1, 1e-6);
});

Deno.test("a car's box holds its saloon, but not the rails under it or a mast beside it, however far out the line is", () => {
  const eastward = { yawRad: Math.PI / 2, pitchRad: 0, rollRad: 0 };
  const carAt = (x) => ({
    body: composeTransform([x, 10, -9e5], eastward, [1, 1, 1]),
    vehicle: { lengthM: 20 },
  });
  const boxes = new CarBoxes();
  boxes.update({ trains: [{ cars: [carAt(5000), carAt(30)] }], camera: { origin: [0, 12, -9e5] } });
  const { carCount, carRows } = boxes.uniforms;
  const holds = (point) =>
    carRows.value.slice(0, 3).every((row) => Math.abs(row.dot(new Vector4(...point, 1))) < 1);
  deepStrictEqual(
    [carCount.value, ...[[39, 0, 1], [30, -2, 0.7], [30, 0, 2.5], [42, 0, 0]].map(holds)],
    [1, true, false, false, false],
  );
});

Deno.test("the clouds' puffs tile with no seam", () => {
  const { data, width } = billowMap().image;
  const stepAfter = (column) => {
    let sum = 0;
    for (let row = 0; row < data.length; row += width) {
      sum += Math.abs(data[row + column] - data[row + (column + 1) % width]);
    }
    return sum;
  };
  ok(stepAfter(width - 1) > 0 && stepAfter(width - 1) < 1.5 * stepAfter(width / 2));
});
