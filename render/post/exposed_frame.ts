import { IDENTITY } from "../../geometry/mod.ts";
import type { FrameData } from "../inputs/frame_data.ts";

/** What the passes that finish a frame are told of it. */
export interface ExposedFrame
  extends Pick<FrameData, "camera" | "trains" | "followed" | "weather" | "focus" | "exposure"> {
  /** Real time since the frame before; or `Infinity`, if nothing is to be taken over from that. */
  readonly sinceS: number;
  /** From 0 to 1: how much of what is only for show can be afforded. */
  readonly effects: number;
}

/** It has every pass drawn, and so compiled. */
export const WARM_UP_FRAME: ExposedFrame = {
  camera: IDENTITY,
  trains: [],
  weather: "dry",
  focus: { distanceM: 1, aperture: 16 },
  sinceS: Infinity,
  effects: 1,
};
