/** What the simulation tells the renderer of each passenger's figure. */

/** What a figure may be doing, in the order of a journey. From `boarding` to `alighting` it is in its car's frame. */
export const FIGURE_STATES = [
  "arriving",
  "waiting",
  "queuing",
  "boarding",
  "settling",
  "riding",
  "rising",
  "alighting",
  "leaving",
] as const;

/** Where each number is among a figure's floats, after its x, y and z. */
export const FIGURE_FIELDS = {
  yawRad: 3,
  /** As if every step had been a full one. */
  walkedM: 4,
  /** From 0 to 1, as are `sat`, `held` and `chatting`. */
  gait: 5,
  sat: 6,
  seed: 7,
  /** Its index in `FIGURE_STATES`. */
  state: 8,
  seatM: 9,
  held: 10,
  /** The x, y and z of what it holds. */
  grip: 11,
  isGripLevel: 14,
  chatting: 15,
  /** Two who talk have the same number, of opposite signs. */
  chat: 16,
  /** How far to its left the other is. */
  companionRad: 17,
  /** Which of its crowd's tracks is its own, from 1; or 0 if it is not walking. */
  track: 18,
} as const;
export const FIGURE_FLOATS = 19;

/**
 * A walker's track is its x, z, yaw and gait at each of the last few whole multiples of this that
 * it has walked, from the latest. Its feet are kept where they came down by that.
 */
export const TRACK_STEP_M = 0.2;
export const TRACK_MARKS = 9;
export const TRACK_MARK_FLOATS = 4;

/** A figure sits down from this far in front of its seat, and its feet stay there. */
export const SEAT_STEP_M = 0.38;

const SLOWEST_MPS = 1.1;
const FASTEST_MPS = 1.6;

export function figurePaceMps(seed: number): number {
  return SLOWEST_MPS + (FASTEST_MPS - SLOWEST_MPS) * ((seed * 17) % 1);
}
