import type { PlanTrack, TrackPlan } from "../layout/layout.ts";
import { apartM } from "../maths/polyline.ts";
import { AT_END_M } from "./lay_rail.ts";

/** Free ends within a metre look to `check` like a join gone wrong. */
const CROWDED_M = 1.05;

/** By track, those of its ends (0 for the start, −1 for the end) at which another buffer stop is too near. */
export function crowdedEnds({ tracks }: TrackPlan): Map<PlanTrack, (0 | -1)[]> {
  const junctions = Map.groupBy(
    tracks.values().flatMap(({ start, end }) => [start, end]).filter((junction) =>
      junction !== undefined
    ),
    ({ track }) => track,
  );
  const free = [...tracks.values()].flatMap((track) =>
    ([[0, track.start, 0], [-1, track.end, track.line.lengthM]] as const)
      .filter(([, own, endM]) =>
        !own && !junctions.get(track.name)?.some(({ atM }) => Math.abs(atM - endM) < AT_END_M)
      )
      .map(([end]) => ({ track, end, point: track.line.points.at(end)! }))
  ).sort((a, b) => a.point.x - b.point.x);
  const crowded = new Map<PlanTrack, (0 | -1)[]>();
  free.forEach((first, index) => {
    for (
      let next = index + 1;
      next < free.length && free[next]!.point.x - first.point.x < CROWDED_M;
      next++
    ) {
      if (apartM(first.point, free[next]!.point) > CROWDED_M) continue;
      for (const { track, end } of [first, free[next]!]) {
        crowded.set(track, [...crowded.get(track) ?? [], end]);
      }
    }
  });
  return crowded;
}
