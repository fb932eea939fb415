import { LinearMipmapLinearFilter, PerspectiveCamera, WebGLRenderTarget } from "three";
import {
  composeTransform,
  length,
  multiply,
  RADIANS_PER_DEGREE,
  relativeTo,
  type Transform,
} from "../../geometry/mod.ts";
import type { ShownPanel } from "../displays/live_panels.ts";
import { setTransform } from "../gpu/set_transform.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { ViewRect } from "../gpu/view_rect.ts";

export const MONITOR_REACH_M = 110;
/** It is drawn no more often than this, and with this many frames between. */
const EVERY_S = 1 / 16;
const LEAST_FRAMES_BETWEEN = 2;

const FIELD_OF_VIEW_DEG = 30;
/** From the middle of the track, and above the rails. */
const OUT_M = 2.1;
const UP_M = 3.1;

/** A camera on the leading car's corner, which looks back along the platform. */
export class PlatformMonitor {
  readonly target: WebGLRenderTarget = new WebGLRenderTarget(400, 320, {
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
  });
  readonly camera: PerspectiveCamera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, 0.3, 400);

  #ageS = Infinity;
  #ageFrames = Infinity;

  /** Whether its picture is old enough to be drawn afresh in this frame. */
  isDue(elapsedS: number): boolean {
    this.#ageS += elapsedS;
    const isDue = this.#ageS === Infinity ||
      (this.#ageFrames++ >= LEAST_FRAMES_BETWEEN && this.#ageS >= EVERY_S);
    if (isDue) this.#ageS = this.#ageFrames = 0;
    return isDue;
  }

  /** Nothing unless the cab has a monitor, and the train is at a platform. */
  aim(
    { followed, variables, camera }: FrameData,
    panels: readonly ShownPanel[],
  ): { frame: Transform; rect: ViewRect } | undefined {
    const panel = panels.find(({ face }) => face.kind === "monitor");
    const side = Number(variables.PLATFORM ?? 0);
    if (!panel || !followed || side === 0 || variables.KEY === 0) return undefined;
    const { heading, vehicle } = followed.cars[followed.view.cabCar]!;
    const turn = { yawRad: Math.PI + side * 0.09, pitchRad: -0.135, rollRad: 0 };
    const frame = multiply(
      heading,
      composeTransform([side * OUT_M, UP_M, -vehicle.lengthM / 2], turn, [1, 1, 1]),
    );
    setTransform(this.camera, relativeTo(frame, camera.origin));
    this.camera.aspect = length(panel.frame.x) / length(panel.frame.y);
    this.camera.updateProjectionMatrix();
    const top = Math.tan((FIELD_OF_VIEW_DEG * RADIANS_PER_DEGREE) / 2);
    return { frame, rect: [-top * this.camera.aspect, top * this.camera.aspect, -top, top] };
  }

  turnOff(): void {
    this.#ageS = Infinity;
  }

  dispose(): void {
    this.target.dispose();
  }
}
