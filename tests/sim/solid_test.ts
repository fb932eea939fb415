import { deepStrictEqual, ok } from "node:assert/strict";
import { distance } from "../../geometry/mod.ts";
import { FIGURE_FLOATS } from "../../packs/mod.ts";
import { QUALITIES } from "../../render/inputs/quality.ts";
import { chunkBuilderOf, marked, rayHitM } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { box, FLOOR_M, line, player, setOut } from "../support/on_foot.ts";
import { worldOf } from "../support/packs.ts";

const LEVEL = '<terrain level="0"/>';

Deno.test("the player walks up a cutting and over hills on the ground that is drawn", async () => {
  const files = `${line()}<terrain level="9" relief="6" spread="90">${marked(1)}</terrain>${
    player([3, 0, -400])
  }`;
  const it = await setOut(files);
  const land = await chunkBuilderOf(await worldOf(files), { quality: "low" }).moveTo([0, 2, -400]);
  const ground = land.triangles(1);
  it.host.reshapeLand(QUALITIES.low.terrainSteps);
  await it.go(1);
  for (let second = 0; second < 10; second++) {
    await it.go(1, { yawDeg: -90, runs: true });
    const [x, y, z] = it.me.feet;
    assertClose(y, 200 - rayHitM(ground, [x, 200, z], [0, -1, 0]), 0.15);
  }
  ok(it.me.feet[1] > 3, `${it.me.feet}`);
  deepStrictEqual(it.walkNotices, []);
});

const wall = (more = "") =>
  `<entity ${more}><model>${box([0.2, 3, 9], [60.1, 1.5, -400])}</model></entity>`;
const corners = [[60, -390], [80, -390], [80, -410], [60, -410]]
  .map(([x, z]) => `<point x="${x}" z="${z}"/>`).join("");

for (
  const [name, thing, endM] of [
    ["a building", `<building floors="2">${corners}<walls>${marked(1)}</walls></building>`, 59.71],
    ["an entity with no collider", wall(), 59.71],
    ["no entity that is said not to be solid", wall('solid="false"'), 55 + 1.9 * 4 - 0.1],
  ]
) {
  Deno.test(`the player is stopped by ${name}`, async () => {
    const it = await setOut(line() + LEVEL + thing + player([55, 0, -400]));
    await it.go(0.3).then(() => it.go(4, { yawDeg: -90 }));
    assertClose(it.me.feet[0], endM, 0.1);
  });
}

Deno.test("the walls of a generated town and the trunks of its trees stop the player where they are drawn", async () => {
  const town = `<district rail="main" reach="120"><walls>${marked(1)}</walls></district>`;
  const woods = `<scatter rail="main" reach="120" cover="1"><model><billboard><size x="10" y="10"/>
    <position y="5"/>${marked(1)}</billboard></model></scatter>`;
  const drawn = async (more) =>
    (await chunkBuilderOf(await worldOf(line() + LEVEL + more), { quality: "low" })
      .moveTo([0, 2, -400])).triangles(1);

  const walls = await drawn(town);
  const z = [-400, -410, -420, -430].find((z) => rayHitM(walls, [8, 1, z], [1, 0, 0]) < 80);
  const inTown = await setOut(line() + LEVEL + town + player([8, 0, z]));
  await inTown.go(12, { yawDeg: -90, runs: true });
  assertClose(inTown.me.feet[0], 8 + rayHitM(walls, [8, 1, z], [1, 0, 0]) - 0.29, 0.05);

  // Until it is turned to the camera, all of a billboard is at its middle.
  const [tree] = (await drawn(woods)).flat().sort((a, b) =>
    distance(a, [30, 5, -400]) - distance(b, [30, 5, -400])
  );
  const inWoods = await setOut(line() + LEVEL + woods + player([tree[0] - 1.2, 0, tree[2]]));
  let nearestM = Infinity;
  await inWoods.go(1.5, {
    yawDeg: -90,
    until() {
      const [x, , z] = inWoods.me.feet;
      nearestM = Math.min(nearestM, Math.hypot(x - tree[0], z - tree[2]));
    },
  });
  ok(nearestM > 0.5 && nearestM < 0.75, `${nearestM} m`);
});

/** How near the nearest standing figure is to the player, in the frame that they share. */
function nearestFigureM({ me, frame }) {
  const batches = frame.vicinity.figureBatches.filter(({ car }) => car?.order === me.car?.order);
  return Math.min(
    ...batches.flatMap(({ floats, frame: { origin } }) =>
      Array.from({ length: floats.length / FIGURE_FLOATS }, (_, index) => {
        const [x, , z, , , , sat] = floats.subarray(index * FIGURE_FLOATS);
        return sat > 0
          ? Infinity
          : Math.hypot(origin[0] + x - me.feet[0], origin[2] + z - me.feet[2]);
      })
    ),
  );
}

Deno.test("a crowd parts for the player, is never walked through, and pushes them nowhere", async () => {
  const it = await setOut(
    line({ passengers: '<passengers rate="40000"/>' }) + player([2.2, FLOOR_M, -102]),
  );
  const awaysM = [];
  const until = () => void awaysM.push(nearestFigureM(it));
  await it.go(1);
  await it.go(12, { yawDeg: 180, until });
  const stood = await it.go(0.3).then(() => it.me.feet);
  await it.go(12, { until });
  ok(stood[2] > -85, `Held up at ${stood}`);
  assertClose([stood[0], ...it.me.feet], [2.2, ...stood], 0.001);
  ok(awaysM.filter((awayM) => awayM < 0.6).length > 40, "Nobody was in the way");
  ok(Math.min(...awaysM) > 0.3, `${Math.min(...awaysM)} m`);
});

Deno.test("the player gets through a packed saloon", async () => {
  const it = await setOut(
    line({ passengers: '<passengers rate="200000"/>' }) + player([3, FLOOR_M, -95], 90),
  );
  await it.go(8);
  await it.go(20, { yawDeg: 90, until: () => it.me.car && it.me.feet[0] < 0.1 });
  while (it.train.speedMps === 0 && it.frame.after.timeS < 8.1 * 3600) {
    await it.take(it.host.step(300));
  }
  ok(it.train.riders.aboard > 150, `${it.train.riders.aboard} aboard`);
  const awaysM = [];
  await it.go(30, {
    yawDeg: 180,
    until: () => awaysM.push(nearestFigureM(it)) && it.me.car.order === 1,
  });
  deepStrictEqual(it.me.car.order, 1);
  ok(Math.min(...awaysM) > 0.3, `${Math.min(...awaysM)} m`);
});
