import type { BuildingPlan, BuildingSetting } from "./building_plan.ts";
import { beside, type Wall } from "./wall.ts";

/** What a wall looks out on. Only a `street` has level ground to walk in from. */
export type Frontage = "street" | "yard" | "neighbour";

const NEIGHBOUR_M = 1.6;
/** A street is within this of the point as far in front of a wall. */
const STREET_M = 4.5;
const LEVEL_M = 1.2;
/** Nothing stands out from a building that is as near as this to a train's way. */
const TRACK_CLEAR_M = 2;
const TRACK_PROBE_M = 6;

export function frontageOf(wall: Wall, plan: BuildingPlan, around: BuildingSetting): Frontage {
  if (plan.stands !== "on the ground") return "yard";
  const middleM = wall.lengthM / 2;
  if (around.isBuiltOn(beside(wall, middleM, NEIGHBOUR_M))) return "neighbour";
  const isStreet = around.isByStreet(beside(wall, middleM, STREET_M), STREET_M) &&
    Math.abs(around.groundM(beside(wall, middleM, 0)) - plan.floorM) < LEVEL_M;
  return isStreet ? "street" : "yard";
}

export function isCloseToTrack(walls: readonly Wall[], around: BuildingSetting): boolean {
  return walls.some((wall) => {
    if (!around.isByTrack(wall.from, wall.lengthM + TRACK_CLEAR_M)) return false;
    for (let alongM = 0; alongM < wall.lengthM; alongM += TRACK_PROBE_M) {
      if (around.isByTrack(beside(wall, alongM, 0), TRACK_CLEAR_M + TRACK_PROBE_M / 2)) return true;
    }
    return false;
  });
}
