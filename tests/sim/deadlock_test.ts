import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { english } from "../../packs/mod.ts";
import { checkOrder, runToEnd } from "../../runtime/mod.ts";
import { canTrainsBeTrapped } from "../../sim/mod.ts";
import { skipLaps } from "../../sim/operation/skip_laps.ts";
import { railwayOf } from "../support/packs.ts";
import { crowdedLine, randomRailway } from "../support/random_railway.ts";
import { workToEnd } from "../support/work_to_end.ts";
import { alignment, service, station, straight, train } from "../support/xml.ts";

/** Each of these once ended badly. */
const HARD_SEEDS = [
  54,
  90,
  144,
  210,
  446,
  564,
  1002,
  1026,
  1282,
  3226,
  24528,
  27403,
  27823,
  30575,
  56080,
];

Deno.test("random railways end with every service finished and every car accounted for", async () => {
  for (const seed of [...Array(60).keys(), ...HARD_SEEDS]) {
    await workToEnd(randomRailway(seed).xml).catch((cause) => {
      throw new Error(`Seed ${seed}`, { cause });
    });
  }
  // A long train stands in a short loop with its tail foul of the main line.
  await workToEnd(randomRailway(2267, true).xml);
});

Deno.test("a long single line with more trains than it can keep to time still finishes them all", async () => {
  ok(await workToEnd(crowdedLine(1)) > 12);
});

const ENDS = station("A", ["main", 100], ["main", 40, "backward"]) +
  station("B", ["main", 1900], ["main", 1840, "backward"]);
const LOOP =
  '<track><parallel name="loop" rail="main" from="850" to="1150" offset="0"><shift at="850" offset="5"/><shift at="1070" offset="0"/></parallel></track>';
const standing = (name, atM, direction = "forward") =>
  `<train name="${name}" consist="train" rail="main" at="${atM}" direction="${direction}"/>`;
const taking = (name, calls) =>
  service(name, calls, `train="${name}-train" depart="0:00"`).replace(' consist="train"', "");
const FACING = standing("1-train", 100) + standing("2-train", 1840, "backward") +
  taking("1", ["A", "B"]) + taking("2", ["B", "A"]);

async function refusalsOf(body) {
  return checkOrder(await railwayOf(straight(2000) + train() + ENDS + body))
    .map(({ severity, message }) => `${severity}: ${english(message)}`);
}

Deno.test("check refuses two trains that stand facing on a single line, and takes them with a loop", async () => {
  const [first, second] = await refusalsOf(FACING);
  match(first, /^error: .*"1" cannot finish, and no order.* m on main, with 2$/);
  match(second, /^error: .*"2" cannot finish, and no order.* m on main, with 1$/);
  deepStrictEqual(await refusalsOf(LOOP + FACING), []);
});

Deno.test("check names a train that stands for good in a service's way, or at its start", async () => {
  const run = service("1", ["A", "B"]);
  match(
    (await refusalsOf(standing("spare", 1000) + run)).join(),
    /"1" cannot finish.*spare stands for good at 1000 m on main$/,
  );
  match(
    (await refusalsOf(standing("spare", 120) + run)).join(),
    /spare stands for good where it starts, at 120 m on main$/,
  );
  const stabled = service("1", ["A", "B"], 'depart="0:00" stable="true"');
  match(
    (await refusalsOf(stabled + service("2", ["A", "B"], 'depart="0:30"'))).join(),
    /"2" cannot finish.*1 stands for good at 1900 m on main$/,
  );
});

Deno.test("a portion that can never finish keeps neither its train nor any other from running", async () => {
  const body = station("M", ["main", 1000]) +
    `<service name="1" consist="train" depart="0:00" stable="true">
      <call station="A"/><call station="M" detach="1" becomes="2"/><call station="B"/></service>
    <service name="2" depart="0:30"><call station="M"/><call station="B"/></service>`;
  const { events, services } = runToEnd(
    await railwayOf(straight(2000) + train() + ENDS + body),
    {},
  );
  deepStrictEqual(services.map(({ finished }) => finished), [true, false]);
  deepStrictEqual([events.at(-1).kind, events.at(-1).behind.train], ["stalled", "1"]);
});

Deno.test("a service goes round a train that is stabled in its way, if a loop leads past", async () => {
  const body = LOOP + standing("spare", 1030) + service("1", ["A", "B"]);
  const { events, services } = runToEnd(
    await railwayOf(straight(2000) + train() + ENDS + body),
    {},
  );
  deepStrictEqual([events, services[0].finished], [[], true]);
  // 1,800 m at 20 m/s, and 10 s lost in starting and more in stopping; a stop to think would take longer.
  ok(services[0].timeS < 135, `${services[0].timeS} s`);
});

Deno.test("trains that come and go can never be trapped, so check does not drive them", async () => {
  const body = service("1", ["A", "B"]) + service("2", ["B", "A"]);
  equal(canTrainsBeTrapped(await railwayOf(straight(2000) + train() + ENDS + body)), false);
});

Deno.test("a ring of six blocks takes five trains at once, and the other three when they have gone", async () => {
  const places = [0, 1, 2, 3, 4, 5];
  const ring = alignment(`<curve radius="${1800 / (2 * Math.PI)}" turn="left" length="1800"/>`) +
    places.map((place) =>
      station(`S${place}`, ["main", 300 * place + 200]) +
      `<signal rail="main" at="${300 * place + 210}"/>`
    ).join("");
  const laps = (first) => Array.from({ length: 13 }, (_, call) => `S${(first + call) % 6}`);
  const timetable = Array.from({ length: 8 }, (_, index) => service(index, laps(index))).join("");
  const { events, services } = runToEnd(await railwayOf(ring + train() + timetable), {});
  deepStrictEqual([events, services.every(({ finished }) => finished)], [[], true]);
  equal(services.filter(({ stops }) => stops[0].arrivalS === 0).length, 5);
});

Deno.test("a day is foreseen without its repeated laps, but with everything that differs", () => {
  const foreseen = (day) => {
    const places = [...day].map((_, place) => place);
    const standIns = skipLaps(places, [...day].map((name) => name.charCodeAt(0)), () => true);
    let seen = "";
    for (let place = 0; place < day.length; place++) seen += day[place = standIns[place]];
    return seen;
  };
  equal(foreseen("oABABABABABh"), "oABABh");
  equal(foreseen("ABABABABxABABABAB"), "ABABxABAB");
  equal(foreseen("ABCABD"), "ABCABD");
});
