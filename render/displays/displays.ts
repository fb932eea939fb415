import { Mesh, MeshStandardMaterial, type Object3D, type Texture, type WebGLRenderer } from "three";
import type { Display } from "../../packs/mod.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import { boardLines, paintDisplay } from "./paint_display.ts";

const WIDTHS_PX: Readonly<Record<Display["shows"], number>> = {
  departures: 1024,
  clock: 320,
  line: 2048,
};
/** Of more than this, the one longest unseen gives up its pixels. */
const MOST_PAINTED = 24;

/** Keeps the clocks, departure boards and line maps that are in view up to date. */
export class Displays {
  readonly #displays: ReadonlyMap<Texture, Display>;
  readonly #renderer: WebGLRenderer;
  /** What each shows now, the one longest unseen first. */
  readonly #painted = new Map<Texture, string>();

  constructor(displays: ReadonlyMap<Texture, Display>, renderer: WebGLRenderer) {
    this.#displays = displays;
    this.#renderer = renderer;
  }

  /** Paints no more than `most` of those that some objects show. */
  update(objects: readonly Object3D[], { departures, timeS }: FrameData, most: number): void {
    for (const object of objects) {
      const isWorn = object instanceof Mesh && object.count > 0 &&
        object.material instanceof MeshStandardMaterial;
      const texture: Texture | null = isWorn ? object.material.map : null;
      const display = texture && this.#displays.get(texture);
      if (!display) continue;

      const board = departures.find(({ stop }) =>
        stop.every((index, order) => index === display.stop?.[order])
      );
      const lines = display.shows === "departures" ? boardLines(board?.trains ?? [], timeS) : [];
      const shown = `${lines.map(([left, right, badge]) => [left, right, badge?.name])} ${
        { clock: Math.floor(timeS), departures: Math.floor(timeS / 60), line: 0 }[display.shows]
      }`;
      const was = this.#painted.get(texture);
      if (was !== shown && most-- <= 0) continue;
      this.#painted.delete(texture);
      this.#painted.set(texture, shown);
      if (was === shown) continue;

      const pxPerM = WIDTHS_PX[display.shows] / Math.max(display.widthM, display.heightM);
      if (was === undefined) {
        this.#resize(texture, display.widthM * pxPerM, display.heightM * pxPerM);
      }
      paintDisplay((texture.image as HTMLCanvasElement).getContext("2d")!, display, lines, timeS);
      texture.needsUpdate = true;
    }
    for (const texture of this.#painted.keys()) {
      if (this.#painted.size <= MOST_PAINTED) break;
      this.#painted.delete(texture);
      this.#resize(texture, 1, 1);
      this.#renderer.initTexture(texture);
    }
  }

  #resize(texture: Texture, width: number, height: number): void {
    Object.assign(texture.image as HTMLCanvasElement, {
      width: Math.ceil(width),
      height: Math.ceil(height),
    });
    texture.dispose();
    texture.needsUpdate = true;
  }
}
