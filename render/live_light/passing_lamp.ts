import {
  addScaled,
  clamp,
  dot,
  length,
  ORIGIN,
  scale,
  smoothStep,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { Lamp } from "../light/lamp.ts";

export interface PassingLamp {
  readonly toLight: Vector;
  readonly light: Vector;
}

/** The desk is this far below the driver's eye, and ahead of it. */
const DESK_BELOW_M = 0.5;
const DESK_AHEAD_M = 0.6;
/** Added to the square of every distance, so that a lamp which passes close does not flash. */
const SOFTNESS_M2 = 5;
/** The eye in a dark cab has opened, so dim lamps look this much brighter than they are, and those of a station less so. */
const DARK_GAIN = 9;
const DAZZLING_LIGHT = 0.14;
const LEAST_LIGHT = 0.002;

/**
 * The lamps round a cab as one light, which the brightest rules, so that it swings past the windows
 * as that does. `frame` is at the driver's eye. Nothing if they are too dim, or come from all round.
 */
export function passingLamp(lamps: readonly Lamp[], frame: Transform): PassingLamp | undefined {
  const desk = addScaled(addScaled(frame.origin, frame.y, -DESK_BELOW_M), frame.z, -DESK_AHEAD_M);
  let light = ORIGIN;
  let way = ORIGIN;
  let weights = 0;
  for (const { centre, axis, halfLengthM, power, rangeM, spot } of lamps) {
    const reachM = rangeM + halfLengthM;
    if (Math.abs(centre[0] - desk[0]) > reachM || Math.abs(centre[2] - desk[2]) > reachM) continue;
    const toCentre = subtract(centre, desk);
    const toLamp = addScaled(
      toCentre,
      axis,
      -clamp(dot(toCentre, axis), -halfLengthM, halfLengthM),
    );
    const awayM = length(toLamp) + 1e-6;
    if (awayM >= rangeM) continue;
    const inCone = spot ? smoothStep((-dot(toLamp, spot.direction) / awayM - spot.edge) / 0.2) : 1;
    // The car itself stands between the cab and a lamp that it has passed.
    const isBefore = smoothStep((0.7 - dot(toLamp, frame.z) / awayM) / 0.6);
    const share =
      (inCone * isBefore * (1 - (awayM / rangeM) ** 2) ** 2 * Math.max(1, halfLengthM)) /
      (Math.PI * (awayM * awayM + SOFTNESS_M2));
    const weight = (share * (power[0] + power[1] + power[2])) ** 2;
    light = addScaled(light, power, share);
    way = addScaled(way, toLamp, weight / awayM);
    weights += weight;
  }
  const focus = length(way) / weights;
  if (!(focus * Math.max(...light) > LEAST_LIGHT)) return undefined;
  const gain = (DARK_GAIN * focus * focus) / (1 + Math.max(...light) / DAZZLING_LIGHT);
  return { toLight: scale(way, 1 / length(way)), light: scale(light, gain) };
}
