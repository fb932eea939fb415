/** Where a foot is through one stride. While it is down it goes back exactly as fast as the body goes on. */
import { lerp } from "../../../geometry/mod.ts";
import { figurePaceMps } from "../../../packs/mod.ts";
import { ramp } from "../body/sculpting.ts";
import { ANKLE_M, BALL_AHEAD_M, HEEL_AHEAD_M } from "../body/skeleton.ts";

/** Of two steps, for the skeleton's height. Those who hurry take longer ones. */
export const STRIDES_M: readonly number[] = [1.2, 1.32, 1.42];
const STRIDE_PACES_MPS = [1.25, 1.45];

/** Shares of a stride from when the heel strikes: the foot is flat, its heel lifts, and it leaves the ground. */
const FLAT = 0.1;
const HEEL_OFF = 0.32;
const TOE_OFF = 0.6;
const STRIKE_RAD = 0.3;
const PUSH_RAD = -0.95;
/** The middle of a foot's time on the ground is this far behind the hips. */
const TRAIL_M = 0.07;
const CLEARANCE_M = 0.035;

export interface Footfall {
  /** Where the ankle would be with the foot flat, how much further its rolling takes it, and how high it is. */
  flatAheadM: number;
  rolledM: number;
  upM: number;
  /** Positive lifts the toes. */
  pitchRad: number;
  toesPitchRad: number;
  /** How far the body has gone since it came down, and how far ahead its footprint was then. */
  sinceM: number;
  struckAheadM: number;
  /** 1 on the ground, and falling to 0 as it swings to the next footprint. */
  planted: number;
}

/** Its index in `STRIDES_M`. */
export function strideIndexOf(figureSeed: number): number {
  const paceMps = figurePaceMps(figureSeed);
  return Number(paceMps > STRIDE_PACES_MPS[0]!) + Number(paceMps > STRIDE_PACES_MPS[1]!);
}

/** `turns` counts strides from a strike of this foot's heel. The foot rolls and lifts less as `gait` falls from 1. */
export function writeFootfall(turns: number, strideM: number, gait: number, out: Footfall): void {
  const phase = turns - Math.floor(turns);
  const swing = Math.max(0, (phase - TOE_OFF) / (1 - TOE_OFF));
  const push = Math.max(0, (phase - HEEL_OFF) / (TOE_OFF - HEEL_OFF));
  const fullRad = swing > 0
    ? lerp(PUSH_RAD - 1.6 * swing * (1 - swing), STRIKE_RAD, ramp(0, 0.95, swing))
    : STRIKE_RAD * ramp(FLAT, 0, phase) + PUSH_RAD * push * push;
  const pitchRad = gait * fullRad;
  // Over the ground, it eases from one footprint to the next.
  out.sinceM = strideM * phase;
  out.struckAheadM = strideM * TOE_OFF / 2 - TRAIL_M;
  out.planted = ramp(1, 0, swing);
  out.flatAheadM = out.struckAheadM - out.sinceM + strideM * (1 - out.planted);
  const pivotM = pitchRad > 0 ? HEEL_AHEAD_M : BALL_AHEAD_M;
  const sine = Math.sin(pitchRad);
  const cosine = Math.cos(pitchRad);
  out.rolledM = pivotM - pivotM * cosine - ANKLE_M * sine;
  out.upM = ANKLE_M * cosine - pivotM * sine +
    CLEARANCE_M * Math.sqrt(gait) * Math.sin(Math.PI * swing);
  out.pitchRad = pitchRad;
  out.toesPitchRad = pitchRad > 0 ? pitchRad : pitchRad * ramp(0, 0.5, swing);
}
