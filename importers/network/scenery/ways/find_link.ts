/** Finds a passage from one floor's stairs to another's. */
import {
  apartM,
  bearingRad,
  movedBy,
  type PlanPoint,
  Polyline,
  turnRad,
} from "../../maths/polyline.ts";
import { between, type FootwaySpace, type WayPoint } from "./footway_space.ts";
import { STAIR_SLOPE, type Staircase } from "./stairs.ts";

export interface FootLink {
  readonly from: Staircase;
  readonly to: Staircase;
  /** From one's landing to the other's. */
  readonly points: readonly WayPoint[];
}

/** A passage is level for this far from a landing or a bend. */
const LEVEL_M = 3.2;
const RAMP_SLOPE = 1 / 12;
const MOST_RAMP_M = 1;
const SHARPEST_BEND_RAD = 1.9;
/** A passage that cannot go straight bends at one of these distances from a landing. */
const DETOURS_M = [8, 18, 35, 70, 110];
const BEARINGS = 8;
/** Only this many pairs of staircases are tried with a detour. */
const MOST_BENT = 24;
const BEND_M = 30;

/** The ways of putting a change of height into a leg: at its start, at its end, or halfway. */
function climbs(from: WayPoint, to: WayPoint): WayPoint[][] {
  const lengthM = apartM(from, to);
  const riseM = Math.abs(to.y - from.y);
  if (riseM === 0) return lengthM > 0.5 ? [[from, to]] : [];
  const isRamp = riseM <= MOST_RAMP_M && riseM / RAMP_SLOPE + 2 * LEVEL_M < lengthM;
  const runM = riseM / (isRamp ? RAMP_SLOPE : STAIR_SLOPE);
  const lastM = lengthM - LEVEL_M - runM;
  if (lastM < LEVEL_M) return [];
  return [(LEVEL_M + lastM) / 2, LEVEL_M, lastM].map((startM) => [
    from,
    { ...between(from, to, startM / lengthM), y: from.y },
    { ...between(from, to, (startM + runM) / lengthM), y: to.y },
    to,
  ]);
}

/** The ways through some bends, with the change of height in each leg in turn. */
function waysThrough(from: WayPoint, bends: readonly PlanPoint[], to: WayPoint): WayPoint[][] {
  const plan = [from, ...bends, to];
  const isAwkward = bends.some((bend, index) => {
    const before = plan[index]!;
    const after = plan[index + 2]!;
    return Math.min(apartM(before, bend), apartM(bend, after)) < LEVEL_M ||
      Math.abs(turnRad(bearingRad(before, bend), bearingRad(bend, after))) > SHARPEST_BEND_RAD;
  });
  if (isAwkward) return [];
  return plan.slice(0, from.y === to.y ? 1 : -1).flatMap((_, leg) => {
    const points = plan.map(({ x, z }, index) => ({ x, z, y: index <= leg ? from.y : to.y }));
    return climbs(points[leg]!, points[leg + 1]!)
      .map((climb) => [...points.slice(0, leg), ...climb, ...points.slice(leg + 2)]);
  });
}

/** One bend, out from either landing; or two, to go out and come back. */
function detours(from: Staircase, to: Staircase): PlanPoint[][] {
  const acrossRad = bearingRad(from.landing, to.landing) + Math.PI / 2;
  return DETOURS_M.flatMap((awayM) => [
    ...[from, to].flatMap(({ foot, landing }) =>
      Array.from({ length: BEARINGS }, (_, turn) => [
        movedBy(landing, bearingRad(foot, landing) + (2 * Math.PI * turn) / BEARINGS, awayM),
      ])
    ),
    ...[awayM, -awayM].map((outM) =>
      [from, to].map(({ landing }) => movedBy(landing, acrossRad, outM))
    ),
  ]);
}

/** The shortest that is clear, of those that go straight or make a detour. Stairs that are `built` cost nothing. */
export function findLink(
  starts: readonly Staircase[],
  ends: readonly Staircase[],
  widthM: number,
  space: FootwaySpace,
  built: ReadonlySet<Staircase>,
): FootLink | undefined {
  const priceM = (stairs: Staircase): number => built.has(stairs) ? 0 : stairs.costM;
  const isOpen = (stairs: Staircase): boolean =>
    built.has(stairs) || space.isClearOfWays(stairs.points, widthM);
  const open = ends.filter(isOpen);
  const pairs = starts.filter(isOpen).flatMap((from) =>
    open.map((to) => {
      const climbM = Math.abs(from.landing.y - to.landing.y) / STAIR_SLOPE;
      return { from, to, stairsM: priceM(from) + priceM(to) + climbM };
    })
  ).map((pair) => ({ ...pair, costM: pair.stairsM + apartM(pair.from.landing, pair.to.landing) }))
    .sort((a, b) => a.costM - b.costM);

  function firstClear(from: Staircase, to: Staircase, ways: WayPoint[][]): FootLink | undefined {
    const points = ways.find((way) =>
      space.isClearOfWays(way, widthM, [from.points, to.points]) &&
      space.isClearOfTrack(way, widthM)
    );
    const areApart = points &&
      (built.has(to) || space.isClearOfWays(to.points, widthM, [from.points]));
    return areApart ? { from, to, points } : undefined;
  }

  let best: FootLink | undefined;
  let bestM = Infinity;
  for (const { from, to, costM } of pairs) {
    best = firstClear(from, to, climbs(from.landing, to.landing));
    if (!best) continue;
    bestM = costM;
    break;
  }
  const bent = pairs.filter(({ costM }) => costM + BEND_M < bestM).slice(0, MOST_BENT)
    .flatMap(({ from, to, stairsM }) =>
      detours(from, to).map((bends) => {
        const { lengthM } = new Polyline([from.landing, ...bends, to.landing]);
        return { from, to, bends, costM: stairsM + BEND_M * bends.length + lengthM };
      })
    ).filter(({ costM }) => costM < bestM).sort((a, b) => a.costM - b.costM);
  for (const { from, to, bends } of bent) {
    const link = firstClear(from, to, waysThrough(from.landing, bends, to.landing));
    if (link) return link;
  }
  return best;
}
