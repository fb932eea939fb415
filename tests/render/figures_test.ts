import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { Quaternion, Vector3 } from "three";
import { FIGURE_FIELDS, FIGURE_FLOATS, SEAT_STEP_M } from "../../packs/mod.ts";
import { FIGURE_PARTS } from "../../render/people/body/figure_parts.ts";
import { STUFFS } from "../../render/people/body/part_mesh.ts";
import { armPoint, BONES, EYE_M, otherSideOf } from "../../render/people/body/skeleton.ts";
import { makeCast } from "../../render/people/cast/characters.ts";
import { driversOf } from "../../render/people/drivers.ts";
import { FaceExpression } from "../../render/people/motion/expression.ts";
import { FigureMoment } from "../../render/people/motion/figure_moment.ts";
import { FigurePoser, POSE_FLOATS } from "../../render/people/motion/figure_poser.ts";
import {
  STOCK_POSES,
  stockPoseOf,
  writeStockPoses,
} from "../../render/people/motion/stock_poses.ts";
import { IDENTITY, translation } from "../../geometry/mod.ts";
import { Figure } from "../../sim/crowds/figure.ts";
import { writeFigures } from "../../sim/crowds/write_figures.ts";
import { assertClose } from "../support/close.ts";

const CAST = makeCast();
const bySize = CAST.toSorted((a, b) => a.size - b.size);
const SHORTEST_TO_TALLEST = [bySize[0], bySize[250], bySize.at(-1)];
const MAN = { seed: 1, isWoman: false, stoutness: 0, size: 1, age: 0.2, habit: "none" };
const poser = new FigurePoser();

const momentOf = (doing) => Object.assign(new FigureMoment(), doing);

function poseOf(moment, demeanour) {
  const floats = new Float32Array(POSE_FLOATS);
  poser.write(moment, demeanour, floats, 0);
  return floats;
}

/** Where a bone of a pose carries a point, in metres. */
function carried(pose, bone, point, { size }) {
  const turn = new Quaternion().fromArray(pose, 8 * bone);
  const { x, y, z } = new Quaternion().fromArray(pose, 8 * bone + 4).multiply(
    turn.clone().conjugate(),
  );
  return new Vector3(...point).applyQuaternion(turn).addScaledVector(new Vector3(x, y, z), 2)
    .multiplyScalar(size);
}

/** The furthest that the heel or the ball of a foot moves while it touches the ground, over four metres. */
function walk(demeanour, seed, poseAt) {
  const soles = [1, -1].flatMap((side) =>
    [0.055, -0.13].map((zM) => ({
      bone: side > 0 ? BONES.foot : otherSideOf(BONES.foot),
      point: [side * 0.088, 0, zM],
    }))
  );
  const found = { slipM: 0, lowestM: 0, footprints: 0, airborne: 0 };
  for (let walkedM = 0; walkedM < 4; walkedM += 0.01) {
    const pose = poseAt(momentOf({ seed, gait: 1, walkedM }), demeanour);
    for (const sole of soles) {
      const at = carried(pose, sole.bone, sole.point, demeanour);
      at.z -= walkedM;
      if (at.y < 0.0005 && !sole.print) found.footprints++;
      sole.print = at.y < 0.0005 ? sole.print ?? at : undefined;
      found.slipM = Math.max(found.slipM, sole.print?.distanceTo(at) ?? 0);
      found.lowestM = Math.min(found.lowestM, at.y);
    }
    if (soles.every(({ print }) => !print)) found.airborne++;
  }
  return found;
}

Deno.test("a foot stays within 3 mm of its footprint, at any height and pace", () => {
  for (const demeanour of SHORTEST_TO_TALLEST) {
    for (const seed of [0.001, 0.03, 0.058]) {
      const { slipM, lowestM, footprints, airborne } = walk(demeanour, seed, poseOf);
      ok(slipM < 0.003, `It slid ${slipM} m`);
      ok(lowestM > -0.001, `It sank to ${lowestM} m`);
      ok(footprints >= 10 && footprints <= 18, `${footprints} heels and balls came down`);
      equal(airborne, 0);
    }
  }
});

Deno.test("in the poses that distant figures share, a foot stays within 4 cm", () => {
  const stock = new Float32Array(STOCK_POSES * POSE_FLOATS);
  writeStockPoses(stock);
  const stockAt = (moment, demeanour) =>
    stock.subarray(POSE_FLOATS * stockPoseOf(moment, demeanour));
  const { slipM, footprints } = walk(bySize[0], 0.058, stockAt);
  ok(slipM < 0.04 && footprints >= 10, `It slid ${slipM} m`);
  for (let at = 0; at < stock.length; at += POSE_FLOATS) {
    assertClose(new Quaternion().fromArray(stock, at).length(), 1, 1e-4);
  }
});

Deno.test("from standing, along a corner and to a halt, feet slide a twentieth of the way at most", () => {
  for (const seed of [0.2, 0.41, 0.77]) {
    const figure = new Figure(seed, { kind: "arriving", spot: 0 }, [0, 0, 0]);
    figure.way = [[3, 0, -7], [0, 0, -4]];
    let slidM = 0;
    let before = [];
    for (let step = 0; step < 1000; step++) {
      figure.step(0.01);
      const pose = poseOf(new FigureMoment().read(writeFigures(new Set([figure])), 0, 0), MAN);
      const balls = [1, -1].map((side) =>
        carried(
          pose,
          side > 0 ? BONES.foot : otherSideOf(BONES.foot),
          [side * 0.088, 0, -0.13],
          MAN,
        )
          .applyAxisAngle(new Vector3(0, 1, 0), figure.yawRad).add(new Vector3(...figure.point))
      );
      balls.forEach((ball, side) =>
        slidM += ball.y < 0.0005 && before[side] ? ball.distanceTo(before[side]) : 0
      );
      before = balls;
    }
    ok(figure.hasArrived);
    ok(slidM < 0.4, `They slid ${slidM} m in 8 m`);
  }
});

Deno.test("anyone sits on the cushion with their feet on the floor, where they stood", () => {
  for (const demeanour of SHORTEST_TO_TALLEST) {
    const heelAt = (sat) => {
      const heel = carried(poseOf(momentOf({ sat, seatM: 0.45 }), demeanour), BONES.foot, [
        0.088,
        0,
        0,
      ], demeanour);
      return heel.setZ(heel.z + sat * SEAT_STEP_M);
    };
    for (const sat of [0.2, 0.5, 0.8]) assertClose(heelAt(sat).distanceTo(heelAt(0)), 0, 0.003);
    assertClose(heelAt(1).y, 0, 0.003);
    // The back of the thigh, just under the hip.
    const pose = poseOf(momentOf({ sat: 1, seatM: 0.45 }), demeanour);
    assertClose(carried(pose, BONES.thigh, [0.088, 0.88, 0.088], demeanour).y, 0.45, 0.03);
  }
});

/** A figure at the origin of a car, facing `yawRad`. */
function riderOf(fields, ride) {
  const floats = new Float32Array(FIGURE_FLOATS);
  for (const [name, value] of Object.entries(fields)) {
    floats.set([value].flat(), FIGURE_FIELDS[name]);
  }
  return new FigureMoment().read(
    { floats, ride: { feltRightMps2: 0, feltBackMps2: 0, speedMps: 0, ...ride } },
    0,
    0,
  );
}

Deno.test("a fist stays round its pole or its rail as the train throws the body about", () => {
  const fist = armPoint(MAN, 0.633, -0.028, 0);
  for (const [grip, isGripLevel] of [[[0.2, 1.3, -0.35], 0], [[0.42, 1.85, -0.1], 1]]) {
    for (
      const ride of [{}, { feltBackMps2: 1.2 }, { feltBackMps2: -1.2 }, { feltRightMps2: -0.8 }]
    ) {
      const pose = poseOf(riderOf({ held: 1, grip, isGripLevel }, ride), MAN);
      assertClose(carried(pose, BONES.hand, fist, MAN).distanceTo(new Vector3(...grip)), 0, 0.01);
    }
  }
  const short = { ...MAN, size: 0.85 };
  const pose = poseOf(riderOf({ held: 1, grip: [0.42, 1.95, -0.1], isGripLevel: 1 }), short);
  ok(carried(pose, BONES.hand, fist, short).y < 0.8, "One who cannot reach clutches at the air");
});

Deno.test("as a train pulls away, heads go to its rear whichever way they face, and feet stay", () => {
  for (const yawRad of [0, 1.5, 3, -2]) {
    const movedOf = (bone, point) => {
      const [still, pulled] = [0, 1.2].map((feltBackMps2) =>
        carried(poseOf(riderOf({ yawRad }, { feltBackMps2 }), MAN), bone, point, MAN)
      );
      return pulled.sub(still).applyAxisAngle(new Vector3(0, 1, 0), yawRad);
    };
    const head = movedOf(BONES.head, [0, EYE_M, 0]);
    ok(head.z > 0.04 && head.z < 0.12 && Math.abs(head.x) < 0.01, `${head.toArray()}`);
    assertClose(movedOf(BONES.foot, [0.088, 0, 0]).length(), 0, 0.001);
  }
});

Deno.test("people blink 12 to 20 times a minute, and two who chat take turns", () => {
  const face = new FaceExpression();
  const minuteOf = (doing) =>
    Array.from(
      { length: 3000 },
      (_, step) => ({
        ...face.update(momentOf({ ...doing, timeS: 28_800 + step / 50 }), 1, false),
      }),
    );
  const alone = minuteOf({ seed: 0.3 });
  const blinks =
    alone.filter(({ blink }, step) => blink > 0.9 && !(alone[step - 1]?.blink > 0.9)).length;
  ok(blinks >= 12 && blinks <= 20, `${blinks} blinks`);
  ok(alone.every(({ speak }) => speak === 0));
  const one = minuteOf({ seed: 0.3, chatting: 1, chat: -0.9 });
  const other = minuteOf({ seed: 0.6, chatting: 1, chat: 0.9 });
  for (const talker of [one, other]) ok(talker.filter(({ speak }) => speak > 0.3).length > 500);
  ok(one.every(({ speak }, step) => speak === 0 || other[step].speak === 0));
});

Deno.test("every cut of a part has the same triangles, and every cut is worn by someone", () => {
  for (const [name, { cuts, meshOf }] of Object.entries(FIGURE_PARTS)) {
    deepStrictEqual(new Set(CAST.flatMap(({ outfit }) => outfit[name]?.cut ?? [])), new Set(cuts));
    for (const detail of [0, 1, 2, 3]) {
      const { indices } = meshOf(cuts[0], MAN, detail);
      for (const cut of cuts) {
        const mesh = meshOf(cut, { isWoman: true, stoutness: 1 }, detail);
        equal(mesh.indices.join(), indices.join(), `${name} ${cut}`);
        ok(mesh.vertices.every(({ point }) => point.every(Number.isFinite)), `${name} ${cut}`);
      }
    }
  }
});

Deno.test("a coat is open only at its neck, its hem and its cuffs, so its shoulders have no gap", () => {
  for (const detail of [0, 1, 2]) {
    const { vertices, indices } = FIGURE_PARTS.top.meshOf("overcoat", MAN, detail);
    const keyOf = (index) => vertices[index].point.map((metres) => Math.round(metres * 1e5)).join();
    const edges = indices.map((index, at) => [index, indices[at - at % 3 + (at + 1) % 3]]);
    const all = new Set(edges.map((edge) => edge.map(keyOf).join(" ")));
    const open = edges.filter(([from, to]) => !all.has(`${keyOf(to)} ${keyOf(from)}`));
    ok(open.length > 0);
    deepStrictEqual(
      open.map(([from]) => vertices[from].point).filter(([x, y]) => y > 1 && Math.abs(x) > 0.08),
      [],
    );
  }
});

Deno.test("the morph targets shut the lids over the eyes, and part the lips", () => {
  const { vertices, stuffs } = FIGURE_PARTS.head.meshOf("oval", MAN, 0);
  const lids = vertices.filter((_, index) => stuffs[index] === STUFFS.lid);
  const middles = lids.filter(({ point }) => Math.abs(Math.abs(point[0]) - 0.0336) < 0.002);
  ok(Math.min(...middles.map(({ point }) => point[1])) > EYE_M + 0.004);
  ok(Math.min(...middles.map(({ point, morphs }) => point[1] + morphs.blink[1])) < EYE_M - 0.005);
  const [upper, lower] = vertices.filter(({ pattern: [x, y, z] = [] }) =>
    x === 0 && z > 0 && Math.abs(y + 67) < 1
  );
  ok(upper.morphs.speak[1] - lower.morphs.speak[1] > 0.008);
});

Deno.test("a driver's eyes are at the cab's, and the player does not meet themselves", () => {
  const eye = [0.4, 2.45, -8.3];
  const trainOf = (view, cab) => ({
    view: {
      cabCar: 0,
      carIds: [7],
      gauges: { lateralMps2: 0 },
      accelerationMps2: 0,
      speedMps: 0,
      ...view,
    },
    cars: [{ heading: IDENTITY, vehicle: { lengthM: 19, cab: { eye, hasDriver: true, ...cab } } }],
  });
  const train = trainOf();
  const seen = (frame) =>
    driversOf({ trains: [train], camera: translation([4, 2, -20]), variables: {}, ...frame });
  const [crowd] = seen();
  const moment = new FigureMoment().read(crowd, 0, 0);
  for (const driver of CAST.slice(-16)) {
    const eyes = carried(poseOf(moment, driver), BONES.head, [0, EYE_M, -0.09], driver).add(
      new Vector3(...crowd.floats),
    );
    assertClose(eyes.distanceTo(new Vector3(...eye)), 0, 0.09);
  }
  equal(seen({ followed: train }).length, 1);
  equal(seen({ followed: train, player: {}, variables: { AUTOMATIC: 1 } }).length, 1);
  for (
    const frame of [
      { followed: train, isInCab: true },
      { followed: train, player: {} },
      { trains: [trainOf({ isShutDown: true })] },
      { trains: [trainOf({}, { hasDriver: false })] },
    ]
  ) deepStrictEqual(seen(frame), []);
});
