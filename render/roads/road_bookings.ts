import { POSE_FLOATS, POSES_EACH_PERIOD } from "./road_run.ts";

/** A period has as many slots as a number has bits. */
export const SLOTS = 32;
const POSES_EACH_SLOT = POSES_EACH_PERIOD / SLOTS;
const CELL_M = 0.75;
/** Kept free before a vehicle and behind it, beside what it covers from one pose to the next. */
const GAP_M = 0.9;

function rotated(slots: number, by: number): number {
  return (slots << by) | (slots >>> (SLOTS - by));
}

/** When in the period each small cell of a square has a vehicle on it. */
export class RoadBookings {
  readonly #side: number;
  readonly #slots: Int32Array;

  /** Poses are measured from the middle of a square of this side. */
  constructor(sideM: number) {
    this.#side = Math.ceil(sideM / CELL_M);
    this.#slots = new Int32Array(this.#side ** 2);
  }

  /** A bit for each slot in which a vehicle cannot set out on these poses, for it would meet another. */
  barredDepartures(poses: Float32Array, lengthM: number): number {
    let barred = 0;
    for (let pose = 0; pose < poses.length / POSE_FLOATS && barred !== -1; pose++) {
      const taken = this.#cover(poses, pose, lengthM, 0);
      barred |= rotated(taken, SLOTS - Math.floor(pose / POSES_EACH_SLOT) % SLOTS);
    }
    return barred;
  }

  book(poses: Float32Array, lengthM: number, departure: number): void {
    for (let pose = 0; pose < poses.length / POSE_FLOATS; pose++) {
      this.#cover(
        poses,
        pose,
        lengthM,
        1 << ((departure + Math.floor(pose / POSES_EACH_SLOT)) % SLOTS),
      );
    }
  }

  /** Adds `slots` to the cells that a vehicle covers until its next pose, and gives all that they had. */
  #cover(poses: Float32Array, pose: number, lengthM: number, slots: number): number {
    const at = pose * POSE_FLOATS;
    const next = Math.min(at + POSE_FLOATS, poses.length - POSE_FLOATS);
    const aheadX = poses[at + 3]!;
    const aheadZ = poses[at + 5]!;
    const movedM = (poses[next]! - poses[at]!) * aheadX +
      (poses[next + 2]! - poses[at + 2]!) * aheadZ;
    // The cells are themselves a margin.
    const halfM = Math.min(1.1, 0.72 + 0.035 * lengthM);
    const middle = this.#side / 2;
    let had = 0;
    for (
      let alongM = -lengthM / 2 - GAP_M;
      alongM < lengthM / 2 + GAP_M + movedM;
      alongM += CELL_M
    ) {
      for (let aside = -1; aside <= 1; aside++) {
        const column = Math.floor(
          middle + (poses[at]! + aheadX * alongM - aheadZ * aside * halfM) / CELL_M,
        );
        const row = Math.floor(
          middle + (poses[at + 2]! + aheadZ * alongM + aheadX * aside * halfM) / CELL_M,
        );
        if (Math.min(row, column) < 0 || Math.max(row, column) >= this.#side) continue;
        had |= this.#slots[row * this.#side + column]!;
        this.#slots[row * this.#side + column]! |= slots;
      }
    }
    return had;
  }
}
