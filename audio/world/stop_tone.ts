import type { Sound, Voice } from "../../packs/mod.ts";

const REFERENCE_HZ = 660;
/** It begins once stopping on the mark takes this much braking. */
const BEGINS_MPS2 = 0.45;

function pip(pitch: string, delayS: number): Voice {
  return {
    source: { kind: "tone", wave: "triangle" },
    pitch: [pitch],
    volume: ["0.12"],
    smoothS: 0,
    delayS,
    attackS: 0.005,
    holdS: 0.08,
    releaseS: 0.1,
  };
}

/**
 * A driving aid, so it serves every train. Of each pair of pips the second is higher while the train
 * would overrun the mark, lower while it would stop short, and the same when the braking is right.
 */
export const STOP_TONE: Sound = {
  position: [0, 0, 0],
  volume: [],
  fire: `SPEED > 0.5 & STOP_DISTANCE > 0 & (STOP_BRAKING > ${BEGINS_MPS2} | STOP_DISTANCE < 60)`,
  everyS: 0.6,
  bus: "voice",
  voices: [
    pip(`${REFERENCE_HZ}`, 0),
    pip(`${REFERENCE_HZ} * 2 ^ clamp(STOP_BRAKING + ACCELERATION, -1, 1)`, 0.16),
  ],
};
