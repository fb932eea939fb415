/** The heights round a railway, on the plan's own axes, and how an elevation file is copied there. */
import { clamp, lerp } from "../../../geometry/mod.ts";
import type { TrackPlan } from "../layout/layout.ts";
import type { PlanPoint } from "../maths/polyline.ts";
import type { Projection } from "../maths/projection.ts";
import { gridHeightM, GridShrinker, type HeightGrid, voidGrid } from "./height_grid.ts";
import type { ElevationRaster, PixelWindow } from "./raster.ts";

export interface LandGrid extends HeightGrid {
  readonly middle: PlanPoint;
  readonly cellM: number;
}

/** Where a raster lies on the land. */
export interface Placing {
  readonly raster: ElevationRaster;
  readonly window: PixelWindow;
  readonly pixelM: number;
  /** The pixel at every so many cells each way. Between those the two grids are as good as flat. */
  readonly lattice: readonly (readonly (readonly [number, number])[])[];
}

const MARGIN_M = 2000;
const FINEST_CELL_M = 10;
/** The engine shrinks a larger height map. */
const MOST_CELLS_A_SIDE = 2048;
const LATTICE_CELLS = 32;

export function landAround({ tracks }: TrackPlan): LandGrid {
  const points = [...tracks.values()].flatMap(({ line }) => line.points);
  const [across, down] = (["x", "z"] as const).map((axis) => {
    const leastM = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const mostM = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
    return { middleM: Math.round((leastM + mostM) / 2), sizeM: mostM - leastM + 2 * MARGIN_M };
  });
  const cellM = Math.max(
    FINEST_CELL_M,
    Math.ceil(Math.max(across!.sizeM, down!.sizeM) / MOST_CELLS_A_SIDE),
  );
  const grid = voidGrid(Math.ceil(across!.sizeM / cellM), Math.ceil(down!.sizeM / cellM));
  return { ...grid, middle: { x: across!.middleM, z: down!.middleM }, cellM };
}

export function landHeightM(land: LandGrid, { x, z }: PlanPoint): number {
  const { middle, cellM, columns, rows } = land;
  return gridHeightM(land, (x - middle.x) / cellM + columns / 2, (z - middle.z) / cellM + rows / 2);
}

/** Nothing, if they do not meet. */
export function placeRaster(
  raster: ElevationRaster,
  land: LandGrid,
  projection: Projection,
): Placing | undefined {
  const placesM = (cells: number, middleM: number): number[] =>
    Array.from(
      { length: Math.floor(cells / LATTICE_CELLS) + 2 },
      (_, step) => middleM + (step * LATTICE_CELLS + 0.5 - cells / 2) * land.cellM,
    );
  const lattice = placesM(land.rows, land.middle.z).map((z) =>
    placesM(land.columns, land.middle.x).map((x) => raster.pixelOf(projection.unproject({ x, z })))
  );
  const [[left, right], [top, bottom]] = [raster.columns, raster.rows].map((count, axis) => {
    const pixels = lattice.flat().map((pixel) => pixel[axis]!);
    return [Math.floor(Math.min(...pixels) - 1), Math.ceil(Math.max(...pixels) + 1)]
      .map((pixel) => clamp(pixel, 0, count));
  }) as [[number, number], [number, number]];
  if (!(left < right && top < bottom)) return undefined;
  const [column, row] = lattice[0]![0]!;
  const [nextColumn, nextRow] = lattice[1]![0]!;
  const pixelM = (LATTICE_CELLS * land.cellM) / Math.hypot(nextColumn - column, nextRow - row);
  return { raster, window: { left, top, right, bottom }, pixelM, lattice };
}

/** Only into voids, so that of two files the first counts. */
export async function copyRaster(
  { raster, window, pixelM, lattice }: Placing,
  land: LandGrid,
): Promise<void> {
  const { left, top, right, bottom } = window;
  const factor = Math.max(1, Math.floor(land.cellM / pixelM));
  const shrinker = new GridShrinker(right - left, bottom - top, factor);
  await raster.read(window, (row, heightsM) => shrinker.addRow(row - top, heightsM));
  const source = shrinker.means();

  for (let row = 0; row < land.rows; row++) {
    const step = Math.floor(row / LATTICE_CELLS);
    const [columns, rows] = [0, 1].map((axis) =>
      lattice[step]!.map((pixel, index) =>
        lerp(pixel[axis]!, lattice[step + 1]![index]![axis]!, row / LATTICE_CELLS - step)
      )
    ) as [number[], number[]];
    for (let column = 0; column < land.columns; column++) {
      const index = Math.floor(column / LATTICE_CELLS);
      const share = column / LATTICE_CELLS - index;
      const across = lerp(columns[index]!, columns[index + 1]!, share);
      const down = lerp(rows[index]!, rows[index + 1]!, share);
      const cell = row * land.columns + column;
      const isInside = across >= left && across <= right && down >= top && down <= bottom;
      if (!isInside || !Number.isNaN(land.heightsM[cell])) continue;
      land.heightsM[cell] = gridHeightM(source, (across - left) / factor, (down - top) / factor);
    }
  }
}
