import { deepStrictEqual } from "node:assert";
import { openDataset } from "../../../host/import/open_dataset.ts";
import { jobOf } from "../../../host/store/job.ts";
import { openFeed } from "../../../importers/gtfs/feed.ts";
import { surveyFeed } from "../../../importers/gtfs/survey_feed.ts";
import { markStreetTrack } from "../../../importers/osm/mark_street_track.ts";
import { readExtract } from "../../../importers/osm/read/read_extract.ts";
import { surveyExtract } from "../../../importers/osm/survey_extract.ts";
import { layFeedOnMap } from "../../../importers/osm/track/lay_feed_on_map.ts";
import { layMapped } from "../../../importers/osm/track/lay_mapped.ts";
import { english } from "../../../packs/mod.ts";
import { beside, filesOf, latLonOf, mapped, trackOf } from "../../support/city.ts";
import { layoutFaults } from "../../support/layout_faults.ts";
import { folderOf } from "../../support/packs.ts";

const KIT = { platform: 102, trackSpacing: 4.2, islandSpacing: 12, tubeSpacing: 18 };

/** Due north from the origin, so that x is the distance to its right. */
export const NORTH = trackOf([[3000]], { heading: 0 });
export const STATIONS = { Alder: 200, Birch: 1000, Cedar: 2000, Damson: 2800 };
export const SUBWAY = { railway: "subway" };

export const at = (alongM, rightM = 0) => ({ x: rightM, z: -alongM });
export const calling = ({ stops }) => stops.map(({ site }) => site.name).join(" ");

export function addStations(osm, places = STATIONS, track = NORTH, rightM = 0.5) {
  return Object.entries(places).map(([name, atM]) =>
    osm.node(beside([track[atM]], rightM)[0], { railway: "station", name })
  );
}

/** Two ways along `NORTH`, with a node every 20 m. Both are drawn northwards. */
export function addDoubleTrack(osm, tags = {}, halfM = 2.1) {
  return [halfM, -halfM].map((rightM) =>
    osm.way(mapped(beside(NORTH, rightM)), { ...SUBWAY, name: "Line", ...tags })
  );
}

export function addRelation(osm, stops, ways, tags = {}) {
  const members = [...stops.map((stop) => [stop, "stop"]), ...ways.map((way) => [way])];
  return osm.relation(members, { type: "route", route: "subway", ref: "1", ...tags });
}

/** The survey and its layout, which must be sound, and each kind of note as one text. */
export async function laid(osm, given = {}, { tables, leastRadiusM, isStacked } = {}) {
  const choices = { routes: "all", ...given };
  const feedFiles = Object.entries(filesOf(tables ?? {})).map((
    [name, text],
  ) => [`feed/${name}`, text]);
  using folder = folderOf({ "city.json": osm.json(), ...Object.fromEntries(feedFiles) });
  const pathOf = (label) => ({ path: `${folder.path}/${label}`, label });
  const paths = { feed: tables && pathOf("feed"), maps: [pathOf("city.json")], elevation: [] };
  const { feed, maps } = await openDataset(paths);
  const notes = { taken: [], guessed: [], warnings: [], changes: [] };
  const extract = await markStreetTrack(await readExtract(maps, notes, jobOf()), maps, jobOf());
  const map = feed ? undefined : surveyExtract(extract, choices, notes);
  const survey = map?.survey ??
    await surveyFeed(await openFeed(feed, jobOf()), choices, notes, jobOf());
  const brief = { survey, choices, notes, kit: KIT, packs: [] };
  const layout = map ? layMapped(brief, map) : layFeedOnMap(brief, extract);
  const faults = layoutFaults(layout, leastRadiusM).filter(({ kind }) =>
    !isStacked || kind !== "spacing"
  );
  deepStrictEqual(faults.map(({ text }) => text), []);
  deepStrictEqual(layout.courses.size, survey.patterns.length);

  const origin = survey.projection.project(latLonOf({ x: 0, z: 0 }));
  /** A place on a track, as the test drew it. */
  const pointOn = (track, atM) => {
    const point = layout.tracks.get(track).line.at(atM);
    return { ...point, x: point.x - origin.x, z: point.z - origin.z };
  };
  const patternOf = (names) => survey.patterns.find((pattern) => calling(pattern) === names);
  const platformsOf = (names) =>
    layout.courses.get(patternOf(names)).berths.map(({ platform, direction }) => ({
      ...platform,
      ...pointOn(platform.track, (platform.fromM + platform.toM) / 2),
      lengthM: platform.toM - platform.fromM,
      doors: direction > 0
        ? platform.side
        : { left: "right", right: "left", both: "both" }[platform.side],
    }));
  const texts = Object.entries(notes).map(([kind, list]) => [kind, list.map(english).join("\n")]);
  return {
    ...survey,
    ...layout,
    ...Object.fromEntries(texts),
    tracks: [...layout.tracks.values()],
    callings: survey.patterns.map(calling).sort(),
    pointOn,
    patternOf,
    platformsOf,
  };
}
