import { type ImportRoute, type MappedRoute, msg } from "../packs/mod.ts";
import { listFeed, mapFeed, openFeed } from "./gtfs/feed.ts";
import { surveyFeed } from "./gtfs/survey_feed.ts";
import { buildPack, type BuiltPack, type PackLibrary, type Source } from "./network/build_pack.ts";
import { layCorridors } from "./network/corridors/lay_corridors.ts";
import type { ImportChoices } from "./network/survey/choices.ts";
import { limitLength } from "./network/survey/limit_length.ts";
import type { Notes } from "./network/survey/survey.ts";
import { areaOf } from "./osm/area_of.ts";
import { markStreetTrack } from "./osm/mark_street_track.ts";
import type { Extract, LatLonBox } from "./osm/read/extract.ts";
import { readExtract } from "./osm/read/read_extract.ts";
import { listExtract, mapExtract, surveyExtract } from "./osm/survey_extract.ts";
import { readTown } from "./osm/town/read_town.ts";
import { layFeedOnMap } from "./osm/track/lay_feed_on_map.ts";
import { layMapped } from "./osm/track/lay_mapped.ts";
import { pause } from "./source/pause.ts";
import type { SeekableFile, SourceFile, SourceFolder } from "./source/source_file.ts";
import type { Task } from "./source/task.ts";

/** With a feed, the routes and the timetable are its own, and the maps give the track and the town. */
export interface Dataset {
  readonly feed?: SourceFolder;
  /** OpenStreetMap extracts, read as one. */
  readonly maps: readonly SourceFile[];
  readonly elevation: readonly SeekableFile[];
}

function noNotes(): Notes {
  return { taken: [], guessed: [], warnings: [], changes: [] };
}

export async function listRoutes({ feed, maps }: Dataset, task: Task): Promise<ImportRoute[]> {
  return feed
    ? listFeed(await openFeed(feed, task))
    : listExtract(await readExtract(maps, noNotes(), task));
}

/** The routes again, each with its line on a map of the city. */
export async function mapDataset({ feed, maps }: Dataset, task: Task): Promise<MappedRoute[]> {
  return feed
    ? mapFeed(await openFeed(feed, task))
    : mapExtract(await readExtract(maps, noNotes(), task));
}

async function readTrack(
  maps: Dataset["maps"],
  notes: Notes,
  task: Task,
  area?: LatLonBox,
): Promise<Extract> {
  return markStreetTrack(await readExtract(maps, notes, task, area), maps, task);
}

type Railway = Pick<Source, "survey" | "lay">;

async function railwayOf(
  { feed, maps }: Dataset,
  choices: ImportChoices,
  notes: Notes,
  task: Task,
): Promise<Railway> {
  if (!feed) {
    const mapped = surveyExtract(await readTrack(maps, notes, task), choices, notes);
    limitLength(mapped.survey);
    return { survey: mapped.survey, lay: (brief) => layMapped(brief, mapped) };
  }
  const survey = await surveyFeed(await openFeed(feed, task), choices, notes, task);
  limitLength(survey);
  if (maps.length === 0) return { survey, lay: (brief) => layCorridors(brief, survey.patterns) };
  await pause(task, { doing: msg("Finding the track on the map") });
  const extract = await readTrack(maps, notes, task, areaOf(survey));
  return { survey, lay: (brief) => layFeedOnMap(brief, extract) };
}

export async function importNetwork(
  data: Dataset,
  choices: ImportChoices,
  library: PackLibrary,
  task: Task,
): Promise<BuiltPack> {
  const { maps, elevation } = data;
  const notes = noNotes();
  const { survey, lay } = await railwayOf(data, choices, notes, task);
  const source: Source = {
    survey,
    notes,
    elevation,
    lay,
    townAround: async (laid) =>
      maps.length > 0 ? await readTown(maps, survey.projection, laid, notes, task) : undefined,
  };
  return buildPack(source, choices, library, task);
}
