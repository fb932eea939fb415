import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { transformPoint } from "../../../geometry/mod.ts";
import { translateFunction } from "../../../importers/openbve/objects/functions/translate_function.ts";
import { compileExpression, english } from "../../../packs/mod.ts";
import { Pose } from "../../../render/animation/pose.ts";
import { rigOf } from "../../../render/animation/rig.ts";
import { assertClose } from "../../support/close.ts";
import { converting } from "../../support/openbve_objects.ts";
import { load, mapOf, worldOf } from "../../support/packs.ts";

const CUBES = { "a.b3d": "Cube 1", "b.b3d": "Cube 2" };
const BINDING = { materialIndex: 0, row: 0, scale: [1, 1], pictures: [] };
const WAV = new Uint8Array(Buffer.concat([
  Buffer.from(
    "RIFF(\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x04\0\0\0\0\x10\0\x20",
    "latin1",
  ),
]));

function valueOf(text, values = {}, context = {}) {
  const translated = translateFunction(text, { isOnTrain: true, note() {}, ...context });
  return compileExpression(translated).evaluate((name) => values[name] ?? 0);
}

async function packOf(files, options, prefix = "train") {
  const { objects, finish, notes } = converting({ ...files, ...CUBES }, prefix);
  const [path] = Object.keys(files);
  const model = objects.modelOf(path, options);
  const sounds = objects.soundsOf(path, options).join("");
  const map = mapOf(model ? `<entity><model use="${model}"/>${sounds}</entity>` : "");
  return { files: { ...await finish(), "map.xml": map }, notes: notes() };
}

/** `at` runs it for some seconds with these variables, and gives its joints' transforms. */
async function posed(text, options) {
  const { files } = await packOf({ "it.animated": `[Object]\n${text}` }, options);
  const { entities: [{ model }], meshes } = await worldOf(files);
  const { joints } = rigOf(
    model,
    { bindings: new Map(), placeholder: BINDING, meshes: new Map() },
    meshes,
  );
  const pose = new Pose(joints);
  const at = (values, seconds = 0.01) => {
    for (let step = 0; step < Math.round(seconds * 100); step++) {
      pose.update(() => (name) => values[name] ?? 0, 0.01);
    }
    return joints.map((_, index) => pose.transformOf(index + 1));
  };
  return { at, pose };
}

Deno.test("functions keep OpenBVE's precedence, radians and units", () => {
  const x = { TIME: 8 };
  for (
    const [text, wanted] of Object.entries({
      "time / 4 / 2": 4,
      "time - 4 - 2 * -3": 10,
      "time - (4 - time)": 12,
      "!time == 3": 1,
      "time > 1 | 0 & 0": 1,
      "time > 1 ^ 5": 0,
      "1 < time < 2": 1,
      "Mod[-time, 3]": 1,
      "Power[-time, 2]": 64,
      "Ceiling[time / 3] + Quotient[time, 3]": 5,
      "Sin[time] + Tan[time]": Math.sin(8) + Math.tan(8),
      "ArcTan[time] + Log[time] + Exp[time / 8] + Pi": Math.atan(8) + Math.log(8) + Math.E +
        Math.PI,
      "If[time, Max[1, 2, time], 0] / 0": 0,
    })
  ) assertClose(valueOf(text, x), wanted, 1e-8, text);
  assertClose(valueOf("speed[0] + brakeCylinder", { VELOCITY: 36, CYLINDER: 2 }), 200_010, 1e-9);
  equal(valueOf("trackDistance", { TRAIN_DISTANCE: 70 }, { isOnTrain: false }), 70);
  throws(() => valueOf("sin[1, 2]"), /wrong number of values/);
  throws(() => valueOf("(".repeat(500)), /too long/);
});

Deno.test("the caller's variables come first, and a plug-in's other states rest at 0 and are told of", () => {
  const notes = [];
  const context = {
    variables: { "pluginstate[256]": "A | B" },
    note: (what) => notes.push(english(what)),
  };
  equal(valueOf("3 * pluginState[256] + if[hasPlugin, pluginState[1], 4]", { A: 1 }, context), 7);
  equal(valueOf("pluginState[250 + time]", { B: 1, TIME: 6 }, context), 1);
  deepStrictEqual(notes, []);
  equal(valueOf("pluginState[7]", {}, context), 0);
  deepStrictEqual(notes, ["A plug-in's state, which stays at 0"]);
});

Deno.test("a wheel rolls forwards as far as the train goes", async () => {
  const { at } = await posed(
    "States = a.b3d\nPosition = 0, 1, 2\nRotateXFunction = value + delta * speedometer / 0.5",
  );
  const [wheel] = at({ VELOCITY: 3.6 * Math.PI / 4 }, 1);
  assertClose(transformPoint(wheel, [0, 1.5, -2]), [0, 1, -2.5], 1e-6);
});

Deno.test("turns come X first and Z last, about any direction, and before the shift", async () => {
  const turns =
    "States = a\nRotateXFunction = time\nRotateZFunction = time\nTranslateZFunction = 2 * time / Pi";
  const quarter = { TIME: Math.PI / 2 };
  assertClose(
    transformPoint((await posed(turns)).at(quarter).at(-1), [0, 0, -1]),
    [1, 0, -1],
    1e-6,
  );
  const { at } = await posed("States = a\nRotateYDirection = 1, 1, 1\nRotateYFunction = time");
  assertClose(transformPoint(at({ TIME: 2 * Math.PI / 3 }).at(-1), [1, 0, 0]), [0, 1, 0], 1e-5);
});

Deno.test("states follow a signal's section, and blink at their refresh rate", async () => {
  const shownOf = (joints) => joints.slice(1).map((joint) => Number(joint !== undefined)).join("");
  const signal = await posed("States = a, b\nStateFunction = section / 2", {
    variables: { section: "SPEED" },
  });
  deepStrictEqual([0, 1, 2, 3].map((SPEED) => shownOf(signal.at({ SPEED }))), [
    "10",
    "10",
    "01",
    "00",
  ]);
  const { at } = await posed("States = a, b\nStateFunction = value == 0\nRefreshRate = 0.5");
  deepStrictEqual([0.25, 0.5, 0.5].map((seconds) => shownOf(at({}, seconds))), ["01", "10", "01"]);
});

Deno.test("a damped needle swings past by what its ratio gives, and settles", async () => {
  const { at } = await posed("States = a\nRotateYFunction = acceleration\nRotateYDamping = 2, 0.2");
  const angleAfter = (ACCELERATION, seconds) => Math.asin(at({ ACCELERATION }, seconds)[0].x[2]);
  angleAfter(0, 0.01);
  const damped = Math.sqrt(1 - 0.2 ** 2);
  assertClose(
    angleAfter(0.5, Math.PI / 2 / damped),
    0.5 * (1 + Math.exp(-0.2 * Math.PI / damped)),
    0.01,
  );
  assertClose(angleAfter(0.5, 30), 0.5, 1e-4);
});

Deno.test("a texture's shift and a scale follow their functions", async () => {
  const { at, pose } = await posed(
    "States = a\nTextureShiftYFunction = time\nScaleXFunction = time",
  );
  assertClose([at({ TIME: 2.25 })[0].x[0], ...pose.floats.slice(14, 16)], [2.25, 0, 0.25], 1e-6);
});

Deno.test("what never changes is no part, and a very long function still works", async () => {
  const still = await packOf({
    "it.animated":
      "[Object]\nStates = a, b\nStateFunction = !pluginState[3]\nRotateYFunction = Pi / 2",
  });
  const xml = still.files["train/objects.xml"];
  deepStrictEqual([xml.includes("<part"), still.notes], [false, [
    "A plug-in's state, which stays at 0 (3)",
  ]]);
  match(xml, /<rotation yaw="-90"\/>\s*<mesh src="train\/meshes\/b.glb"/);
  const { at } = await posed(
    `States = a\nTranslateXFunction = ${Array(400).fill("time").join("+")}`,
  );
  equal(at({ TIME: 0.5 })[0].origin[0], 200);
});

Deno.test("includes carry their sounds; a loop of them is cut, and a flood refused", async () => {
  const { files, notes } = await packOf(
    {
      "top.animated": "[Include]\nbell.animated\nPosition = 1, 0, 2",
      "bell.animated": "[Object]\nStates = a\nStateFunction = trackDistance > 100\n" +
        "[StateChangeSound]\nFileName = ding.wav\nPlayOnHide = 0\n[Include]\ntop.animated",
      "ding.wav": WAV,
    },
    {},
    "route",
  );
  await worldOf(files);
  match(
    files["map.xml"],
    /<sound range="30" fire="[^"]*TRAIN_DISTANCE[^"]*">\s*<position x="1" z="-2"\/>/,
  );
  ok(
    notes.includes("An object that includes itself, or lies too deep within others (8)"),
    notes.join(),
  );
  const flood = Array.from({ length: 9 }, (_, depth) => [
    `${depth}.animated`,
    `[Include]\n${`${depth === 8 ? "a" : depth + 1}\n`.repeat(50)}`,
  ]);
  match((await packOf(Object.fromEntries(flood))).notes.join(), /more than 10,000 objects/);
});

Deno.test("whatever an object's file holds, what comes of it passes check", async () => {
  const number = fc.constantFrom(..."0 1 2 3 -1 0.5 255 1e30 1e-30 x".split(" "), "");
  const numbers = fc.array(number, { maxLength: 7 }).map((values) => values.join(","));
  const linesOf = (start, words, rest) =>
    fc.array(fc.tuple(fc.constantFrom(...words.split(" ")), rest), { maxLength: 10 })
      .map((lines) => [start, ...lines.map((line) => line.join(" "))].join("\n"));
  const formula = fc.array(
    fc.constantFrom(
      ..."time value delta 1 0 1e30 -1 + * / ! < sin[time] , ( ) currentState speed".split(" "),
    ),
    { maxLength: 3 },
  );
  const files = fc.oneof(
    linesOf(
      "Cube 1",
      "[MeshBuilder] Vertex Face Face2 Cube Cylinder Scale RotateAll Shear Mirror Translate Color EmissiveColor BlendMode Coordinates",
      numbers,
    ).map((text) => ({ "it.b3d": text })),
    linesOf(
      "xof 0303txt 0032 Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2;",
      "} { MeshNormals{ MeshTextureCoords{ MeshMaterialList{ Material{ DeclData{ Frame{ Mesh{ FrameTransformMatrix{",
      numbers,
    ).map((text) => ({ "it.x": text })),
    linesOf(
      "[Object]\nStates = a, b\nRotateXFunction = time",
      "[Object] States= Position= StateFunction= RotateXDirection= RotateXDamping= RotateZFunction= TranslateYFunction= ScaleZFunction= TextureShiftXFunction= RefreshRate=",
      fc.oneof(numbers, formula.map((tokens) => tokens.join(" "))),
    ).map((text) => ({ "it.animated": text })),
  );
  await fc.assert(
    fc.asyncProperty(files, async (source) => {
      const { diagnostics } = await load((await packOf(source, {}, "route")).files);
      deepStrictEqual(diagnostics.map(({ message }) => message), []);
    }),
    { seed: 22, numRuns: 200 },
  );
});

Deno.test("a car with more parts than can move is told of", async () => {
  const { notes } = await packOf({
    "it.animated": "[Object]\nStates = a\nStateFunction = speed\n".repeat(256),
  });
  match(notes.join(), /more than 255 moving parts/);
});
