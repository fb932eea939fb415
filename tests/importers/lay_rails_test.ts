import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { curvePoint, sampleCurve } from "../../geometry/mod.ts";
import { beside, trackOf } from "../support/city.ts";
import { assertClose } from "../support/close.ts";
import { laidOf, layoutOf, platformOn, trackAlong } from "../support/layouts.ts";

const WINDING = trackOf([[400], [500, 400], [300], [200, -150], [2000]]);

function buffersOf({ files }) {
  return [...files.get("track.xml").matchAll(/<buffer rail="(.*?)" at="(\d+)/g)]
    .map(([, name, at]) => `${name} ${at}`);
}

function switchCount({ world }) {
  return world.track.onward.filter((legs) => legs.length > 1).length;
}

function assertEnginesOwn({ rails, world }) {
  for (const { name, curve } of world.track.rails) {
    const told = rails.get(name).curve;
    assertClose(told.lengthM, curve.lengthM, 1e-6);
    for (const share of [0, 0.01, 0.4, 0.99, 1]) {
      const atM = share * curve.lengthM;
      assertClose(curvePoint(told, atM), curvePoint(curve, atM), 1e-6);
    }
  }
}

Deno.test("a rail keeps within 5 cm of its track, with far fewer points", () => {
  const track = trackAlong("main", WINDING);
  const laid = laidOf(layoutOf([track]));
  track.line.points.forEach(({ x, z }, point) => {
    const [east, , south] = laid.pointAt("main", track.line.startsM[point]);
    ok(Math.hypot(east - x, south - z) < 0.05, `Point ${point} is off`);
  });
  const count = laid.files.get("track.xml").match(/<point/g).length;
  ok(count < track.line.points.length / 6, `${count} points`);
  deepStrictEqual(buffersOf(laid), ["main 0", "main 3400"]);
  assertEnginesOwn(laid);
});

Deno.test("a crossover in a curve makes two switches, even if it is drawn 8 cm out", () => {
  const other = trackAlong("other", beside(WINDING, 4.2));
  const across = beside(
    WINDING.slice(600, 671),
    (atM) => 0.08 + 2.1 * (1 - Math.cos((Math.PI * atM) / 70)),
  );
  const crossover = trackAlong("across", across, {
    use: "crossover",
    start: { track: "main", atM: 600, direction: 1 },
    end: { track: "other", atM: other.line.nearest(across.at(-1)).atM, direction: 1 },
  });
  const laid = laidOf(layoutOf([trackAlong("main", WINDING), other, crossover]));
  equal(switchCount(laid), 2);
  equal(buffersOf(laid).length, 4);
  const { curve, railM } = laid.rails.get("main");
  equal(sampleCurve(curve, railM(620)).cantRad, 0);
  assertEnginesOwn(laid);
});

Deno.test("tracks that join end to end have no buffer there, whichever way they are drawn", () => {
  const first = trackAlong("first", WINDING.slice(0, 601));
  const end = { track: "first", atM: first.line.lengthM, direction: -1 };
  const laid = laidOf(
    layoutOf([first, trackAlong("second", WINDING.slice(600).reverse(), { end })]),
  );
  deepStrictEqual(buffersOf(laid), ["first 0", "second 0"]);
  equal(switchCount(laid), 0);
});

Deno.test("two buffer stops that almost touch are set apart", () => {
  const first = trackAlong("first", trackOf([[200]], { heading: 0 }));
  const second = trackAlong("second", trackOf([[200]], { z: -200.4, heading: 0.2 }));
  equal(buffersOf(laidOf(layoutOf([first, second]))).length, 4);
});

Deno.test("a ring closes, by its start or by its end", () => {
  const ring = trackAlong("ring", trackOf([[1885, 1885 / (2 * Math.PI)]]));
  const start = { track: "ring", atM: ring.line.lengthM, direction: 1 };
  for (const junction of [{ start }, { end: { ...start, atM: 0 } }]) {
    const laid = laidOf(layoutOf([{ ...ring, ...junction }]));
    ok(laid.world.track.rails[0].curve.isRing);
    deepStrictEqual(buffersOf(laid), []);
    assertEnginesOwn(laid);
  }
});

Deno.test("a balloon loop meets its own track at a switch, at its end or at its start", () => {
  const sixth = (Math.PI * 60) / 3;
  const points = trackOf([[300], [sixth, -60], [5 * sixth, 60], [sixth, -60]]);
  const out = trackAlong("loop", points, { end: { track: "loop", atM: 300, direction: -1 } });
  const start = { track: "loop", atM: out.line.lengthM - 300, direction: -1 };
  for (const track of [out, trackAlong("loop", points.toReversed(), { start })]) {
    const laid = laidOf(layoutOf([track]));
    equal(switchCount(laid), 1);
    equal(buffersOf(laid).length, 1);
    assertEnginesOwn(laid);
  }
});

Deno.test("a curve leans inwards, but not at a platform or in the street", () => {
  const cantAt = (laid, planM) => {
    const { curve, railM } = laid.rails.get("main");
    return sampleCurve(curve, railM(planM)).cantRad;
  };
  const track = trackAlong("main", WINDING);
  const laid = laidOf(layoutOf([track], [platformOn(track, 420, 520)]));
  ok(cantAt(laid, 750) > 0.05 && cantAt(laid, 1300) < -0.05);
  deepStrictEqual([420, 470, 530].map((planM) => cantAt(laid, planM)), [0, 0, 0]);
  const street = trackAlong("main", WINDING, {
    mode: "light-rail",
    tags: () => ({ isStreet: true }),
  });
  equal(cantAt(laidOf(layoutOf([street])), 750), 0);
});

Deno.test("a rail has its track's gauge and direction", () => {
  const { world } = laidOf(layoutOf([trackAlong("main", WINDING, { gaugeM: 1.067, oneWay: -1 })]));
  const [{ gaugeM, oneWay }] = world.track.rails;
  deepStrictEqual([gaugeM, oneWay], [1.067, "backward"]);
});
