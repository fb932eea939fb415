/** The figures follow from the formulas in OpenBVE's manual. */
import { deepStrictEqual, equal, match, ok, rejects } from "node:assert/strict";
import * as fc from "fast-check";
import { ImportError } from "../../../importers/source/import_error.ts";
import { assertClose } from "../../support/close.ts";
import { drive, FULL_POWER } from "../../support/drive.ts";
import { trainDat, trainOf, trainPack, wavFile } from "../../support/openbve_train.ts";
import { load } from "../../support/packs.ts";

async function run(sections, inputs, untilS, version) {
  const { pack } = await trainPack({ "train.dat": trainDat(sections, version) });
  return await drive(pack, { inputs, untilS });
}

const nearest = (rows, kmh) => rows.find(({ speedMps }) => speedMps * 3.6 >= kmh);
const accelerationsAt = (rows, speedsKmh) =>
  speedsKmh.map((kmh) => nearest(rows, kmh).accelerationMps2 * 3.6);

Deno.test("each power notch follows its own curve, for the whole train", async () => {
  const ACCELERATION = "2,1,20,30,1.5 4,3,36,72,2";
  const first = await run({ ACCELERATION }, [[0, "master", 0.5]], 60);
  assertClose(
    accelerationsAt(first.rows, [10, 25, 40]),
    [1.5, 0.8, (20 * 30 ** 0.5) / 40 ** 1.5],
    0.02,
  );
  const second = await run({ ACCELERATION }, FULL_POWER, 50);
  assertClose(accelerationsAt(second.rows, [18, 54, 90]), [3.5, 2, (108 * 72) / 8100], 0.02);
});

Deno.test("the last figure of a BVE 1 curve is turned into an exponent", async () => {
  const { rows } = await run(
    { ACCELERATION: "3,3,40,40,0.98", HANDLE: "1 1 4" },
    FULL_POWER,
    40,
    "BVE1220000",
  );
  const exponent = 1 - (40 * Math.log(0.98)) / Math.log(9 / 4);
  assertClose(accelerationsAt(rows, [60]), [3 * (40 / 60) ** exponent], 0.02);
});

Deno.test("a coasting train meets rolling resistance, and the air with its front", async () => {
  const { at } = await run({ PERFORMANCE: "3.6 0.35 0 0.0025 1.1" }, [...FULL_POWER, [
    30,
    "master",
    0,
  ]], 33);
  const areaM2 = 2.7 * 3.6 * (0.6 + 2 * 0.2);
  const airMps2 = (0.5 * 1.2 * 1.1 * areaM2 * at(32).speedMps ** 2) / 90_000;
  assertClose(-at(32).accelerationMps2, 0.0025 * 9.81 + airMps2, 0.0005);
});

Deno.test("a locomotive's wheels grip by their own coefficient, at any speed", async () => {
  // It has to pass on 4 m/s² of its own mass, where steel gives 2 at this speed.
  const loco = { ACCELERATION: "3.6,3.6,100,100,1", HANDLE: "1 1 4", CAR: "30 1 30 3 18 1" };
  const gripping = await run({ ...loco, PERFORMANCE: "3.6 0.45 0 0 0" }, FULL_POWER, 22);
  assertClose(gripping.at(21).accelerationMps2, 1, 0.01);
  const slipping = await run({ ...loco, PERFORMANCE: "3.6 0.2 0 0 0" }, FULL_POWER, 22);
  ok(slipping.last.speedMps < (22 * 0.2 * 9.81) / 4);
});

Deno.test("power comes after its delay, and comes and goes at its two jerks", async () => {
  const inputs = [[0, "master", 0], [4, "master", 1], [9, "master", 0]];
  const { at } = await run({ DELAY: "1", MOVE: "75 300" }, inputs, 10);
  // Each motor car has to give itself 1.5 m/s².
  assertClose([4.9, 6, 8, 9.3].map((t) => at(t).accelerationMps2), [0, 0.5, 1, 0.4], 0.03);
});

Deno.test("brakes give their deceleration, and in an emergency more by the ratio of their pressures", async () => {
  const sections = { PRESSURE: "400 500 690 780", BRAKE: "1 2 5" };
  const service = await run(sections, [...FULL_POWER, [25, "master", -1]], 33);
  assertClose(service.at(32).accelerationMps2, -1, 0.01);
  assertClose(service.at(0).cylinderPa, 400e3, 1);
  const emergency = await run(sections, [...FULL_POWER, [25, "emergency", 1]], 28);
  assertClose(emergency.at(27).accelerationMps2, -1.25, 0.01);
  const added = await run({ BRAKE: "0 0 0" }, [...FULL_POWER, [25, "master", -1]], 32);
  assertClose(added.at(31).accelerationMps2, -1 - 2 / 3, 0.01, "with the motors' beside the air's");
});

Deno.test("the automatic driver stops on the mark with each type of brake", async () => {
  for (const type of [0, 1, 2]) {
    const sections = { BRAKE: `${type} 1 20`, DELAY: "1 0 0.8 0.5", MOVE: "70 70 50 50 100 100" };
    const route = "With Track\n0, .Sta A;;08.0000;;-1, .Limit 70\n100, .Stop 0\n200, .Pitch -15\n" +
      "700, .Sta B;;T;;1\n800, .Stop 0\n900, .Pitch 0";
    const { pack } = await trainPack({ "train.dat": trainDat(sections) }, route);
    const { it, events } = await drive(pack);
    deepStrictEqual([it.finished, events], [true, []]);
    assertClose(it.stops.at(-1).errorM, 0, 0.3, `the error with type ${type}`);
  }
});

Deno.test("handles are one, two or a lapping valve, and motor cars are spread as the manual says", async () => {
  const made = (sections) => trainOf({ "train.dat": trainDat(sections) });
  const kinds = await Promise.all([{}, { HANDLE: "0 2 4" }, { BRAKE: "2" }].map(made));
  deepStrictEqual(kinds.map(({ vehicles }) => vehicles[0].handles.kind), [
    "combined",
    "separate",
    "lapping",
  ]);
  const layouts = {
    "1 3 0": "TTTM",
    "1 2 1": "MTT",
    "2 1 0": "TMM",
    "2 1 1": "MTM",
    "3 2 1": "MTMTM",
  };
  for (const [counts, wanted] of Object.entries(layouts)) {
    const [motors, trailers, front] = counts.split(" ");
    const { vehicles } = await made({ CAR: `30 ${motors} 25 ${trailers} 18 ${front}` });
    equal(vehicles.map(({ traction }) => traction ? "M" : "T").join(""), wanted);
    equal(vehicles.at(-1).cab?.isAtBothEnds ?? false, wanted[0] === wanted.at(-1), "a rear cab");
  }
});

const BODY = "[MeshBuilder]\nCube 1, 1, 5";

Deno.test("extensions.cfg gives cars their objects, lengths, axles, bogies and gaps", async () => {
  const { vehicles, facts, pack, report, said } = await trainOf({
    "Body.b3d": BODY,
    "extensions.cfg": `[Car0]\nObject = body.B3D\nLength = 20\nAxles = -6, 8
      [coupler0]\nDistances = 0.9, 1.1 ; a comment\n[Bogie1]\nObject = Body.b3d\nAxles = -1.3,1.3
      [Car1]\nObject = absent.csv\n[Car2]\nReversed = True\nObject = Body.b3d\nAxles = -5, 7\n[Car9]`,
  });
  deepStrictEqual(vehicles.map(({ bogies }) => bogies.map(({ offsetM }) => offsetM)), [[8, -6], [
    7.2,
    -7.2,
  ], [5, -7]]);
  deepStrictEqual(vehicles[0].bogies.map(({ model, wheelbaseM }) => [!!model, wheelbaseM]), [[
    false,
    2.1,
  ], [true, 2.6]]);
  assertClose(facts.lengthM, 20 + 18 + 18 + 1 + 0.3 + (1 + 0.3) / 2, 0.001);
  equal(pack["train/train.xml"].match(/yaw="180"/g).length, 1);
  deepStrictEqual([...report.missingFiles.keys()], ["Train/Unit/absent.csv"]);
  ok(said.some((what) => /plain body/.test(what)) && said.some((what) => /for no car/.test(what)));
});

Deno.test("an add-on takes its exterior from the same train beside it, and from no other", async () => {
  const beside = (name, dat, lengthM) => ({
    [`../${name}/train.dat`]: dat,
    [`../${name}/extensions.cfg`]: `[Car0]\nLength = ${lengthM}`,
  });
  const other = beside("Another", trainDat({ ACCELERATION: "2,2,30,30,1" }), 30);
  const same = beside("Base", trainDat({ CAB: "0 2000 -900" }), 25);
  const made = await Promise.all([trainOf(other), trainOf({ ...other, ...same })]);
  deepStrictEqual(made.map(({ vehicles }) => vehicles[0].lengthM), [18.3, 25.3]);
  ok(made[1].said.some((what) => what.endsWith("those of Train/Base")));
});

const CAR_XML = `<openBVE><Car><Length>25</Length><Mass>40000</Mass><MotorCar>True</MotorCar>
  <DriverPosition>0.5,2.2,-1.5</DriverPosition><Brake><Handle><Notches>3</Notches></Handle></Brake>
  <Power><AccelerationCurves><OpenBVE><StageZeroAcceleration>1.8</StageZeroAcceleration>
  <StageOneAcceleration>1.8</StageOneAcceleration><StageOneSpeed>50</StageOneSpeed></OpenBVE></AccelerationCurves></Power>
  </Car></openBVE>`;
const TRAIN_XML =
  `<openBVE><Train><Car>car.xml</Car><Coupler><Minimum>1</Minimum><Maximum>1</Maximum></Coupler>
  <NotchDescriptions><Power>Off;Series;Parallel</Power></NotchDescriptions><Plugin>Sys\\Own.dll</Plugin></Train></openBVE>`;

Deno.test("a train.xml amends the train.dat, and its curves are for one car", async () => {
  const { vehicles: [car], facts } = await trainOf({ "Train.xml": TRAIN_XML, "car.xml": CAR_XML });
  deepStrictEqual([car.lengthM, car.massKg, car.brake.notches], [26, 40_000, 3]);
  deepStrictEqual([car.cab.eye, car.traction.notchNames], [[0.5, 2.2, -11], [
    "Series",
    "Parallel",
  ]]);
  deepStrictEqual([car.traction.forcesN[0], facts.missingPlugin], [20_000, "Own.dll"]);
});

Deno.test("a train drives without its plug-in, and the report and the HUD name it", async () => {
  const { pack, said, consist, facts } = await trainOf({
    "train.dat": trainDat({ DEVICE: "1 2 1" }),
    "ats.cfg": "..\\Plugins\\<b>{Safe}.dll",
  });
  ok(said.some((what) => what.includes("The plug-in <b>{Safe}.dll")));
  match(pack["train/plug-in.html"], /&lt;b&gt;Safe\.dll is not run/);
  deepStrictEqual([consist.huds.length, facts.receivers], [1, []]);
});

Deno.test("what is no train, or is far too long, is refused by name", async () => {
  await rejects(trainPack({ "train.dat": "hello" }), /Unit\/train\.dat gives the train no power/);
  await rejects(trainPack({ "train.dat": trainDat({ CAR: "30 1e9 30 1" }) }), /limit is 200/);
});

Deno.test("a train with figures changed at random is refused, or loads with no problem", async () => {
  const files = {
    "train.dat": trainDat({
      DELAY: "0.4 0.2 0.3",
      MOVE: "70 70 500 500 180 180",
      BRAKE: "2 2 1",
      PRESSURE: "250 270 527 586 500",
      CAB: "-700 2800 -1500 0",
      DEVICE: "1 2 1 1 1 2 0 1",
      MOTOR_P1: "0,100,60 0,110,70 1,90,128",
    }),
    "extensions.cfg":
      "[Car0]\nLength = 20\nAxles = -6, 8\n[Coupler0]\nDistances = 0.2, 1\n[Bogie1]\nAxles = -1,1",
    "sound.cfg": "[Run]\n0 = a.wav\n1 = b.wav\n[Motor]\n0 = a.wav\n[Master Controller]\nUp = a.wav",
  };
  const sounds = { "a.wav": wavFile([1, 2, 3]), "b.wav": wavFile([4]) };
  const figure = fc.constantFrom(
    "0",
    "-1",
    "1",
    "2",
    "0.001",
    "0.5",
    "7",
    "99",
    "4000",
    "1e9",
    "-1e300",
    "",
    "x",
    "\n",
  );
  const changes = fc.array(fc.tuple(fc.nat(), figure), { minLength: 5, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(changes, fc.boolean(), async (changed, hasXml) => {
      const given = { ...files, ...hasXml && { "train.xml": TRAIN_XML, "car.xml": CAR_XML } };
      const spoilt = Object.entries(given).map(([name, text]) => {
        const pieces = text.split(/(-?[\d.]*\d)/);
        for (const [at, value] of changed) pieces[(2 * at + 1) % (pieces.length * 3)] &&= value;
        return [name, pieces.join("")];
      });
      const made = await trainPack({ ...sounds, ...Object.fromEntries(spoilt) }).catch((error) => {
        if (!(error instanceof ImportError)) throw error;
      });
      if (made) {
        deepStrictEqual((await load(made.pack)).diagnostics.map(({ message }) => message), []);
      }
    }),
    { seed: 22, numRuns: 25 },
  );
});

Deno.test("a train of over a kilometre has room behind the first stop of any route", async () => {
  const route = "With Track\n0, .Sta A\n50, .Stop\n900, .Sta B\n1000, .Stop";
  const { facts } = await trainOf({ "train.dat": trainDat({ CAR: "40 20 40 40 20 1" }) }, route);
  ok(facts.lengthM > 1200);
});
