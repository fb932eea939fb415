import type { Vector } from "../../geometry/mod.ts";
import type { Collect } from "../gpu/render_pass.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { Cabin } from "./cabin_at.ts";
import type { Room } from "./room_at.ts";

/** What the live lights of one frame are worked out from. */
export interface LightFrame {
  readonly frameData: FrameData;
  readonly eye: Vector;
  /** The way that the camera faces, made level. */
  readonly ahead: Vector;
  /** The cab or saloon, and the tunnel or hall, that the eye is in. */
  readonly cabin?: Cabin;
  readonly room?: Room;
  /** From 0 in full daylight to 1 where lamps are all that there is. */
  readonly darkness: number;
  /** Its number, and that of the scenery's last change. */
  readonly frame: number;
  readonly revision: number;
  /** Nothing has been kept, so all must be drawn at once. */
  readonly isAfresh: boolean;
  /** Frames already have so many triangles that what can wait should. */
  readonly isHeavy: boolean;
  readonly collect: Collect;
}

/** For what is drawn only in one of every few frames. Those with another `turn` fall in other frames. */
export function isDue(
  { frame, isAfresh, frameData }: LightFrame,
  every: number,
  turn = 0,
): boolean {
  return isAfresh || frameData.elapsedS === 0 || (frame + turn) % every === 0;
}
