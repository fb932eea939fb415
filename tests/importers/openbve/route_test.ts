import { deepStrictEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { curveFrame, curvePoint, distance, transformPoint } from "../../../geometry/mod.ts";
import { ImportError } from "../../../importers/mod.ts";
import { instanceTransforms, signalTypeOf } from "../../../packs/mod.ts";
import { runToEnd } from "../../../runtime/mod.ts";
import { startPlay } from "../../../sim/mod.ts";
import { assertClose } from "../../support/close.ts";
import { routeOf } from "../../support/openbve_route.ts";
import { snapshotOf } from "../../support/simulation.ts";

const PLATE =
  "[MeshBuilder]\nVertex 0,0,25\nVertex 0,0,0\nVertex 1,0,0\nVertex 1,0,25\nFace 0,1,2,3";
/** Each has a colour of its own, so that it is a model of its own. */
const files = Object.fromEntries(
  ["a", "b", "c", "d"].map((name, red) => [`Object/${name}.b3d`, `${PLATE}\nColor ${red},0,0`]),
);
const STOPS = "0, .Sta A;;8.0000, 100, .Stop 0\n2900, .Sta B;;T, 3000, .Stop 0\n";
const route = (structures, track, stops = STOPS) =>
  routeOf(`With Structure\n${structures}\nWith Track\n${stops}${track}`, { files });
const placed = ({ world }, name) =>
  world.instances.filter(({ model }) => JSON.stringify(model).includes(`/${name}`))
    .flatMap(instanceTransforms);
const origins = (...given) =>
  placed(...given).map(({ origin }) => origin.map((m) => Math.round(m * 100) / 100 + 0));
const main = ({ world }) => world.track.rails.find(({ name }) => name === "main").curve;

Deno.test("curves, gradients and turns put each block where chords and corners do", async () => {
  const imported = await route(
    ".Rail(0) a.b3d",
    "200, .Curve -300;100, .Pitch 30\n500, .Curve 0, .Turn 0.1\n600, .Pitch -10, .Turn -0.05",
  );
  // The manual's way: a step of 25 m along the slope, on the chord of its arc.
  let heading = 0;
  let at = [0, 0, 0];
  const blocks = placed(imported, "a");
  for (let block = 0; block < 60; block++) {
    const { origin } = blocks[block];
    assertClose(origin, at, 0.04, `block ${block}`);
    const pitch = block >= 24 ? -0.01 : block >= 8 ? 0.03 : 0;
    const inPlanM = 25 / Math.hypot(1, pitch);
    const bend = block >= 8 && block < 20 ? -inPlanM / 300 : 0;
    heading += Math.atan({ 20: 0.1, 24: -0.05 }[block] ?? 0) + bend / 2;
    const chordM = bend ? 600 * Math.sin(-bend / 2) : inPlanM;
    at = [
      at[0] + chordM * Math.sin(heading),
      at[1] + inPlanM * pitch,
      at[2] - chordM * Math.cos(heading),
    ];
    heading += bend / 2;
  }
  const { x, y } = curveFrame(main(imported), 350);
  assertClose(Math.atan2(x[1], y[1]), Math.asin(100 / 1435), 1e-4, "the right rail is the higher");
  equal(imported.world.track.rails[0].isHidden, true);
});

Deno.test("scenery stays on the rail through a hundred turns", async () => {
  const turns = Array.from(
    { length: 100 },
    (_, at) => `${200 + 25 * at}, .Turn ${at % 20 < 10 ? 0.1 : -0.1}`,
  );
  const imported = await route(".Rail(0) a.b3d", turns.join("\n"));
  ok(distance(placed(imported, "a")[116].origin, curvePoint(main(imported), 2900)) < 0.002);
});

Deno.test("another rail runs from offset to offset, and carries what is put on it", async () => {
  const imported = await route(
    ".Rail(1) a.b3d, .FreeObj(0) b, .WallL(2) c.b3d, .WallR(2) d.b3d",
    `100, .RailStart 1;4;0;1, .Wall 1;-1;2\n125, .Rail 1;9;1\n150, .RailEnd 1;7, .FreeObj 1;0
     200, .Rail 1\n210, .FreeObj 1;0;2;3;90;30\n225, .WallEnd 1\n250, .RailEnd 1`,
  );
  deepStrictEqual(origins(imported, "a"), [[4, 0, -100], [9, 1, -125], [9, 1, -200], [9, 1, -225]]);
  const [, second] = placed(imported, "a");
  assertClose(transformPoint(second, [0, 0, -Math.hypot(25, 2)]), [7, 1, -150], 0.001);
  deepStrictEqual(origins(imported, "c"), origins(imported, "a").slice(0, 3));
  deepStrictEqual(origins(imported, "d"), []);
  // Turned clockwise to face east, and then nose up.
  const [free, ...others] = placed(imported, "b");
  assertClose(transformPoint(free, [0, 0, -2]), [11 + Math.sqrt(3), 5, -210], 0.001);
  deepStrictEqual(others, []);
  ok(
    imported.said.some(({ what, places }) =>
      /does not run there/.test(what) && places[0].line === 8
    ),
  );
});

Deno.test("ground follows its cycle and its height, and poles their interval and side", async () => {
  const imported = await route(
    ".Ground(0) a.b3d, .Ground(1) b.b3d, .Pole(0;1) c.b3d, Cycle.Ground(5) 0;1",
    "0, .Ground 5, .Height 1\n75, .Height 4, .Pole 0;0;1;50;1\n175, .PoleEnd 0",
  );
  deepStrictEqual(origins(imported, "b").slice(0, 3), [[0, -2, -25], [0, -4, -75], [0, -4, -125]]);
  deepStrictEqual(origins(imported, "c"), [[0, 0, -100], [0, 0, -150]]);
  const [, pole] = [...imported.world.meshes].find(([file]) => file.includes("/c"));
  deepStrictEqual([pole.min[0], pole.max[0] + 0], [-1, 0]);
});

Deno.test("an island platform has an edge on each rail, and a middle as wide as the gap", async () => {
  const imported = await route(
    ".FormL(0) a.b3d, .FormR(0) b.b3d, .FormCR(0) c.b3d",
    "50, .Rail 1;8, .Form 0;1;0;0",
  );
  deepStrictEqual(["a", "b", "c"].map((name) => origins(imported, name)), [
    [[8, 0, -50]],
    [[0, 0, -50]],
    [[0, 0, -50]],
  ]);
  const [, middle] = [...imported.world.meshes].find(([file]) => file.includes("/c"));
  ok(middle.max[0] > 6.9, `${middle.max}`);
});

Deno.test("the player's run has the route's calls, at the stop for its train's length", async () => {
  const { world, facts } = await route(
    "Route.RunInterval 300",
    "",
    `0, .Sta A;7.5930;8.0000;;L, 50, .Stop 0;;;2, 70, .Stop 0;;;4, 90, .Stop 0;;;8
     500, .Sta ;P, 900, .Sta Skip;B;;;R, 1000, .Stop 0
     1400, .Sta A;S:8.0300;8.0330;;B;;;;30, 1500, .Stop 0
     1900, .Sta End;8.0600;C, 2000, .Stop 0, 2400, .Sta Back;;8.1000, 2500, .Stop 0
     2900, .Sta Home, 3000, .Stop 0`,
  );
  const told = world.services.map(({ departS, calls }) =>
    [departS - 8 * 3600, ...calls.map(({ station, pass }) => (pass ? "-" : "") + station)].join()
  );
  deepStrictEqual(told, ["0,A,-Skip,A (2),End", "600,Back,Home", "-300,A,Skip,-A (2),End"]);
  const { arriveS, departS, dwellS } = world.services[0].calls[2];
  deepStrictEqual([arriveS, departS, dwellS], [28980, 29010, 30]);
  deepStrictEqual(world.stations.slice(0, 3).map(({ stops: [stop] }) => [stop.atM, stop.side]), [
    [70, "left"],
    [1000, "right"],
    [1500, "both"],
  ]);
  equal(facts.lengthM, 1930);
});

function shown({ railway }) {
  const simulation = startPlay(railway, { service: "1", driver: "manual" });
  return snapshotOf(simulation).signalling.displays.map(({ aspect }, index) =>
    signalTypeOf(railway.world.signals[index]).aspects[aspect].name
  ).join(" ");
}

Deno.test("sections count the clear ones ahead, or rise above the next, up to one that is red", async () => {
  const sections = (...lists) => lists.map((list, at) => `${300 * (at + 1)}, ${list}`).join("\n");
  const four = ".Section 0;2;3;4";
  const held = "\n1600, .PreTrain 9.0000";
  equal(shown(await route("", sections(four, four, four, four, four) + held)), "a4 a4 a3 a2 a0");
  equal(
    shown(await route("", sections(four, four, ".Section 2;2;4", four, four) + held)),
    "a4 a4 a4 a2 a0",
  );
  const shut = "3100, .Section 0;2;3;4, 3200, .Section 0;2;3;4, 3300, .Section 0";
  equal(shown(await route("", `${sections(four)}\n${shut}`)), "a4 a3 a2 a0");
  equal(
    shown(await route("", sections(".Sig 6", ".Sig 3", ".Sig 2", ".Sig 4;;-3;5", ".Sig") + held)),
    "a5 a4 a2 a1 a0",
  );
});

Deno.test("a train waits for the unseen one ahead, and for a station's starting signal", async () => {
  const { railway } = await route(
    "",
    `500, .Section 0;4, 600, .PreTrain 8.0400, 1000, .Section 0;4, 1400, .PreTrain 8.0600
     1500, .Sta ;P;8.0915;;;1, .Stop 0, 1600, .Section 0;4`,
  );
  const passedS = [];
  const write = (t, { distanceM }) =>
    [400, 1500].forEach((atM, index) =>
      passedS[index] ??= distanceM > atM ? t - 8 * 3600 : undefined
    );
  const result = runToEnd(railway, { service: "1", traces: [{ everyS: 1, write }] });
  deepStrictEqual([result.services[0].finished, result.events], [true, []]);
  assertClose(passedS, [307, 547], 5);
});

Deno.test("a curve that would overturn the train gets a limit, and one with no objects plain track", async () => {
  const { railway, world, said } = await route("", "1000, .Curve 60\n1100, .Curve 0");
  deepStrictEqual(runToEnd(railway, {}).events, []);
  assertClose(world.limits.map(({ speedMps }) => speedMps * 3.6), [30], 1e-9);
  ok(!world.track.rails[0].isHidden && world.landscape.terrain);
  equal(said.filter(({ outcome }) => outcome === "approximated").length, 2);
});

Deno.test("a player on foot starts on the side where the first station's doors open", async () => {
  const { world } = await route("", "", STOPS.replace("8.0000", "8.0000;;L"));
  assertClose(world.player.transform.origin, [-2.5, 1.1, -88], 0.001);
});

Deno.test("a first limit just beyond the first stop holds at the platform too", async () => {
  const startOf = async (atM) =>
    /<limit [^>]*from="(\d+)"/.exec(
      (await route("", `${atM}, .Limit 30`)).pack["route/track.xml"],
    )[1];
  deepStrictEqual([await startOf(200), await startOf(500)], ["0", "500"]);
});

Deno.test("boards are in miles where the limits are round only in miles, unless the route says", async () => {
  const isInMiles = async (speeds, head = "") => {
    const limits = speeds.map((speed, at) => `${200 + 100 * at}, .Limit ${speed}`).join("\n");
    const { pack } = await routeOf(`${head}\nWith Track\n${STOPS}${limits}`);
    return pack["route/track.xml"].includes('unit="mph"');
  };
  deepStrictEqual([
    await isInMiles([32, 88, 40, 144]),
    await isInMiles([25, 40, 65, 80]),
    await isInMiles([32, 88, 40, 144], "Route.DisplaySpeed km/h;1"),
    await isInMiles([27, 43, 52, 32]),
  ], [true, false, false, false]);
  const { pack } = await route("", "200, .Limit 32\n300, .Limit 144");
  ok(pack["route/track.xml"].includes('speed="144.84'));
});

Deno.test("plain track stands in for a rail whose object is missing, but not for one named as none", async () => {
  const { world, report } = await route(
    ".Rail(0) a.b3d, .Rail(1) gone.b3d, .Rail(2) Null.b3d",
    "100, .Rail 1;4;0;1, .Rail 2;8;0;2\n150, .RailEnd 1",
  );
  const [, ...others] = world.instances.map(instanceTransforms);
  assertClose(others.flat().flatMap(({ origin }) => origin), [4, 0, -100, 4, 0, -125], 1e-6);
  deepStrictEqual([...report.missingFiles.keys()], ["Railway/Object/gone.b3d"]);
});

Deno.test("a route that starts far from 0 is built from there, and an overlap bars no platform", async () => {
  const { world, railway } = await route(
    "",
    `.Limit 50\n100000, .Sta A;;8.0000, 100100, .Stop 0, 100500, .Section 0;0;2;4
     100900, .Sta B;;T;;1;1, 101000, .Stop 0, 101020, .Section 0;4`,
    "",
  );
  deepStrictEqual(world.stations.map(({ stops: [{ atM }] }) => atM), [100, 1000]);
  equal(runToEnd(railway, {}).services[0].finished, true);
});

Deno.test("whatever a route says, it is refused in words or gives a pack that loads", async () => {
  const names = "Curve Pitch Turn Height Rail RailEnd RailType Wall Dike Pole Form Crack Ground " +
    "FreeObj Sta Station Stop Limit Section Signal SigF Relay Beacon Tr PreTrain Buffer Fog Back";
  const argument = fc.oneof(
    fc.integer({ min: -3, max: 6 }),
    fc.constantFrom(
      "",
      "L",
      "T",
      "P",
      "C",
      "8.0530",
      "23.59",
      "0.0001",
      "1e7",
      "-700",
      '<&"',
      "$Rnd(0;9)",
    ),
  );
  const command = fc.tuple(
    fc.constantFrom(0, 0.01, 25, 50, 60, 400, 401),
    fc.constantFrom(...names.split(" ")),
    fc.array(argument, { maxLength: 7 }),
  ).map(([position, name, args]) => `${position}, .${name} ${args.join(";")}`);
  const structures = "Rail Ground WallL DikeR FormL FormCL CrackR FreeObj Beacon".split(" ")
    .map((kind) => `.${kind}(0) a.b3d`).join();
  await fc.assert(
    fc.asyncProperty(fc.array(command, { maxLength: 40, size: "max" }), async (commands) => {
      await route(structures, commands.join("\n"), "").catch((error) => {
        if (!(error instanceof ImportError)) throw error;
      });
    }),
    { seed: 22, numRuns: 60 },
  );
});

Deno.test("a stop that is written before its station, at one position, is that station's", async () => {
  const stopsM = async (text) =>
    (await routeOf(`With Track\n${text}`)).pack["route/timetable.xml"].match(/(?<= at=")\d+/g).map(
      Number,
    );
  const reversed = "0, .Limit 50\n100, .Stop, .Sta A\n900, .Stop, .Sta B\n1700, .Stop, .Sta C";
  deepStrictEqual(await stopsM(reversed), [100, 900, 1700]);
  const chained = "0, .Sta A\n100, .Stop, .Sta B\n900, .Stop, .Sta C\n1700, .Stop";
  deepStrictEqual(await stopsM(chained), [100, 900, 1700]);
});
