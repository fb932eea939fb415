import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { MIDDAY_SKY } from "../../packs/mod.ts";
import { bakeBrick } from "../../render/light/bake_brick.ts";
import { BRICK_SAMPLES, BRIGHTEST } from "../../render/light/brick.ts";
import { daylightAt, sunDirectionAt } from "../../render/light/daylight.ts";
import { EyeAdaptation } from "../../render/light/eye_adaptation.ts";
import { assertClose } from "../support/close.ts";

const LAMP = { centre: [8, 8, 8], axis: [0, 0, 1], halfLengthM: 0, power: [4, 4, 4], rangeM: 1000 };
const degrees = (radians) => (radians * 180) / Math.PI;

/** The amount of light, and then the way that it comes from. */
function lightAt(lamps, [x, y, z]) {
  const { colours, directions } = bakeBrick([0, 0, 0], lamps);
  const at = (x + BRICK_SAMPLES * (y + BRICK_SAMPLES * z)) * 4;
  return [
    (colours[at] / 255) ** 2 * BRIGHTEST,
    ...Array.from(directions.slice(at, at + 3), (byte) => byte / 128),
  ];
}

Deno.test("a lamp's light falls with the square of the distance, and comes from the lamp", () => {
  const [near, ...direction] = lightAt([LAMP], [8, 4, 8]);
  assertClose([near * 4 ** 2, lightAt([LAMP], [8, 0, 8])[0] * 8 ** 2], [4, 4], 0.4);
  assertClose(direction, [1, 2, 1], 0.05);
});

Deno.test("a strip lights a place as a row of small lamps would", () => {
  const row = Array.from(
    { length: 40 },
    (_, index) => ({ ...LAMP, centre: [8, 8, 4.1 + index * 0.2], power: [0.8, 0.8, 0.8] }),
  );
  ok(lightAt(row, [8, 5, 3])[0] > 1);
  assertClose(lightAt([{ ...LAMP, halfLengthM: 4 }], [8, 5, 3]), lightAt(row, [8, 5, 3]), 0.05);
});

Deno.test("a spot lights what is in its cone as a bare lamp would, and nothing else", () => {
  const spot = { ...LAMP, spot: { direction: [0, -1, 0], edge: Math.cos(0.5) } };
  deepStrictEqual(lightAt([spot], [8, 4, 8]), lightAt([LAMP], [8, 4, 8]));
  deepStrictEqual([[12, 4, 8], [8, 12, 8]].map((point) => lightAt([spot], point)[0]), [0, 0]);
});

Deno.test("a bare lamp under a roof throws more light down than aside or up", () => {
  const [below, aside, above] = [[8, 4, 8], [12, 8, 8], [8, 12, 8]].map((point) =>
    lightAt([{ ...LAMP, isCovered: true }], point)[0]
  );
  ok(below > 2 * aside && aside === above && above > 0, `${[below, aside, above]}`);
});

Deno.test("the sun stands where an almanac has it", () => {
  const at = (latitudeDeg, month, hour) =>
    sunDirectionAt({ latitudeRad: (latitudeDeg * Math.PI) / 180, month }, hour * 3600);
  assertClose(
    [at(50, 6, 12), at(50, 12, 12), at(-34, 12, 12)].map(([, y]) => degrees(Math.asin(y))),
    [63.3, 16.7, 79.3],
    0.3,
  );
  deepStrictEqual([
    at(50, 4, 7)[0] > 0.9,
    at(50, 4, 17)[0] < -0.9,
    at(50, 4, 12)[2] > 0,
    at(-34, 6, 12)[2] < 0,
  ], [true, true, true, true]);
});

Deno.test("the lights come on at dusk, unless the sky is held, and rain hides the sun", () => {
  const sky = { ...MIDDAY_SKY, timeS: undefined };
  deepStrictEqual([12, 22, 36].map((hour) => daylightAt(sky, "dry", hour * 3600).night), [0, 1, 0]);
  equal(daylightAt(MIDDAY_SKY, "dry", 22 * 3600).night, 0);
  deepStrictEqual(daylightAt(sky, "wet", 12 * 3600).sunLight, [0, 0, 0]);
});

Deno.test("leaving a tunnel dazzles the eye for a moment, but not at night", () => {
  const leave = (night, seconds) => {
    const eye = new EyeAdaptation();
    eye.update(0, night, Infinity);
    return eye.update(1, night, seconds).dayGain;
  };
  ok(leave(0, 0.1) > 3);
  assertClose([leave(0, 5), leave(1, 0.1)], [1, 1], 0.01);
});
