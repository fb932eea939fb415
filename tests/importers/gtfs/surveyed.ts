import { FeedFolders } from "../../../host/import/feed_folders.ts";
import { jobOf } from "../../../host/store/job.ts";
import { openFeed } from "../../../importers/gtfs/feed.ts";
import { surveyFeed } from "../../../importers/gtfs/survey_feed.ts";
import { english } from "../../../packs/mod.ts";
import { filesOf, latLonOf, RIVER_STATIONS } from "../../support/city.ts";
import { folderOf } from "../../support/packs.ts";

export const NAMES = Object.keys(RIVER_STATIONS);
export const hours = (count) => count * 3600;

/** Opens the files, or the one named, as a feed. */
export async function withFeed(files, name, work) {
  using folder = folderOf(files);
  using folders = new FeedFolders();
  const opened = await folders.open(`${folder.path}/${name}`);
  return await work(await openFeed({ ...opened, name: name || "feed" }, jobOf()));
}

/** The survey, and each kind of its notes as one text. */
export function surveyFiles(files, choices = {}, name = "") {
  return withFeed(files, name, async (feed) => {
    const notes = { taken: [], guessed: [], warnings: [], changes: [] };
    const survey = await surveyFeed(feed, { routes: "all", ...choices }, notes, jobOf());
    const texts = Object.entries(notes).map(([kind, list]) => [kind, list.map(english).join("\n")]);
    return { ...survey, ...survey.timetable, ...Object.fromEntries(texts) };
  });
}

export const surveyed = (tables, choices) => surveyFiles(filesOf(tables), choices);
export const calling = ({ stops }) => stops.map(({ site }) => site.name).join(" ");
export const runM = ({ stops }) => stops.at(-1).atM - stops[0].atM;

/** How far a pattern's path strays from these points of an invented track, at the most. */
export function straysM({ projection }, { path }, points) {
  return Math.max(
    ...points.map((point) => path.nearest(projection.project(latLonOf(point))).awayM),
  );
}

/** Gives the trips at these places in the table a route of their own. */
export function addRoute(tables, route_id, trips, more = {}) {
  tables.routes.push({ ...tables.routes[0], route_id, route_short_name: route_id, ...more });
  for (const trip of trips) tables.trips[trip].route_id = route_id;
}
