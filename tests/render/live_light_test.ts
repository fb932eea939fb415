import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { boundsAround, dot, IDENTITY, normalise, translation } from "../../geometry/mod.ts";
import { tunnelsOf } from "../../packs/mod.ts";
import { intersectsFrustum } from "../../render/gpu/frustum.ts";
import { cabinAt } from "../../render/live_light/cabin_at.ts";
import { distantFrame, planesOfBox, planesOfCone } from "../../render/live_light/light_views.ts";
import { nearestOf } from "../../render/live_light/nearest_of.ts";
import { passingLamp } from "../../render/live_light/passing_lamp.ts";
import { roomAt } from "../../render/live_light/room_at.ts";
import { stalenessOf } from "../../render/live_light/staleness.ts";
import { windowMask } from "../../render/live_light/window_mask.ts";
import { DEPTH_ATLAS_TILES, DEPTH_MAPS } from "../../render/shading/depth_maps.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, load, mapOf, worldOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";

const SALOON = { floorM: 1, heightM: 2, halfWidthM: 1.3, frontM: -8, rearM: 8 };
const sees = (planes) => (point) => intersectsFrustum(planes, boundsAround([point], 0.01));

Deno.test("a shadow map moves by whole texels, so that a point stays at the same place in its texel", () => {
  const toSun = normalise([1, 2, 0.5]);
  const inTexel = (middle) => {
    const { x, y, origin } = distantFrame(middle, toSun, 0.25);
    return [x, y].map((axis) => (dot([3, 1, -7], axis) - dot(origin, axis)) / 0.25).map((at) =>
      at - Math.floor(at)
    );
  };
  assertClose(inTexel([1234.56, 7.8, -9012.3]), inTexel([0.1, 0, 0.3]), 1e-6);
});

Deno.test("a light sees what is in its box or its cone, and nothing else", () => {
  const box = planesOfBox(distantFrame([0, 0, 0], [0, 1, 0], 1), {
    sideM: 10,
    aboveM: 30,
    belowM: 2,
  });
  deepStrictEqual([[4, 29, -4], [6, 0, 0], [0, 31, 0], [0, -3, 0]].map(sees(box)), [
    true,
    false,
    false,
    false,
  ]);
  const cone = planesOfCone(IDENTITY, 0.5, 50);
  deepStrictEqual(
    [[4, -4, -10], [6, 0, -10], [0, 6, -10], [0, 0, 1], [0, 0, -51]].map(sees(cone)),
    [true, false, false, false, false],
  );
});

Deno.test("depth maps that are wanted together have their own parts of the atlas", () => {
  const tiles = Object.entries(DEPTH_MAPS);
  const overlap = ([x, y, side], [otherX, otherY, otherSide]) =>
    x < otherX + otherSide && otherX < x + side && y < otherY + otherSide && otherY < y + side;
  const shared = tiles.flatMap(([name, tile], at) =>
    tiles.slice(at + 1).filter(([, other]) => overlap(tile, other)).map(([other]) => [name, other])
  );
  deepStrictEqual(shared, [["close", "passing"]]);
  ok(
    tiles.every(([, [x, y, side]]) =>
      x + side <= DEPTH_ATLAS_TILES[0] && y + side <= DEPTH_ATLAS_TILES[1]
    ),
  );
});

Deno.test("a kept map goes stale when the eye or the sun moves, and a while after the scenery changes", () => {
  const drawn = { middle: [0, 0, 0], toLight: [0, 1, 0], revision: 1, frame: 0 };
  const changes = [
    { frame: 10_000, middle: [9, 0, 0] },
    { revision: 2, frame: 1 },
    { revision: 2, frame: 60 },
    { middle: [11, 0, 0] },
    { toLight: normalise([0.01, 1, 0]) },
  ];
  deepStrictEqual(
    changes.map((change) => stalenessOf(drawn, { ...drawn, ...change }, 10) >= 1),
    [false, false, true, true, true],
  );
});

Deno.test("a lamp has faded out by the time that a nearer one takes its place", () => {
  const nearest = (...metres) =>
    nearestOf(metres, (awayM) => awayM, 2, 100).map(({ item, share }) => [item, share]);
  deepStrictEqual(nearest(90, 5, 200, 20), [[5, 1], [20, 1]]);
  assertClose(nearest(40.01, 5, 40).flat(), [5, 1, 40, 0], 0.01);
  assertClose(nearest(99.99, 101).flat(), [99.99, 0], 0.01);
});

Deno.test("a tunnel lamp swings from ahead of a cab to its side, brightens, and is gone once passed", () => {
  const lamp = {
    centre: [2, 3, -20],
    axis: [0, 0, 1],
    halfLengthM: 0,
    power: [7, 7, 7],
    rangeM: 10,
  };
  const [far, ahead, beside, behind] = [0, -13, -19.4, -25].map((z) =>
    passingLamp([lamp], translation([0, 2.5, z]))
  );
  deepStrictEqual([far, behind], [undefined, undefined]);
  assertClose(beside.toLight, normalise([2, 1, 0]), 0.01);
  ok(ahead.toLight[2] < -0.9 && beside.light[0] > 2 * ahead.light[0]);
});

Deno.test("a saloon's light leaves by the holes in its side, whatever stands in the aisle", () => {
  const wall = (x, [frontM, rearM], [lowM, highM]) => ({
    positions: [x, lowM, frontM, x, lowM, rearM, x, highM, rearM, x, highM, frontM],
    indices: [0, 1, 2, 0, 2, 3],
  });
  const side = [
    wall(1.35, [-9, 9], [0, 2]),
    wall(1.35, [-9, 2], [2, 4]),
    wall(1.35, [6, 9], [2, 4]),
  ];
  const mask = windowMask([...side, wall(0, [-9, 9], [0, 4])], SALOON);
  const openAt = ([z, y]) => mask[4 * (256 * Math.floor(16 * (y - 1)) + 16 * (z + 8))];
  deepStrictEqual([[4, 2.5], [4, 1.5], [-4, 2.5], [7, 2.5]].map(openAt), [255, 0, 0, 0]);
  deepStrictEqual([[], [wall(1.35, [-9, 9], [0, 4])]].map((solids) => windowMask(solids, SALOON)), [
    undefined,
    undefined,
  ]);
});

Deno.test("the camera is in a saloon only within its walls", () => {
  const body = translation([0, 0, -50]);
  const trains = [{ cars: [{ id: 7, body, vehicle: { saloon: SALOON, lengthM: 18 } }] }];
  const carAt = (origin) => cabinAt({ isInCab: false, trains, camera: translation(origin) })?.carId;
  deepStrictEqual([[1, 2.5, -55], [2, 2.5, -55], [0, 4, -55], [0, 2.5, -60]].map(carAt), [
    7,
    undefined,
    undefined,
    undefined,
  ]);
});

Deno.test("the air is thicker in a narrow tunnel than in a hall, and scenery may say how thick", async () => {
  const box = (name, halfM, more = "") =>
    `<scenery name="${name}" enclosed="true" ${more}><sweep><profile><point x="-${halfM}" y="-1"/><point x="${halfM}" y="-1"/>
      <point x="${halfM}" y="5"/><point x="-${halfM}" y="5"/></profile></sweep></scenery>`;
  const laid = (name, fromM, more = "") =>
    `<scenery use="${name}" rail="main" from="${fromM}" to="${fromM + 100}" ${more}/>`;
  const tunnels = tunnelsOf(
    await worldOf(
      `${straight(600)}${box("tube", 2.5)}${box("hall", 7.5)}${box("smoky", 2.5, 'haze="4"')}
    ${laid("tube", 0)}${laid("hall", 100)}${laid("smoky", 200)}${laid("smoky", 300, 'haze="0"')}`,
    ),
  );
  const [tube, hall, smoky, clear, open] = [50, 150, 250, 350, 500].map((atM) =>
    roomAt(tunnels, [0, 2, -atM])?.hazePerM
  );
  assertClose([hall / tube, smoky / tube, clear], [1 / 9, 4, 0], 1e-6);
  equal(open, undefined);
});

Deno.test("the pictures of headlights and lamps are among a world's files, and a missing one is reported", async () => {
  const body = `${straight(300)}${serviceThrough(["main", 100], ["main", 200])}
    ${train({ inside: '<cab><headlight src="beam.png" range="80"/></cab>' })}
    <entity><model><lamp src="rose.png"/></model></entity>`;
  const files = { "map.xml": mapOf(body), "beam.png": png([9, 9, 9]) };
  const { usedFiles, railway } = await load({ ...files, "rose.png": png([9, 9, 9]) });
  deepStrictEqual([...usedFiles].map((file) => file.split("/")[1]).sort(), [
    "beam.png",
    "rose.png",
  ]);
  equal(railway.world.services[0].consist.cars[0].vehicle.cab.headlight.rangeM, 80);
  await assertProblem(files, "warning", /rose\.png/);
});
