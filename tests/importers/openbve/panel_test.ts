import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { Download } from "../../../importers/openbve/conversion/download.ts";
import { ImportReport } from "../../../importers/openbve/conversion/import_report.ts";
import { Media } from "../../../importers/openbve/media/media.ts";
import { ObjectLibrary } from "../../../importers/openbve/objects/object_library.ts";
import { convertPanel } from "../../../importers/openbve/panel/convert_panel.ts";
import { compileExpression, english, memoryFiles } from "../../../packs/mod.ts";
import { assertClose } from "../../support/close.ts";
import { mapOf, worldOf } from "../../support/packs.ts";
import { bmp } from "../../support/pictures.ts";
import { serviceThrough, straight, train } from "../../support/xml.ts";

const PICTURE = bmp([0, 0, 255], [90, 90, 90]);
const SQUARE = "[MeshBuilder]\nVertex 0,0,0\nVertex 1,0,0\nVertex 1,1,0\nFace 0,1,2";
const THIS = `[This]
Resolution = 1024
Left = 10
Right = 1020
Bottom = 768
DaytimeImage = D3D\\Day.BMP ; the cab
NighttimeImage = d3d/night.bmp
Center = 522, 384
Origin = 480, 270
`;
const LAMP = "DaytimeImage = d3d\\day.bmp";

/** The cab of a train's folder. Its pack must have no problem at all. */
async function cabOf(files, { hasSingleHandle = true, variables = {} } = {}) {
  const held = Object.entries({
    "d3d/day.bmp": PICTURE,
    "d3d/night.bmp": PICTURE,
    "cab.b3d": SQUARE,
    ...files,
  }).map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return [`T/${path}`, { sizeBytes: bytes.length, read: () => bytes }];
  });
  const pack = {};
  const report = new ImportReport();
  const conversion = {
    download: new Download(memoryFiles(new Map(held)), "utf-8"),
    output: { write: (path, content) => pack[path] = content },
    prefix: "train",
    report,
    task: { signal: new AbortController().signal, report() {} },
  };
  const media = new Media(conversion);
  const objects = new ObjectLibrary(conversion, media);
  const driver = { cars: 2, powerNotches: 4, hasSingleHandle, variables };
  const xml = convertPanel(conversion, media, objects, "T", driver).join("");
  objects.finish();
  await media.finish();
  const line = straight(500) + serviceThrough(["main", 100], ["main", 400]);
  const inside = `<cab>${xml}</cab>`;
  const world = await worldOf({ ...pack, "map.xml": mapOf(line + train({ inside })) });
  const said = report.entries.map(({ outcome, what, places }) =>
    `${outcome}: ${english(what)} ${places.map(({ line }) => line ?? "")}`
  ).join("\n");
  return { ...world.services[0].consist.cars[0].vehicle.cab, xml, said, report };
}

async function layerOf(section, options) {
  return (await cabOf({ "panel2.cfg": THIS + section }, options)).panel.layers[1];
}

const valueOf = (text, variables) =>
  compileExpression(text).evaluate((name) => variables[name] ?? 0);

Deno.test("a panel2.cfg keeps its vanishing point, its layers and its gauges in sight", async () => {
  const { panel } = await cabOf({
    "Panel2.cfg": `${THIS}[Needle]\nSubject=kmph\nLocation=500,720\nRadius=30\nLayer=2\n${LAMP}
      [PilotLamp]\nLocation=100,50\nLayer=-1\n${LAMP}`,
    "panel.cfg": "[Panel]\nBackground=d3d/day.bmp",
  });
  deepStrictEqual([panel.size, panel.ahead], [[1010, 768], [470, 270]]);
  deepStrictEqual(panel.layers.map(({ at }) => at), [[90, 50], [-10, 0], [490, 720]]);
  match(panel.layers[1].nightFile, /night\.png$/);
  // OpenBVE shows 45° in the 576 pixels of a wide screen.
  assertClose(panel.focalPx, 288 / Math.tan(Math.PI / 8), 0.5);
  ok(panel.view.corner[1] < 170 && panel.view.corner[1] + panel.view.size[1] >= 750);
});

Deno.test("a needle has its scale, its pivot, its spring and its backstop", async () => {
  const needle = await layerOf(`[Needle]\nSubject = bc\n${LAMP}\nOrigin = 4, 6\nRadius = 30
    InitialAngle = -90\nLastAngle = 90\nMinimum = 100\nMaximum = 500kPa\nBackstop = true
    NaturalFreq = 20\nDampingRatio = 0.6\nColor = #FF0000`);
  deepStrictEqual(
    [needle.pivot, needle.scale, needle.smoothS, needle.damping, needle.tint],
    [[4, 6], 5, 0.05, 0.6, [1, 0, 0]],
  );
  deepStrictEqual(
    [0, 2, 3, 9].map((CYLINDER) => Math.round(valueOf(needle.turn, { CYLINDER }))),
    [-90, -45, 0, 90],
  );
});

Deno.test("each subject reads the train as OpenBVE's manual has it", async () => {
  const train = {
    SPEED: 80.5,
    TIME: 13 * 3600 + 7 * 60 + 9.5,
    MAIN_RESERVOIR: 7.5,
    POWER_HANDLE: 3,
    REVERSER: -1,
    DOORS_LEFT: 1,
    LIGHTS: 1,
  };
  const wanted = {
    kmphd0: 0,
    kmphd1: 8,
    kmphd2: 10,
    mphd1: 5,
    hour: 13,
    mind0: 7,
    sec: 9,
    mr: 750,
    power: 3,
    brake: 0,
    rev: 0,
    door: 0,
    doorl1: 1,
    doorr1: 0,
    doorl2: 2,
    ats256: 1,
  };
  const sections = Object.keys(wanted).map((subject) =>
    `[DigitalNumber]\nSubject=${subject}\nInterval=2\n${LAMP}\n`
  );
  const { panel } = await cabOf({ "panel2.cfg": THIS + sections.join("") }, {
    variables: { "pluginstate[256]": "LIGHTS" },
  });
  deepStrictEqual(
    panel.layers.slice(1).map(({ frame }) => valueOf(frame, train)),
    Object.values(wanted),
  );
});

Deno.test("a digital gauge covers the lights that are out, and a linear one slides", async () => {
  const ring = await layerOf(`[DigitalGauge]\nSubject=kmph\nRadius=20\nMaximum=120\nStep=10`);
  deepStrictEqual([valueOf(ring.from, { SPEED: 39 }), valueOf(ring.to, {})], [-60, 120]);
  const bar = await layerOf(`[LinearGauge]\nSubject=kmph\nMaximum=100\nWidth=2\n${LAMP}`);
  deepStrictEqual([50, 200].map((SPEED) => valueOf(bar.shiftX, { SPEED })), [-3, -6]);
});

Deno.test("a handle's picture can be worked", async () => {
  const files = { "panel2.cfg": `${THIS}[DigitalNumber]\nSubject=brake\nInterval=4\n${LAMP}` };
  const areaOf = async (options) => (await cabOf(files, options)).panel.areas[0];
  deepStrictEqual((await areaOf({})).size, [8, 4]);
  equal((await areaOf({})).control, "master");
  equal((await areaOf({ hasSingleHandle: false })).control, "train-brake");
});

Deno.test("a plug-in's lamp stays dark, a bad element is left out, and each is reported with its line", async () => {
  const { panel, said, report } = await cabOf({
    "panel2.cfg": `${THIS}[PilotLamp]\nSubject=ats7\n${LAMP}
      [DigitalNumber]\n${LAMP}
      [Needle]\nDaytimeImage=gone.bmp
      [Kettle]`,
  });
  equal(panel.layers.length, 1);
  match(said, /approximated: A plug-in's state.* 10$/m);
  match(said, /left-out: .*out of range 13$/m);
  match(said, /left-out: .*no \[kettle\] 17$/m);
  deepStrictEqual([...report.missingFiles.keys()], ["T/gone.bmp"]);
});

Deno.test("a panel.cfg in Japanese has its dials, its digits and its handle", async () => {
  const { panel } = await cabOf({
    "panel.bmp": PICTURE,
    "panel.cfg":
      `[圧力計]\n上針 = ブレーキシリンダ:255, 0, 0\n中心 = 100, 2\n単位 = kgf/cm2\n最大 = 10
      [速度計]\n中心 = 200, 2\n最大 = 100\natc = d3d/day.bmp
      [時計]\n[ハンドルの段表示]\n画像 = d3d/day.bmp\n幅 = 1
      [デジタル速度計]\n数字 = d3d/day.bmp\nSize = 8, 1`,
  });
  const train = { CYLINDER: 4.903325, SPEED: 75, TIME: 3 * 3600, BRAKE_HANDLE: 2 };
  const readings = (name) =>
    panel.layers.flatMap((layer) => layer[name] ? Math.round(valueOf(layer[name], train)) + 0 : []);
  deepStrictEqual(readings("turn").map((degrees) => degrees % 360).sort(), [0, 0, 0, 60, 90]);
  deepStrictEqual(panel.layers.find(({ turn }) => turn?.includes("CYLINDER")).tint, [1, 0, 0]);
  deepStrictEqual(readings("frame"), [6, 0, 10, 7, 5]);
  // The picture stands at the foot of 440 pixels, and the driver looks down a little.
  deepStrictEqual(panel.layers[0].at, [0, 432]);
  assertClose(Math.atan((220 - panel.ahead[1]) / panel.focalPx), 11 * Math.PI / 180, 0.001);
});

Deno.test("a solid cab is preferred, its handles and touch areas work, and a broken one gives way", async () => {
  const files = {
    "panel2.cfg": THIS,
    "panel.animated": "[Object]\nStates = cab.b3d\nRotateXFunction = 0.5 * reverserNotch",
  };
  const touch = (command) =>
    `<Touch><Position>1,2,9</Position><Size>.1,.1,.1</Size><Command>${command}</Command></Touch>`;
  const { model, panel, xml, said } = await cabOf({
    ...files,
    "panel.xml": `<openBVE><PanelAnimated><Include><FileName>panel.animated</FileName></Include>
      <Group><Number>0</Number>${touch("HornPrimary")}\n${touch("SecurityK")}</Group>
      </PanelAnimated></openBVE>`,
  });
  equal(panel, undefined);
  deepStrictEqual(JSON.stringify(model).match(/(?<="control":")\w+/g), ["reverser", "horn"]);
  match(xml, /z="-9/);
  match(said, /left-out: A touch area.* 3$/m);

  const broken = await cabOf({ ...files, "panel.xml": "<openBVE>\n<Panel>", "cab.b3d": "" });
  ok(broken.panel);
  equal(broken.said.match(/left-out: A cab, since/g).length, 2);
});

Deno.test("a train with no panel, one with no window or one of endless elements has a clear view", async () => {
  const walled = THIS.replace("480, 270", "4, 4\nTransparentColor = #00FF00");
  match((await cabOf({ "panel2.cfg": walled })).said, /no window/);
  equal((await cabOf({})).xml, "");
  const { xml, said } = await cabOf({ "panel2.cfg": THIS + "[Needle]\n".repeat(100_000) });
  equal(xml, "");
  match(said, /more than 1500 elements/);
});

const words = (text) => fc.constantFrom(...text.split(" "));
const NUMBER = words("0 1 -1 0.001 7 300 1e9 -1e300 1e-300 x");
const ENTRY = fc.oneof(
  fc.tuple(
    words(
      "Resolution Left Right Top Bottom Center Origin Location Radius Interval Minimum Maximum Step " +
        "InitialAngle LastAngle NaturalFreq DampingRatio Layer Width Direction Size Corner Angle Type " +
        "AtcRadius Yaw Pitch Color Needle Backstop Unit TopLeft NumberOfDrops DropSize",
    ),
    fc.array(NUMBER, { maxLength: 3 }).map(String),
  ),
  fc.tuple(
    words("Subject UpperNeedle Function Command"),
    fc.oneof(
      words(
        "kmph bc hourd9 ats3 doorl1 power rev if[speed,1/0,time] ((( constructor PowerIncrease",
      ),
      fc.string({ maxLength: 8 }),
    ),
  ),
);
const PICTURES = "DaytimeImage Background Atc Number Image TurnOn".split(" ")
  .map((key) => [key, "d3d/day.bmp"]);
const SECTION = fc.tuple(
  words(
    "This Needle PilotLamp DigitalNumber DigitalGauge LinearGauge Windscreen Touch View " +
      "PressureGauge Speedometer Watch DigitalIndicator BrakeIndicator constructor",
  ),
  fc.array(ENTRY, { maxLength: 16, size: "max" }),
);

Deno.test("whatever a panel holds, its pack has no problem", async () => {
  const name = words("panel.cfg panel2.cfg panel.xml");
  await fc.assert(
    fc.asyncProperty(
      name,
      fc.array(SECTION, { maxLength: 20, size: "max" }),
      async (name, rest) => {
        const sections = [...rest, ["This", []]].map(([section, entries]) => {
          const all = [...PICTURES, ...entries];
          return name === "panel.xml"
            ? `<${section}>${
              all.map(([key, value]) => `<${key}>${value}</${key}>`).join("")
            }</${section}>`
            : `[${section}]\n${all.map((entry) => entry.join("=")).join("\n")}\n`;
        }).join("");
        await cabOf({
          [name]: name === "panel.xml" ? `<o><Panel>${sections}</Panel></o>` : sections,
        });
      },
    ),
    { seed: 22, numRuns: 60 },
  );
});
