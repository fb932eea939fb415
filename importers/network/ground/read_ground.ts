import { encode } from "fast-png";
import { msg } from "../../../packs/mod.ts";
import type { SeekableFile } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { comment, mapFile, tag } from "../../writing/xml.ts";
import type { TrackPlan } from "../layout/layout.ts";
import { median } from "../maths/statistics.ts";
import type { NaturalGround } from "../railway/laid_railway.ts";
import type { Brief, WrittenFiles } from "../survey/brief.ts";
import { type LandGrid, landHeightM } from "./land_grid.ts";
import { findValleys, valleyHeightM, valleyXml } from "./valleys.ts";

export interface WrittenGround {
  readonly ground: NaturalGround;
  readonly files: WrittenFiles;
}

const TERRAIN_FILE = "terrain.xml";
const HEIGHTS_FILE = "terrain.png";
const WHITE = 2 ** 16 - 1;
/** Finer steps of height would only make the picture larger. */
const FINEST_STEP_M = 0.05;

function levelGround({ kit, choices, notes }: Brief, layout: TrackPlan): WrittenGround {
  const valleys = choices.level ? [] : findValleys(layout);
  const note = valleys.length === 0
    ? msg("The land is level")
    : msg("The land is level, but for a valley wherever a bridge leads from one tunnel to another");
  notes.guessed.push({ ...note, flag: "--elevation" });
  const terrain = tag("terrain", { level: 0 }, [
    tag("material", { use: kit.town.ground }),
    ...valleys.map(valleyXml),
  ]);
  return {
    ground: { heightAtM: (point) => valleyHeightM(valleys, point) },
    files: new Map([[TERRAIN_FILE, mapFile([terrain])]]),
  };
}

/** A height of 0 in the pack is the middle height of the land under the railway. */
function measuredGround(
  { kit, notes }: Brief,
  { tracks }: TrackPlan,
  land: LandGrid,
): WrittenGround {
  const { columns, rows, heightsM, middle, cellM } = land;
  const datumM = Math.round(
    median(
      tracks.values().flatMap(({ line }) => line.points).map((point) => landHeightM(land, point)),
    ),
  );
  const lowestM = Math.floor(heightsM.reduce((least, heightM) => Math.min(least, heightM)));
  const highestM = Math.ceil(heightsM.reduce((most, heightM) => Math.max(most, heightM)));
  const whiteM = Math.max(highestM - lowestM, Math.round(WHITE * FINEST_STEP_M));
  const greys = new Uint16Array(
    heightsM.map((heightM) => Math.round(((heightM - lowestM) / whiteM) * WHITE)),
  );
  const level = lowestM - datumM;
  const written = {
    ...land,
    heightsM: heightsM.map((_, cell) => level + (greys[cell]! / WHITE) * whiteM),
  };

  notes.taken.push(
    msg("The land, from {lowest} to {highest} m above the sea, with a height every {cell} m", {
      lowest: lowestM,
      highest: highestM,
      cell: cellM,
    }),
  );
  const terrain = tag("terrain", { level }, [
    tag("material", { use: kit.town.ground }),
    tag("heights", { src: HEIGHTS_FILE, ...middle, width: columns * cellM, white: whiteM }),
  ]);
  return {
    ground: { heightAtM: (point) => landHeightM(written, point) },
    files: new Map<string, string | Uint8Array>([
      [TERRAIN_FILE, mapFile([comment(`A height of 0 is ${datumM} m above the sea.`), terrain])],
      [HEIGHTS_FILE, encode({ width: columns, height: rows, data: greys, depth: 16, channels: 1 })],
    ]),
  };
}

/** The land under a layout, both as heights to build on and as the pack's `<terrain>`. */
export async function readGround(
  brief: Brief,
  layout: TrackPlan,
  elevation: readonly SeekableFile[],
  task: Task,
): Promise<WrittenGround> {
  if (elevation.length === 0) return levelGround(brief, layout);
  const { readElevation } = await import("./read_elevation.ts");
  return measuredGround(brief, layout, await readElevation(brief, layout, elevation, task));
}
