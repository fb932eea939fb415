import { GeoTIFF, type GeoTIFFImage } from "geotiff";
import { toProj4 } from "geotiff-geokeys-to-proj4";
import { msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SeekableFile } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { coordinateSystem, unknownSystem } from "./coordinate_system.ts";
import { type ElevationRaster, MOST_ELEVATION } from "./raster.ts";

/** About this many pixels are unpacked at a time. */
const BAND_PIXELS = 4_000_000;
/** The values of GeoTIFF's own keys and tags. */
const PIXEL_IS_POINT = 2;
const USER_DEFINED = 32767;
const METRES_BY_UNIT: Readonly<Record<number, number>> = { 9002: 0.3048, 9003: 1200 / 3937 };
const OVERVIEW = 1;

interface Georeference {
  /** As shares of the picture's width and height. */
  readonly shareOf: ElevationRaster["pixelOf"];
  readonly isRough: boolean;
  readonly metresPerUnit: number;
  readonly voidValue: number | null;
}

/** The column and the row for a place in the file's own coordinates. */
function pixelFinder(
  image: GeoTIFFImage,
): ((x: number, y: number) => [number, number]) | undefined {
  const tags = image.getFileDirectory();
  const scale = tags.getValue("ModelPixelScale");
  const tie = tags.getValue("ModelTiepoint");
  if (scale && tie) {
    return (x, y) => [tie[0]! + (x - tie[3]!) / scale[0]!, tie[1]! - (y - tie[4]!) / scale[1]!];
  }
  const matrix = tags.getValue("ModelTransformation");
  if (!matrix) return undefined;
  const [xByColumn = 0, xByRow = 0, , west = 0, yByColumn = 0, yByRow = 0, , north = 0] = matrix;
  const area = xByColumn * yByRow - xByRow * yByColumn;
  return (x, y) => [
    ((x - west) * yByRow - (y - north) * xByRow) / area,
    ((y - north) * xByColumn - (x - west) * yByColumn) / area,
  ];
}

function georeferenceOf(image: GeoTIFFImage, file: string): Georeference {
  const keys = image.getGeoKeys();
  const pixelAt = pixelFinder(image);
  if (!keys || !pixelAt) {
    throw new ImportError(
      msg("{file} does not say where it lies: expected a GeoTIFF, found a plain TIFF", { file }),
    );
  }
  const code: number = keys.ProjectedCSTypeGeoKey ?? keys.GeographicTypeGeoKey ?? USER_DEFINED;
  const system = code === USER_DEFINED
    ? String(keys.PCSCitationGeoKey ?? keys.GTCitationGeoKey ?? code)
    : `EPSG:${code}`;
  const { proj4, errors, conversionParameters } = toProj4(keys);
  if (errors.CRSNotSupported !== undefined) throw unknownSystem(file, system);
  // The definition names the ellipsoid, but not where that lies, which proj4 may know by name.
  const datum = String(keys.GeogCitationGeoKey).replace(/\W/g, "");
  const plain = coordinateSystem(proj4, file, system);
  const { inSystem, isRough } = plain.isRough
    ? coordinateSystem(`${proj4} +datum=${datum}`, file, system)
    : plain;
  const units = proj4.includes("+to_meter") ? { x: 1, y: 1 } : conversionParameters;
  const half = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  return {
    shareOf: (place) => {
      const [x, y] = inSystem(place);
      const [column, row] = pixelAt(x / units.x, y / units.y);
      return [(column + half) / image.getWidth(), (row + half) / image.getHeight()];
    },
    isRough,
    metresPerUnit: METRES_BY_UNIT[keys.VerticalUnitsGeoKey] ?? 1,
    voidValue: image.getGDALNoData(),
  };
}

function requireHeights(image: GeoTIFFImage, file: string): void {
  if (image.getSamplesPerPixel() > 2) {
    throw new ImportError(
      msg("{file} is a picture in colour: expected one band of heights", { file }),
    );
  }
  if (image.getTileWidth() * image.getTileHeight() <= MOST_ELEVATION.blockPixels) return;
  throw new ImportError(
    msg(
      "{file} is stored in blocks of over {limit:,} pixels, which is the limit: save it in tiles",
      {
        file,
        limit: MOST_ELEVATION.blockPixels,
      },
    ),
  );
}

export async function tiffRaster(file: SeekableFile, task: Task): Promise<ElevationRaster> {
  const sliceOf = ({ offset, length }: { offset: number; length: number }): ArrayBuffer =>
    file.bytesAt(offset, length).slice().buffer;
  const tiff = await GeoTIFF.fromSource({
    fileSize: file.sizeBytes,
    fetch: (slices) => Promise.resolve(slices.map(sliceOf)),
    fetchSlice: (slice) => Promise.resolve({ ...slice, data: sliceOf(slice) }),
    close: () => Promise.resolve(),
  });
  const whole = await tiff.getImage();
  const { shareOf, isRough, metresPerUnit, voidValue } = georeferenceOf(whole, file.name);
  const isVoid = (value: number): boolean =>
    voidValue !== null && (value === voidValue || value === Math.fround(voidValue));

  function rasterOf(image: GeoTIFFImage, index: number): ElevationRaster {
    requireHeights(image, file.name);
    const columns = image.getWidth();
    const rows = image.getHeight();
    return {
      columns,
      rows,
      isRough,
      pixelOf: (place) => {
        const [across, down] = shareOf(place);
        return [across * columns, down * rows];
      },
      async read({ left, top, right, bottom }, take): Promise<void> {
        const blockRows = image.getTileHeight();
        const bandRows = blockRows *
          Math.ceil(BAND_PIXELS / (blockRows * Math.max(right - left, image.getTileWidth())));
        const heightsM = new Float32Array(right - left);
        for (let from = top; from < bottom;) {
          task.signal.throwIfAborted();
          const to = Math.min(bottom, (Math.floor(from / bandRows) + 1) * bandRows);
          const [band] = await image.readRasters({ window: [left, from, right, to], samples: [0] });
          for (let at = 0; from < to; from++) {
            for (let column = 0; column < heightsM.length; column++, at++) {
              heightsM[column] = isVoid(band![at]!) ? NaN : band![at]! * metresPerUnit;
            }
            take(from, heightsM);
          }
        }
      },
      async coarser(): Promise<ElevationRaster | undefined> {
        const next = await tiff.getImage(index + 1).catch(() => undefined);
        const isOverview = next?.getFileDirectory().getValue("NewSubfileType") === OVERVIEW;
        return isOverview && next.getWidth() < columns ? rasterOf(next, index + 1) : undefined;
      },
    };
  }
  return rasterOf(whole, 0);
}
