import { type Bounds, emptyBounds } from "../../geometry/mod.ts";
import { FIGURE_FLOATS } from "../../packs/mod.ts";
import type { FrameData, ShownCrowd } from "../inputs/frame_data.ts";

/** Of more figures than this near the eye, the rest are not drawn. */
export const MOST_LISTED = 4096;
/** One whose middle is this near the eye is left out, since it would fill the image. */
const IN_THE_WAY_M = 0.5;
/** A figure is within this of the point a metre above its feet. */
const FIGURE_REACH_M = 1.1;
/** One whose middle is more than this outside the image shows only a limb, and counts as this many times as far off. */
const TRUNK_M = 0.3;
const EDGE_FACTOR = 2;
/** Only those who seem this near are put in order. */
const RANKED_M = 26;
/** The tangent of half the field of view at which things seem as far off as they are. */
const USUAL_TOP = 0.55;

/** A run of the roll. */
export interface ListedCrowd {
  crowd: ShownCrowd;
  first: number;
  end: number;
  /** In the world. */
  readonly bounds: Bounds;
}

/** Every figure of one frame: where it is from the camera, whether it is in view, and which are nearest. */
export class FigureRoll {
  readonly crowds: ListedCrowd[] = [];
  /** Of its feet, packed. */
  readonly points: Float32Array = new Float32Array(3 * MOST_LISTED);
  readonly awaysM: Float32Array = new Float32Array(MOST_LISTED);
  /** How far off it seems by its size in the image, which is larger at the edge and through a long lens. */
  readonly seemsM: Float32Array = new Float32Array(MOST_LISTED);
  readonly isInView: Uint8Array = new Uint8Array(MOST_LISTED);
  /** Those in view and close by, from the nearest. */
  readonly nearest: number[] = [];
  readonly #byDistance = (one: number, other: number): number =>
    this.seemsM[one]! - this.seemsM[other]!;

  call(crowds: readonly ShownCrowd[], frameData: FrameData): void {
    const top = Math.tan((frameData.fieldOfViewDeg * Math.PI) / 360);
    this.nearest.length = 0;
    let first = 0;
    crowds.forEach((crowd, index) => {
      const end = Math.min(MOST_LISTED, first + crowd.floats.length / FIGURE_FLOATS);
      const listed = this.crowds[index] ??= { crowd, first, end, bounds: emptyBounds() };
      listed.crowd = crowd;
      listed.first = first;
      listed.end = first = end;
      this.#place(listed, frameData, top);
    });
    this.crowds.length = crowds.length;
    this.nearest.sort(this.#byDistance);
  }

  crowdOf(index: number): ListedCrowd {
    let at = 0;
    while (this.crowds[at]!.end <= index) at++;
    return this.crowds[at]!;
  }

  #place(
    { crowd, first, end, bounds }: ListedCrowd,
    { camera, sizePx }: FrameData,
    top: number,
  ): void {
    const { floats, frame: { x, y, z, origin } } = crowd;
    const { points } = this;
    const side = top * sizePx[0] / sizePx[1];
    const topMarginM = FIGURE_REACH_M * Math.sqrt(1 + top * top);
    const sideMarginM = 0.6 * FIGURE_REACH_M * Math.sqrt(1 + side * side);
    const zoom = Math.min(1, top / USUAL_TOP);
    bounds.min.fill(Infinity);
    bounds.max.fill(-Infinity);
    for (let index = first, at = 0; index < end; index++, at += FIGURE_FLOATS) {
      for (let axis = 0; axis < 3; axis++) {
        const inWorldM = origin[axis]! + x[axis]! * floats[at]! + y[axis]! * floats[at + 1]! +
          z[axis]! * floats[at + 2]!;
        points[3 * index + axis] = inWorldM - camera.origin[axis]!;
        bounds.min[axis] = Math.min(bounds.min[axis]!, inWorldM - FIGURE_REACH_M);
        bounds.max[axis] = Math.max(bounds.max[axis]!, inWorldM + 2 * FIGURE_REACH_M);
      }
      const east = points[3 * index]!;
      const up = points[3 * index + 1]! + 1;
      const south = points[3 * index + 2]!;
      const levelM = Math.sqrt(east * east + south * south);
      const awayM = this.awaysM[index] = Math.sqrt(levelM * levelM + up * up);
      const aheadM = -(east * camera.z[0] + up * camera.z[1] + south * camera.z[2]);
      const asideM = Math.abs(east * camera.x[0] + up * camera.x[1] + south * camera.x[2]);
      const aboveM = Math.abs(east * camera.y[0] + up * camera.y[1] + south * camera.y[2]);
      const isInView = asideM < aheadM * side + sideMarginM + Math.abs(camera.z[1]) &&
        aboveM < aheadM * top + topMarginM &&
        (levelM > IN_THE_WAY_M || Math.abs(up) > FIGURE_REACH_M);
      this.isInView[index] = Number(isInView);
      const isAtEdge = asideM > aheadM * side + TRUNK_M && Math.abs(camera.z[1]) < 0.5;
      const seemsM = this.seemsM[index] = zoom *
        (isAtEdge ? EDGE_FACTOR * awayM : Math.max(aheadM, awayM / 2));
      if (isInView && seemsM < RANKED_M) this.nearest.push(index);
    }
  }
}
