import { clamp } from "../../../geometry/mod.ts";
import type { Conversion } from "../conversion/conversion.ts";
import type { RouteScript } from "../script/route_script.ts";
import { BlockFrames } from "./block_frames.ts";
import { BlockGrid } from "./block_grid.ts";
import { type CentreLine, centreLine } from "./centre_line.ts";
import { type RailSpan, readRails } from "./read_rails.ts";
import { RouteSections } from "./read_sections.ts";
import { readShapes } from "./read_shapes.ts";
import { readStations, type RouteStation } from "./read_stations.ts";

/** The name of the player's rail in the pack. It is the only one that trains run on. */
export const MAIN_RAIL = "main";

/** A limit on the player's rail, between two distances along it. */
export interface RouteLimit {
  readonly fromM: number;
  readonly toM: number;
  readonly speedKmh: number;
}

/** What a route's commands say of its railway. `grid.atM` turns a track position into an `at`. */
export interface RouteLine {
  readonly gaugeM: number;
  readonly grid: BlockGrid;
  readonly centre: CentreLine;
  /** For each block. */
  readonly rails: readonly ReadonlyMap<number, RailSpan>[];
  readonly frames: BlockFrames;
  readonly stations: readonly RouteStation[];
  readonly sections: RouteSections;
  /** In order. Between them there may be none. */
  readonly limits: readonly RouteLimit[];
}

export const STANDARD_GAUGE_M = 1.435;

export function gaugeOf(script: RouteScript): number {
  const gaugeMm = script.last("route.gauge")?.number(0) ?? 0;
  return gaugeMm > 0 ? clamp(Math.round(gaugeMm) / 1000, 0.1, 10) : STANDARD_GAUGE_M;
}

function readLimits(script: RouteScript, grid: BlockGrid): RouteLimit[] {
  return script.named("track.limit").map((command, index, all) => ({
    fromM: grid.atM(command.positionM),
    toM: grid.atM(all[index + 1]?.positionM ?? Infinity),
    speedKmh: command.speedKmh(0) ?? 0,
  })).filter(({ fromM, toM, speedKmh }) => speedKmh >= 1 && toM - fromM >= 0.01);
}

export function readRouteLine(script: RouteScript, conversion: Conversion): RouteLine {
  const gaugeM = gaugeOf(script);
  const grid = new BlockGrid(script);
  const centre = centreLine(readShapes(script, grid), grid.blockM, gaugeM);
  const rails = readRails(script, grid);
  return {
    gaugeM,
    grid,
    centre,
    rails,
    frames: new BlockFrames(script, grid, rails, centre.corners),
    stations: readStations(script, conversion),
    sections: new RouteSections(script),
    limits: readLimits(script, grid),
  };
}
