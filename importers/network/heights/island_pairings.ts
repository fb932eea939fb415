import type { PlanPlatform, TrackPlan } from "../layout/layout.ts";
import { rightOfM } from "../maths/polyline.ts";
import type { Line } from "../survey/survey.ts";
import type { Pairing } from "./encounters.ts";
import { pegAt, type PeggedTrack } from "./pegs.ts";

/** Between the tracks of one hall. Nearer ones lie one above the other. */
const APART_M = { least: 3.4, most: 40 };
const HEADING_REACH_M = 10;
const MOST_ASKEW_RAD = 0.3;

function pairingsOf(
  first: PlanPlatform,
  second: PlanPlatform,
  pegged: ReadonlyMap<string, PeggedTrack>,
): Pairing[] {
  const on = pegged.get(first.track)!;
  const beside = pegged.get(second.track)!;
  const { line } = beside.track;
  const pegs = on.pegs.slice(
    Math.floor(first.fromM / on.stepM),
    Math.ceil(first.toM / on.stepM) + 1,
  );
  return pegs.flatMap(({ atM, level }) => {
    const point = on.track.line.at(atM);
    const nearest = line.nearest(point, second.fromM - on.stepM, second.toM + on.stepM);
    const other = { on: beside, atM: nearest.atM };
    const headingRad = line.headingAt(nearest.atM, HEADING_REACH_M);
    const rightM = rightOfM(line.at(nearest.atM), headingRad, point);
    const askew = Math.abs(Math.sin(headingRad - on.track.line.headingAt(atM, HEADING_REACH_M)));
    const isAbreast = nearest.awayM - Math.abs(rightM) < 0.1 && askew < MOST_ASKEW_RAD;
    const isNear = nearest.awayM > APART_M.least && nearest.awayM < APART_M.most;
    return isAbreast && isNear && pegAt(other).level === level
      ? [{ own: { on, atM }, other, rightM, overlaps: false }]
      : [];
  });
}

/** Along the platforms that one line has side by side at a station. They are one hall, whatever their layers. */
export function islandPairings(
  { courses }: TrackPlan,
  pegged: ReadonlyMap<string, PeggedTrack>,
): Pairing[] {
  const lines = new Map<PlanPlatform, Set<Line>>();
  for (const [{ line }, { berths }] of courses) {
    for (const { platform } of berths) {
      lines.set(platform, (lines.get(platform) ?? new Set()).add(line));
    }
  }
  return [...Map.groupBy(lines.keys(), ({ site }) => site).values()].flatMap((platforms) =>
    platforms.flatMap((first, index) =>
      platforms.slice(0, index)
        .filter((second) => !lines.get(first)!.isDisjointFrom(lines.get(second)!))
        .flatMap((second) => pairingsOf(first, second, pegged))
    )
  );
}
