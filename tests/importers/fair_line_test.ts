import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { fairLine } from "../../importers/network/fit/fair_line.ts";
import { curvaturesOf } from "../../importers/network/layout/cant.ts";
import { Polyline } from "../../importers/network/maths/polyline.ts";
import { mapped, randomFrom, trackOf } from "../support/city.ts";
import { assertClose } from "../support/close.ts";

const through = (...corners) => new Polyline(corners.map(([x, z, more]) => ({ x, z, ...more })));
const tightestM = (line) => 1 / Math.max(...curvaturesOf(line).map(Math.abs));
const furthestM = ({ points }, from) =>
  Math.max(...points.map((point) => from.nearest(point).awayM));

Deno.test("a noisy line comes out as its straights and its even curve", () => {
  const rough = new Polyline(mapped(trackOf([[600], [500, 300], [600]]), 20, 0.7));
  const { line } = fairLine(rough, { leastRadiusM: 60, toleranceM: 2 });
  const curvatures = curvaturesOf(line);
  const curvatureAt = (atM) => curvatures[line.segmentAt(atM)];
  assertClose([200, 400, 1300, 1500].map(curvatureAt), [0, 0, 0, 0], 1 / 10_000);
  assertClose([700, 850, 1000].map((atM) => 1 / curvatureAt(atM)), [300, 300, 300], 15);
  ok(furthestM(line, rough) < 2);
});

Deno.test("any line that a train could take is kept to within the tolerance", () => {
  const random = randomFrom(3);
  for (let scene = 0; scene < 10; scene++) {
    const pieces = Array.from(
      { length: 8 },
      (
        _,
        order,
      ) => [
        30 + 120 * random(),
        order % 2 ? Infinity : (90 + 500 * random()) * Math.sign(random() - 0.5),
      ],
    );
    const rough = new Polyline(mapped(trackOf(pieces), 10, 0.3, random));
    const { line } = fairLine(rough, { leastRadiusM: 60, toleranceM: 1 });
    ok(furthestM(line, rough) < 1 && tightestM(line) > 60, `Scene ${scene}`);
  }
});

Deno.test("a corner is cut at the least radius, and not swung round", () => {
  const { line } = fairLine(through([0, 0], [300, 0], [300, 300]), {
    leastRadiusM: 100,
    toleranceM: 2,
  });
  assertClose(tightestM(line), 106, 8);
  ok(line.points.every(({ x, z }) => x < 302 && z > -2));
});

Deno.test("a horseshoe that is too tight is widened where it is", () => {
  const rough = new Polyline(mapped(trackOf([[500], [300, 90], [100, -150], [500]]), 10));
  const { line } = fairLine(rough, { leastRadiusM: 120, toleranceM: 2 });
  ok(tightestM(line) > 115, `${tightestM(line)} m`);
  ok(furthestM(line, rough) < 45, `${furthestM(line, rough)} m`);
});

Deno.test("end poses are met", () => {
  const start = { x: 0, z: 0, headingRad: Math.PI / 2 };
  const end = { x: 300, z: 12, headingRad: 1.7 };
  const { line } = fairLine(through([0, 3], [300, 3]), {
    leastRadiusM: 150,
    toleranceM: 1,
    start,
    end,
  });
  assertClose(
    [line.points[0], line.points.at(-1)].flatMap(({ x, z }) => [x, z]),
    [0, 0, 300, 12],
    1e-6,
  );
  assertClose([0, line.lengthM].map((atM) => line.headingAt(atM, 1)), [Math.PI / 2, 1.7], 0.02);
});

Deno.test("a ring has no kink where it starts", () => {
  const square = through([0, 0], [500, 0], [500, 500], [0, 500], [0, 0]);
  const { line } = fairLine(square, { leastRadiusM: 80, toleranceM: 2, isRing: true });
  const across = new Polyline([...line.points.slice(-5), ...line.points.slice(0, 5)]);
  equal(across.points.length, 9);
  ok(Math.min(tightestM(across), tightestM(line)) > 70);
});

Deno.test("tags and places are carried over", () => {
  const rough = through([0, 0, { level: "tunnel" }], [300, 0, { level: "tunnel" }], [300, 250, {
    level: "surface",
  }], [300, 400]);
  const { line, fairM } = fairLine(rough, { leastRadiusM: 100, toleranceM: 2 });
  assertClose(line.at(fairM(550)).z, 250, 0.5);
  deepStrictEqual([540, 560].map((atM) => line.at(fairM(atM)).level), ["tunnel", "surface"]);
});
