import { apartM, bearingRad, turnRad } from "../../maths/polyline.ts";
import type { Strand, TrackLane } from "../lanes/lane.ts";
import { poseOf } from "./encounters.ts";

/** A curve is left alone at this share of the least radius. */
const TOLERATED = 0.98;
/** Once points are drawn between the lanes, a lone bend is sharper by this share of what its neighbours lack. */
const PEAKING = 0.5;
const MOST_ROUNDS = 300;

/** Positive to the right. */
function curvatureAt(lanes: readonly TrackLane[], index: number): number {
  if (index < 1 || index > lanes.length - 2) return 0;
  const back = poseOf(lanes[index - 1]!);
  const here = poseOf(lanes[index]!);
  const ahead = poseOf(lanes[index + 1]!);
  const bendRad = turnRad(bearingRad(back, here), bearingRad(here, ahead));
  return 2 * bendRad / (apartM(back, here) + apartM(here, ahead));
}

/** Says whether it had to move. */
function open({ lanes, leg }: Strand, index: number): boolean {
  const own = curvatureAt(lanes, index);
  if (Math.abs(own) * (1 + 2 * PEAKING) * leg.leastRadiusM < 1) return false;
  const beside = (curvatureAt(lanes, index - 1) + curvatureAt(lanes, index + 1)) / 2;
  const excess = Math.abs(own + PEAKING * (own - beside)) - 1 / leg.leastRadiusM;
  if (excess * leg.leastRadiusM < 1 - TOLERATED) return false;
  const halfM = apartM(poseOf(lanes[index - 1]!), poseOf(lanes[index + 1]!)) / 2;
  lanes[index]!.offsetM += Math.sign(own) * excess * halfM ** 2 / (2 + 3 * PEAKING);
  return true;
}

/** Wherever moving lanes sideways has left a curve too tight, cuts its corner. */
export function openCurves(strand: Strand): void {
  let suspects = [...strand.lanes.keys()];
  for (let round = 0; round < MOST_ROUNDS && suspects.length > 0; round++) {
    const moved = suspects.filter((index) => open(strand, index));
    suspects = [...new Set(moved.flatMap((index) => [index - 1, index, index + 1]))];
  }
}
