/** Track that leaves a line and runs beside it: to a buffer as a siding, or back on to it as a loop. */
import { lerp } from "../../../../geometry/mod.ts";
import type { PlanTrack, Stretch } from "../../layout/layout.ts";
import { directionOf, lengthOfM } from "../../layout/stretches.ts";
import { movedBy } from "../../maths/polyline.ts";
import { drawLine, eased, shiftLengthM, STANDARDS, tightestPerM } from "./switch_curves.ts";
import type { Worksite } from "./worksite.ts";

export interface SidingPlan {
  readonly name: string;
  /** What it lies beside, from its switch on. */
  readonly along: Stretch;
  /** To the right, looking along it. */
  readonly rightM: number;
  readonly isLoop: boolean;
}

/** Gives nothing if it would be too tight, or too near another track or its platform. */
export function drawSiding(
  site: Worksite,
  { name, along, rightM, isLoop }: SidingPlan,
): PlanTrack | undefined {
  const { mode, gaugeM, line: beside } = site.track(along.track);
  const { leastRadiusM, clearM } = STANDARDS[mode];
  const direction = directionOf(along);
  const lengthM = lengthOfM(along);
  const shiftM = shiftLengthM(mode, Math.abs(rightM));
  if (
    Math.min(along.fromM, along.toM) < 1 || Math.max(along.fromM, along.toM) > beside.lengthM - 1
  ) {
    return undefined;
  }
  const line = drawLine(lengthM, shiftM, (share) => {
    const atM = lerp(along.fromM, along.toM, share);
    const fromSwitchM = lengthM * (isLoop ? Math.min(share, 1 - share) : share);
    const point = beside.at(atM);
    const asideM = direction * rightM * eased(fromSwitchM / shiftM);
    return { ...point, ...movedBy(point, beside.headingAt(atM, 5), 0, asideM) };
  });
  const isSound = tightestPerM(line) <= 1 / leastRadiusM &&
    line.points.every((point) => site.isClear(point, clearM, [along.track]));
  if (!isSound) return undefined;
  return {
    name,
    mode,
    gaugeM,
    use: isLoop ? "running" : "siding",
    line,
    start: { track: along.track, atM: along.fromM, direction },
    ...isLoop && { end: { track: along.track, atM: along.toM, direction }, oneWay: 1 },
  };
}
