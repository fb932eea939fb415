import { type Object3D, Vector4, type WebGLRenderer } from "three";
import type { ViewRect } from "./view_rect.ts";

/** A part of an image. */
export interface Clip {
  readonly rect: ViewRect;
  readonly whole: ViewRect;
}

const viewport = new Vector4();
const scissor = new Vector4();

/** Until `unclip`, no pixel outside it is worked out. With no graphics card, even a hidden one otherwise is. */
export function clipTo(renderer: WebGLRenderer, { rect, whole }: Clip): void {
  const { x, y, width, height } = renderer.getCurrentViewport(viewport);
  const acrossPx = width / (whole[1] - whole[0]);
  const upPx = height / (whole[3] - whole[2]);
  const left = Math.floor((rect[0] - whole[0]) * acrossPx);
  const bottom = Math.floor((rect[2] - whole[2]) * upPx);
  const right = Math.ceil((rect[1] - whole[0]) * acrossPx);
  const top = Math.ceil((rect[3] - whole[2]) * upPx);
  renderer.state.scissor(scissor.set(x + left, y + bottom, right - left, top - bottom));
  renderer.state.setScissorTest(true);
}

export function unclip(renderer: WebGLRenderer): void {
  renderer.state.setScissorTest(false);
}

/** For the next time that it is drawn. */
export function clipOnce(object: Object3D, clip: Clip): void {
  object.onBeforeRender = (renderer) => clipTo(renderer, clip);
  object.onAfterRender = (renderer) => {
    unclip(renderer);
    object.onBeforeRender = object.onAfterRender = () => {};
  };
}
