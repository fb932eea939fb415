import { deepStrictEqual, equal, match } from "node:assert/strict";
import { plainNames } from "../../../importers/gtfs/stations/plain_names.ts";
import { stationName, withoutShouting } from "../../../importers/network/survey/names.ts";
import {
  callsAt,
  feedOf,
  placesOn,
  RIVER_LINE,
  RIVER_STATIONS,
  riverFeed,
} from "../../support/city.ts";
import { addRoute, calling, hours, NAMES, surveyed } from "./surveyed.ts";

Deno.test("platforms are merged under their parent, or by their name", async () => {
  const tables = riverFeed();
  const [quay, forge] = tables.stops.slice(1);
  tables.stops.push({ ...quay, stop_id: "P", stop_name: "Old Quay" }, {
    ...quay,
    stop_id: "Q2",
    parent_station: "P",
  });
  tables.stops.push({ ...forge, stop_id: "F2", stop_name: "Forge - Southbound" });
  quay.parent_station = "P";
  for (const time of tables.stop_times.slice(5)) {
    time.stop_id = { Quay: "Q2", Forge: "F2" }[time.stop_id] ?? time.stop_id;
  }
  const survey = await surveyed(tables);
  deepStrictEqual(survey.patterns.map(calling), [
    "Mill Old Quay Forge Abbey Heath",
    "Heath Abbey Forge Old Quay Mill",
  ]);
  match(survey.changes, /"Forge - Southbound" is the station "Forge"/);
});

Deno.test("a stop that is served one way keeps its name, however near another it is", async () => {
  const back = ["Heath", "Abbey", "Forge Yard", "Quay", "Mill"];
  const survey = await surveyed(riverFeed({
    places: placesOn(RIVER_LINE, { ...RIVER_STATIONS, "Forge Yard": 1880 }),
    trips: [NAMES, back].map((names) => ({ shape: "out", calls: callsAt(names, hours(8)) })),
  }));
  deepStrictEqual(survey.patterns.map(calling), [NAMES.join(" "), back.join(" ")]);
  deepStrictEqual(survey.interchanges, []);
});

/** Two lines from north to south, this far apart, whose stops have the same names. */
function avenues(apartM) {
  const streets = ["14 St", "23 St", "34 St"];
  const ids = (line) => streets.map((street) => `${street}:${line}`);
  const places = Object.fromEntries(
    [0, 1].flatMap((line) =>
      ids(line).map((id, street) => [id, { x: line * apartM, z: street * 800 }])
    ),
  );
  const tables = feedOf({
    places,
    trips: [0, 1].map((line) => ({ calls: callsAt(ids(line), hours(8)) })),
  });
  for (const stop of [...tables.stops]) {
    stop.stop_name = stop.stop_id.split(":")[0];
    stop.parent_station = `P${stop.stop_id}`;
    tables.stops.push({ ...stop, stop_id: stop.parent_station, parent_station: "" });
  }
  addRoute(tables, "F", [1]);
  return tables;
}

Deno.test("namesakes are told apart by their lines, unless a transfer makes them one station", async () => {
  const tables = avenues(270);
  tables.stops.find(({ stop_id }) => stop_id === "P34 St:1").stop_name = "Herald Sq";
  tables.transfers = [["14 St", 2], ["23 St", 3], ["34 St", 0]].map(([street, transfer_type]) => ({
    from_stop_id: `P${street}:0`,
    to_stop_id: `P${street}:1`,
    transfer_type,
  }));
  const survey = await surveyed(tables);
  deepStrictEqual(survey.patterns.map(calling), [
    "14 St 23 St (7) 34 St",
    "14 St 23 St (F) Herald Sq",
  ]);
  deepStrictEqual(survey.interchanges.map((pair) => pair.map(({ name }) => name)), [[
    "34 St",
    "Herald Sq",
  ]]);
  match(survey.changes, /stations "P14 St:0", "P14 St:1" are one, "14 St"/);
});

Deno.test("with no transfers, near stations of different lines are an interchange", async () => {
  const pairsAt = async (apartM) => {
    const tables = avenues(apartM);
    for (const stop of tables.stops) stop.stop_name = stop.stop_id;
    return (await surveyed(tables)).interchanges.length;
  };
  deepStrictEqual([await pairsAt(150), await pairsAt(300)], [3, 0]);
});

Deno.test("two stops of one name that a trip calls at in turn stay two, and one written twice is one call", async () => {
  const names = ["Mill", "Mill", "Quay", "Quay West", "Forge"];
  const tables = riverFeed({
    places: placesOn(RIVER_LINE, { ...RIVER_STATIONS, "Quay West": 1150 }),
    trips: [{ shape: "out", calls: callsAt(names, hours(8)) }],
  });
  tables.stops.at(-1).stop_name = "Quay";
  const survey = await surveyed(tables);
  equal(calling(survey.patterns[0]), "Mill Quay Quay (2) Forge");
  equal(survey.trips[0].departuresS[0], hours(8) + 120);
  match(survey.changes, /"Mill" is written twice running in 1 trip/);
});

Deno.test("a station is named as its signs name it", () => {
  const names = {
    "Rockville, Red Line Center Platform": "Rockville",
    "JAMAICA_1_2": "Jamaica",
    "Convention Center MAX Station": "Convention Center",
    "L'ENFANT PLAZA METRO STATION": "L'Enfant Plaza",
    "ST PAUL'S NW 3RD": "St Paul's NW 3rd",
    "PARQUE DE LOS VENADOS": "Parque de los Venados",
    "JFK": "JFK",
    " Jiřího \t z\u00a0Poděbrad": "Jiřího z\u00a0Poděbrad",
    "UAM-I": "UAM-I",
    "Union Station": "Union Station",
    "東京": "東京",
  };
  deepStrictEqual(
    Object.keys(names).map((name) => withoutShouting(stationName(name))),
    Object.values(names),
  );
});

Deno.test("what a feed adds to most of its names is taken off, and what only a few have is kept", () => {
  const stems = ["Zoo", "Park", "Dock", "Hill"];
  const plain = (names) => [...plainNames(names).values()];
  for (const form of ["_ 07", "Zürich, _", "U _ (Berlin)", "Estação _", "_ Station"]) {
    const names = stems.map((stem) => form.replace("_", stem));
    deepStrictEqual(plain([...names, "Union Station"]), [...stems, "Union Station"], form);
    deepStrictEqual(plain([names[0], ...stems]), [names[0], ...stems], form);
  }
});
