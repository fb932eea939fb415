import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { SolidLandscape } from "../../render/chunks/mod.ts";
import { chunkBuilderOf, marked, rayHitM } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, worldOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";

const heightsOf = (triangles, points) =>
  points.map(([x, z]) => 200 - rayHitM(triangles, [x, 200, z], [0, -1, 0]));
const landOf = async (xml) =>
  chunkBuilderOf(await worldOf(xml), { quality: "low" }).moveTo([0, 2, 0]);
const buildings = (rows) =>
  `<buildings x="10" z="10"><walls>${marked(1)}</walls><roof>${
    marked(2)
  }</roof>${rows}</buildings>`;
const TREE = `<model><billboard><size x="4" y="4"/>${marked(5)}</billboard></model>`;

Deno.test("each roof has its own shape, over any footprint", async () => {
  const land = await landOf(buildings(`
    height=10 roof=gabled ridge=4 0,0 20,0 20,8 0,8
    height=10 roof=gabled ridge=4 heading=0 0,10 20,10 20,18 0,18
    height=10 roof=hipped ridge=4 0,20 0,28 20,28 20,20
    height=10 roof=skillion ridge=4 heading=90 0,30 20,30 20,38 0,38
    height=10 roof=pyramidal ridge=4 0,40 8,40 8,48 0,48
    height=10 roof=hipped ridge=4 30,0 60,0 60,8 38,8 38,30 30,30
    height=10 roof=hipped ridge=4 70,0 100,0 100,30 70,30 | 78,8 92,8 92,22 78,22`));
  const cases = [
    [[1, 4], 14],
    [[1, 2], 12],
    [[5, 14], 12],
    [[1, 24], 11],
    [[10, 24], 14],
    [[10, 32], 13],
    [[4, 42], 12],
    [[50, 4], 14],
    [[36, 20], 12],
    [[85, 6], 12],
    [[74, 15], 14],
  ];
  const points = cases.map(([[x, z]]) => [x + 10.001, z + 10.001]);
  assertClose(heightsOf(land.triangles(2), points), cases.map(([, heightM]) => heightM), 0.01);
  deepStrictEqual(heightsOf(land.triangles(2), [[95, 25], [60, 30]]), [-Infinity, -Infinity]);
  assertClose([rayHitM(land.triangles(1), [0, 13, 14.1], [1, 0, 0])], [10], 0.01);
});

Deno.test("a building with a base is open below it, and is solid above", async () => {
  const world = await worldOf(buildings("height=20 base=6 level=2 0,0 300,0 300,10 0,10"));
  const land = await chunkBuilderOf(world, { quality: "low" }).moveTo([0, 2, 0]);
  equal(rayHitM(land.triangles(1), [0, 7, 15], [1, 0, 0]), Infinity);
  assertClose([rayHitM(land.triangles(1), [15, 0, 15], [0, 1, 0])], [8], 0.01);
  ok(new SolidLandscape(world).near([11, 10, 11], 2).length > 0);
});

Deno.test("streets and areas lie on hills by their layers, and keep out of their holes", async () => {
  const land = await landOf(`<terrain level="-50" relief="30" spread="110">${marked(1)}</terrain>
    <areas>${marked(2)} -90,-50 90,-50 90,50 -90,50 | 20,20 40,20 40,40 20,40</areas>
    <streets>${marked(3)}<pavement>${
    marked(4)
  }</pavement> width=8 pavement=2 -80,0 0,0 80,5</streets>`);
  const onRoad = [[-61.3, 1], [-7.7, -3], [33.1, 2]];
  const heights = [1, 2, 4, 3].map((row) => heightsOf(land.triangles(row), onRoad));
  ok(Math.max(...heights[0]) - Math.min(...heights[0]) > 1);
  for (const [layer, above] of heights.slice(1).entries()) {
    ok(
      above.every((heightM, at) => heightM > heights[layer][at] && heightM < heights[0][at] + 0.05),
    );
  }
  const isOn = (row, point) => heightsOf(land.triangles(row), [point])[0] > -Infinity;
  deepStrictEqual(
    [isOn(3, [-40, 5]), isOn(4, [-40, 5]), isOn(4, [-40, 7]), isOn(2, [30, 30])],
    [false, true, false, false],
  );
});

Deno.test("a bridge has its deck where it is told, and no pier on the track", async () => {
  const land = await landOf(`${straight(200)}<terrain level="0"/>
    <streets>${marked(3)}<structure>${
    marked(4)
  }</structure> bridge=true -72,8,-50 72,8,-50</streets>`);
  assertClose(heightsOf(land.triangles(3), [[1, -50]]), [8], 0.01);
  const piers = land.triangles(4).flat().filter(([, y]) => y < 6);
  ok(piers.length > 0 && piers.every(([x]) => Math.abs(x) > 5));
});

Deno.test("water digs its bed round its islands, and a wood keeps off water, streets and houses", async () => {
  const land = await landOf(`<terrain level="0">${marked(6)}</terrain>
    <waters depth="2">level=-1 -90,-90 -10,-90 -10,-10 -90,-10 | -60,-60 -40,-60 -40,-40 -60,-40</waters>
    <areas spacing="4">${TREE} -100,-100 100,-100 100,100 -100,100</areas>
    <streets>${marked(3)} width=10 -100,70 100,70</streets>${buildings("0,0 30,0 30,30 0,30")}`);
  assertClose(heightsOf(land.triangles(6), [[-25, -75], [-50, -50], [30, -50]]), [-3, 0, 0], 0.01);
  const trees = land.triangles(5).flat();
  const within = ([x, , z], [west, east], [north, south]) =>
    x > west && x < east && z > north && z < south;
  ok(trees.length > 3000);
  deepStrictEqual(
    trees.filter((tree) =>
      within(tree, [10, 40], [10, 40]) || within(tree, [-99, 99], [65, 75]) ||
      within(tree, [-38, -10], [-90, -10])
    ),
    [],
  );
});

Deno.test("a bad row is an error that names it", async () => {
  const faults = [
    ["0,0 9,0 9,9\nhigh=3 0,0 9,0 9,9", /in row 2, .*expected x,z, height=…/],
    ["roof=tent 0,0 9,0 9,9", /in row 1, .*flat, gabled/],
    ["0,0 9,0", /from 3 to 20,000 points/],
    ["0,0 9,0 18,0", /no area/],
    ["0,1,0 9,1,0 9,1,9", /only a line can have heights/],
  ];
  for (const [rows, pattern] of faults) await assertProblem(buildings(rows), "error", pattern);
});
