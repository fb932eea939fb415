/**
 * Fills one square of the map with runs. Each is tried against those before it, and sets out only at
 * times when it meets none of them anywhere. No run leaves its square, so squares are planned alone.
 */
import { boxAround, type Point, randomsAt, squareAbout, type Vector } from "../../geometry/mod.ts";
import type { Landscape } from "../../packs/mod.ts";
import type { Heightfield } from "../terrain/heightfield.ts";
import { TileBuilder } from "../terrain/tile_builder.ts";
import { pick } from "../town/building_plan.ts";
import { driveCourse } from "./drive_course.ts";
import { RoadBookings, SLOTS } from "./road_bookings.ts";
import { roadNetwork } from "./road_network.ts";
import { PERIOD_S, POSE_FLOATS, POSES_EACH_PERIOD, type RoadRun } from "./road_run.ts";
import { wander } from "./wander.ts";

export const TRAFFIC_SQUARE_M = 768;
/** Streets are cut this far inside it, so that no vehicle reaches into the next. */
const EDGE_M = 6;
/** There is at most one vehicle to so much lane. */
const LANE_EACH_M = 42;
const MOST_TRIES = 320;
/** The share of tries that come in by a gateway. */
const ENTRY_CHANCE = 0.3;
const MOST_DEPARTURES = 3;
const LEAST_COURSE_M = 90;
/** A vehicle that does not park needs lanes this wide, and has room on this share of such runs. */
const WIDE_LANE_M = 2.95;
const LONG_CHANCE = 0.3;
/** A run may not come back to within this of itself, at about the same time of the period. */
const SELF_CLEAR_M = 2;

/** Whether two vehicles of one run, whole periods apart, would meet. */
function meetsItself(poses: Float32Array, lengthM: number, isLoop: boolean): boolean {
  const end = poses.length - (isLoop ? POSE_FLOATS : 0);
  const period = POSES_EACH_PERIOD * POSE_FLOATS;
  for (let at = 0; at < end; at += POSE_FLOATS) {
    for (let other = at + period; other < end; other += period) {
      const apartM2 = (poses[at]! - poses[other]!) ** 2 + (poses[at + 2]! - poses[other + 2]!) ** 2;
      if (apartM2 < (lengthM + SELF_CLEAR_M) ** 2) return true;
    }
  }
  return false;
}

export function planTraffic(
  landscape: Landscape,
  heightfield: Heightfield,
  middle: Point,
): RoadRun[] {
  const { vehicles, side } = landscape.traffic;
  const { land } = new TileBuilder(landscape, heightfield, {
    middle,
    sideM: TRAFFIC_SQUARE_M,
    steps: 2,
  });
  const links = roadNetwork(land.town.streets(), land.plannedStreets(), {
    box: squareAbout(middle, TRAFFIC_SQUARE_M / 2 - EDGE_M),
    side,
    groundM: land.patch.heightM,
    isInTheWay: (point, heightM, halfM) => land.isInTheWay(point, heightM, halfM),
  });
  if (links.length === 0) return [];
  const origin: Vector = [middle[0], 0, middle[1]];
  const chance = randomsAt(7, ...middle);
  const longestM = Math.max(...vehicles.map(({ lengthM }) => lengthM));
  const usualM = Math.max(0, ...vehicles.map(({ lengthM, parks }) => parks ? lengthM : 0)) ||
    longestM;
  const bookings = new RoadBookings(TRAFFIC_SQUARE_M);
  const entries = links.filter(({ from }) => from.isGateway);
  const runs: RoadRun[] = [];
  let wanted = links.reduce((sum, { lanes, lengthM }) => sum + lanes.length * lengthM, 0) /
    LANE_EACH_M;

  for (let tries = 0; tries < Math.min(MOST_TRIES, 10 + 2 * links.length) && wanted > 0; tries++) {
    const starts = entries.length > 0 && chance() < ENTRY_CHANCE ? entries : links;
    const course = wander(pick(starts, chance), chance);
    if (!course || course.links.reduce((sum, { lengthM }) => sum + lengthM, 0) < LEAST_COURSE_M) {
      continue;
    }
    const { isLoop } = course;
    const isWide = course.links.every(({ laneM }) => laneM >= WIDE_LANE_M);
    const lengthM = isWide && chance() < LONG_CHANCE ? longestM : usualM;
    const poses = driveCourse(course, lengthM, origin, chance);
    let barred = bookings.barredDepartures(poses, lengthM);
    if (barred === -1 || meetsItself(poses, lengthM, isLoop) || meetsTrains(poses, lengthM)) {
      continue;
    }

    const departuresS: number[] = [];
    while (barred !== -1 && departuresS.length < MOST_DEPARTURES) {
      let slot = Math.floor(chance() * SLOTS);
      while (barred & (1 << slot)) slot = (slot + 1) % SLOTS;
      bookings.book(poses, lengthM, slot);
      departuresS.push((slot * PERIOD_S) / SLOTS);
      barred = bookings.barredDepartures(poses, lengthM);
      wanted -= poses.length / POSE_FLOATS / POSES_EACH_PERIOD;
    }
    const box = boxAround(
      Array.from(
        { length: poses.length / POSE_FLOATS },
        (_, pose): Point => [poses[pose * POSE_FLOATS]!, poses[pose * POSE_FLOATS + 2]!],
      ),
    );
    runs.push({ poses, box, isLoop, departuresS, lengthM, seed: Math.floor(chance() * 1e6) });
  }
  return runs;

  /** Its lanes are clear, but its ends may swing out in a turn. */
  function meetsTrains(poses: Float32Array, lengthM: number): boolean {
    for (let at = 0; at < poses.length; at += POSE_FLOATS) {
      const pointAt = (aheadM: number): Point => [
        middle[0] + poses[at]! + aheadM * poses[at + 3]!,
        middle[1] + poses[at + 2]! + aheadM * poses[at + 5]!,
      ];
      const isNear = (aheadM: number, halfM: number): boolean =>
        land.isInTheWay(pointAt(aheadM), poses[at + 1]!, halfM);
      if (isNear(0, lengthM) && [-0.5, 0, 0.5].some((share) => isNear(share * lengthM, 1))) {
        return true;
      }
    }
    return false;
  }
}
