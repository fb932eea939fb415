import { deepStrictEqual, equal, notEqual } from "node:assert/strict";
import { IDENTITY } from "../../geometry/mod.ts";
import { forEachLeaf, ModelMeasurer } from "../../packs/mod.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";
import { station, straight, train } from "../support/xml.ts";

const CUBE = '<box><size x="1" y="1" z="1"/></box>';

/** The first vehicle of each of these consists. */
async function vehiclesOf(xml, ...consists) {
  const services = consists.map((consist, index) =>
    `<service name="${index}" consist="${consist}" depart="${index}:00"><call station="A"/><call station="B"/></service>`
  );
  const line = straight(1000) + station("A", ["main", 200]) + station("B", ["main", 800]);
  return (await worldOf(xml + line + services.join(""))).services.map(({ consist }) =>
    consist.cars[0].vehicle
  );
}

function leavesOf({ model }) {
  const leaves = [];
  forEachLeaf(model, IDENTITY, ({ face }, _, material) => leaves.push({ face, material }));
  return leaves;
}

Deno.test("a consist's repaint colours that train alone, with its painted readouts, over the world's", async () => {
  const inside = `<model><material use="livery"/>${CUBE}
    <readout text="{LINE}" paint="livery"><size x="1" y="1"/></readout></model>`;
  const vehicles = await vehiclesOf(
    `<material name="livery"><diffuse hex="#f00"/></material><repaint material="livery" hex="#00f"/>
    ${train({ inside })}
    <consist name="yellow" use="train"><repaint material="livery" hex="#ff0"/></consist>
    <consist name="heir" use="yellow"/>`,
    "train",
    "yellow",
    "heir",
  );
  const looks = vehicles.map(leavesOf).map((
    [body, { face }],
  ) => [body.material.diffuse.value, face.board, face.ink]);
  const yellow = [[1, 1, 0], [1, 1, 0], [0, 0, 0]];
  deepStrictEqual(looks, [[[0, 0, 1], [0, 0, 1], [1, 1, 1]], yellow, yellow]);
  notEqual(vehicles[0].typeId, vehicles[1].typeId);
});

Deno.test("a rerated car has more effort and brake, and its power holds up to its top speed", async () => {
  const [{ traction, brake }] = await vehiclesOf(
    `${train().replace('speed="0"', 'speed="36"')}
    <vehicle name="fast" use="car" max-speed="120"><rerate effort="1.2" power="150%" brake="1.1"/></vehicle>
    <consist name="fast"><car use="fast"/></consist>`,
    "fast",
  );
  assertClose([traction.forcesN[0], brake.serviceMps2], [36_000, 1.1], 1e-6);
  for (const [row, speedMps] of traction.speedsMps.entries()) {
    assertClose(speedMps * traction.forcesN[row], 450_000, 1e-3);
  }
  equal(
    traction.speedsMps.findIndex((speedMps) => speedMps >= 120 / 3.6),
    traction.speedsMps.length - 1,
  );
});

Deno.test("bogies that a vehicle inherits are widened to its gauge", async () => {
  const { trains: [{ consist }] } = await worldOf(
    `<vehicle name="metre" length="9" mass="9 t" gauge="1">
      <bogie offset="3"><model>${CUBE}</model></bogie><bogie offset="-3"/>
    </vehicle>
    <vehicle name="standard" use="metre" gauge="1.435"/>
    <consist name="one"><car use="standard"/></consist>
    ${straight(100)}<train name="T" consist="one" rail="main" at="50"/>`,
  );
  const { max } = new ModelMeasurer(new Map()).measure(
    consist.cars[0].vehicle.bogies[0].model,
    IDENTITY,
  );
  assertClose(max, [1.435 / 2, 0.5, 0.5], 1e-6);
});
