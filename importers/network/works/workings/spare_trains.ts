import type { DirectionSign, PatternCourse, Stretch } from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { apartM, type PlanPoint } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { Line } from "../../survey/survey.ts";
import { joinedTracks } from "../track/joined_tracks.ts";
import { Traffic } from "../track/traffic.ts";
import type { Worksite } from "../track/worksite.ts";

/** It stands in a depot's road all day, facing out. */
export interface SpareTrain {
  readonly line: Line;
  readonly stand: Stretch;
  readonly facing: DirectionSign;
}

/** Each is stepped and drawn like any other train, so a large yard is left part empty. */
const MOST_IN_A_YARD = 6;
const YARD_REACH_M = 600;

/** In the roads that no run takes, each a train of the nearest line that could get there. */
export function placeSpareTrains(
  site: Worksite,
  trains: LineTrains,
  courses: readonly PatternCourse[],
): SpareTrain[] {
  const traffic = Traffic.of(courses);
  const railways = joinedTracks(site.graph.tracks.values());
  const placed: (SpareTrain & { readonly point: PlanPoint })[] = [];
  for (const { name, line: plan, use } of site.graph.tracks.values()) {
    const point = plan.at(plan.lengthM / 2);
    const isFull = (): boolean =>
      placed.filter((other) => apartM(other.point, point) < YARD_REACH_M).length >= MOST_IN_A_YARD;
    if (use !== "yard" || isFull()) continue;
    const joined = site.courses.entries().filter(([, { berths }]) =>
      railways.get(name)!.has(berths[0]!.platform.track)
    );
    const line = minBy(
      joined,
      ([{ stops }]) => Math.min(...stops.map((stop) => apartM(stop.site, point))),
    )
      ?.[0].line;
    for (const inward of line ? [1, -1] as const : []) {
      const stand = site.roadStand(name, inward, trains.get(line!)!.lengthM);
      if (!stand || traffic.isUsed(stand)) continue;
      placed.push({ line: line!, stand, facing: inward > 0 ? -1 : 1, point });
      break;
    }
  }
  return placed;
}
