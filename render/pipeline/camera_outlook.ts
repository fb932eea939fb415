import type { Mesh, PerspectiveCamera } from "three";
import type { WaterBody } from "../effects/waters.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { Visibility } from "../scene/portal_culler.ts";

/** What the camera has before it in one frame. */
export interface CameraOutlook {
  readonly frameData: FrameData;
  readonly isCut: boolean;
  readonly mainCamera: PerspectiveCamera;
  readonly visibility: Visibility;
  readonly waterBodies: readonly WaterBody[];
  /** The sky's mesh, if any of the open air is drawn. */
  readonly sky: readonly Mesh[];
}
