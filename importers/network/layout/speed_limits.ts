/** How fast a track may be run: what its tags say, and less in curves. All in metres of the plan. */
import { GRAVITY_MPS2 } from "../../../geometry/mod.ts";
import type { ImportChoices } from "../survey/choices.ts";
import type { Mode, TrackPoint } from "../survey/survey.ts";
import { cantsOf, curvaturesOf } from "./cant.ts";
import type { PlanTrack } from "./layout.ts";

export interface SpeedLimit {
  readonly fromM: number;
  readonly toM: number;
  readonly speedKmh: number;
}

const LEAST_RADIUS_M: Readonly<Record<Mode, number>> = {
  "metro": 60,
  "light-rail": 25,
  "tram": 18,
  "rail": 120,
  "monorail": 45,
  "funicular": 60,
};

/** Where no tag says. These are high, so that it is the train which sets the pace of a fast timetable. */
const TOP_SPEED_KMH: Readonly<Record<Mode, number>> = {
  "metro": 130,
  "light-rail": 100,
  "tram": 70,
  "rail": 160,
  "monorail": 90,
  "funicular": 40,
};
const STREET_KMH = 50;
const BY_USE_KMH = { running: Infinity, crossover: 60, siding: 40, yard: 25 };

/** What passengers feel at a curve's limit. `check` allows more. */
const LATERAL_MPS2 = 1.1;
const SLOWEST_KMH = 5;
/** It is not worth speeding up for less than this long, or a third of it on the way up or down. */
const SHORTEST_FAST_S = 12;

export function leastRadiusM(mode: Mode, choices: ImportChoices): number {
  return choices.minRadius ?? LEAST_RADIUS_M[mode];
}

/** Down to a figure that a board would show. */
function boardKmh(speedKmh: number): number {
  const stepKmh = speedKmh < 80 ? 5 : 10;
  return Math.max(SLOWEST_KMH, Math.floor(speedKmh / stepKmh) * stepKmh);
}

function lineSpeedKmh(
  track: PlanTrack,
  { speedKmh, isStreet }: TrackPoint,
  trainKmh: number,
): number {
  if (speedKmh !== undefined) return Math.max(SLOWEST_KMH, Math.round(speedKmh));
  const topKmh = track.topSpeedKmh ?? TOP_SPEED_KMH[track.mode];
  return Math.min(isStreet ? STREET_KMH : topKmh, BY_USE_KMH[track.use], trainKmh);
}

const known = new WeakMap<PlanTrack, SpeedLimit[]>();

/** From end to end, in order. It takes every curve to be canted that could be. */
export function limitsOf(track: PlanTrack): readonly SpeedLimit[] {
  const limits = known.get(track) ?? cantedLimitsOf(track, cantsOf(track, []));
  known.set(track, limits);
  return limits;
}

/**
 * The same, with the cant given at each of the line's points. None is above any of `caps`, nor,
 * unless a tag says so, above `trainKmh`.
 */
export function cantedLimitsOf(
  track: PlanTrack,
  cantsRad: ArrayLike<number>,
  caps: readonly SpeedLimit[] = [],
  trainKmh = Infinity,
): SpeedLimit[] {
  const { points, startsM } = track.line;
  const curvatures = curvaturesOf(track.line);
  const capsKmh = new Float64Array(points.length).fill(Infinity);
  for (const { fromM, toM, speedKmh } of caps) {
    for (let point = track.line.segmentAt(fromM); point <= track.line.segmentAt(toM); point++) {
      capsKmh[point] = Math.min(capsKmh[point]!, speedKmh);
    }
  }
  const curveKmh = (point: number): number => {
    const curvature = curvatures[point]!;
    const balancedMps2 = GRAVITY_MPS2 * cantsRad[point]! * Math.sign(curvature);
    return 3.6 * Math.sqrt(Math.max(0.1, LATERAL_MPS2 + balancedMps2) / Math.abs(curvature));
  };
  return steadied(
    points.slice(1).map((_, point) => {
      const lineKmh = lineSpeedKmh(track, points[point]!, trainKmh);
      const safeKmh = Math.min(curveKmh(point), curveKmh(point + 1), capsKmh[point]!);
      const speedKmh = safeKmh < lineKmh ? boardKmh(safeKmh) : lineKmh;
      return { fromM: startsM[point]!, toM: startsM[point + 1]!, speedKmh };
    }),
  );
}

function joined(limits: readonly SpeedLimit[]): SpeedLimit[] {
  const whole: SpeedLimit[] = [];
  for (const limit of limits) {
    const fromM = whole.at(-1)?.speedKmh === limit.speedKmh ? whole.pop()!.fromM : limit.fromM;
    whole.push({ fromM, toM: limit.toM, speedKmh: limit.speedKmh });
  }
  return whole;
}

/** From the fastest down, a short stretch takes the speed of the faster of its slower neighbours. */
function steadied(given: readonly SpeedLimit[]): SpeedLimit[] {
  let limits = joined(given);
  const speedsKmh = [...new Set(limits.map(({ speedKmh }) => speedKmh))].sort((a, b) => b - a);
  for (const speedKmh of speedsKmh) {
    limits = joined(limits.map((limit, index, all) => {
      if (limit.speedKmh !== speedKmh) return limit;
      const sides = [all[index - 1], all[index + 1]].flatMap((side) => side?.speedKmh ?? []);
      const slower = sides.filter((sideKmh) => sideKmh < speedKmh);
      const shortS = slower.length === 2 ? SHORTEST_FAST_S : SHORTEST_FAST_S / 3;
      const isShort = limit.toM - limit.fromM < (shortS * speedKmh) / 3.6;
      return isShort && slower.length > 0 ? { ...limit, speedKmh: Math.max(...slower) } : limit;
    }));
  }
  return limits;
}
