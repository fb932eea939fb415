import type { Survey } from "../network/survey/survey.ts";
import type { LatLonBox } from "./read/extract.ts";

/** It takes in the depots. */
const MARGIN_M = 5000;

/** The part of a map that a feed's lines could have track in. None if they cross the date line. */
export function areaOf({ patterns, projection }: Survey): LatLonBox | undefined {
  const box = { south: Infinity, west: Infinity, north: -Infinity, east: -Infinity };
  for (const { path } of patterns) {
    for (const { x, z } of path.stepsM(MARGIN_M / 5).map((atM) => path.at(atM))) {
      for (const byM of [-MARGIN_M, MARGIN_M]) {
        const { lat, lon } = projection.unproject({ x: x + byM, z: z + byM });
        box.south = Math.min(box.south, lat);
        box.north = Math.max(box.north, lat);
        box.west = Math.min(box.west, lon);
        box.east = Math.max(box.east, lon);
      }
    }
  }
  return box.west > -180 && box.east < 180 && box.east - box.west < 180 ? box : undefined;
}
