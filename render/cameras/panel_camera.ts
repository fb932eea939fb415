import { atan2, clamp, type Point, RADIANS_PER_DEGREE } from "../../geometry/mod.ts";
import type { CabPanel } from "../../packs/mod.ts";

/** Where a flat cab lies in the window, and how the world is seen so as to fit it. */
export interface PanelFraming {
  readonly panel: CabPanel;
  /** CSS pixels to each of the panel's. */
  readonly scale: number;
  /** Where the panel's top left is in the window. */
  readonly cornerPx: Point;
  readonly yawRad: number;
  readonly pitchRad: number;
  /** From the top of the window to the bottom. */
  readonly fieldOfViewDeg: number;
}

const MOST_ZOOM = 4;

/** Slides and zooms over a flat cab, never off its edges, and turns so that the rails meet where its picture has them. */
export class PanelCamera {
  readonly panel: CabPanel;
  /** The panel's pixel that is wanted in the middle of the window. */
  #middle: Point;
  #zoom = 1;
  /** It has been moved since the last frame. Only that stops at an edge for good: a window can change its shape again. */
  #isPushed = false;

  constructor(panel: CabPanel) {
    const { corner, size } = panel.view;
    this.panel = panel;
    this.#middle = [corner[0] + size[0] / 2, corner[1] + size[1] / 2];
  }

  turn(rightRad: number, downRad: number): void {
    const pxPerRad = this.panel.focalPx / this.#zoom;
    this.#middle = [this.#middle[0] + rightRad * pxPerRad, this.#middle[1] + downRad * pxPerRad];
    this.#isPushed ||= rightRad !== 0 || downRad !== 0;
  }

  /** Below 1 it comes nearer. */
  zoom(factor: number): void {
    this.#zoom /= factor;
  }

  frame([widthPx, heightPx]: Point): PanelFraming {
    const { panel } = this;
    const { size: [width, height], view, ahead, focalPx } = panel;
    const fitted = Math.min(widthPx / view.size[0], heightPx / view.size[1]);
    const filling = Math.max(widthPx / width, heightPx / height);
    this.#zoom = clamp(this.#zoom, Math.min(1, filling / fitted), MOST_ZOOM);
    const scale = fitted * this.#zoom;
    const across = widthPx / 2 / scale;
    const down = heightPx / 2 / scale;

    // A panel that is too small for the window stands in the middle of its foot.
    const x = 2 * across > width ? width / 2 : clamp(this.#middle[0], across, width - across);
    const y = Math.min(Math.max(this.#middle[1], down), height - down);
    if (this.#isPushed) this.#middle = [x, y];
    this.#isPushed = false;

    const above = y - ahead[1];
    return {
      panel,
      scale,
      cornerPx: [(across - x) * scale, (down - y) * scale],
      yawRad: atan2(ahead[0] - x, Math.sqrt(focalPx * focalPx + above * above)),
      pitchRad: -atan2(above, focalPx),
      fieldOfViewDeg: (2 * atan2(down, focalPx)) / RADIANS_PER_DEGREE,
    };
  }
}
