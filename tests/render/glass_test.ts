import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { composeTransform, transformPoint } from "../../geometry/mod.ts";
import { Pose } from "../../render/animation/pose.ts";
import { rigOf } from "../../render/animation/rig.ts";
import { driftOn } from "../../render/glass/glass_panes.ts";
import { GlassWeather } from "../../render/glass/glass_weather.ts";
import { FORGOTTEN_S, TRACE_PLACES } from "../../render/glass/wiper_trace.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, worldOf } from "../support/packs.ts";

const BINDING = { materialIndex: 0, row: 0, scale: [1, 1], pictures: [] };
const BOX = '<box><size x="0.1" y="1" z="0.1"/></box>';

const glazed = (wiper) =>
  `<entity><model><glass><size x="2" y="1"/><position z="-3"/><wiper ${wiper}>${BOX}</wiper></glass></model></entity>`;
const readerOf = (values) => (name) => values[name] ?? 0;

async function rigged(wiper) {
  const { entities: [{ model }] } = await worldOf(glazed(wiper));
  return rigOf(model, { bindings: new Map(), plain: BINDING, meshes: new Map() }, new Map());
}

async function weatherWith(wiper) {
  const { wipers } = (await rigged(wiper)).panes[0].glass;
  const weather = new GlassWeather(wipers);
  return { weather, sinceS: weather.traceOf(wipers[0]).sinceS };
}

Deno.test("a wiper's shapes swing about its pivot from `from` to `to`, and a pane with no material has no triangles", async () => {
  const rig = await rigged('x="0.5" y="-0.5" outer="1" from="90" to="-90" travel="SPEED"');
  const pose = new Pose(rig.joints);
  const tips = [0, 0.5, 1].flatMap((SPEED) => {
    pose.update(() => readerOf({ SPEED }), Infinity);
    return transformPoint(pose.transformOf(1), [0.5, 0.5, -3]);
  });
  assertClose(tips, [-0.5, -0.5, -3, 0.5, 0.5, -3, 1.5, -0.5, -3], 1e-6);
  equal(rig.batchData.submeshes[0].indices.length, 36);
});

Deno.test("after a cut, each place on the arc has had rain since the blade was last there", async () => {
  // Out in 2 s and back in 2 s, at an even pace. It is now half way out.
  const { weather, sinceS } = await weatherWith(
    'outer="1" from="90" to="0" travel="1 - abs(TIME % 4 - 2) / 2"',
  );
  weather.advance(readerOf({ TIME: 401, RAIN: 1 }), Infinity);
  const expectedS = Array.from(sinceS, (_, at) => {
    const travel = at / (TRACE_PLACES - 1);
    return travel < 0.5 ? 1 - 2 * travel : 1 + 2 * travel;
  });
  assertClose([...sinceS], expectedS, 0.03);
});

Deno.test("the usual wiper clears nothing while it is off, and all its arc while it is on", async () => {
  const { weather, sinceS } = await weatherWith('outer="1" from="80" to="-70"');
  weather.advance(readerOf({ TIME: 100, RAIN: 1 }), Infinity);
  deepStrictEqual([...new Set(sinceS)], [FORGOTTEN_S]);
  for (let frame = 1; frame <= 90; frame++) {
    weather.advance(readerOf({ TIME: 100 + frame / 30, RAIN: 1, WIPER: 1 }), 1 / 30);
  }
  ok(Math.max(...sinceS.subarray(1, -1)) < 2.4, `${sinceS}`);
});

Deno.test("in a tunnel no more rain lands, what is wiped stays clear, and the rest dries", async () => {
  const { weather, sinceS } = await weatherWith('outer="1" from="80" to="-70"');
  const running = { RAIN: 1, WIPER: 1, SPEED: 60 };
  weather.advance(readerOf({ ...running, TIME: 100 }), Infinity);
  const { rainedS } = weather;
  const inTunnel = (TIME, passedS) =>
    weather.advance(readerOf({ ...running, TIME, TUNNEL: 1 }), passedS);

  inTunnel(105, 5);
  deepStrictEqual([weather.rainedS, Math.max(...sinceS.subarray(1, -1))], [rainedS, 0]);
  ok(weather.wetness > 0.5 && weather.wetness < 1);
  inTunnel(165, 60);
  equal(weather.wetness, 0);
});

Deno.test("drops run down at rest; at speed they go up a windscreen, and back and down along a side", () => {
  const weather = new GlassWeather([]);
  const blown = [0, 70].map((SPEED) => {
    weather.advance(readerOf({ RAIN: 1, SPEED }), Infinity);
    return weather.blown;
  });
  deepStrictEqual(blown, [0, 1]);

  const driftAt = (yawRad) =>
    driftOn(composeTransform([0, 0, 0], { yawRad, pitchRad: 0, rollRad: 0 }, [1, 1, 1]), [0, 0, 1]);
  const [across, up, fanning] = driftAt(0);
  ok(across === 0 && up === 1 && fanning > 0);
  // From inside, the rear is to the right on a right-hand window, and to the left on the other.
  const right = driftAt(-Math.PI / 2);
  const left = driftAt(Math.PI / 2);
  ok(right[0] > 0.9 && left[0] < -0.9 && right[1] < 0 && left[1] < 0);
});

Deno.test("a wiper with no blade, no swing or a bad expression is an error", async () => {
  await assertProblem(
    glazed('inner="1" outer="1" from="0" to="9"'),
    "error",
    /less than its `outer`/,
  );
  await assertProblem(glazed('outer="1" from="9" to="9"'), "error", /must swing/);
  await assertProblem(glazed('outer="1" from="0" to="9" travel="1 +"'), "error", /travel/);
});
