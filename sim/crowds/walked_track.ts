import { cos, lerp, sin } from "../../geometry/mod.ts";
import { TRACK_MARK_FLOATS, TRACK_MARKS, TRACK_STEP_M } from "../../packs/mod.ts";

export type TrackMark = readonly [xM: number, zM: number, yawRad: number, gait: number];

/** The last stride or so of a figure that is walking. */
export class WalkedTrack {
  /** From the latest. */
  readonly marks: TrackMark[];
  #walkedM: number;
  #last: TrackMark;

  /** As if it had long been going straight on, as it is now. */
  constructor(walkedM: number, now: TrackMark) {
    const [xM, zM, yawRad, gait] = this.#last = now;
    this.#walkedM = walkedM;
    this.marks = Array.from({ length: TRACK_MARKS }, (_, mark) => {
      const backM = gait * (walkedM % TRACK_STEP_M + mark * TRACK_STEP_M);
      return [xM + backM * sin(yawRad), zM + backM * cos(yawRad), yawRad, gait];
    });
  }

  /** `walkedM` is rounded as it will be sent, so that the renderer counts the same marks. */
  extend(walkedM: number, now: TrackMark): void {
    const latest = Math.floor(walkedM / TRACK_STEP_M);
    for (let mark = Math.floor(this.#walkedM / TRACK_STEP_M) + 1; mark <= latest; mark++) {
      const share = (mark * TRACK_STEP_M - this.#walkedM) / (walkedM - this.#walkedM);
      const between = (part: number): number => lerp(this.#last[part]!, now[part]!, share);
      this.marks.unshift([between(0), between(1), between(2), between(3)]);
    }
    this.marks.length = TRACK_MARKS;
    this.#walkedM = walkedM;
    this.#last = now;
  }

  write(floats: Float32Array, at: number): void {
    this.marks.forEach((mark, index) => floats.set(mark, at + TRACK_MARK_FLOATS * index));
  }
}
