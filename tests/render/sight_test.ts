import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { curveFrame, multiply, translation, turnedAbout } from "../../geometry/mod.ts";
import { Tunnels } from "../../packs/mod.ts";
import { SightFinder } from "../../render/scene/sight.ts";
import { worldOf } from "../support/packs.ts";
import { alignment } from "../support/xml.ts";

/** A tube from 300 m, which is straight until 900 m and then turns sharply. */
async function lookFrom(atM, { isBackward = false, upM = 2, isUnderground = false } = {}) {
  const { track, scenery } = await worldOf(
    alignment('<straight length="900"/><curve radius="150" turn="left" length="300"/>') +
      '<scenery rail="main" from="300" enclosed="true"><sweep><profile inside="true"><arc y="1.85" radius="2.55"/></profile></sweep></scenery>',
  );
  const tunnels = new Tunnels(track, scenery);
  const frame = multiply(curveFrame(track.rails[0].curve, atM), translation([0, upM, 0]));
  const sight = new SightFinder(tunnels, 360).look(isBackward ? turnedAbout(frame) : frame, [
    -1,
    1,
    -0.55,
    0.55,
  ], isUnderground);
  const seen = sight.cells === "all" ? [] : [...sight.cells.keys()].map((id) => tunnels.cells[id]);
  return { ...sight, furthestM: Math.max(...seen.map(({ toM }) => toM)) };
}

Deno.test("in a tunnel the surface is seen only towards a portal, and sight ends at a bend", async () => {
  ok((await lookFrom(400, { isBackward: true })).surface);
  equal((await lookFrom(400)).surface, undefined);
  const { furthestM } = await lookFrom(880);
  ok(furthestM >= 930 && furthestM <= 1020, `${furthestM} m`);
});

Deno.test("from outside, a tunnel is seen only through its mouth, and is stopped up where it is no longer drawn", async () => {
  const { furthestM, darkEnds } = await lookFrom(250);
  deepStrictEqual([furthestM, darkEnds.length], [640, 1]);
  equal((await lookFrom(500, { upM: 20 })).cells.size, 0);
});

Deno.test("from within the earth every tunnel is seen, and no sky", async () => {
  const { cells, surface } = await lookFrom(500, { upM: 8, isUnderground: true });
  deepStrictEqual([cells, surface], ["all", undefined]);
});
