import { ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import {
  alignmentKnots,
  circleKnots,
  distance,
  joinKnots,
  sampleCurve,
  samplePosition,
  splineKnots,
} from "../../geometry/mod.ts";
import { assertClose } from "../support/close.ts";

const at = (curve, s) => samplePosition(sampleCurve(curve, s));
const level = (position) => ({ position, cantRad: 0 });
const ramp = (toM, first, last) => [{ fromM: 0, toM, first, last }];

Deno.test("a climbing circle is a helix, 500 km from the origin too", () => {
  const curve = joinKnots(circleKnots(level([5e5, 0, 0]), level([5e5 + 300, 9, -300]), 300, 1));
  assertClose(curve.lengthM, Math.hypot(150 * Math.PI, 9), 1e-9);
  for (const share of [0.1, 0.37, 0.8]) {
    const angle = (share * Math.PI) / 2;
    assertClose(at(curve, share * curve.lengthM), [
      5e5 + 300 * (1 - Math.cos(angle)),
      9 * share,
      -300 * Math.sin(angle),
    ], 1e-6);
  }
});

Deno.test("a clothoid follows the Fresnel integrals", () => {
  // With curvature πs/a², the point at s = a is a·(S(1), C(1)); the values are the tabulated ones.
  const knots = alignmentKnots({
    start: [0, 0, 0],
    headingRad: 0,
    lengthM: 200,
    curvature: ramp(200, 0, Math.PI / 200),
    cantRad: ramp(200, 0, 0),
    gradient: ramp(200, 0, 0),
  });
  assertClose(at(joinKnots(knots), 200), [200 * 0.4382591474, 0, -200 * 0.7798934004], 1e-6);
});

Deno.test("a spline passes through its points, and a metre along it is a metre", async () => {
  const steps = fc.array(
    fc.tuple(
      fc.integer({ min: -60, max: 60 }),
      fc.integer({ min: -5, max: 5 }),
      fc.integer({ min: 40, max: 400 }),
    ),
    { minLength: 2, maxLength: 5 },
  );
  await fc.assert(
    fc.property(steps, (moves) => {
      const points = moves.reduce(
        (all, [x, y, z]) => [...all, [all.at(-1)[0] + x, all.at(-1)[1] + y, all.at(-1)[2] - z]],
        [[0, 0, 0]],
      );
      const knots = splineKnots(points.map(level));
      const curve = joinKnots(knots);
      for (const point of points) {
        ok(knots.some(({ atM }) => distance(at(curve, atM), point) < 1e-9));
      }
      const count = 10_000;
      let walkedM = 0;
      for (let step = 1; step <= count; step++) {
        walkedM += distance(
          at(curve, (curve.lengthM * (step - 1)) / count),
          at(curve, (curve.lengthM * step) / count),
        );
        if (step % 997 === 0) {
          assertClose(walkedM, (curve.lengthM * step) / count, 2e-4, "distance walked");
        }
      }
    }),
    { seed: 2, numRuns: 15 },
  );
});

Deno.test("a curve runs straight on beyond its ends", () => {
  const curve = joinKnots(splineKnots([level([0, 0, 0]), level([30, 0, -40])]));
  assertClose([...at(curve, -5), ...at(curve, 55)], [-3, 0, 4, 33, 0, -44], 1e-12);
});

Deno.test("a spline that turns straight back is refused", () => {
  throws(() => splineKnots([[0, 0, 0], [0, 0, -100], [0, 0, -40]].map(level)), /doubles back/);
});
