import { asin, clamp } from "../../../geometry/mod.ts";
import type { Cant } from "../../schema/declare.ts";

/** Cant's height is measured between the middles of the rail heads: 1.5 m on standard gauge. */
export const RAIL_HEAD_WIDTH_M = 0.065;

export function cantAngleRad(cant: Cant, gaugeM: number): number {
  return "angleRad" in cant
    ? cant.angleRad
    : asin(clamp(cant.heightM / (gaugeM + RAIL_HEAD_WIDTH_M), -1, 1));
}
