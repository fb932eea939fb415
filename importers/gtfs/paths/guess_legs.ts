/**
 * Curves for the legs that no shape gives. All the legs that trains run through a station by meet
 * there at one place and on one axis, so that branches part smoothly and a trunk is guessed only once.
 */
import {
  apartM,
  bearingRad,
  type PlanPoint,
  Polyline,
  turnRad,
} from "../../network/maths/polyline.ts";
import { mean, sum } from "../../network/maths/statistics.ts";
import type { SitedStop } from "../stations/placed_stop.ts";
import { curveBetween } from "./curves.ts";
import type { FeedLeg } from "./way.ts";

/** One end of the legs between two stations. */
interface Arm {
  readonly stop: SitedStop;
  /** Away from the station. */
  headingRad: number;
  /** Where a shape has it. */
  known?: PlanPoint;
  /** Those that meet it, and itself. */
  fellows: Arm[];
  /** Whether it leaves by the same end of the station as the first of its fellows. */
  side: 1 | -1;
}

/** A train that would have to turn through more than this at a station reverses there. */
const REVERSAL_RAD = Math.PI * 0.75;
/** A line that ends at a station takes the axis of another that is this nearly in line with it. */
const IN_LINE_RAD = Math.PI / 6;
const SAME_RAILWAY_M = 40;
const CHORD_M = 40;

function join(a: Arm, b: Arm, isSameEnd: boolean): void {
  if (a.fellows === b.fellows) return;
  const flips = (a.side === b.side) !== isSameEnd;
  for (const arm of b.fellows) {
    if (flips) arm.side = arm.side === 1 ? -1 : 1;
    a.fellows.push(arm);
    arm.fellows = a.fellows;
  }
}

/** Where the arm leaves its station, and on what heading. */
function poseOf({ fellows, side }: Arm): { place: PlanPoint; headingRad: number } {
  const known = fellows.find(({ known }) => known);
  const arms = known ? [known] : fellows;
  const along = (part: (rad: number) => number): number =>
    sum([1, -1].map((end) => {
      const parts = arms.filter((arm) => arm.side === end).map((arm) => part(arm.headingRad));
      return parts.length > 0 ? mean(parts) * end * side : 0;
    }));
  return {
    place: known?.known ??
      { x: mean(arms.map(({ stop }) => stop.x)), z: mean(arms.map(({ stop }) => stop.z)) },
    headingRad: Math.atan2(along(Math.sin), along(Math.cos)),
  };
}

/** Gives points to each leg that has none. `routes` are the legs of each way. */
export function guessLegs(routes: readonly (readonly FeedLeg[])[]): void {
  const arms = new Map<string, Arm>();
  const armOf = (stop: SitedStop, towards: SitedStop): Arm => {
    const key = `${stop.site.name}\n${towards.site.name}`;
    if (!arms.has(key)) {
      const arm: Arm = { stop, headingRad: bearingRad(stop, towards), fellows: [], side: 1 };
      arm.fellows.push(arm);
      arms.set(key, arm);
    }
    return arms.get(key)!;
  };
  const learn = (arm: Arm, points: readonly PlanPoint[]): void => {
    arm.known = points[0];
    arm.headingRad = new Polyline(points).headingAt(0, CHORD_M);
  };
  const angleOf = (a: Arm, b: Arm): number => Math.abs(turnRad(a.headingRad, b.headingRad));

  for (const { from, to, points } of routes.flat()) {
    const start = armOf(from, to);
    const end = armOf(to, from);
    if (points && !start.known) learn(start, points);
    if (points && !end.known) learn(end, points.toReversed());
  }
  for (const legs of routes) {
    for (const [index, { from, to }] of legs.entries()) {
      const isRing = legs.length > 2 && legs.at(-1)!.to.site === legs[0]!.from.site;
      const before = legs[index - 1] ?? (isRing ? legs.at(-1) : undefined);
      if (!before) continue;
      const arriving = armOf(before.to, before.from);
      const leaving = armOf(from, to);
      join(arriving, leaving, angleOf(arriving, leaving) < Math.PI - REVERSAL_RAD);
    }
  }
  for (const here of Map.groupBy(arms.values(), ({ stop }) => stop.site).values()) {
    for (const arm of here) {
      if (arm.fellows.length > 1) continue;
      const other = here.find((other) =>
        other !== arm && apartM(other.stop, arm.stop) < SAME_RAILWAY_M &&
        Math.min(angleOf(arm, other), Math.PI - angleOf(arm, other)) < IN_LINE_RAD
      );
      if (other) join(other, arm, angleOf(arm, other) < Math.PI / 2);
    }
  }
  for (const leg of routes.flat()) {
    if (leg.points) continue;
    const start = poseOf(armOf(leg.from, leg.to));
    const end = poseOf(armOf(leg.to, leg.from));
    leg.points = curveBetween(start.place, start.headingRad, end.place, end.headingRad + Math.PI);
  }
}
