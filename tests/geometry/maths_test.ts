import * as fc from "fast-check";
import {
  asin,
  atan2,
  composeTransform,
  cos,
  multiply,
  quaternionOf,
  sin,
  transformPoint,
} from "../../geometry/mod.ts";
import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { assertClose } from "../support/close.ts";

const within = (size) => fc.double({ min: -size, max: size, noNaN: true });
const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 500 });

Deno.test("sin() and cos() agree with the built-in ones to rounding", async () => {
  await check(
    within(1000),
    (x) => assertClose([sin(x), cos(x)], [Math.sin(x), Math.cos(x)], 1e-15),
  );
});

Deno.test("atan2() and asin() agree with the built-in ones to rounding", async () => {
  await check(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -999, max: 999 }), (y, x) => {
    assertClose([atan2(y, x), asin(y / 1000)], [Math.atan2(y, x), Math.asin(y / 1000)], 1e-14);
  });
});

Deno.test("composeTransform() scales, rotates by Ry·Rx·Rz and moves, as three.js does", async () => {
  await check(within(4), within(4), within(4), (yawRad, pitchRad, rollRad) => {
    const rotation = new Quaternion().setFromEuler(new Euler(pitchRad, yawRad, rollRad, "YXZ"));
    const theirs = new Matrix4().compose(new Vector3(1, 2, 3), rotation, new Vector3(2, 3, 4));
    const ours = composeTransform([1, 2, 3], { yawRad, pitchRad, rollRad }, [2, 3, 4]);
    const twice = new Vector3(5, -6, 7).applyMatrix4(theirs).applyMatrix4(theirs).toArray();
    assertClose(transformPoint(multiply(ours, ours), [5, -6, 7]), twice, 1e-9);

    const rigid = composeTransform([0, 0, 0], { yawRad, pitchRad, rollRad }, [1, 1, 1]);
    assertClose(Math.abs(new Quaternion(...quaternionOf(rigid)).dot(rotation)), 1, 1e-12);
  });
});
