import { apartM, bearingRad, turnRad } from "../../maths/polyline.ts";
import type { Lane, Strand } from "../lanes/lane.ts";
import { poseOf } from "./encounters.ts";

/** A curve is left alone if it is this share of the least radius. */
const TOLERATED = 0.97;
const MOST_ROUNDS = 300;

/** Says whether it had to move. */
function open(before: Lane, lane: Lane, after: Lane, leastRadiusM: number): boolean {
  const back = poseOf(before);
  const here = poseOf(lane);
  const ahead = poseOf(after);
  const backM = apartM(back, here);
  const aheadM = apartM(here, ahead);
  const bendRad = turnRad(bearingRad(back, here), bearingRad(here, ahead));
  const mostRad = (backM + aheadM) / 2 / leastRadiusM;
  if (Math.abs(bendRad) * TOLERATED <= mostRad) return false;
  lane.offsetM += Math.sign(bendRad) * (Math.abs(bendRad) - mostRad) * backM * aheadM /
    (backM + aheadM);
  return true;
}

/** Wherever moving lanes sideways has left a curve too tight, cuts its corner. */
export function openCurves({ lanes, leg }: Strand): void {
  const last = lanes.length - 2;
  let suspects = lanes.slice(1, -1).map(({ index }) => index);
  for (let round = 0; round < MOST_ROUNDS && suspects.length > 0; round++) {
    const moved = suspects.filter((at) =>
      open(lanes[at - 1]!, lanes[at]!, lanes[at + 1]!, leg.leastRadiusM)
    );
    suspects = [...new Set(moved.flatMap((at) => [at - 1, at, at + 1]))]
      .filter((at) => at >= 1 && at <= last);
  }
}
