/** ESRI's text grid. Only a `.prj` file beside it says what its coordinates are, unless they are degrees. */
import { megabytes, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { type SeekableFile, textOf } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { type CoordinateSystem, coordinateSystem } from "./coordinate_system.ts";
import { type ElevationRaster, MOST_ELEVATION } from "./raster.ts";

const HEADER_BYTES = 1024;
const HEADER_LINE = /^\s*([a-z_]{2,})[ \t]+([-+.\d]\S*|nan)[ \t]*\r?$/gim;
const MOST_PRJ_BYTES = 64 * 1024;
/** No grid in metres has cells this small. */
const LARGEST_CELL_DEGREES = 0.1;
const LONGEST_WORD = 100;

function startOf(file: SeekableFile, count: number): string {
  return new TextDecoder().decode(file.bytesAt(0, count));
}

function systemOf(
  file: SeekableFile,
  prj: SeekableFile | undefined,
  cellSize: number,
): CoordinateSystem {
  if (prj) {
    const text = startOf(prj, MOST_PRJ_BYTES).trim();
    return coordinateSystem(text, file.name, /"(.*?)"/.exec(text)?.[1] ?? prj.name);
  }
  if (cellSize < LARGEST_CELL_DEGREES) {
    return { inSystem: ({ lat, lon }) => [lon, lat], isRough: false };
  }
  throw new ImportError(
    msg(
      "{file} is not in degrees, and does not name its coordinate system: give its .prj file too",
      { file: file.name },
    ),
  );
}

/** The words of each piece of a file's text, with the number of the line that they are on. */
async function* wordsOf(file: SeekableFile, task: Task): AsyncGenerator<[string[], number]> {
  let rest = "";
  let line = 1;
  for await (const piece of textOf(file, task)) {
    const lines = (rest + piece).split("\n");
    for (const [index, text] of lines.entries()) {
      const words = text.split(/\s+/);
      const isLast = index === lines.length - 1;
      if (isLast) rest = words.pop()!.slice(0, LONGEST_WORD);
      yield [words, isLast ? line : line++];
    }
  }
  yield [[rest], line];
}

export function ascRaster(
  file: SeekableFile,
  prj: SeekableFile | undefined,
  task: Task,
): ElevationRaster {
  if (file.sizeBytes > MOST_ELEVATION.textBytes) {
    throw new ImportError(
      msg("{file} is over {limit}, the limit for a text grid: convert it to GeoTIFF", {
        file: file.name,
        limit: megabytes(MOST_ELEVATION.textBytes),
      }),
    );
  }
  const header = new Map(
    startOf(file, HEADER_BYTES).matchAll(HEADER_LINE).map((
      [, key, value],
    ) => [key!.toLowerCase(), Number(value)]),
  );
  const need = (key: string, otherwise?: number): number => {
    const value = header.get(key) ?? otherwise ?? NaN;
    if (Number.isFinite(value)) return value;
    throw new ImportError(
      msg("{file} is no ESRI grid: expected {key} and a number at its top", {
        file: file.name,
        key,
      }),
    );
  };
  const columns = need("ncols");
  const rows = need("nrows");
  const width = need("cellsize", header.get("dx"));
  const height = need("cellsize", header.get("dy"));
  const west = need("xllcorner", (header.get("xllcenter") ?? NaN) - width / 2);
  const north = need("yllcorner", (header.get("yllcenter") ?? NaN) - height / 2) + rows * height;
  const voidValue = header.get("nodata_value");
  const { inSystem, isRough } = systemOf(file, prj, width);
  return {
    columns,
    rows,
    isRough,
    pixelOf: (place) => {
      const [x, y] = inSystem(place);
      return [(x - west) / width, (north - y) / height];
    },
    async read({ left, top, right, bottom }, take): Promise<void> {
      const heightsM = new Float32Array(right - left);
      let pixel = -2 * header.size;
      for await (const [words, line] of wordsOf(file, task)) {
        for (const word of words) {
          if (word === "" || pixel++ < top * columns) continue;
          const column = (pixel - 1) % columns;
          if (column < left || column >= right) continue;
          const value = Number(word);
          if (Number.isNaN(value) && !/^-?nan$/i.test(word)) {
            throw new ImportError(msg("{file}:{line}: expected a height, found {found}", {
              file: file.name,
              line,
              found: JSON.stringify(word.slice(0, LONGEST_WORD)),
            }));
          }
          heightsM[column - left] = value === voidValue ? NaN : value;
          if (column < right - 1) continue;
          const row = (pixel - 1 - column) / columns;
          take(row, heightsM);
          if (row === bottom - 1) return;
        }
      }
      throw new ImportError(msg("{file} is cut short: expected {rows:,} rows, found {found:,}", {
        file: file.name,
        rows,
        found: Math.max(0, Math.floor(pixel / columns)),
      }));
    },
  };
}
