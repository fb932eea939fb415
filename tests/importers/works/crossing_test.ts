import { match, ok } from "node:assert/strict";
import { ContestedPlaces } from "../../../importers/network/works/timing/places.ts";
import { clock, feedOf, trackOf } from "../../support/city.ts";
import { laidOf, layoutOf, platformOn, trackAlong } from "../../support/layouts.ts";
import { surveyed } from "../gtfs/surveyed.ts";
import { driven, worked } from "./worked.ts";

const ON_GROUND = { tags: () => ({ level: "surface" }) };
const calls = (timesS) =>
  Object.entries(timesS).map(([name, both]) => [name, ...both.map((atS) => clock(28800 + atS))]);

Deno.test("a train that stands on a flat crossing keeps the other line waiting, and the times allow for it", async () => {
  const places = {
    South: { x: 0, z: 1000 },
    Cross: { x: 0, z: 0 },
    North: { x: 0, z: -1000 },
    West: { x: -1000, z: 30 },
    East: { x: 1000, z: 30 },
  };
  const survey = await surveyed(feedOf({
    places,
    trips: [
      { calls: calls({ South: [0, 0], Cross: [80, 160], North: [260, 260] }) },
      { calls: calls({ West: [75, 75], East: [205, 205] }) },
    ],
  }));
  const tracks = [];
  const platforms = [];
  const courses = new Map();
  for (const pattern of survey.patterns) {
    const { x, z, name } = pattern.stops[0].site;
    const last = pattern.stops.at(-1).site;
    const heading = Math.atan2(last.x - x, z - last.z);
    const start = { x: x - 100 * Math.sin(heading), z: z + 100 * Math.cos(heading), heading };
    const track = trackAlong(name, trackOf([[2200]], start), ON_GROUND);
    const atM = pattern.stops.map(({ site }) => track.line.nearest(site).atM);
    const own = pattern.stops.map(({ site }, stop) => ({
      ...platformOn(track, atM[stop] - 60, atM[stop] + 60),
      site,
    }));
    tracks.push(track);
    platforms.push(...own);
    courses.set(pattern, {
      berths: own.map((platform) => ({ platform, direction: 1 })),
      runs: atM.slice(1).map((toM, stop) => [{ track: name, fromM: atM[stop], toM }]),
    });
  }
  const it = await worked(survey, { ...layoutOf(tracks, platforms), courses });
  driven(it);
  match(it.changes, /is retimed/);
});

Deno.test("a crossing at a fine angle is taken for as far as trains would touch", () => {
  const tracks = [0, 0.1].map((heading) => {
    const start = { x: -500 * Math.sin(heading), z: 502 * Math.cos(heading), heading };
    return trackAlong(`${heading}`, trackOf([[1000]], start), ON_GROUND);
  });
  const runs = tracks.map(({ name }) => [{ track: name, fromM: 0, toM: 1000 }]);
  const layout = layoutOf(tracks);
  const [{ fromM, toM }] = new ContestedPlaces(laidOf(layout), [{ berths: [], runs }], []).along(
    runs[0],
  );
  ok(toM - fromM > 55 && toM - fromM < 75, `${toM - fromM} m`);
});
