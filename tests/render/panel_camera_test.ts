import { deepStrictEqual, ok } from "node:assert/strict";
import { IDENTITY, pointInFrame } from "../../geometry/mod.ts";
import { CameraRig } from "../../render/mod.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";

const PANEL = `<cab><panel width="1200" height="800" fov="90">
  <ahead x="400" y="250"/> <view y="100" width="1000" height="560"/></panel></cab>`;

async function rigInCab() {
  const world = await worldOf(
    straight(500) + train({ inside: PANEL }) + serviceThrough(["main", 100], ["main", 400]),
  );
  const { vehicle } = world.services[0].consist.cars[0];
  const rig = new CameraRig(IDENTITY);
  rig.setMode("cab");
  const look = (sizePx) => {
    const camera = rig.update({ view: { cabCar: 0 }, cars: [{ vehicle, heading: IDENTITY }] }, {
      sizePx,
    });
    const { scale, cornerPx, fieldOfViewDeg } = rig.framing;
    const [x, y, z] = pointInFrame(camera, [0, 0, -1e9]);
    const focalPx = sizePx[1] / 2 / Math.tan((fieldOfViewDeg * Math.PI) / 360);
    return {
      scale,
      focalPx,
      railsMeetPx: [sizePx[0] / 2 - (focalPx * x) / z, sizePx[1] / 2 + (focalPx * y) / z],
      placeOf: (x, y) => [cornerPx[0] + x * scale, cornerPx[1] + y * scale],
    };
  };
  return { rig, look };
}

function assertRailsMeetAhead({ railsMeetPx, placeOf }) {
  placeOf(400, 250).forEach((px, axis) => assertClose(railsMeetPx[axis], px, 0.01));
}

Deno.test("in a window of any shape, a panel's view is in sight and the rails meet where it says", async () => {
  const { look } = await rigInCab();
  for (const sizePx of [[1920, 1080], [1024, 768], [3440, 1440], [390, 844]]) {
    const seen = look(sizePx);
    const [left, top] = seen.placeOf(0, 100);
    const [right, bottom] = seen.placeOf(1000, 660);
    ok(Math.min(left, top, sizePx[0] - right, sizePx[1] - bottom) > -1e-6, `${sizePx}`);
    assertClose(Math.max((right - left) / sizePx[0], (bottom - top) / sizePx[1]), 1, 1e-9);
    // A width that spans 90° is twice as wide as it is far away.
    assertClose(seen.focalPx, 600 * seen.scale, 1e-6);
    assertRailsMeetAhead(seen);
  }
});

Deno.test("looking about and zooming stop at a panel's edges, and the world keeps in step", async () => {
  const { rig, look } = await rigInCab();
  look([1000, 560]);
  rig.turn(3, 3);
  deepStrictEqual(look([1000, 560]).placeOf(1200, 800), [1000, 560]);
  rig.zoom(0.5);
  rig.turn(-0.1, 0);
  assertClose(look([1000, 560]).scale, 2, 1e-9);
  assertRailsMeetAhead(look([1000, 560]));
  rig.zoom(100);
  assertClose(look([1000, 560]).scale, 1000 / 1200, 1e-9);
});
