import { deepStrictEqual, equal } from "node:assert/strict";
import {
  curvatureVector,
  length,
  sampleCurve,
  sampleFrame,
  samplePosition,
  sampleTangent,
} from "../../geometry/mod.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, worldOf } from "../support/packs.ts";
import { alignment, path, straight } from "../support/xml.ts";

async function curvesOf(body) {
  return (await worldOf(body)).track.rails.map(({ curve }) => curve);
}

const poseAt = (
  curve,
  s,
) => [...samplePosition(sampleCurve(curve, s)), ...sampleTangent(sampleCurve(curve, s))];

Deno.test("positive cant lowers the right side, and a height is taken between the rail heads", async () => {
  const [curve] = await curvesOf(alignment('<straight length="10" cant="150 mm"/>'));
  assertClose(sampleFrame(sampleCurve(curve, 5)).x[1], -0.15 / 1.5, 1e-12);
});

Deno.test("a gradient is rise in plan, and length is along the rail", async () => {
  const [curve] = await curvesOf(
    alignment(
      '<start heading="90"/><straight length="150"/><grade at="100" permille="750" length="0"/>',
    ),
  );
  assertClose(poseAt(curve, 150), [140, 30, 0, 0.8, 0.6, 0], 1e-9);
});

Deno.test("a clothoid runs to a curve of no length", async () => {
  const [curve] = await curvesOf(
    alignment(
      '<clothoid length="100"/><curve radius="200" turn="left" length="0" cant="-3"/><clothoid length="100"/>',
    ),
  );
  assertClose(sampleTangent(sampleCurve(curve, 200)), [-Math.sin(0.5), 0, -Math.cos(0.5)], 1e-9);
  assertClose(sampleCurve(curve, 50).cantRad, (-1.5 * Math.PI) / 180, 1e-12);
});

Deno.test("an alignment may start beside a rail that is written after it, facing back", async () => {
  const [curve] = await curvesOf(
    alignment(
      '<start rail="main" at="300" direction="backward" offset="4"/><straight length="50"/>',
      "side",
    ) + straight(500),
  );
  assertClose(poseAt(curve, 50), [-4, 0, -250, 0, 0, 1], 1e-9);
});

Deno.test("<end> meets its rail in place, direction and curvature, and makes a switch", async () => {
  const { track } = await worldOf(
    alignment('<curve radius="400" turn="right" length="600"/>') +
      alignment(
        '<start rail="main" at="50" offset="-4"/><straight length="10"/><end rail="main" at="220"/>',
        "spur",
      ),
  );
  const [main, spur] = track.rails.map(({ curve }) => curve);
  assertClose(poseAt(spur, spur.lengthM), poseAt(main, 220), 1e-6);
  assertClose(length(curvatureVector(spur, spur.lengthM)), 1 / 400, 2e-5);
  deepStrictEqual(track.onward.filter((legs) => legs.length > 1), [[1, 5]]);
});

Deno.test("an alignment that ends on its own start is a ring", async () => {
  const { track } = await worldOf(
    alignment('<curve radius="100" turn="right" length="500"/><end rail="main" at="0"/>'),
  );
  deepStrictEqual(track.onward, [[0], [1]]);
  assertClose(track.rails[0].curve.lengthM, 200 * Math.PI, 0.5);
});

Deno.test("a chain of 3,000 alignments, written last first, is laid", async () => {
  const links = Array.from(
    { length: 3000 },
    (_, index) =>
      alignment(`<start rail="r${index}" at="10"/><straight length="10"/>`, `r${index + 1}`),
  );
  const [last] = await curvesOf(links.reverse().join("") + straight(10, "r0"));
  assertClose(samplePosition(sampleCurve(last, 10)), [0, 0, -30_010], 1e-6);
});

Deno.test("ends join whichever way each rail was drawn", async () => {
  const { track } = await worldOf(straight(100) + path("back", [0, 0, -300], [0, 0, -100.005]));
  deepStrictEqual(track.onward, [[3], [], [1], []]);
});

const MISTAKES = {
  "a gap": [
    straight(100) + path("next", [0, 0, -100.3], [0, 0, -200]),
    "warning",
    /"main" and "next" end 0.3 m apart/,
  ],
  "a kink": [
    straight(100) + path("next", [0, 0, -100], [5, 0, -200]),
    "warning",
    /"main" and "next" join with a bend of 2.86°/,
  ],
  "a corner": [
    straight(100) + path("next", [0, 0, -100], [50, 0, -100]),
    "warning",
    /bend of 90°, so they are not joined/,
  ],
  "a repeated point": [
    path("r", [0, 0, 0], [0, 0, 0], [0, 0, 9]),
    "error",
    /same as the one before/,
  ],
  "too small a circle": [
    '<track><circle radius="4" turn="left"><point/><point z="10"/></circle></track>',
    "error",
    /at least 5.000 m, found 4 m/,
  ],
  "rails that start from each other": [
    alignment('<start rail="b" at="0"/><straight length="9"/>', "a") +
    alignment('<start rail="a" at="0"/><straight length="9"/>', "b"),
    "error",
    /"a" needs "b" needs "a"/,
  ],
  "an end that lies behind": [
    straight(500) +
    alignment(
      '<start rail="main" at="200" offset="5"/><straight length="99"/><end rail="main" at="100"/>',
      "b",
    ),
    "error",
    /lies 199.06 m behind/,
  ],
  "a place past the end": [
    straight(100) + '<buffer rail="main" at="100.02"/>',
    "error",
    /from 0 to 100 m, found 100.02 m/,
  ],
  "a misspelt rail": [
    straight(100) + '<limit rail="mian" speed="40"/>',
    "error",
    /Did you mean "main"/,
  ],
};

for (const [name, [body, severity, pattern]] of Object.entries(MISTAKES)) {
  Deno.test(`${name} gives one ${severity}`, async () =>
    void await assertProblem(body, severity, pattern));
}

Deno.test("a place within 1 cm of a rail's end is the end", async () => {
  equal((await worldOf(straight(100) + '<buffer rail="main" at="100.009"/>')).buffers[0].atM, 100);
});

Deno.test("a long <end> keeps near its line, after a curve and at a sudden grade", async () => {
  const [, loop] = await curvesOf(
    alignment('<straight length="3000"/><grade at="2800" permille="3" length="0"/>') +
      alignment(
        '<start rail="main" at="200"/><curve radius="500" turn="right" length="50"/><curve radius="500" turn="left" length="50"/><end rail="main" at="2800"/>',
        "loop",
      ),
  );
  for (let atM = 100; atM < 2500; atM += 50) {
    assertClose(poseAt(loop, atM).slice(0, 2), [2.5, 0], 3, `the loop at ${atM}`);
  }
});

Deno.test("two alignments may end on each other's start", async () => {
  const half = (start, other, name) =>
    alignment(
      `<start ${start}/><curve radius="100" turn="right" length="250"/><end rail="${other}" at="0"/>`,
      name,
    );
  const { track } = await worldOf(half("", "b", "a") + half('x="200" heading="180"', "a", "b"));
  deepStrictEqual(track.onward, [[2], [3], [0], [1]]);
});

Deno.test("a rail starts with the cant of the one that it leaves, and soon has its own", async () => {
  const [, branch] = await curvesOf(
    alignment('<straight length="100" cant="4"/>') +
      alignment(
        '<start rail="main" at="50"/><straight length="0"/><curve radius="900" turn="right" length="500" cant="2"/>',
        "b",
      ),
  );
  assertClose([0, 10, 250].map((atM) => (sampleCurve(branch, atM).cantRad * 180) / Math.PI), [
    4,
    3,
    2,
  ], 1e-9);
});

Deno.test("a grade that begins within another takes over from the gradient reached", async () => {
  const [curve] = await curvesOf(
    alignment(
      '<straight length="400"/><grade at="100" permille="40" length="200"/><grade at="200" permille="0" length="100"/>',
    ),
  );
  const permilleAt = (atM) => 1000 * poseAt(curve, atM)[4];
  assertClose([150, 199, 201, 250, 350].map(permilleAt), [10, 19.8, 19.8, 10, 0], 0.05);
});

const MAIN = '<path name="main"><point/> <point y="8" z="-400"/></path>';

Deno.test("a path's <start> and <end> meet a rail in place and direction, and make switches", async () => {
  const { track } = await worldOf(`<track>
    <path name="loop">
      <start rail="main" at="300" direction="backward"/>
      <point x="5" y="4.5" z="-230"/> <point x="5" y="3.5" z="-170"/>
      <end rail="main" at="100" direction="backward"/>
    </path>${MAIN}</track>`);
  const [loop, main] = track.rails.map(({ curve }) => curve);
  const turned = (atM) => poseAt(main, atM).map((value, index) => index < 3 ? value : -value);
  assertClose(poseAt(loop, 0), turned(300), 1e-9);
  assertClose(poseAt(loop, loop.lengthM), turned(100), 1e-9);
  equal(track.onward.filter((legs) => legs.length > 1).length, 2);
});

Deno.test("a path may repeat the place of its <start> as its first point", async () => {
  const [, onward] = await curvesOf(`<track>${MAIN}
    <path><start rail="main" at="400.08"/> <point y="8" z="-400"/> <point y="10" z="-500"/></path></track>`);
  assertClose(onward.lengthM, Math.hypot(100, 2), 0.001);
});

Deno.test("a path with a heading that ends on its own start is a smooth ring", async () => {
  const [ring] = await curvesOf(`<track><path name="ring">
    <start heading="0"/> <point x="100" z="-100"/> <point x="200"/> <point x="100" z="100"/>
    <end rail="ring" at="0"/></path></track>`);
  assertClose(poseAt(ring, ring.lengthM), [0, 0, 0, 0, 0, -1], 1e-9);
  assertClose(ring.lengthM, 200 * Math.PI, 10);
});

Deno.test("a path cannot meet itself beyond its points", async () => {
  await assertProblem(
    `<track><path name="a"><point/> <point z="-100"/> <end rail="a" at="150"/></path></track>`,
    "error",
    /meets itself at 150 m: expected a place before its last <point>, at 100 m/,
  );
});
