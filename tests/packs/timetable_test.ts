import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { readRecord } from "../../runtime/mod.ts";
import { startSimulation, viewDepartures } from "../../sim/mod.ts";
import { cli } from "../support/cli.ts";
import { assertProblem, folderOf, mapOf, railwayOf, worldOf } from "../support/packs.ts";
import { snapshotOf } from "../support/simulation.ts";
import { station, straight, train } from "../support/xml.ts";

const at = (hours, minutes, seconds = 0) => hours * 3600 + minutes * 60 + seconds;
const both = (atM) => [["main", atM], ["main", atM - 60, "backward"]];
const LINE = `${straight(2000)}${train()}
  ${station("A", ...both(100))}${station("B", ...both(900))}${station("C", ...both(1900))}`;
const DAYS = `<day name="Weekdays" dates="2026-01-05..2026-01-09"/>
  <day name="Days off" dates="2026-01-10 2026-01-11"/>`;
const service = (name, stations, inside, attributes = "") =>
  `<service name="${name}" consist="train" ${attributes}>${
    [...stations].map((each) => `<call station="${each}"/>`).join("")
  }${inside}</service>`;
const WEEK = `${LINE}${DAYS}<line name="7" title="Hill line" colour="#ffd000"/>
  ${
  service(
    "up",
    "ABC",
    `<run name="u1" times="6:00 - 6:05" next="d1"><next days="Days off" service="d2"/></run>
    <run name="u2" days="Weekdays" times="7:00 - 7:05" destination="C only"/>`,
    'line="7" destination="C via B"',
  )
}${
  service(
    "down",
    "CBA",
    `<run name="d1" days="Weekdays" times="6:10 - -"/><run name="d2" days="Days off" times="6:20 - -"/>`,
  )
}`;

Deno.test("a run's times are a word for each call", async () => {
  const { services } = await worldOf(
    LINE + service(
      "up",
      "ABC",
      `<run times="23:58:30/23:59 +90/+20 24:04"/><run name="early" times="5:00 5:02 5:04/"/>`,
    ),
  );
  deepStrictEqual(
    services.map(({ name, appearS, departS, calls }) => [
      name,
      appearS,
      departS,
      ...calls.slice(1).flatMap(({ arriveS, departS }) => [arriveS, departS]),
    ]),
    [
      ["early", at(5, 0), at(5, 0), undefined, at(5, 2), at(5, 4), undefined],
      ["up-2359", at(23, 58, 30), at(23, 59), at(24, 0, 30), at(24, 0, 50), at(24, 4), undefined],
    ],
  );
});

Deno.test("a run with a departure alone shifts its service's times, and takes its service's next by time", async () => {
  const { services } = await worldOf(`${LINE}
    <service name="up" consist="train" depart="0:00" next="down">
      <call station="A"/><call station="C" arrive="0:04"/><run depart="6:00"/><run depart="6:30"/>
    </service>${
    service("down", "CA", '<run depart="6:02"/><run depart="6:10"/><run depart="6:40"/>')
  }`);
  deepStrictEqual(services.slice(0, 2).map(({ calls, next }) => [calls[1].arriveS, next]), [
    [at(6, 4), "down-0610"],
    [at(6, 34), "down-0640"],
  ]);
});

Deno.test("a station's siding is none of its stops, and only a call that names it goes there", async () => {
  const { stations, services } = await worldOf(
    `${straight(2000)}${train()}${station("A", ["main", 100])}
    <station name="B"><stop rail="main" at="900"/><siding name="tail" rail="main" at="1200"/></station>
    <service name="1" consist="train" depart="6:00">
      <call station="A"/><call station="B"/><call station="B" stop="tail"/>
    </service>`,
  );
  equal(stations[1].stops.length, 1);
  deepStrictEqual(
    services[0].calls.slice(1).map(({ stops }) => stops.map(({ atM, side }) => [atM, side])),
    [[[900, "both"]], [[1200, "none"]]],
  );
});

const FAULTS = [
  [/each of the service's 3 calls, found 2/, '<run times="6:00 6:05"/>'],
  [/found "6.05"/, '<run times="6:00 - 6.05"/>'],
  [/at or after 23:59:00, found "0:03".*24:00/, '<run times="23:59 - 0:03"/>'],
  [/departure first, found "-"/, '<run times="- 6:02 6:05"/>'],
  [/either times="…" or depart="…"/, "<run/>"],
  [/No day is named "Weekday".*"Weekdays"/, '<run days="Weekday" depart="6:00"/>'],
  [/Two <service> elements are named "up-0600"/, '<run depart="6:00"/><run depart="6:00"/>'],
  [/either runs or headways/, '<run depart="6:00"/><headway every="60" until="7:00"/>'],
  [/needs depart=/, ""],
  [
    /"b" does not run on "Weekdays"/,
    '<run depart="6:00" next="b"/><run name="b" days="Days off" depart="7:00"/>',
  ],
];

Deno.test("what is wrong with a run or a day is named", async () => {
  for (const [pattern, inside] of FAULTS) {
    await assertProblem(LINE + DAYS + service("up", "ABC", inside), "error", pattern);
  }
  await assertProblem('<day name="X" dates="2026-02-30"/>', "error", /found "2026-02-30"/);
});

Deno.test("the day is chosen by name or date, and a save keeps it", async () => {
  using folder = folderOf({ "map.xml": mapOf(WEEK) });
  const namesOn = async (...flags) =>
    (await cli("inspect", folder.path, "--json", ...flags)).json().services.map(({ name }) => name);
  deepStrictEqual(await namesOn(), ["u1", "u2", "d1"]);
  deepStrictEqual(await namesOn("--day", "days off"), ["u1", "d2"]);
  const refusal = await cli("run", folder.path, "--day", "2026-01-12");
  equal(refusal.code, 1);
  match(refusal.err, /"Weekdays", "Days off", or a date of theirs from 2026-01-05 to 2026-01-11/);
  match((await cli("run", folder.path, "--service", "d2")).err, /"d2" on "Weekdays" \(--day/);

  match((await cli("run", folder.path, "--service", "d2")).err, /"d2" on "Weekdays".*--day/);

  using files = folderOf({});
  const save = `${files.path}/save.json`;
  const whole = (await cli("run", folder.path, "--day", "2026-01-11", "--json")).json();
  await cli("run", folder.path, "--day", "2026-01-11", "--until", 400, "--save", save);
  const { drive, keyframe } = readRecord(Deno.readTextFileSync(save));
  equal(drive.day, "Days off");
  ok(JSON.stringify(keyframe).includes('"d2"'), "The train has become that day's next");
  equal((await cli("run", folder.path, "--resume", save, "--json")).json().hash, whole.hash);
});

Deno.test("check finds the faults of every day, and --between drives a part of one", async () => {
  const astray = service("lost", "AB", "", 'days="Days off" depart="9:00"').replace('"B"', '"X"');
  using folder = folderOf({
    "map.xml": mapOf(
      `${WEEK}${straight(500, "apart").replaceAll('x="0"', 'x="90"')}${
        station("X", ["apart", 300])
      }${astray}`,
    ),
  });
  match((await cli("check", folder.path)).out, /No track leads from "A" to "X"/);
  folder.write("map.xml", mapOf(WEEK.replace('service="d2"', 'service="d1"')));
  match((await cli("check", folder.path)).out, /"d1" does not run on "Days off"/);

  folder.write("map.xml", mapOf(WEEK.replace("7:00 - 7:05", "7:00 - 7:01")));
  const check = async (window) =>
    (await cli("check", folder.path, "--drive", "--between", window)).out;
  match(await check("6:00-6:30"), /no problems/);
  match(await check("6:30-8:00"), /"u2" cannot keep its times/);
  const empty = await cli("check", folder.path, "--drive", "--between", "3:00-4:00");
  match(empty.err, /No service begins between 3:00:00 and 4:00:00.*first leaves at 6:00:00/);
  const { services } = (await cli("run", folder.path, "--between", "6:05-7:00", "--json")).json();
  deepStrictEqual(services.map(({ name, finished }) => [name, finished]), [["d1", true]]);
});

Deno.test("signs and boards show a service's line and destination", async () => {
  const simulation = startSimulation(await railwayOf(WEEK), { service: "u1", driver: "auto" });
  const [{ variables, destination }] = snapshotOf(simulation).trains;
  const { LINE, LINE_TITLE, DESTINATION } = variables;
  deepStrictEqual([LINE, LINE_TITLE, DESTINATION, destination], ["7", "Hill line", "C via B", "C"]);
  deepStrictEqual(
    viewDepartures(simulation)[0].trains.map((
      { line, destination },
    ) => [line.name, line.textColour, destination]),
    [["7", [0, 0, 0], "C via B"], ["7", [0, 0, 0], "C only"]],
  );
});
