import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { forEachLeaf, link, ModelMeasurer } from "../../packs/mod.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, load, mapOf, worldOf } from "../support/packs.ts";
import { alignment, serviceThrough, straight, train } from "../support/xml.ts";

const CUBE = '<box><size x="1" y="1" z="1"/></box>';

function boundsOf({ model, transform }) {
  const { min, max } = new ModelMeasurer(new Map()).measure(model, transform);
  return [...min, ...max];
}

function leavesOf({ model, transform }) {
  const leaves = [];
  forEachLeaf(
    model,
    transform,
    (leaf, placed, material) => leaves.push({ leaf, placed, material }),
  );
  return leaves;
}

Deno.test("a transform beside use applies on top of the definition's, from any file", async () => {
  const { entities } = await worldOf({
    "a.xml": mapOf(
      '<entity><position y="10"/><model use="alias"><rotation yaw="90"/></model></entity>',
    ),
    "z/lib.xml":
      `<file type="lib"><model name="alias" use="cube"><scale x="2"/></model><model name="cube"><position x="3"/>${CUBE}</model></file>`,
  });
  assertClose(boundsOf(entities[0]), [-0.5, 9.5, -7, 0.5, 10.5, -5], 1e-9);
});

Deno.test("a nested entity inherits its parent's transform, and a repeat steps on", async () => {
  const { entities } = await worldOf(`<entity><position x="100"/><rotation yaw="180"/>
    <repeat count="3"><step z="-2"/><entity><position x="1"/></entity></repeat></entity>`);
  assertClose(entities.flatMap(({ transform }) => transform.origin), [
    100,
    0,
    0,
    99,
    0,
    0,
    99,
    0,
    2,
    99,
    0,
    4,
  ], 1e-9);
});

Deno.test("an entity placed by rail stands upright beside it, unless told to lean", async () => {
  const { entities } = await worldOf(
    alignment('<start heading="90"/><straight length="100" cant="30"/>') +
      '<entity rail="main" at="40" offset="2"><position y="1" z="-5"/></entity><entity rail="main" at="40" offset="2" upright="false" direction="backward"/>',
  );
  assertClose(entities.flatMap(({ transform }) => transform.origin), [
    45,
    1,
    2,
    40,
    1,
    -Math.sqrt(3),
  ], 1e-9);
});

Deno.test("a material beside use keeps the parts that it does not give, and serves shapes that have none", async () => {
  const { entities } = await worldOf(
    `<material name="m"><diffuse r="1"/><roughness>0.2</roughness></material>
    <entity><model><material use="m"><roughness value="0.9"/></material>${CUBE}<sphere><radius>1</radius><material use="m"/></sphere></model></entity>`,
  );
  deepStrictEqual(
    leavesOf(entities[0]).map(({ material }) => [material.diffuse.value, material.roughness.value]),
    [[[1, 0, 0], 0.9], [[1, 0, 0], 0.2]],
  );
});

Deno.test("a repaint changes one material's colour wherever it is used, and nothing else", async () => {
  const cubeOf = (name) => `<model><material use="${name}"/>${CUBE}</model>`;
  const { entities } = await worldOf(
    `<material name="m"><diffuse r="1"/><roughness>0.2</roughness></material>
    <material name="heir" use="m"><roughness>0.9</roughness></material>
    <material name="other"><diffuse r="1"/><roughness>0.5</roughness></material>
    <repaint material="m" hex="#00f"/>
    <entity><model>${["m", "heir", "other"].map(cubeOf).join("")}</model></entity>`,
  );
  deepStrictEqual(
    leavesOf(entities[0]).map(({ material }) => [material.diffuse.value, material.roughness.value]),
    [[[0, 0, 1], 0.2], [[0, 0, 1], 0.9], [[1, 0, 0], 0.5]],
  );
});

Deno.test("a sign in a mirrored model still reads forwards", async () => {
  const { entities } = await worldOf(
    '<entity><scale x="-1"/><model><sign text="東京"><size x="2" y="1"/><position x="3"/></sign></model></entity>',
  );
  const [{ placed }] = leavesOf(entities[0]);
  assertClose([...placed.x, ...placed.origin], [1, 0, 0, -3, 0, 0], 1e-12);
});

Deno.test("mirrored scenery swaps sides and still faces up", async () => {
  const { scenery } = await worldOf(`${straight(50)}<scenery use="ledge" rail="main" mirror="true"/>
    <scenery name="ledge"><sweep><profile closed="false"><point x="1"/><point x="3"/></profile></sweep></scenery>`);
  assertClose(
    [scenery[0].toM, ...scenery[0].sweeps[0].profile.points.flat()],
    [50, -3, 0, -1, 0],
    1e-12,
  );
});

Deno.test("a required pack's definitions are reached by its id", async () => {
  const { services } = await worldOf({
    "pack.xml":
      '<file type="pack" id="mine" version="1.0.0"><requires id="metro-stock" version="^1.0.0"/></file>',
    "map.xml": mapOf(
      straight(900) + '<consist name="train" use="metro-stock:five-car"/>' +
        serviceThrough(["main", 100], ["main", 800]),
    ),
  });
  equal(services[0].consist.cars.length, 5);
});

Deno.test("a compiled pack links to the same world after a trip through JSON", async () => {
  const { packs, railway } = await load(
    straight(900) + train() + serviceThrough(["main", 100], ["main", 800]) +
      `<entity><position x="-0"/><model>${CUBE}</model></entity>`,
  );
  deepStrictEqual(link(JSON.parse(JSON.stringify(packs))).world, railway.world);
});

Deno.test("a call's time more than 12 hours before the last is the next day's", async () => {
  const body = straight(900) + train() + serviceThrough(["main", 100], ["main", 800]);
  const { services } = await worldOf(
    body.replace('depart="0:00"', 'depart="23:59"').replace(
      '<call station="S1"',
      '$& arrive="0:01"',
    ),
  );
  equal(services[0].calls[1].arriveS, 24 * 3600 + 60);
});

const manifest = (inside, format = 1) => ({
  "pack.xml": `<file type="pack" id="mine" version="1.0.0" format="${format}">${inside}</file>`,
  "m.xml": mapOf(""),
});

const MISTAKES = {
  "an unknown use": [
    `<model name="bench">${CUBE}</model><entity><model use="Bench"/></entity>`,
    /No <model> is named "Bench". Did you mean "bench"/,
  ],
  "a circular use": [
    '<material name="a" use="b"/><material name="b" use="a"/>',
    /"a" uses "b" uses "a"/,
  ],
  "a name defined twice": [
    '<material name="a"/><material name="a"/>',
    /Two <material> elements are named "a"/,
  ],
  "a pack that is not required": [
    '<entity><model use="metro-kit:bench"/></entity>',
    /<requires id="metro-kit"\/>/,
  ],
  "a missing requirement": [
    manifest('<requires id="gone" version="^2.1.0"/>'),
    /gone \^2.1.0 is required/,
  ],
  "a requirement of another version": [
    manifest('<requires id="metro-kit" version="^9.0.0"/>'),
    /\^9.0.0 is required, but its version here is 1/,
  ],
  "a later format": [manifest("", 7), /format 7/],
  "a bogie outside its car": [
    train().replace('offset="7"', 'offset="11"'),
    /within ±10 m, found 11 m/,
  ],
  "an unsorted effort table": [
    train().replace("<effort", '<effort speed="9" force="1"/><effort'),
    /slow to fast/,
  ],
};

for (const [name, [files, pattern]] of Object.entries(MISTAKES)) {
  Deno.test(`${name} gives one error`, async () =>
    void await assertProblem(files, "error", pattern));
}

Deno.test("a mistake gives one message, and does not hide the others", async () => {
  const { diagnostics, railway } = await load({
    "a.xml": mapOf(
      '<track><path name="main"><point x="one"/><point/></path></track>\n<buffer rail="main" at="50"/>\n<entity><model use="lost"/></entity>',
    ),
    "b.xml": '<file type="lib"><model name="lost"></file>',
    "c.xml": mapOf('<entity><collider use="nowhere"/></entity>'),
  });
  deepStrictEqual(diagnostics.map(({ file, line }) => `${file}:${line}`), [
    "a.xml:2",
    "b.xml:1",
    "c.xml:2",
  ]);
  ok(!railway);
});
