import { deepStrictEqual, equal, match, ok, rejects } from "node:assert/strict";
import { dayText, parseDay } from "../../../importers/gtfs/days/day.ts";
import { callsAt, RIVER_STATIONS, riverFeed } from "../../support/city.ts";
import { calling, hours, NAMES, surveyed } from "./surveyed.ts";

const trip = (service, startS, block) => ({
  shape: "out",
  service,
  block,
  calls: callsAt(NAMES, startS),
});
const startsOn = ({ trips }, day) =>
  trips.filter(({ days }) => days.includes(day)).map(({ departuresS }) => departuresS[0]);
const on = (service_id, date, exception_type = 1) => ({ service_id, date, exception_type });

Deno.test("dates with the same trips are one day, and the busiest usual one is first", async () => {
  const tables = riverFeed({
    trips: [trip("daily", hours(8)), trip("work", hours(9)), trip("fair", 0)],
  });
  tables.calendar.push({ ...tables.calendar[0], service_id: "work", saturday: 0, sunday: 0 });
  for (const period of tables.calendar) period.end_date = 20300127;
  tables.calendar_dates = [on("fair", 20300109), on("work", 20300114, 2)];
  tables.frequencies = [{
    trip_id: "t2",
    start_time: "23:40:00",
    end_time: "24:10:00",
    headway_secs: 600,
  }];
  const survey = await surveyed(tables);
  deepStrictEqual(survey.days.map((day) => [day.name, day.dates.length, startsOn(survey, day)]), [
    ["Weekdays", 13, [hours(8), hours(9)]],
    ["Weekends", 7, [hours(8)]],
    ["2030-01-09", 1, [hours(8), hours(9), 85200, 85800, 86400]],
  ]);
  ok(survey.days[1].dates.map(dayText).includes("2030-01-14"));
  equal(survey.trips.length, 5);

  const one = await surveyed(tables, { date: parseDay("2030-01-12") });
  deepStrictEqual([one.days.map(({ name }) => name), one.trips.length], [["2030-01-12"], 1]);
  await rejects(
    surveyed(tables, { date: parseDay("2030-02-13") }),
    /no trips on 2030-02-13.*nearest day with trips is 2030-01-27/,
  );
});

Deno.test("a service that has run for years is on the same days as one that has just begun", async () => {
  const tables = riverFeed({ trips: [trip("daily", hours(8)), trip("old", hours(9))] });
  const [period] = tables.calendar;
  tables.calendar.push({ ...period, service_id: "old", start_date: 20100101, end_date: 20991231 });
  for (const end_date of [20301231, 20991231]) {
    period.end_date = end_date;
    const survey = await surveyed(tables);
    deepStrictEqual(startsOn(survey, survey.days[0]), [hours(8), hours(9)]);
    equal(dayText(survey.days[0].dates[0]), "2030-01-07");
  }
});

Deno.test("a trip that is written anew for each date, in a block of another name, is one trip", async () => {
  const dates = [7, 8, 9, 10, 11];
  const tables = riverFeed({ trips: dates.map((date) => trip(`d${date}`, hours(8), `b${date}`)) });
  delete tables.calendar;
  tables.calendar_dates = dates.map((date) => on(`d${date}`, 20300100 + date));
  const { days, trips } = await surveyed(tables);
  deepStrictEqual([days.map(({ name }) => name), trips.map(({ block }) => block)], [["Weekdays"], [
    "b7",
  ]]);
});

Deno.test("days beyond the limit, trips that never run and twins are each reported", async () => {
  const dates = Array.from({ length: 12 }, (_, date) => 20300101 + date);
  const trips = dates.map((date, index) => trip(`d${date}`, hours(index)));
  const tables = riverFeed({ trips: [...trips, trip("never", 0), trips[0]] });
  tables.calendar_dates = dates.map((date) => on(`d${date}`, date));
  const survey = await surveyed(tables);
  deepStrictEqual([survey.days.length, survey.trips.length], [10, 10]);
  equal(survey.changes.match(/is left out: --date 2030-01-\d\d takes it/g).length, 2);
  match(survey.changes, /"t12" is left out: its service "never" runs on no date/);
  match(survey.changes, /"t13" is left out: it repeats "t0"/);
  match(survey.warnings, /2 of the feed's 12 dates are left out/);
});

Deno.test("more trips than a world can run are refused before their times are read", async () => {
  const tables = riverFeed({ trips: Array(12).fill(trip("daily", 0)) });
  tables.frequencies = tables.trips.map(({ trip_id }) => ({
    trip_id,
    start_time: "0:00",
    end_time: "24:00",
    headway_secs: 20,
  }));
  delete tables.stop_times;
  await rejects(surveyed(tables), /51,840 trips on one day, and the limit is 50,000/);
});

Deno.test("blank times are shared out by distance, and times go on past midnight", async () => {
  const calls = [["Mill", "23:56:00", "23:56:00"], ["Quay"], ["Forge"], ["Abbey"], [
    "Heath",
    "0:04:00",
    "",
  ]];
  const { trips, changes } = await surveyed(riverFeed({ trips: [{ shape: "out", calls }] }));
  Object.values(RIVER_STATIONS).forEach((atM, call) =>
    ok(
      Math.abs(trips[0].departuresS[call] - 86160 - 480 * atM / 4000) <= 1,
      `${trips[0].departuresS}`,
    )
  );
  match(changes, /"t0" is given 3 blank times/);
});

Deno.test("one wrong time is put between its neighbours, and the others stay", async () => {
  const calls = callsAt(NAMES, hours(8)).with(2, ["Forge", "18:04:00", "18:04:00"]);
  const { trips, changes } = await surveyed(riverFeed({ trips: [{ shape: "out", calls }] }));
  const [, quayS, forgeS, abbeyS] = trips[0].departuresS.map((timeS) => timeS - hours(8));
  deepStrictEqual([quayS, abbeyS], [120, 360]);
  ok(Math.abs(forgeS - (120 + 215 * 870 / 2000)) <= 1, `${forgeS}`);
  match(changes, /stop_times.txt row 4: the times of the trip "t0" go backwards/);
});

Deno.test("times settle a repeated stop_sequence, and a stop that nobody may use is passed", async () => {
  const tables = riverFeed({ trips: [trip("daily", hours(8))] });
  tables.stop_times.forEach((time, call) => time.stop_sequence = call < 3 ? 1 : call);
  Object.assign(tables.stop_times[3], { pickup_type: 1, drop_off_type: 1 });
  tables.stop_times.reverse();
  const survey = await surveyed(tables);
  equal(calling(survey.patterns[0]), "Mill Quay Forge Heath");
  match(survey.changes, /"Abbey" is passed by 1 trip/);
});

Deno.test("two stops that one trip in many has the wrong way round are changed over", async () => {
  const wrong = { shape: "out", calls: callsAt(["Mill", "Forge", "Quay", "Abbey", "Heath"], 0) };
  const usual = Array.from({ length: 40 }, (_, run) => trip("daily", hours(1) + run * 600));
  const survey = await surveyed(riverFeed({ trips: [wrong, ...usual] }));
  deepStrictEqual(survey.patterns.map(calling), [NAMES.join(" ")]);
  match(survey.changes, /"t0" has "Forge" before "Quay"/);
  equal((await surveyed(riverFeed({ trips: [wrong, usual[0]] }))).patterns.length, 2);
});

Deno.test("a sign gives where the trip goes, from its own row or its first stop's", async () => {
  const tables = riverFeed();
  tables.trips[0].trip_headsign = "Mill - HEATH NORTH";
  tables.stop_times.slice(5).forEach((time, call) =>
    time.stop_headsign = call ? "Mill" : "Mill via Quay"
  );
  deepStrictEqual((await surveyed(tables)).trips.map(({ headsign }) => headsign), [
    "Heath North",
    "Mill via Quay",
  ]);
});
