import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { bendsOf, curvePoint, distance, IDENTITY } from "../../geometry/mod.ts";
import { checkClearance, forEachLeaf } from "../../packs/mod.ts";
import { doubleLine, run } from "../support/depots.ts";
import { assertProblem, railwayOf, worldOf } from "../support/packs.ts";
import { alignment, straight, train } from "../support/xml.ts";

const LINE = doubleLine() + run("1", "AMB", "8:00");

const railOf = ({ track }, name) => track.rails.findIndex((rail) => rail.name === name);
const curveOf = (world, name) => world.track.rails[railOf(world, name)].curve;
const near = (found, expected, within = 0.01) =>
  ok(Math.abs(found - expected) <= within, `Expected ${expected}, found ${found}`);

/** Where each road of the first depot ends. */
const endsOf = (world) =>
  world.depots[0].roads.map(({ rail }) => {
    const { curve } = world.track.rails[rail];
    return curvePoint(curve, curve.lengthM);
  });

Deno.test("a depot at a rail's end fans out to both sides, with its buffers abreast and a switch for each road but one", async () => {
  const railway = await railwayOf(LINE + '<depot name="W" rail="west" roads="7" spacing="6"/>');
  const { world } = railway;
  const ends = endsOf(world);
  ends.forEach(([x, y, z], road) => {
    near(x, (road - 3) * 6);
    near(y, 0);
    near(z, ends[0][2]);
  });
  equal(world.buffers.length, 7);
  // The line has two of its own.
  equal(railway.toes.length, 2 + 6);
  ok(world.depots[0].roads.every(({ fromM, toM }) => toM - fromM >= 60));
  const tightestM = Math.min(
    ...world.track.rails.slice(2).flatMap(({ curve }) => bendsOf(curve))
      .map(({ curvaturePerM }) => 1 / Math.abs(curvaturePerM)),
  );
  near(tightestM, 100, 1);
});

Deno.test("a depot beside a line takes the side that has room, whichever way it is entered", async () => {
  for (
    const [place, side] of [['rail="west" at="400"', -1], [
      'rail="west" at="1500" direction="backward"',
      -1,
    ]]
  ) {
    const world = await worldOf(`${LINE}<depot name="W" ${place} roads="3"/>`);
    const offsetsM = endsOf(world).map(([x]) => Math.round(side * x)).sort((a, b) => a - b);
    deepStrictEqual(offsetsM, [8, 13, 18]);
  }
});

Deno.test("a depot off a climbing curve is level, and turned by its angle", async () => {
  const world = await worldOf(
    alignment(
      '<start permille="30"/><straight length="200"/><curve radius="400" turn="right" length="600"/>',
    ) +
      '<depot name="W" rail="main" at="200" roads="4" angle="30"/>',
  );
  const curve = curveOf(world, "W 1");
  const [from, to] = [0, curve.lengthM].map((atM) => curvePoint(curve, atM));
  near(to[1], from[1]);
  near(Math.atan2(from[0] - to[0], from[2] - to[2]), Math.PI / 6, 0.001);
  near(distance(from, to), 120);
});

Deno.test("a shed and a wash clear the trains, and the wash slows only those that go in", async () => {
  const world = await worldOf(
    LINE +
      '<depot name="W" rail="west" roads="4" spacing="4"><shed last="2"/><wash length="24"/></depot>',
  );
  deepStrictEqual(checkClearance(world, () => undefined), []);
  const slow = world.limits.filter(({ speedMps }) => speedMps < 2);
  deepStrictEqual(
    slow.map(({ rail, fromM, toM, direction }) => [rail, toM - fromM, direction]),
    [[railOf(world, "W lead"), 24, "forward"]],
  );
  const isRoofed = (name) =>
    world.scenery.some(({ rail, sweeps }) =>
      rail === railOf(world, name) &&
      sweeps.some(({ profile }) => profile.points.some(([x, y]) => Math.abs(x) < 1 && y > 5))
    );
  deepStrictEqual(["W 1", "W 2", "W 3", "W 4"].map(isRoofed), [true, true, false, false]);
});

Deno.test("a pack's own shed is found by its name, widened to the spacing, and told its road", async () => {
  const world = await worldOf(`${LINE}
    <scenery name="depot-shed">
      <sweep><profile><point x="-2.5" y="9"/><point y="10"/><point x="2.5" y="9"/></profile></sweep>
      <ends only="portal"><sign text="{station} {road}"><size x="1" y="1"/><position y="8"/></sign></ends>
    </scenery>
    <depot name="W" rail="west" roads="3" spacing="6"><shed first="2"/></depot>`);
  const roofs = world.scenery.flatMap(({ sweeps }) => sweeps)
    .filter(({ profile }) => profile.points.some(([, y]) => y === 10));
  deepStrictEqual(roofs.map(({ profile }) => Math.max(...profile.points.map(([x]) => x))), [3, 3]);
  const texts = [];
  for (const { model } of world.fixtures) {
    forEachLeaf(
      model,
      IDENTITY,
      (leaf) => texts.push(leaf.material?.diffuse.texture?.lettering?.text),
    );
  }
  deepStrictEqual(texts, ["W 2", "W 3"]);
});

Deno.test("a conductor that reaches a depot's switch feeds all its rails, and one that stops short feeds none", async () => {
  const fedRails = async (stretch) => {
    const world = await worldOf(
      `${
        straight(900)
      }<conductor rail="main" ${stretch}/><depot name="W" rail="main" at="500" roads="2"/>`,
    );
    return new Set(world.conductors.map(({ rail }) => rail)).size;
  };
  equal(await fedRails('to="600"'), 6);
  equal(await fedRails('to="400"'), 1);
});

Deno.test("a depot has signals only where its line has", async () => {
  const depot = '<depot name="W" rail="west" roads="2"/>';
  const kinds = (await worldOf(LINE + depot)).signals.filter(({ name }) => name?.startsWith("W"))
    .map(({ name, type }) => `${name}: ${type?.kind ?? "main"}`);
  deepStrictEqual(kinds, [
    "W outlet: main",
    "W inlet: shunting",
    "W fan: shunting",
    "W 1: shunting",
    "W 2: shunting",
  ]);
  deepStrictEqual((await worldOf(straight(900, "west") + depot)).signals, []);
});

Deno.test("a siding is a road only from where it is clear of the line, and up to its buffer", async () => {
  const world = await worldOf(`${straight(900)}${train()}
    <track><turnout name="siding" rail="main" at="100" offset="5" length="200"/></track>
    <buffer rail="siding" at="240"/> <depot name="W"><road rail="siding"/></depot>`);
  const [{ rail, fromM, toM }] = world.depots[0].roads;
  const [x] = curvePoint(world.track.rails[rail].curve, fromM);
  ok(x > 3.3 && fromM < 50 && toM > 230 && toM < 240, `${fromM} to ${toM}, ${x} m out`);
});

Deno.test("a depot that cannot be laid says why", async () => {
  const wrong = (depot, pattern) => assertProblem(LINE + depot, "error", pattern);
  await wrong(
    '<depot name="W" rail="west"/>',
    /needs both rail="…" and roads="…", or else a <road>/,
  );
  await wrong('<depot name="W" rail="wst" roads="2"/>', /No rail is named "wst"/);
  await wrong('<depot name="W" rail="west" at="2500" roads="2"/>', /expected at from 0 to 2000 m/);
  await wrong('<depot name="W" rail="west" roads="201"/>', /200/);
  await wrong('<depot name="A" rail="west" roads="2"/>', /Two <station> elements are named "A"/);
  await wrong(
    '<depot name="W" rail="west" at="400" side="both" roads="2"/>',
    /Only at the end of a rail/,
  );
  await wrong(
    '<depot name="W" rail="west" roads="3"><shed first="2" last="4"/></depot>',
    /expected some from 1 to 3, found 2 to 4/,
  );
  await wrong(
    `<track><path name="street"><point x="-99" z="-2200"/><point x="99" z="-2200"/></path></track>
      <depot name="W" rail="west" roads="2"/>`,
    /Road 1 of this depot runs into the rail "street"/,
  );
});
