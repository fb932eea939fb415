/** The track as diagrams see it: in *cells* short enough to tell whether two trains are in each other's way. */
import type { Consist, LegId, World } from "../../packs/mod.ts";
import { CoursePlanner } from "../operation/planning/course_planner.ts";
import { type BufferStops, indexBufferStops } from "../track/buffer_stops.ts";
import { indexCover } from "../track/cover.ts";
import { indexLimits } from "../track/index_limits.ts";
import { buildLayout, type Layout } from "../track/layout.ts";
import type { Path } from "../track/path.ts";
import type { SpeedLimits } from "../track/speed_limits.ts";
import { ADHESION_AT_REST } from "../train/adhesion.ts";
import type { Ground } from "../train/feel_track.ts";

export interface Network {
  readonly world: World;
  readonly layout: Layout;
  readonly ground: Ground;
  readonly buffers: BufferStops;
  readonly planner: CoursePlanner;
  readonly limits: SpeedLimits;
  /** Where each section's cells begin, and one more entry for the end. */
  readonly firstCells: readonly number[];
}

/** A cell, where it lies along some path. */
export interface CellOnPath {
  readonly cell: number;
  readonly leg: LegId;
  /** That leg's index in the path. */
  readonly index: number;
  readonly fromM: number;
  readonly toM: number;
}

const CELL_M = 120;
/** A longer section has longer cells. */
const MOST_CELLS = 2000;

function topSpeedMps({ cars }: Consist): number {
  return cars.reduce((topMps, { vehicle }) => Math.min(topMps, vehicle.maxSpeedMps), Infinity);
}

export function buildNetwork(world: World): Network {
  const layout = buildLayout(world);
  const { track } = layout;
  const buffers = indexBufferStops(track, world.buffers);
  const ground = {
    track,
    cover: indexCover(world),
    conductors: undefined,
    ambiences: undefined,
    adhesion: ADHESION_AT_REST[world.weather],
  };
  const consists = new Set(world.services.map(({ consist }) => consist));
  const topMps = consists.values().reduce((most, each) => Math.max(most, topSpeedMps(each)), 0);
  const firstCells = [0];
  for (const { fromM, toM } of track.sections) {
    firstCells.push(firstCells.at(-1)! + Math.min(MOST_CELLS, Math.ceil((toM - fromM) / CELL_M)));
  }
  return {
    world,
    layout,
    ground,
    buffers,
    planner: new CoursePlanner(ground, buffers),
    limits: indexLimits(track, world.limits, topMps).carefulLimits,
    firstCells,
  };
}

/** The cells between two distances along a path, in order. */
export function cellsAlong(
  { firstCells }: Network,
  { legs, startsM }: Path,
  fromM: number,
  toM: number,
): CellOnPath[] {
  return legs.flatMap((leg, index) => {
    if (startsM[index + 1]! <= fromM || startsM[index]! >= toM) return [];
    const first = firstCells[leg >> 1]!;
    const count = firstCells[(leg >> 1) + 1]! - first;
    const cellM = (startsM[index + 1]! - startsM[index]!) / count;
    return Array.from({ length: count }, (_, nth) => ({
      cell: first + (leg % 2 === 0 ? nth : count - 1 - nth),
      leg,
      index,
      fromM: startsM[index]! + nth * cellM,
      toM: startsM[index]! + (nth + 1) * cellM,
    })).filter((cell) => cell.toM > fromM && cell.fromM < toM);
  });
}

/** The cells on other tracks that no train can use while one is on a leg. */
export function cellsFoulOf({ layout, firstCells }: Network, leg: LegId): number[] {
  return (layout.fouls.get(leg >> 1) ?? []).flatMap((section) =>
    Array.from(
      { length: firstCells[section + 1]! - firstCells[section]! },
      (_, nth) => firstCells[section]! + nth,
    )
  );
}
