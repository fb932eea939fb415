/** How a vehicle drives a course: round its corners, slowing for them, and now and then giving way. */
import {
  addScaled,
  clamp,
  countAtOrBelow,
  distance,
  lerp,
  normalise,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import { PERIOD_S, POSE_FLOATS, POSE_S, POSES_EACH_PERIOD } from "./road_run.ts";
import type { RoadCourse } from "./wander.ts";

interface Waypoint {
  readonly place: Vector;
  speedMps: number;
  readonly waitS: number;
}

const TOWN_MPS = 10.5;
/** On a street with no pavement and several lanes. */
const OPEN_ROAD_MPS = 17;
const SIDEWAYS_MPS2 = 2.6;
const LENGTHWAYS_MPS2 = 1.8;
const TURN_STEPS = 5;
const GIVE_WAY_CHANCE = 0.1;
/** One that gives way stops so many of its lane's points short of the junction. */
const STOP_LINE = 2;
/** Its axles are this share of its length from its middle. */
const AXLE_SHARE = 0.3;

function between(from: Vector, to: Vector, share: number): Vector {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

/** The points of a cubic curve from the end of one lane to the start of the next. */
function turnPlaces(from: readonly Vector[], to: readonly Vector[]): Vector[] {
  const start = from.at(-1)!;
  const end = to[0]!;
  const reachM = 0.42 * distance(start, end);
  const second = addScaled(start, normalise(subtract(start, from.at(-2)!)), reachM);
  const third = addScaled(end, normalise(subtract(end, to[1]!)), reachM);
  return Array.from({ length: TURN_STEPS }, (_, step) => {
    const share = (step + 1) / (TURN_STEPS + 1);
    const middle = between(second, third, share);
    return between(
      between(between(start, second, share), middle, share),
      between(middle, between(third, end, share), share),
      share,
    );
  });
}

function waypointsOf({ links, isLoop }: RoadCourse, chance: () => number): Waypoint[] {
  const lane = chance() ** 2;
  const lanes = links.map(({ lanes }) => lanes[Math.floor(lane * lanes.length)]!);
  const waypoints = links.flatMap(({ street: { values }, to }, order): Waypoint[] => {
    const places = lanes[order]!;
    const next = lanes[order + 1] ?? (isLoop ? lanes[0] : undefined);
    const isOpenRoad = values.pavement === 0 && values.lanes > 1;
    const speedMps = isOpenRoad ? OPEN_ROAD_MPS : TOWN_MPS;
    const givesWay = !isOpenRoad && to.widthsM.length > 2 && places.length > 2 * STOP_LINE &&
      chance() < GIVE_WAY_CHANCE;
    return [...places, ...next ? turnPlaces(places, next) : []].map((place, index) =>
      givesWay && index === places.length - STOP_LINE
        ? { place, speedMps: 0, waitS: 0.5 + 2 * chance() }
        : { place, speedMps, waitS: 0 }
    );
  });
  return isLoop ? [...waypoints, waypoints[0]!] : waypoints;
}

/** For bends, and then so that it can brake for each and gather speed after it. A loop's ends are one. */
function limitSpeeds(waypoints: readonly Waypoint[], distancesM: Float64Array): void {
  const gapM = (index: number): number => distancesM[index]! - distancesM[index - 1]!;
  for (let index = 1; index < waypoints.length - 1; index++) {
    const [before, here, after] = waypoints.slice(index - 1, index + 2) as [
      Waypoint,
      Waypoint,
      Waypoint,
    ];
    const turn = distance(
      normalise(subtract(here.place, before.place)),
      normalise(subtract(after.place, here.place)),
    );
    const radiusM = (gapM(index) + gapM(index + 1)) / (2 * turn + 1e-6);
    here.speedMps = Math.min(here.speedMps, Math.max(2, Math.sqrt(SIDEWAYS_MPS2 * radiusM)));
  }
  const limit = (index: number, other: number): void => {
    const reachedMps = Math.sqrt(
      waypoints[other]!.speedMps ** 2 + 2 * LENGTHWAYS_MPS2 * gapM(Math.max(index, other)),
    );
    waypoints[index]!.speedMps = Math.min(waypoints[index]!.speedMps, reachedMps);
  };
  for (let round = 0; round < 2; round++) {
    for (let index = 1; index < waypoints.length; index++) limit(index, index - 1);
    for (let index = waypoints.length - 2; index >= 0; index--) limit(index, index + 1);
  }
}

/** The poses of a vehicle of some length, measured from `origin`. */
export function driveCourse(
  course: RoadCourse,
  lengthM: number,
  origin: Vector,
  chance: () => number,
): Float32Array {
  const waypoints = waypointsOf(course, chance);
  const last = waypoints.length - 1;
  const distancesM = new Float64Array(last + 1);
  const timesS = new Float64Array(last + 1);
  for (let index = 1; index <= last; index++) {
    distancesM[index] = distancesM[index - 1]! +
      distance(waypoints[index - 1]!.place, waypoints[index]!.place);
  }
  limitSpeeds(waypoints, distancesM);
  for (let index = 1; index <= last; index++) {
    const { speedMps, waitS } = waypoints[index - 1]!;
    const meanMps = (speedMps + waypoints[index]!.speedMps) / 2;
    timesS[index] = timesS[index - 1]! + waitS +
      (distancesM[index]! - distancesM[index - 1]!) / meanMps;
  }

  const wholeM = distancesM[last]!;
  const legOf = (values: Float64Array, value: number): number =>
    clamp(countAtOrBelow(values, value) - 1, 0, last - 1);
  const placeAt = (atM: number): Vector => {
    const alongM = course.isLoop ? (atM + wholeM) % wholeM : atM;
    const leg = legOf(distancesM, alongM);
    const share = (alongM - distancesM[leg]!) / (distancesM[leg + 1]! - distancesM[leg]! || 1);
    return between(waypoints[leg]!.place, waypoints[leg + 1]!.place, share);
  };
  const count = course.isLoop
    ? Math.max(1, Math.round(timesS[last]! / PERIOD_S + 0.2)) * POSES_EACH_PERIOD
    : Math.ceil(timesS[last]! / POSE_S);
  const poses = new Float32Array((count + 1) * POSE_FLOATS);
  for (let pose = 0; pose <= count; pose++) {
    const timeS = (timesS[last]! * pose) / count;
    const leg = legOf(timesS, timeS);
    const { speedMps, waitS } = waypoints[leg]!;
    const movingS = Math.max(0, timeS - timesS[leg]! - waitS);
    const share = movingS / (timesS[leg + 1]! - timesS[leg]! - waitS || 1);
    const atM = distancesM[leg]! +
      movingS * lerp(speedMps, waypoints[leg + 1]!.speedMps, share / 2);
    const front = placeAt(atM + AXLE_SHARE * lengthM);
    const back = placeAt(atM - AXLE_SHARE * lengthM);
    poses.set(subtract(between(front, back, 0.5), origin), pose * POSE_FLOATS);
    poses.set(normalise(subtract(front, back)), pose * POSE_FLOATS + 3);
  }
  return poses;
}
