import { MessageError, messageOf, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { pause } from "../../source/pause.ts";
import type { SeekableFile } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import type { TrackPlan } from "../layout/layout.ts";
import type { Projection } from "../maths/projection.ts";
import type { Brief } from "../survey/brief.ts";
import { ascRaster } from "./asc_raster.ts";
import { blurGrid, fillVoids } from "./height_grid.ts";
import { hgtRaster } from "./hgt_raster.ts";
import {
  copyRaster,
  landAround,
  type LandGrid,
  landHeightM,
  placeRaster,
  type Placing,
} from "./land_grid.ts";
import { type ElevationRaster, MOST_ELEVATION } from "./raster.ts";
import { tiffRaster } from "./tiff_raster.ts";

const PRJ = /\.prj$/i;
/** Satellites see roofs and trees, and round to metres. The land is smoothed over a pixel, up to this far. */
const MOST_BLUR_M = 35;
const COVER_STEP_M = 100;

function rasterOf(
  file: SeekableFile,
  all: readonly SeekableFile[],
  task: Task,
): ElevationRaster | Promise<ElevationRaster> {
  const { name } = file;
  if (/\.tiff?$/i.test(name)) return tiffRaster(file, task);
  if (/\.hgt(\.zip|\.gz)?$/i.test(name)) return hgtRaster(file);
  if (/\.asc$/i.test(name)) {
    const prjs = all.filter((other) => PRJ.test(other.name));
    const own = prjs.find((prj) => prj.name.slice(0, -4) === name.slice(0, -4));
    return ascRaster(file, own ?? prjs[0], task);
  }
  throw new ImportError(
    msg("{file} is no elevation file that can be read: expected .tif, .hgt or .asc", {
      file: name,
    }),
  );
}

/** What a library throws at a damaged file is given the file's name. */
async function reading<Result>(
  { name }: SeekableFile,
  task: Task,
  action: () => Promise<Result>,
): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    task.signal.throwIfAborted();
    if (error instanceof MessageError) throw error;
    throw new ImportError(
      msg("{file} is damaged or cut short: {reason}", { file: name, reason: messageOf(error) }),
    );
  }
}

/** Of a file's sizes, the smallest that is as fine as the land. */
async function bestPlacing(
  raster: ElevationRaster,
  land: LandGrid,
  projection: Projection,
): Promise<Placing | undefined> {
  const placing = placeRaster(raster, land, projection);
  const coarser = placing && await raster.coarser?.();
  const isEnough = coarser && (placing.pixelM * raster.columns) / coarser.columns <= land.cellM;
  return isEnough ? bestPlacing(coarser, land, projection) : placing;
}

function reportCover(
  { notes, survey }: Brief,
  layout: TrackPlan,
  land: LandGrid,
  files: string,
): void {
  const points = [...layout.tracks.values()].flatMap(({ line }) =>
    line.stepsM(COVER_STEP_M).map((atM) => line.at(atM))
  );
  const bare = points.filter((point) => Number.isNaN(landHeightM(land, point)));
  if (bare.length === points.length) {
    throw new ImportError(
      msg(
        "There are no heights in {files} for the railway, which lies around latitude {lat:2}, longitude {lon:2}",
        {
          files,
          ...survey.projection.origin,
        },
      ),
    );
  }
  if (bare.length === 0) return;
  notes.warnings.push(msg(
    "The elevation files have no heights for {percent}% of the track, as at latitude {lat:2}, longitude {lon:2}. The land there is filled in from around it",
    {
      percent: Math.ceil((100 * bare.length) / points.length),
      ...survey.projection.unproject(bare[0]!),
    },
  ));
}

/** The land round a layout, in metres above the sea, with no void left. Finer files count first. */
export async function readElevation(
  brief: Brief,
  layout: TrackPlan,
  given: readonly SeekableFile[],
  task: Task,
): Promise<LandGrid> {
  const files = given.filter(({ name }) => !PRJ.test(name));
  if (files.length > MOST_ELEVATION.files) {
    throw new ImportError(
      msg("There are {count:,} elevation files, and the limit is {limit:,}", {
        count: files.length,
        limit: MOST_ELEVATION.files,
      }),
    );
  }
  const land = landAround(layout);
  const placings: (Placing & { file: SeekableFile })[] = [];
  let pixels = 0;
  for (const file of files) {
    const placing = await reading(
      file,
      task,
      async () => bestPlacing(await rasterOf(file, given, task), land, brief.survey.projection),
    );
    if (!placing) continue;
    placings.push({ ...placing, file });
    if (placing.raster.isRough) {
      brief.notes.warnings.push(
        msg(
          "{file} is on an old datum, so its land may lie some 200 m off: convert it to WGS 84, as gdalwarp -t_srs EPSG:4326 does",
          { file: file.name },
        ),
      );
    }
    const { left, top, right, bottom } = placing.window;
    if ((pixels += (right - left) * (bottom - top)) <= MOST_ELEVATION.pixels) continue;
    throw new ImportError(
      msg(
        "With {file} there are over {limit:,} heights round the railway, which is the limit: use coarser files",
        {
          file: file.name,
          limit: MOST_ELEVATION.pixels,
        },
      ),
    );
  }
  for (const placing of placings.sort((a, b) => a.pixelM - b.pixelM)) {
    await pause(task, { doing: msg("Reading {file}", { file: placing.file.name }) });
    await reading(placing.file, task, () => copyRaster(placing, land));
  }
  reportCover(brief, layout, land, given.map(({ name }) => name).join(", "));
  fillVoids(land);
  blurGrid(land, Math.min(MOST_BLUR_M, placings[0]!.pixelM) / land.cellM);
  return land;
}
