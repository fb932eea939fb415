import { deepEqual, equal, ok } from "node:assert/strict";
import { ConsistBook } from "../../packs/mod.ts";
import { checkTimetable, LiveRuntime, Playback, saveOf } from "../../runtime/mod.ts";
import { readRecord, writeRecord } from "../../runtime/records/mod.ts";
import { FIRST_PLAYER, hashState, startPlay, stepSimulation } from "../../sim/mod.ts";
import { makeCold } from "../../sim/train/systems_state.ts";
import { stall } from "../../sim/operation/fail_train.ts";
import { systemsOf } from "../../sim/operation/work_systems.ts";
import { assertClose } from "../support/close.ts";
import {
  assertUnmoved,
  bodiesOf,
  inCab,
  lengthsOf,
  rollAt,
  standing,
  work,
  yard,
} from "../support/coupling.ts";
import { runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { play } from "../support/scripts.ts";
import { applyCommand, ownTrain, snapshotOf } from "../support/simulation.ts";
import { alignment, service, serviceThrough, station, straight, train } from "../support/xml.ts";

const kindsOf = (events) => events.map(({ kind }) => kind);
const named = ({ state }, name) => state.trains.find(({ headcode }) => headcode === name);
const viewOf = (simulation, name = "1") =>
  snapshotOf(simulation).trains.find(({ service }) => service === name);

/** A consist of the usual car with something more in it. */
const unit = (name, inside, count = 3) =>
  `<vehicle name="${name}" use="car">${inside}</vehicle>
  <consist name="${name}"><car use="${name}" count="${count}"/></consist>`;

const WAGONS =
  `<vehicle name="wagon" length="20" mass="30 t"><bogie offset="7"/><bogie offset="-7"/>
  <brake service="1"/></vehicle><consist name="wagons"><car use="wagon" count="2"/></consist>`;

/** Service 1, coupled to what stood 1 m ahead of it, and braked to a stand. */
async function coupled(map) {
  const simulation = await inCab(map);
  deepEqual(kindsOf(rollAt(simulation, 0.5)), ["coupled"]);
  work(simulation, { master: -1 });
  runFor(simulation, 2);
  return simulation;
}

function accelerationOf(simulation) {
  work(simulation, { master: 1 });
  runFor(simulation, 1);
  return ownTrain(simulation).accelerationMps2;
}

Deno.test("two trains couple whichever ends meet, keep their momentum, and no car moves", async () => {
  const pair = '<consist name="pair"><car use="car" count="2"/></consist>';
  for (
    const [at, direction, speedMps] of [
      [241, "forward", 1],
      [201, "backward", 1],
      [139, "forward", -1],
      [99, "backward", -1],
    ]
  ) {
    const simulation = await inCab(yard(pair + standing("spare", at, direction, "pair")));
    const before = bodiesOf(simulation);
    const own = new Set(viewOf(simulation).carIds);
    for (const [id, body] of before) {
      if (own.has(id)) {
        before.set(id, { ...body, origin: body.origin.with(2, body.origin[2] - speedMps) });
      }
    }
    const [event] = rollAt(simulation, speedMps);
    deepEqual([event.kind, event.other, event.cars, event.planned], ["coupled", "spare", 5, false]);
    deepEqual(lengthsOf(simulation), { 1: 5 });
    assertClose(ownTrain(simulation).speedMps, (speedMps * 3) / 5, 1e-9);
    assertUnmoved(before, bodiesOf(simulation), 1e-6);
  }
});

Deno.test("a touch at 4.9 km/h couples or only stops, and one at 5.1 km/h is a wreck", async () => {
  const typed = (own, other) =>
    yard(unit("other", `<coupler ${other}/>`) + standing("spare", 261, "forward", "other"), {
      inside: `<coupler ${own}/>`,
    });
  for (
    const [map, speedKmh, kinds] of [
      [typed('type="screw"', 'type="screw"'), 4.9, ["coupled"]],
      [typed('type="screw"', ""), 4.9, ["coupled"]],
      [typed('type="screw"', 'type="buckeye"'), 4.9, []],
      [typed("", ""), 5.1, ["collision", "collision"]],
      [yard('<buffer rail="main" at="139"/>'), -4.9, []],
      [yard('<buffer rail="main" at="139"/>'), -5.1, ["collision"]],
    ]
  ) {
    const simulation = await inCab(map);
    deepEqual(kindsOf(rollAt(simulation, speedKmh / 3.6)), kinds);
    if (kinds.length === 0) {
      assertClose(viewOf(simulation).front.atM, 200 + Math.sign(speedKmh), 1e-6);
    }
  }
});

Deno.test("two trains that would pass 1,000 cars only stop, and the cab says why", async () => {
  const stub = `<vehicle name="stub" length="1" mass="1 t"><bogie offset="0"/></vehicle>`;
  for (const [count, bar] of [[997, undefined], [998, "too-long"]]) {
    const simulation = await inCab(yard(
      `${stub}<consist name="long"><car use="stub" count="${count}"/></consist>` +
        standing("spare", 201, "backward", "long"),
    ));
    deepEqual(snapshotOf(simulation).cab.trainAhead, { headcode: "spare", distanceM: 1, bar });
    deepEqual(kindsOf(rollAt(simulation, 1)), bar ? [] : ["coupled"]);
  }
});

Deno.test("parted trains stay parted on a hill, draw apart, and couple when driven together", async () => {
  const simulation = await inCab(
    alignment('<start permille="35"/><straight length="2000"/>') +
      train({ cars: 6, brakes: '<air release="2"/>', inside: '<coupler slack="40 mm"/>' }) +
      serviceThrough(["main", 200], ["main", 1900]),
  );
  runFor(simulation, 2);
  work(simulation, { uncouple: 4, master: 0 });
  runFor(simulation, 8);
  deepEqual(kindsOf(simulation.events.splice(0)), ["uncoupled"]);
  deepEqual(lengthsOf(simulation), { "1": 4, "1/2": 2 });
  ok(viewOf(simulation, "1/2").isShutDown);

  const leftM = viewOf(simulation, "1/2").front.atM;
  work(simulation, { master: 1 });
  runFor(simulation, 1.5);
  work(simulation, { master: -1 });
  const { trainBehind } = runFor(simulation, 4).cab;
  ok(trainBehind.distanceM > 0.3, `It drew ${trainBehind.distanceM} m away`);
  equal(viewOf(simulation, "1/2").front.atM, leftM);

  work(simulation, { master: 0 });
  runFor(simulation, 6);
  equal(simulation.events[0].kind, "coupled");
  equal(viewOf(simulation).variables.COUPLED, 0);
});

Deno.test("a train parts between its units unless told where, and never on a shared bogie or on the move", async () => {
  const simulation = await inCab(
    `${straight(2000)}${serviceThrough(["main", 200], ["main", 1900])}
    <vehicle name="half" length="20" mass="30 t"><bogie offset="7"/><bogie offset="-10"/><cab/>
      <traction><effort speed="0" force="30 kN"/></traction></vehicle>
    <consist name="train">
      <car use="half"/><car use="half" reversed="true"/><car use="half"/><car use="half" reversed="true"/>
    </consist>`,
  );
  deepEqual(snapshotOf(simulation).cab.couplings, [{
    cars: 2,
    isBetweenUnits: true,
    isDefault: true,
  }]);
  work(simulation, { uncouple: 1, master: 1 });
  runFor(simulation, 0.5);
  work(simulation, { uncouple: 0, master: -1 });
  runFor(simulation, 1);
  const before = bodiesOf(simulation);
  work(simulation, { uncouple: 0 });
  work(simulation, { uncouple: 0 });
  deepEqual(simulation.events.map(({ kind, reason }) => reason ?? kind), [
    "no-coupling",
    "uncouple-moving",
    "uncoupled",
    "no-coupling",
  ]);
  assertUnmoved(before, bodiesOf(simulation), 1e-6);
});

Deno.test("both units of a coupled train give power, and one that is left has its name again", async () => {
  const simulation = await coupled(yard(standing("spare", 201, "backward")));
  assertClose(accelerationOf(simulation), 1, 1e-9);

  const backed = await inCab(yard(standing("spare", 139)));
  rollAt(backed, -0.5);
  work(backed, { master: -1 });
  runFor(backed, 1);
  work(backed, { uncouple: 0 });
  deepEqual(lengthsOf(backed), { 1: 3, spare: 3 });
});

Deno.test("a locomotive pushes wagons from its own cab, and its driver stays with it when they part", async () => {
  const simulation = await coupled(
    yard(WAGONS + standing("goods", 241, "forward", "wagons"), {
      cars: 1,
      inside: '<cab ends="both"/>',
    }),
  );
  equal(viewOf(simulation).cabCar, 2);
  assertClose(accelerationOf(simulation), 1 / 3, 1e-9);
  work(simulation, { master: -1 });
  runFor(simulation, 1);
  const before = bodiesOf(simulation);
  work(simulation, { uncouple: 0 });
  deepEqual(lengthsOf(simulation), { 1: 1, goods: 2 });
  assertUnmoved(before, bodiesOf(simulation), 1e-6);
});

const BATTERY =
  `<systems><control name="battery" start="1" cold="0"/><output emergency="!BATTERY"/></systems>`;

Deno.test("a cold train is dead weight until it is started up, and cold again if it is left", async () => {
  const map = yard(unit("other", BATTERY) + standing("spare", 261, "forward", "other"));
  for (const isStarted of [false, true]) {
    const simulation = await inCab(map);
    const spare = named(simulation, "spare");
    makeCold(systemsOf(simulation, spare), spare.systems);
    rollAt(simulation, 0.5);
    work(simulation, { master: -1 });
    runFor(simulation, 1);
    equal(snapshotOf(simulation).cab.deadCars, 3);
    if (isStarted) work(simulation, { "start-up": 1 });
    assertClose(accelerationOf(simulation), isStarted ? 1 : 0.5, 1e-9);
    work(simulation, { master: -1 });
    runFor(simulation, 2);
    work(simulation, { uncouple: 0 });
    equal(viewOf(simulation, isStarted ? "1" : "spare").variables.BATTERY, Number(isStarted));
  }
});

Deno.test("a train whose motors have failed, and that has stalled, is pushed home; a wreck is not", async () => {
  const ahead = `${station("X", ["main", 261])}${station("Y", ["main", 1800])}
    <service name="2" consist="train" depart="0:00"><call station="X"/><call station="Y"/></service>`;
  const game = await play(
    `set_fault("motors", 1, "2")
    function on_couple(event) print(event.other .. " " .. event.cars .. " " .. train().dead_cars) end
    function on_uncouple(event) print(event.other .. " " .. event.cars) end
    function on_tick() if train().at > 300 and train().speed == 0 then uncouple(0) end end`,
    yard(ahead),
    {},
    "manual",
  );
  const { simulation } = game.session;
  stall(simulation, named(simulation, "2"), { kind: "stalled" });
  game.run(1);
  deepEqual(kindsOf(simulation.events.splice(0)), ["stalled"]);
  deepEqual(kindsOf(rollAt(simulation, 0.5)), ["coupled"]);
  assertClose(accelerationOf(simulation), 0.5, 1e-9);
  game.run(10);
  work(simulation, { master: -1 });
  game.run(8);
  deepEqual(game.said, ["2 6 3", "2 3"]);
  ok(viewOf(simulation, "2").front.atM > 300);
  equal(named(simulation, "2").faults.motors, 1);
  equal(ownTrain(simulation).faults, null);

  const blocked = await inCab(yard(standing("spare", 261)));
  named(blocked, "spare").failure = { kind: "wrecked", atS: 0, cause: {}, speedMps: 0 };
  deepEqual(rollAt(blocked, 0.5), []);
  deepEqual(lengthsOf(blocked), { 1: 3, spare: 3 });
});

Deno.test("a train that is stuck in a gap is pushed out of it, and then pulls again", async () => {
  const simulation = await coupled(yard(
    `<conductor><gap rail="main" from="202" to="262"/></conductor>${standing("spare", 261)}`,
    { inside: '<pickups><shoe offset="0"/></pickups>' },
  ));
  assertClose(accelerationOf(simulation), 0.5, 0.01);
  runFor(simulation, 22);
  assertClose(ownTrain(simulation).accelerationMps2, 1, 0.01);
});

Deno.test("a coupled train has both desks, one air pressure, and each faulty door where it was", async () => {
  const fitted = (volume, control) =>
    `<doors/><reservoir volume="${volume} l" leak="0"/><compressor cut-in="1"/>
    <systems><control name="shared" max="9"/><control name="${control}" max="9"/></systems>`;
  const map = `${straight(2000)}${train().replace(/<consist.*/s, "")}
    ${unit("train", fitted(100, "own"))}${unit("other", fitted(300, "theirs"))}
    ${serviceThrough(["main", 200], ["main", 1900])}${standing("spare", 201, "backward", "other")}`;
  const simulation = await inCab(map);
  const spare = named(simulation, "spare");
  applyCommand(simulation, { control: "set", name: "shared", value: 2 });
  spare.systems.values.fill(7);
  spare.air.mainPa = 6e5;
  spare.doorFaults = [{ car: 0, doorway: 1, side: "left", kind: "isolated", open: 0, heldS: 0 }];
  const ownBar = viewOf(simulation).variables.MAIN_RESERVOIR;
  rollAt(simulation, 0.5);

  const { variables, consistKey, faultyDoors } = viewOf(simulation);
  deepEqual([variables.SHARED, variables.OWN, variables.THEIRS, variables.COUPLED], [2, 0, 7, 1]);
  assertClose(variables.MAIN_RESERVOIR, (ownBar + 3 * 6) / 4, 1e-6);
  deepEqual(faultyDoors.map(({ order, doorway, side }) => [order, doorway, side]), [[
    2,
    1,
    "right",
  ]]);
  const book = new ConsistBook(simulation.railway.world);
  const declared = book.get(consistKey).desk.filter(({ role }) => role === "control");
  deepEqual(declared.map(({ name }) => name), ["shared", "theirs", "own"]);
  equal(book.get(consistKey), book.get(consistKey));
});

Deno.test("a player in the other train goes on as a rider", async () => {
  const simulation = await inCab(yard(standing("spare", 261)));
  applyCommand(simulation, { control: "take-over", value: "spare" }, 1);
  rollAt(simulation, 0.5);
  const { id } = ownTrain(simulation);
  deepEqual(simulation.state.players, [
    { id: 0, service: "1", train: id, isInCharge: true },
    { id: 1, service: "1", train: id, isInCharge: false },
  ]);
  deepEqual(simulation.detailed, simulation.state.trains);
});

Deno.test("a service that has lost cars reverses where it stands, and goes on without them", async () => {
  const simulation = await inCab(
    `${straight(1000)}${train({ cars: 6 })}
    ${station("A", ["main", 200], ["main", 180, "backward"])}${station("B", ["main", 400])}
    <service name="1" consist="train" depart="0:00" next="2">
      <call station="A"/><call station="B" reverse="true" dwell="1"/><call station="A" dwell="1"/>
    </service>
    <service name="2" consist="train" depart="0:01:30" stable="true"><call station="A"/><call station="B" dwell="1"/></service>`,
  );
  work(simulation, { uncouple: 2 });
  applyCommand(simulation, { control: "ride", value: "1" });
  let before = bodiesOf(simulation);
  for (let step = 0; step < 700; step++) {
    for (let tick = 0; tick < 20; tick++) stepSimulation(simulation);
    const after = bodiesOf(simulation);
    assertUnmoved(before, after, 4.01);
    before = after;
  }
  deepEqual(simulation.state.gone.map(({ name, finished }) => [name, finished]), [["1", true], [
    "2",
    true,
  ]]);
  deepEqual(lengthsOf(simulation), { "2": 2, "1/2": 4 });
});

Deno.test("passengers stay aboard through a coupling, and are shared out at a division", async () => {
  const rate = '<passengers rate="3000"><hour at="0:00" share="1"/></passengers>';
  const stop = (name, at) =>
    `<station name="${name}">${rate}<stop rail="main" at="${at}" side="left"/></station>`;
  const run = (name, from) =>
    `<service name="${name}" consist="train" appear="8:00" depart="8:30"><call station="${from}"/><call station="C"/></service>`;
  const simulation = await inCab(
    straight(2000) + train({ vehicle: 'payload="15 t"', inside: "<doors/>" }) +
      stop("A", 200) + stop("B", 261) + stop("C", 1900) + run("1", "A") + run("2", "B"),
    { driver: "auto", leadS: 1800 },
  );
  runFor(simulation, 30);
  work(simulation, { doors: 0 });
  runFor(simulation, 8);
  const { people, trains } = simulation.state;
  const aboard = trains.map(({ passengers }) => passengers);
  ok(aboard.every((count) => count > 20), `Aboard: ${aboard}`);
  const come = () => people.taken.reduce((sum, count) => sum + count) - people.left;
  const unaccounted = come() - aboard[0] - aboard[1];
  rollAt(simulation, 0.5);
  const own = ownTrain(simulation);
  const all = own.passengers;
  equal(come() - all, unaccounted);
  deepEqual(Object.values(people.riders).map(({ bound }) => bound.reduce((a, b) => a + b)), [all]);

  work(simulation, { master: -1 });
  runFor(simulation, 1);
  work(simulation, { uncouple: 4 });
  deepEqual(snapshotOf(simulation).trains.map(({ riders }) => riders.aboard), [
    all - Math.round(all / 3),
    Math.round(all / 3),
  ]);
});

Deno.test("a timetable's join is made with the doors shut and costs no marks; any other is a jolt", async () => {
  const stop = (name, at) =>
    `<station name="${name}"><stop rail="main" at="${at}" side="left"/></station>`;
  const railway = await railwayOf(
    straight(900) + train({ inside: "<doors/>" }) + stop("A", 100) + stop("B", 300) +
      stop("C", 800) +
      service("0", ["A", "B"], 'depart="0:00" join="1"') +
      service("1", ["B", "C"], 'appear="0:00" depart="0:02"'),
  );
  deepEqual(checkTimetable(railway), []);
  const simulation = startPlay(railway, { service: "1", driver: "auto", leadS: 120 });
  const doors = [];
  for (let second = 0; second < 60; second++) {
    const { cab, trains } = runFor(simulation, 1);
    doors.push(`${trains.length} ${cab.doors.kind}`);
  }
  deepEqual(doors.filter((each, at) => each !== doors[at - 1]).slice(-4), [
    "2 closing",
    "2 shut",
    "1 opening",
    "1 open",
  ]);
  const { doorFaults, roughnessMps } = simulation.state.conducts[0];
  deepEqual([doorFaults, roughnessMps], [0, 0]);

  const bumped = await inCab(yard(standing("spare", 261)));
  rollAt(bumped, 1);
  ok(bumped.state.conducts[0].roughnessMps >= 1);
});

Deno.test("coupled and divided trains are replayed, resumed exactly, and kept across an edit", async () => {
  const provenance = { drive: { pack: "test" }, versions: {} };
  const map = yard(WAGONS + standing("goods", 201, "backward", "wagons") + standing("spare", 139));
  const railway = await railwayOf(map);
  const live = new LiveRuntime(startPlay(railway, { service: "1", driver: "manual" })).record();
  const runTo = (runtime, tick) => {
    while (runtime.simulation.state.tick < tick && runtime.advance(tick));
    return hashState(runtime.simulation.state);
  };
  [
    [0, { master: 0.3 }],
    [300, { master: -1 }],
    [500, { reverser: -1, master: 0.3 }],
    [1000, { master: -1 }],
    [1200, { uncouple: 6 }],
  ].forEach(([tick, controls]) => {
    runTo(live, tick);
    for (const [control, value] of Object.entries(controls)) {
      live.submit(FIRST_PLAYER, { control, value });
    }
  });
  runTo(live, 1300);
  deepEqual(lengthsOf(live.simulation), { 1: 6, spare: 2 });
  const carsOf = (simulation) =>
    snapshotOf(simulation).trains.map(({ service, consistKey, front }) =>
      `${service}: ${consistKey} at ${front.atM.toFixed(3)}`
    ).sort();
  const saved = carsOf(live.simulation);
  const save = readRecord(writeRecord(saveOf(live.simulation, provenance)));
  const hash = runTo(live, 1600);
  equal(runTo(LiveRuntime.resume(railway, save), 1600), hash);
  equal(runTo(new Playback(railway, readRecord(writeRecord(live.replay(provenance)))), 1600), hash);

  const edited = LiveRuntime.resume(
    await railwayOf(
      standing("new", 900) + map + '<limit rail="main" from="0" to="900" speed="40"/>',
    ),
    save,
  );
  deepEqual(carsOf(edited.simulation).filter((text) => !text.startsWith("new")), saved);
  equal(bodiesOf(edited.simulation).size, 11);
});
