import { lerp } from "../../../geometry/mod.ts";
import { FIGURE_FIELDS, TRACK_MARK_FLOATS, TRACK_MARKS, TRACK_STEP_M } from "../../../packs/mod.ts";
import type { ShownCrowd } from "../../inputs/frame_data.ts";

/** Where the x, z, yaw and gait of a mark are among a figure's own floats. */
const NOW = [0, 2, FIGURE_FIELDS.yawRad, FIGURE_FIELDS.gait] as const;

/** Where a walker was a little while ago, in the frame that it now has. */
export class WalkedPast {
  rightM = 0;
  backM = 0;
  yawRad = 0;
  gait = 0;
  #crowd: ShownCrowd | undefined;
  #at = 0;

  follow(crowd: ShownCrowd, at: number): void {
    this.#crowd = crowd;
    this.#at = at;
  }

  /** Gives false, and changes nothing, for a figure with no track. */
  recall(agoM: number): boolean {
    const floats = this.#crowd?.floats;
    const at = this.#at;
    if (!floats?.[at + FIGURE_FIELDS.track]) return false;
    const walkedM = floats[at + FIGURE_FIELDS.walkedM]!;
    const latestM = walkedM - TRACK_STEP_M * Math.floor(walkedM / TRACK_STEP_M);
    const marks = agoM < latestM ? agoM / latestM - 1 : (agoM - latestM) / TRACK_STEP_M;
    const yawRad = floats[at + FIGURE_FIELDS.yawRad]!;
    const xM = this.#between(marks, 0) - floats[at]!;
    const zM = this.#between(marks, 1) - floats[at + 2]!;
    this.rightM = xM * Math.cos(yawRad) - zM * Math.sin(yawRad);
    this.backM = xM * Math.sin(yawRad) + zM * Math.cos(yawRad);
    this.yawRad = this.#between(marks, 2) - yawRad;
    this.gait = this.#between(marks, 3);
    return true;
  }

  /** Mark −1 is the present. */
  #between(marks: number, part: number): number {
    const { floats, tracks } = this.#crowd!;
    const later = Math.min(Math.floor(marks), TRACK_MARKS - 2);
    const first = (floats[this.#at + FIGURE_FIELDS.track]! - 1) * TRACK_MARKS + later;
    const at = TRACK_MARK_FLOATS * first + part;
    return lerp(
      later < 0 ? floats[this.#at + NOW[part]!]! : tracks![at]!,
      tracks![at + TRACK_MARK_FLOATS]!,
      marks - later,
    );
  }
}
