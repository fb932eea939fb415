/** The shipped ATS and ATC, on a train and a line that are imported. */
import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { runToEnd } from "../../../runtime/mod.ts";
import { readerOf, startSimulation, stepSimulation } from "../../../sim/mod.ts";
import { assertClose } from "../../support/close.ts";
import { trainDat, trainOf } from "../../support/openbve_train.ts";
import { applyCommand, ownTrain } from "../../support/simulation.ts";

const SIGNAL_M = 1300;

/** The signal beyond the middle station stays at danger until 8:05. */
function routeWith(commands, system = 0) {
  return `With Track
    0, .Sta A;;08.0000;;-1;0;${system}, .Limit 80
    100, .Stop 0
    1150, .Sta B;;08.0500;1;-1;1;${system}
    1290, .Stop 0
    ${SIGNAL_M}, .Signal 3;;-3
    2100, .Sta C;;T;;-1;0;${system}
    2200, .Stop 0
    ${commands}`;
}

const railwayWith = async (DEVICE, route) =>
  (await trainOf({ "train.dat": trainDat({ DEVICE }) }, route)).railway;

/** A driver who makes for a speed, and does nothing else unless told. */
async function cabOf(device, route) {
  const railway = await railwayWith(device, route);
  const simulation = startSimulation(railway, { service: "1", driver: "manual" });
  const own = ownTrain(simulation);
  const read = readerOf(simulation, own);
  const command = (control, value, name) => applyCommand(simulation, { control, name, value });
  const cab = {
    read,
    command,
    atM: () => own.frontM,
    trip: () => simulation.events.find(({ kind }) => kind === "protection")?.because,
    /** With no speed it leaves the handle alone. Gives the seconds that it took. */
    until(isDone, kmh) {
      let ticks = 0;
      for (; !isDone(ticks / 100); ticks++) {
        if (kmh !== undefined) command("master", Math.max(-1, Math.min(1, kmh - read("SPEED"))));
        stepSimulation(simulation);
        ok(ticks < 40_000, "It never came about");
      }
      return ticks / 100;
    },
    press(name) {
      for (const value of [1, 0]) {
        command("set", value, name);
        cab.until((seconds) => seconds >= 0.1);
      }
    },
  };
  return cab;
}

const SN = routeWith("700, .AtsSn\n1280, .Tr 1;0;0");
const P = routeWith("300, .AtsP\n700, .AtsP\n1270, .Tr 4;0;0\n1500, .AtsP\n1900, .Pattern 0;30");
const ATC = routeWith("800, .Limit 40\n1000, .Limit 80", 1);

Deno.test("ATS-SN rings before a signal at danger, and brakes 5 s later until it is reset at a stand", async () => {
  const cab = await cabOf("0", SN);
  cab.until(() => cab.read("ATS_BELL"), 60);
  assertClose(cab.atM(), 700, 1);
  cab.command("master", 0);
  cab.press("ats-acknowledge");
  assertClose(cab.until(cab.trip), 4.8, 0.05, "with no brake on, the seconds left");
  match(cab.trip(), /not acknowledged/);
  cab.press("ats-reset");
  cab.until(() => cab.read("SPEED") === 0);
  equal(cab.read("TRIPPED"), 1);
  cab.press("ats-reset");
  equal(cab.read("TRIPPED"), 0);
});

Deno.test("acknowledged, ATS-SN only chimes, and then stops a train that goes on to the signal", async () => {
  const cab = await cabOf("0", SN);
  cab.until(() => cab.read("ATS_BELL"), 60);
  cab.command("master", -0.25);
  cab.press("ats-acknowledge");
  deepStrictEqual([cab.read("ATS_BELL"), cab.read("ATS_CHIME")], [0, 1]);
  cab.until(cab.trip, 40);
  assertClose(cab.atM(), 1280, 1);
  match(cab.trip(), /signal at danger/);
});

Deno.test("ATS-P warns, then holds a reckless driver to its pattern, and stops them short of the signal", async () => {
  const cab = await cabOf("1", P);
  cab.until(() => cab.read("ATS_P_NEAR"), 75);
  ok(cab.until(() => cab.read("ATS_P_BRAKING"), 75) > 5.5);
  assertClose(SIGNAL_M - cab.atM(), (cab.read("SPEED") / 3.6) ** 2 / (2 * 0.68), 2);
  cab.until(() => cab.trip() && cab.read("SPEED") === 0, 75);
  ok(cab.atM() < SIGNAL_M, `It stopped at ${cab.atM()} m`);
});

Deno.test("ATC steps a train down to a lower limit, and to a signal at danger", async () => {
  const cab = await cabOf("0 2", ATC);
  const speeds = new Set();
  cab.until(() => speeds.add(cab.read("ATC_SPEED")) && cab.atM() >= 800, 100);
  deepStrictEqual([...speeds].filter(Boolean), [80, 75, 65, 55, 45, 40]);
  ok(cab.read("SPEED") < 42);
  cab.until(() => cab.read("SPEED") === 0, 100);
  ok(cab.atM() > 1250 && cab.atM() < SIGNAL_M, `It stopped at ${cab.atM()} m`);
});

Deno.test("the vigilance device buzzes after a minute with nothing touched, and brakes 5 s later", async () => {
  const cab = await cabOf("-1 0 1", SN);
  cab.until(() => cab.read("SPEED") > 20, 30);
  cab.command("master", 0);
  assertClose(cab.until(() => cab.read("EB_ALARM")), 60, 0.1);
  assertClose(cab.until(cab.trip), 5, 0.1);
});

Deno.test("constant speed holds a train under power, and the hold brake one on a fall", async () => {
  const cab = await cabOf("-1 0 0 1 1", routeWith("500, .Pitch -20"));
  cab.until(() => cab.read("SPEED") > 40, 50);
  cab.command("set", 1, "constant-speed");
  cab.until(() => cab.atM() > 480);
  assertClose(cab.read("SPEED"), 40, 1.5);
  cab.command("master", 0);
  cab.command("set", 1, "hold-brake");
  cab.until(() => cab.atM() > 1100);
  assertClose(cab.read("SPEED"), 41, 1.5);
});

for (const [name, route] of Object.entries({ SN, P, ATC })) {
  Deno.test(`the automatic driver is not stopped by ${name}, and keeps its marks`, async () => {
    const { services: [run], events } = runToEnd(await railwayWith("1 2 1 1 1 0 0 2", route), {
      service: "1",
    });
    deepStrictEqual([run.finished, events], [true, []]);
    assertClose(run.stops.map(({ errorM }) => errorM), [0, 0, 0], 0.3);
  });
}

Deno.test("under ATC a train makes its call where the starting signal stands on the mark", async () => {
  const railway = await railwayWith("1 2", routeWith("1290, .Section 0;2;4", 1));
  const { services, events } = runToEnd(railway, { service: "1" });
  deepStrictEqual([services[0].finished, events], [true, []]);
});
