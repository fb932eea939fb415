import { lerp } from "../../../geometry/mod.ts";
import type { PlanTrack } from "../../network/layout/layout.ts";
import type { TrackFinder } from "../../network/layout/track_finder.ts";
import { rightOfM } from "../../network/maths/polyline.ts";
import type { Side } from "../../network/survey/choices.ts";

/** An island lies between two of a station's tracks that are so far apart. */
const ISLAND_M = { least: 8, most: 32 };
/** From its track to the next, for a platform with one edge. */
export const PLATFORM_ROOM_M = 7.5;
const SAMPLES = 6;

/** The side for a platform that is not mapped. `served` are the station's tracks, and `kerb` the side away from oncoming trains. */
export function sideWithRoom(
  index: TrackFinder,
  track: PlanTrack,
  { fromM, toM }: { fromM: number; toM: number },
  served: ReadonlySet<PlanTrack>,
  kerb: Side,
): Side {
  const nearest: Record<Side, { awayM: number; track?: PlanTrack }> = {
    left: { awayM: Infinity },
    right: { awayM: Infinity },
  };
  for (let sample = 0; sample <= SAMPLES; sample++) {
    const atM = lerp(fromM, toM, sample / SAMPLES);
    const here = track.line.at(atM);
    const headingRad = track.line.headingAt(atM, 5);
    for (const other of index.near(here, ISLAND_M.most)) {
      const there = other.track.line.at(other.atM);
      const rightM = rightOfM(here, headingRad, there);
      const isBeside =
        Math.abs(Math.cos(other.track.line.headingAt(other.atM, 5) - headingRad)) > 0.9 &&
        Math.abs(rightM) > Math.max(0.5, other.awayM / 2);
      const side = rightM > 0 ? "right" : "left";
      const isLevel = there.level === here.level || there.layer === here.layer;
      if (isBeside && isLevel && other.awayM < nearest[side].awayM) nearest[side] = other;
    }
  }
  const far = kerb === "right" ? "left" : "right";
  const isIsland = (side: Side): boolean =>
    nearest[side].awayM >= ISLAND_M.least && served.has(nearest[side].track!);
  if (track.mode !== "tram" && isIsland(far)) return far;
  return nearest[kerb].awayM >= Math.min(PLATFORM_ROOM_M, nearest[far].awayM) ? kerb : far;
}
