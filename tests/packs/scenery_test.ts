import { deepStrictEqual, equal } from "node:assert/strict";
import { partsOf } from "../../packs/mod.ts";
import { cli } from "../support/cli.ts";
import { assertProblem, folderOf, mapOf, worldOf } from "../support/packs.ts";
import { alignment, straight } from "../support/xml.ts";

const TRAIN =
  `<vehicle name="car" length="20" mass="30 t" max-speed="80"><bogie offset="7"/><bogie offset="-7"/>
  <traction><effort speed="0" force="40 kN"/></traction><brake service="1"/>
  <model><box><size x="2.8" y="3" z="20"/><position y="2.2"/></box></model></vehicle><consist name="set"><car use="car"/></consist>`;
const RAILWAY =
  `${TRAIN}<station name="Ash"><stop rail="main" at="150" side="left" length="100"/></station>
  <station name="Elm"><stop rail="main" at="900" side="right"/></station>
  <service name="1" consist="set" depart="8:00"><call station="Ash"/><call station="Elm"/></service>`;
const sign = (text) => `<sign text="${text}"><size x="1" y="1"/><position x="3"/></sign>`;
const wall = (x) =>
  `<sweep><profile closed="false"><point x="${x}"/><point x="${x}" y="4"/></profile></sweep>`;
const textsOf = (models) =>
  [...partsOf(models).materials].map(({ diffuse }) => diffuse.texture.lettering.text);

Deno.test("scenery at a station lies along its platform, on its side, and its signs name it", async () => {
  const { scenery: [hall] } = await worldOf(
    `${straight(1000)}${RAILWAY}<scenery station="Ash">${wall(5)}<every distance="10">${
      sign("{station} to {towards}")
    }</every></scenery>`,
  );
  deepStrictEqual([hall.fromM, hall.toM, hall.sweeps[0].profile.points[0][0]], [41, 159, -5]);
  deepStrictEqual(textsOf([hall.rows[0].model]), ["Ash to Elm"]);
  await assertProblem(
    `${straight(1000)}${RAILWAY}<scenery station="Ahs"/>`,
    "error",
    /No <station> is named "Ahs".*Ash/,
  );
});

Deno.test("a tunnel fills what a hall leaves, and each of its ends knows what lies beyond", async () => {
  const ends = ["portal", "dead-end", "inside"].map((only) =>
    `<ends only="${only}">${sign(only)}</ends>`
  ).join("");
  const { scenery, fixtures } = await worldOf(`${straight(1000)}
    <scenery rail="main" to="700" enclosed="true" fill="true">${ends}</scenery><scenery rail="main" from="200" to="300" enclosed="true"/>`);
  deepStrictEqual(scenery.map(({ fromM, toM }) => [fromM, toM]), [[0, 200], [300, 700], [
    200,
    300,
  ]]);
  deepStrictEqual(
    fixtures.map(({ model, transform }) =>
      `${Math.round(0 - transform.origin[2])} ${textsOf([model])}`
    ).sort(),
    ["0 dead-end", "200 inside", "300 inside", "700 portal"],
  );
});

Deno.test("an offset moves scenery and its formation after it is mirrored", async () => {
  const { scenery: [{ sweeps, formation }] } = await worldOf(
    `${
      straight(100)
    }<scenery rail="main" mirror="true" offset="-4"><formation left="1" right="3"/>${
      wall(2)
    }</scenery>`,
  );
  deepStrictEqual([sweeps[0].profile.points[0][0], formation.leftM, formation.rightM], [-6, 7, -3]);
});

Deno.test("a speed board stands where each limit begins, for each way", async () => {
  const { fixtures } = await worldOf(
    `${
      straight(1000)
    }<limit rail="main" speed="80"/><limit rail="main" from="300" to="500" speed="40"/>
    <speed-boards>${sign("{speed}")}</speed-boards>`,
  );
  deepStrictEqual(
    fixtures.map(({ model, transform: { origin, z } }) =>
      `${-origin[2]} ${z[2] > 0 ? "on" : "back"} ${textsOf([model])}`
    ).sort(),
    ["300 back 80", "300 on 40", "500 back 40", "500 on 80"],
  );
});

async function warningsOf(body) {
  using pack = folderOf({ "map.xml": mapOf(body) });
  return (await cli("check", pack.path, "--json")).json().diagnostics.map(({ severity, message }) =>
    `${severity}: ${message}`
  );
}

Deno.test("check warns of scenery and entities in a train's way, and allows for its overhang in a curve", async () => {
  const curved = alignment(
    '<straight length="300"/><curve radius="100" turn="right" length="200"/><straight length="500"/>',
  );
  const post = (offsetM) =>
    `<entity rail="main" at="600" offset="${offsetM}"><model><box><size x="0.2" y="6" z="0.2"/></box></model></entity>`;
  deepStrictEqual(
    await warningsOf(
      `${straight(1000)}${RAILWAY}<scenery rail="main">${wall(1.5)}</scenery>${post(1.6)}`,
    ),
    [],
  );
  // The middle of a car with bogies 14 m apart lies 14² / (8 × 100) = 0.245 m inside the curve.
  const [inCurve, ...others] = await warningsOf(
    `${curved}${RAILWAY}<scenery rail="main">${wall(1.5)}</scenery>`,
  );
  deepStrictEqual([others, /^warning: .*\b0\.1[45]\d* m|14\d mm|1[45] cm/.test(inCurve)], [
    [],
    true,
  ], inCurve);
  equal((await warningsOf(`${straight(1000)}${RAILWAY}${post(1.2)}`)).length, 1);
});

for (
  const [code, fault] of [["for (;;) {}", /loops/], ["#define a", /preprocessor/], [
    "} void f() {",
    /brace/,
  ]]
) {
  Deno.test(`a material's GLSL is left out if it has ${code}`, async () => {
    await assertProblem(
      `<entity><model><sphere><radius value="1"/><material><shader><colour value="${code}"/></shader></material></sphere></model></entity>`,
      "warning",
      fault,
    );
  });
}

Deno.test("a sign leads towards the station where its service turns back", async () => {
  const { scenery: [{ rows }] } = await worldOf(`${straight(1000)}${TRAIN}
    <station name="Ash"><stop rail="main" at="150"/><stop rail="main" at="100" direction="backward"/></station>
    <station name="Oak"><stop rail="main" at="500"/></station>
    <station name="Elm"><stop rail="main" at="900"/></station>
    <service name="1" consist="set" depart="8:00">
      <call station="Ash"/><call station="Oak"/><call station="Elm" reverse="true"/><call station="Ash"/>
    </service>
    <scenery station="Oak"><every distance="10">${sign("{towards}")}</every></scenery>`);
  deepStrictEqual(textsOf([rows[0].model]), ["Elm"]);
});

Deno.test("before a fork a sign names both ends and a map has both lines, and in a bay they are for the train that leaves", async () => {
  const signs = `<every distance="500" first="1">${sign("{towards}")}
    <display shows="line"><size x="3" y="1"/></display></every>`;
  const run = (name, ...calls) =>
    `<service name="${name}" consist="set" depart="8:00">${
      calls.map((call) => `<call station=${call}/>`).join("")
    }</service>`;
  const { scenery } = await worldOf(`${straight(2000)}${TRAIN}
    <track>
      <turnout name="branch" rail="main" at="900" offset="10" length="600"/>
      <turnout name="bay" rail="main" at="800" direction="backward" offset="10" length="300"/>
    </track>
    <station name="Ash"><stop rail="main" at="150"/></station>
    <station name="Oak">
      <stop rail="main" at="500"/> <stop name="in" rail="bay" at="380"/> <stop name="out" rail="bay" at="280" direction="backward"/>
    </station>
    <station name="Elm"><stop rail="main" at="1900"/></station>
    <station name="Yew"><stop rail="branch" at="600"/> <stop rail="branch" at="500" direction="backward"/></station>
    ${run("main", '"Ash"', '"Oak"', '"Elm"')} ${run("branch", '"Ash"', '"Oak"', '"Yew"')}
    ${run("short", '"Ash"', '"Oak"')}
    ${run("in", '"Yew"', '"Oak" stop="in"')} ${run("out", '"Oak" stop="out"', '"Yew"')}
    <scenery station="Ash">${signs}</scenery> <scenery rail="bay" from="300" to="380">${signs}</scenery>`);
  const [atAsh, inBay] = scenery.map(({ rows: [{ model }] }) => {
    const [{ lettering }, { display }] = model.parts.map(({ material }) =>
      material.diffuse.texture
    );
    return [lettering.text, display.line, display.branch];
  });
  deepStrictEqual(atAsh, ["Elm / Yew", ["Ash", "Oak", "Elm"], ["Ash", "Oak", "Yew"]]);
  deepStrictEqual(inBay, ["Yew", ["Oak", "Yew"], undefined]);
});

Deno.test("scenery that pictures a conductor rail breaks off at its gaps, and the rest of it goes on", async () => {
  const row = (distance) =>
    `<every distance="${distance}"><box><size x="1" y="1" z="1"/><position x="9"/></box></every>`;
  const laid = async (conductor) =>
    (await worldOf(`${straight(500)}${conductor}
      <scenery rail="main" from="50">${row(7)}<scenery conductor="true">${
      row(3)
    }</scenery></scenery>`))
      .scenery.map((
        { fromM, toM, beforeM = 0, rows },
      ) => [fromM, toM, beforeM, rows.map(({ everyM }) => everyM)]);
  deepStrictEqual(await laid(""), [[50, 500, 0, [7, 3]]]);
  deepStrictEqual(
    await laid('<conductor rail="main" to="400"><gap from="100" to="130"/></conductor>'),
    [
      [50, 500, 0, [7]],
      [50, 100, 0, [3]],
      [130, 400, 80, [3]],
    ],
  );
});
