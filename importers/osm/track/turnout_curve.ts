/** Chooses the curve by which one track leaves another. The map has only a corner there. */
import {
  apartM,
  bearingRad,
  type PlanPoint,
  type PlanPose,
  type Polyline,
  turnRad,
} from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { easement } from "../graph/easement.ts";

/** Track that leads away from the corner, for so far. */
export interface TurnoutLeg {
  readonly line: Polyline;
  readonly cornerM: number;
  readonly direction: number;
  readonly leastM: number;
  readonly mostM: number;
  /** Beyond this, it would be beside a platform. */
  readonly clearM?: number;
}

export interface TurnoutCurve {
  /** Where it leaves the first leg, and where it comes to the second, along their lines. */
  readonly fromM: number;
  readonly toM: number;
  readonly points: readonly PlanPoint[];
  readonly radiusM: number;
}

const REACHES_M = [0, 3, 6, 10, 14, 19, 24, 30, 38, 50, 68, 92, 120];
const TRIAL_STEPS = 10;
const POINTS_APART_M = 4;
/** Costs, in metres off the map: of a length of one least radius, of a metre beside a platform, and of each time too tight. */
const LENGTH_COST = 0.7;
const PLATFORM_COST = 0.4;
const TOO_TIGHT_COST = 150;
/** Further off the map than this, each metre counts several times. */
const NEAR_M = 1.5;
const FAR_COST = 3;

/** The heading of the curve that the points lie on, even at an end. */
export function poseAt(line: Polyline, atM: number, direction: number): PlanPose {
  const reachM = Math.min(POINTS_APART_M, line.lengthM / 3);
  const innerM = Math.max(reachM, Math.min(line.lengthM - reachM, atM));
  const middle = line.at(innerM);
  const bendRad = turnRad(
    bearingRad(line.at(innerM - reachM), middle),
    bearingRad(middle, line.at(innerM + reachM)),
  );
  const headingRad = line.headingAt(innerM, reachM) + (bendRad * (atM - innerM)) / reachM;
  const { x, z } = line.at(atM);
  return { x, z, headingRad: headingRad + (direction < 0 ? Math.PI : 0) };
}

function radiusOfM(points: readonly PlanPoint[], from: PlanPose, to: PlanPose): number {
  const chords = points.slice(1).map((point, at) => ({
    headingRad: bearingRad(points[at]!, point),
    lengthM: apartM(points[at]!, point),
  }));
  const all = [{ ...from, lengthM: 0 }, ...chords, { ...to, lengthM: 0 }];
  return Math.min(
    ...all.slice(1).map((chord, at) =>
      (chord.lengthM + all[at]!.lengthM) / 2 /
      (Math.abs(turnRad(all[at]!.headingRad, chord.headingRad)) + 1e-9)
    ),
  );
}

function besideM({ clearM = Infinity }: TurnoutLeg, reachM: number): number {
  return Math.max(0, reachM - clearM);
}

function reachesOf({ leastM, mostM, clearM = 0 }: TurnoutLeg): number[] {
  return [
    ...new Set(
      [...REACHES_M, Math.min(clearM, REACHES_M.at(-1)!)].map((reachM) =>
        Math.max(0, Math.min(mostM, Math.max(leastM, reachM)))
      ),
    ),
  ];
}

/** As near to the map as it can be, for a radius that is near to the one wanted. */
export function turnoutCurve(
  first: TurnoutLeg,
  second: TurnoutLeg,
  leastRadiusM: number,
  wantedM: number,
): TurnoutCurve {
  const trials = reachesOf(first).flatMap((backM) =>
    reachesOf(second).map((onM) => {
      const fromM = first.cornerM + first.direction * backM;
      const toM = second.cornerM + second.direction * onM;
      const from = poseAt(first.line, fromM, -first.direction);
      const to = poseAt(second.line, toM, second.direction);
      const points = easement(from, to, TRIAL_STEPS);
      const radiusM = radiusOfM(points, from, to);
      const curveCost = wantedM / radiusM +
        TOO_TIGHT_COST * Math.max(0, leastRadiusM / radiusM - 1) +
        (LENGTH_COST * (backM + onM)) / leastRadiusM +
        PLATFORM_COST * (besideM(first, backM) + besideM(second, onM));
      return { fromM, toM, from, to, points, radiusM, curveCost };
    })
  );
  const awayM = ({ line, cornerM }: TurnoutLeg, endM: number, point: PlanPoint): number =>
    line.nearest(point, Math.min(cornerM, endM), Math.max(cornerM, endM)).awayM;
  let bestCost = Infinity;
  const { fromM, toM, from, to, radiusM } = minBy(trials, ({ points, fromM, toM, curveCost }) => {
    if (!(curveCost < bestCost)) return Infinity;
    const offM = Math.max(
      ...points.map((point) => Math.min(awayM(first, fromM, point), awayM(second, toM, point))),
    );
    const cost = curveCost + offM + FAR_COST * Math.max(0, offM - NEAR_M);
    bestCost = Math.min(bestCost, cost);
    return cost;
  })!;
  const steps = Math.max(2, Math.round(apartM(from, to) / POINTS_APART_M));
  return { fromM, toM, points: easement(from, to, steps), radiusM };
}
