/** A small depot behind a terminus: a lead from each of its tracks, and a fan of four roads. */
import { lerp } from "../../../../geometry/mod.ts";
import type { Junction, PlanBerth, PlanTrack } from "../../layout/layout.ts";
import { aheadOfM, movedBy, type PlanPose, rightOfM, turnRad } from "../../maths/polyline.ts";
import type { TrackPoint } from "../../survey/survey.ts";
import { headingOf } from "./berths.ts";
import { drawLine, eased, isLevelWith, shiftLengthM, STANDARDS } from "./switch_curves.ts";
import type { Worksite } from "./worksite.ts";

interface DeadEnd {
  readonly junction: Junction;
  readonly point: TrackPoint;
  readonly pose: PlanPose;
}

/** From the middle of the platform. */
const FURTHEST_END_M = 250;
const WIDEST_GAP_M = 26;
const MOST_SKEW_RAD = 0.1;
const ROAD_SPACING_M = 5;
const BETWEEN_SWITCHES_M = 12;
/** A road is this much longer than its train. */
const ROAD_SPARE_M = 26;

function deadEndBeyond(site: Worksite, berth: PlanBerth): DeadEnd | undefined {
  const { track, atM: fromM, direction } = headingOf(berth);
  const { line } = site.track(track);
  const atM = direction > 0 ? line.lengthM : 0;
  if (Math.abs(atM - fromM) > FURTHEST_END_M || !site.isDeadEnd(track, direction)) return undefined;
  const point = { ...line.at(atM), isStreet: undefined, speedKmh: undefined };
  const headingRad = line.headingAt(atM, 1) + (direction > 0 ? 0 : Math.PI);
  return { junction: { track, atM, direction }, point, pose: { ...point, headingRad } };
}

/** `departure` and `arrival` both face the buffers. Says whether there was room. */
export function layDepot(
  site: Worksite,
  departure: PlanBerth,
  arrival: PlanBerth,
  trainM: number,
): boolean {
  const main = deadEndBeyond(site, departure);
  const other = deadEndBeyond(site, arrival);
  if (!main || !other) return false;
  const { mode, gaugeM } = site.track(main.junction.track);
  const { pose, point } = main;
  const isSingle = main.junction.track === other.junction.track;
  const gapM = Math.abs(rightOfM(pose, pose.headingRad, other.point));
  const staggerM = aheadOfM(pose, pose.headingRad, other.point);
  const isBeside = gapM < WIDEST_GAP_M && isLevelWith(point, other.point) &&
    Math.abs(turnRad(pose.headingRad, other.pose.headingRad)) < MOST_SKEW_RAD;
  if (!isBeside) return false;
  const linkM = isSingle ? 0 : Math.max(-staggerM + 1, shiftLengthM(mode, gapM + ROAD_SPACING_M));
  const fanM = Math.max(0, staggerM + linkM) + BETWEEN_SWITCHES_M;
  const shiftM = shiftLengthM(mode, ROAD_SPACING_M);
  const lengthM = fanM + 2 * shiftM + BETWEEN_SWITCHES_M + trainM + ROAD_SPARE_M;
  const at = (aheadM: number, rightM = 0): TrackPoint => ({
    ...point,
    ...movedBy(pose, pose.headingRad, aheadM, rightM),
  });
  const name = `${departure.platform.site.name} depot`;
  const road = (fromM: number, fromRightM: number, toRightM: number): Omit<PlanTrack, "name"> => ({
    mode,
    gaugeM,
    use: "yard",
    line: drawLine(lengthM - fromM, shiftM, (share) => {
      const aheadM = lerp(fromM, lengthM, share);
      return at(aheadM, lerp(fromRightM, toRightM, eased((aheadM - fromM) / shiftM)));
    }),
  });
  const secondM = fanM + shiftM + BETWEEN_SWITCHES_M;
  const roads = [
    road(0, 0, 0),
    road(fanM, 0, ROAD_SPACING_M),
    road(secondM, 0, -ROAD_SPACING_M),
    road(secondM, ROAD_SPACING_M, 2 * ROAD_SPACING_M),
  ];
  const link = drawLine(Math.max(1, linkM), shiftM, (share) => {
    const own = movedBy(other.pose, other.pose.headingRad, share * linkM);
    const onLead = at(staggerM + share * linkM);
    return {
      ...point,
      x: lerp(own.x, onLead.x, eased(share)),
      z: lerp(own.z, onLead.z, eased(share)),
    };
  });
  const own = [main.junction.track, other.junction.track];
  const isClear = [link, ...roads.map(({ line }) => line)].every(({ points }) =>
    points.every((each) => site.isClear(each, 2 * STANDARDS[mode].clearM, own))
  );
  if (!isClear) return false;
  const from = ({ name: track, line }: PlanTrack, aheadM: number, rightM = 0): Junction => ({
    track,
    atM: line.nearest(at(aheadM, rightM)).atM,
    direction: 1,
  });
  const lead = site.add({ ...roads[0]!, name: `${name} 1`, start: main.junction });
  const second = site.add({ ...roads[1]!, name: `${name} 2`, start: from(lead, fanM) });
  site.add({ ...roads[2]!, name: `${name} 3`, start: from(lead, secondM) });
  site.add({ ...roads[3]!, name: `${name} 4`, start: from(second, secondM, ROAD_SPACING_M) });
  if (!isSingle) {
    const end = from(lead, staggerM + linkM);
    site.add({
      name: `${name} lead`,
      mode,
      gaugeM,
      use: "yard",
      line: link,
      start: other.junction,
      end,
    });
  }
  return true;
}
