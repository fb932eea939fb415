import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { callsAt, feedOf, mapped, Osm } from "../../support/city.ts";
import { surveyed } from "../gtfs/surveyed.ts";
import { addRelation, addStations, laid, NORTH, SUBWAY } from "../osm/laid.ts";
import { driven, worked } from "./worked.ts";

const FIRST_HOUR = { fromS: 0, toS: 5.6 * 3600 };

async function singleLine(choices) {
  const osm = new Osm();
  const way = osm.way(mapped(NORTH), { ...SUBWAY, tracks: "1" });
  addRelation(osm, addStations(osm), [way]);
  const { tracks, platforms, courses, keeps, ...survey } = await laid(osm, choices);
  const byName = new Map(tracks.map((track) => [track.name, track]));
  return worked(survey, { tracks: byName, platforms, courses, keeps }, choices);
}

function gapsAtS({ trips }, station, next) {
  const timesS = trips.flatMap(({ calls, departS }) => {
    const call = calls.findIndex((each) => each.station === station);
    return calls[call + 1]?.station === next ? calls[call].departS ?? departS : [];
  }).sort((a, b) => a - b).slice(4, -4);
  return [...new Set(timesS.slice(1).map((timeS, index) => timeS - timesS[index]))];
}

Deno.test("branches take turns, so that the trunk has the headway evenly", async () => {
  const places = {
    Root: { x: 0, z: 0 },
    Fork: { x: 0, z: -1000 },
    Ash: { x: -600, z: -2000 },
    Oak: { x: 900, z: -2600 },
  };
  const ways = ["Ash", "Oak"].flatMap((end) => [["Root", "Fork", end], [end, "Fork", "Root"]]);
  const trips = ways.map((names, index) => ({ calls: callsAt(names, 28800 + 900 * index, 200) }));
  const survey = { ...await surveyed(feedOf({ places, trips })), timetable: undefined };
  const it = await worked(survey, undefined, { headway: 240 });
  deepStrictEqual(gapsAtS(it, "Root", "Fork"), [240]);
  deepStrictEqual(gapsAtS(it, "Fork", "Ash"), [480]);
  ok(gapsAtS(it, "Fork", "Root").every((gapS) => Math.abs(gapS - 240) <= 5));
  ok(it.trips.filter(({ next }) => !next).length < 8, "Its trains go on to other trips");
  driven(it, FIRST_HOUR);
});

Deno.test("a single line with no stated headway gets no loop, and as many trains as it can take", async () => {
  const it = await singleLine({});
  equal(it.added.includes("running"), false);
  const [headwayS, ...others] = gapsAtS(it, "Alder", "Birch");
  deepStrictEqual(others, []);
  // Out and back is 5.2 km with four dwells and two turns, at no more than 80 km/h.
  ok(headwayS > 5200 / 22 + 4 * 20 + 2 * 75 && headwayS < 1000, `${headwayS} s`);
  driven(it, FIRST_HOUR);
});

Deno.test("a single line gets the loops that a stated headway needs, where its trains cross", async () => {
  const it = await singleLine({ headway: 600 });
  match(it.guessed, /passing loops, 1/);
  deepStrictEqual(gapsAtS(it, "Alder", "Birch"), [600]);
  driven(it, FIRST_HOUR);
});
