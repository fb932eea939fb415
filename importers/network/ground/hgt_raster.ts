/** SRTM's format: a square degree of 16-bit heights, named for its south-west corner. */
import { gunzipSync, unzipSync } from "fflate";
import { msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SeekableFile } from "../../source/source_file.ts";
import type { ElevationRaster } from "./raster.ts";

const CORNER = /([NS])(\d\d)([EW])(\d\d\d)[^/\\]*$/i;
/** A height each second of arc, which is the finest that is published. */
const MOST_PACKED_BYTES = 2 * 3601 ** 2;

/** Tiles are published in a zip each, or gzipped. */
function unpacked(file: SeekableFile): Pick<SeekableFile, "sizeBytes" | "bytesAt"> {
  if (/\.hgt$/i.test(file.name)) return file;
  const packed = file.bytesAt(0, MOST_PACKED_BYTES);
  const bytes = /\.gz$/i.test(file.name)
    ? gunzipSync(packed, { out: new Uint8Array(MOST_PACKED_BYTES) })
    : Object.values(unzipSync(packed, {
      filter: ({ name, originalSize }) => /\.hgt$/i.test(name) && originalSize <= MOST_PACKED_BYTES,
    }))[0] ?? new Uint8Array();
  return {
    sizeBytes: bytes.length,
    bytesAt: (offset, count) => bytes.slice(offset, offset + count),
  };
}

export function hgtRaster(file: SeekableFile): ElevationRaster {
  const [, northOrSouth, lat, eastOrWest, lon] = CORNER.exec(file.name.toUpperCase()) ?? [];
  if (lat === undefined) {
    throw new ImportError(
      msg("{file} does not say where it lies: expected a name such as N50E014.hgt", {
        file: file.name,
      }),
    );
  }
  const north = Number(lat) * (northOrSouth === "N" ? 1 : -1) + 1;
  const west = Number(lon) * (eastOrWest === "E" ? 1 : -1);
  const { sizeBytes, bytesAt } = unpacked(file);
  const side = Math.sqrt(sizeBytes / 2);
  if (!Number.isInteger(side) || side < 2) {
    throw new ImportError(
      msg(
        "{file} is damaged or cut short: expected a square of 16-bit heights, found {size:,} bytes",
        {
          file: file.name,
          size: sizeBytes,
        },
      ),
    );
  }
  return {
    columns: side,
    rows: side,
    pixelOf: ({ lat, lon }) => [(lon - west) * (side - 1) + 0.5, (north - lat) * (side - 1) + 0.5],
    read({ left, top, right, bottom }, take): void {
      const heightsM = new Int16Array(right - left);
      for (let row = top; row < bottom; row++) {
        const bytes = bytesAt(2 * (row * side + left), heightsM.byteLength);
        const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        for (let column = 0; column < heightsM.length; column++) {
          heightsM[column] = view.getInt16(2 * column);
        }
        take(row, heightsM);
      }
    },
  };
}
