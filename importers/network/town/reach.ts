import { curvePoint, type Point } from "../../../geometry/mod.ts";
import type { LaidRail, LaidRailway, LevelSpan } from "../railway/laid_railway.ts";
import { CellMask } from "./cell_mask.ts";

/** A town is built this far from track in the open, and from the stations of a tunnel. */
const TOWN_REACH_M = 500;
export const STATION_REACH_M = 250;
/** Towers and water are seen from further off. */
const SKYLINE_REACH_M = 2000;

const CELLS_IN_REACH = 8;
const LEAST_CELL_M = 25;

export interface TownReach {
  readonly trackM: number;
  readonly stationM: number;
  readonly town: CellMask;
  readonly skyline: CellMask;
}

export function* openSpansOf({ rails }: LaidRailway): Generator<[LaidRail, LevelSpan]> {
  for (const rail of rails.values()) {
    for (const span of rail.levels) if (span.level !== "tunnel") yield [rail, span];
  }
}

/** From end to end, evenly, and at most this far apart. */
export function stepsAlong(
  { fromM, toM }: { fromM: number; toM: number },
  stepM: number,
): number[] {
  const count = Math.max(1, Math.ceil((toM - fromM) / stepM));
  return Array.from({ length: count + 1 }, (_, step) => fromM + ((toM - fromM) * step) / count);
}

export function pointOn({ curve }: LaidRail, atM: number): Point {
  const [x, , z] = curvePoint(curve, atM);
  return [x, z];
}

/** The middle of every platform. */
export function platformPoints({ layout }: LaidRailway): Point[] {
  return layout.platforms.map(({ track, fromM, toM }) => {
    const { x, z } = layout.tracks.get(track)!.line.at((fromM + toM) / 2);
    return [x, z];
  });
}

function maskOf(laid: LaidRailway, trackM: number, stationM: number): CellMask {
  const cellM = Math.max(LEAST_CELL_M, Math.round(trackM / CELLS_IN_REACH));
  const mask = new CellMask(cellM);
  for (const [rail, span] of openSpansOf(laid)) {
    for (const atM of stepsAlong(span, 2 * cellM)) mask.addAround(pointOn(rail, atM), trackM);
  }
  for (const point of platformPoints(laid)) mask.addAround(point, stationM);
  return mask;
}

export function skylineOf(laid: LaidRailway): CellMask {
  return maskOf(laid, SKYLINE_REACH_M, SKYLINE_REACH_M / 2);
}

/** `share` narrows it, for a town that would be too large. */
export function reachOf(laid: LaidRailway, share: number): TownReach {
  const trackM = Math.round(share * TOWN_REACH_M);
  const stationM = Math.round(share * STATION_REACH_M);
  return { trackM, stationM, town: maskOf(laid, trackM, stationM), skyline: skylineOf(laid) };
}
