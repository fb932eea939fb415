import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { distance, IDENTITY, transformPoint } from "../../geometry/mod.ts";
import { Tunnels } from "../../packs/mod.ts";
import { CameraCollider } from "../../render/cameras/camera_collider.ts";
import { Pose } from "../../render/animation/pose.ts";
import { rigOf } from "../../render/animation/rig.ts";
import { carVariables } from "../../render/inputs/train_variables.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";

const BOX = '<box><size x="1" y="1" z="1"/></box>';
const BINDING = { materialIndex: 0, row: 0, scale: [1, 1], pictures: [] };

async function rigged(parts) {
  const { entities: [{ model }] } = await worldOf(`<entity><model>${parts}</model></entity>`);
  const rig = rigOf(model, { bindings: new Map(), plain: BINDING, meshes: new Map() }, new Map());
  return { rig, pose: new Pose(rig.joints) };
}

Deno.test("a part turns about its own origin, carries the parts within it, and all stay in one draw call", async () => {
  const { rig, pose } = await rigged(
    `${BOX}<part yaw="SPEED"><position x="10"/>${BOX}<part z="-KEY" show="KEY"><position z="-2"/>${BOX}</part></part>`,
  );
  deepStrictEqual(
    [rig.batchData.submeshes.length, [...new Set(rig.batchData.submeshes[0].joints)].sort()],
    [1, [
      0,
      1,
      2,
    ]],
  );
  pose.update(() => (name) => ({ SPEED: 90, KEY: 1 })[name], Infinity);
  assertClose(transformPoint(pose.transformOf(2), [10, 0, -2]), [7, 0, 0], 1e-9);
  pose.update(() => () => 0, Infinity);
  deepStrictEqual([pose.transformOf(2), pose.transformOf(0)], [undefined, IDENTITY]);
});

Deno.test("a smoothed part starts where it should be, and then follows 63% of a change in its time", async () => {
  const { pose } = await rigged(`<part x="SPEED" smooth="2">${BOX}</part>`);
  const placesM = [[5, 0.01], [15, 1], [15, 1]].map(([speed, elapsedS]) => {
    pose.update(() => () => speed, elapsedS);
    return pose.transformOf(1).origin[0];
  });
  assertClose([placesM[0], placesM[2]], [5, 15 - 10 / Math.E], 1e-9);
});

Deno.test("a car that faces the rear has its doors and its wheels the other way round", () => {
  const view = {
    cars: [0, 0, 0],
    distanceM: 8,
    doorsOpen: [0, 1],
    faultyDoors: [],
    variables: {},
    carGauges: [],
    carTracks: [],
    carsOff: 0,
  };
  const first = carVariables(view, 0, false);
  const last = carVariables(view, 2, true);
  deepStrictEqual([
    first.LEADING,
    first.DOORS_RIGHT,
    first.ROLLED,
    last.TRAILING,
    last.DOORS_LEFT,
    last.ROLLED,
  ], [1, 1, 8, 1, 1, -8]);
  equal(carVariables({ ...view, carsOff: 1 }, 2, true).DOORS_LEFT, 0);
});

Deno.test("a camera stops short of a tunnel's wall and of the ground, but passes through a portal", async () => {
  const world = await worldOf(`${straight(900)}<terrain level="-0.7"/>
    <scenery rail="main" from="300" enclosed="true"><sweep><profile inside="true"><arc y="1.85" radius="2.55"/></profile></sweep></scenery>`);
  const collider = new CameraCollider(world, new Tunnels(world.track, world.scenery));
  const reachM = (from, to) => distance(from, collider.sweep(from, to));
  assertClose(
    [reachM([0, 1.85, -500], [30, 1.85, -500]), reachM([0, 1.85, -500], [0, 31.85, -500])],
    [2.1, 2.1],
    0.1,
  );
  assertClose(
    [reachM([0, 2, -310], [0, 2, -280]), reachM([0, 2, -500], [0, 2, -530])],
    [30, 30],
    1e-9,
  );
  ok(collider.sweep([20, 5, -100], [20, -20, -100])[1] > -0.7);
});

Deno.test("a part's state is read by the parts within it, and stands still while time does", async () => {
  const { pose } = await rigged(
    `<part><state name="run" value="RUN + SPEED * ELAPSED"/><part x="RUN">${BOX}</part></part>`,
  );
  for (const elapsedS of [Infinity, 0.5, Infinity, 1.5]) pose.update(() => () => 3, elapsedS);
  assertClose(pose.transformOf(2).origin[0], 6, 1e-9);
});
