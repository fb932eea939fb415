import type { Point } from "../../../../geometry/mod.ts";
import type { PanelPicture } from "../../../../packs/mod.ts";
import { cssColour } from "../../../../render/mod.ts";
import { drawingSurface } from "./drawing_surface.ts";
import type { PanelImage } from "./load_panel_images.ts";
import { NIGHT_BRIGHTNESS } from "./panel_layer.ts";

/** All that decides a picture's pixels. */
export interface Look {
  readonly frame: number;
  readonly shift: Point;
  readonly darkness: number;
}

/** One frame of a picture, slid, tinted and lit. Having pixels of its own, it takes no colour from the next frame when it is stretched. */
export class PictureFace {
  /** In the file's pixels. */
  readonly size: Point;
  readonly frames: number;
  readonly #picture: PanelPicture;
  readonly #day: PanelImage;
  readonly #night: PanelImage | undefined;
  readonly #columns: number;
  #context: CanvasRenderingContext2D | undefined;
  #painted = "";

  constructor(picture: PanelPicture, day: PanelImage, night: PanelImage | undefined) {
    const [width, height] = day.size;
    this.#picture = picture;
    this.#day = day;
    this.#night = night;
    this.size = [
      Math.min(width, picture.frameWidth ?? width),
      Math.min(height, picture.frameHeight ?? height),
    ];
    this.#columns = Math.floor(width / this.size[0]);
    this.frames = this.#columns * Math.ceil(height / this.size[1]);
  }

  canvasOf(look: Look): HTMLCanvasElement {
    const { density } = this.#day;
    const context = this.#context ??= drawingSurface(
      this.size[0] * density,
      this.size[1] * density,
    );
    const wanted = `${look.frame} ${look.shift} ${look.darkness}`;
    if (wanted !== this.#painted) this.#paint(context, look);
    this.#painted = wanted;
    return context.canvas;
  }

  #paint(context: CanvasRenderingContext2D, look: Look): void {
    const { width, height } = context.canvas;
    const { tint } = this.#picture;
    const nightShare = this.#night ? look.darkness : 0;
    const cover = (operation: GlobalCompositeOperation, colour: string): void => {
      context.globalCompositeOperation = operation;
      context.fillStyle = colour;
      context.fillRect(0, 0, width, height);
    };
    context.clearRect(0, 0, width, height);
    // Added, so that what is half clear in both stays half clear.
    context.globalCompositeOperation = "lighter";
    this.#lay(context, this.#day, look, 1 - nightShare);
    if (this.#night) this.#lay(context, this.#night, look, nightShare);
    context.globalAlpha = 1;
    if (tint) {
      cover("multiply", cssColour(tint));
      context.globalCompositeOperation = "destination-in";
      this.#lay(context, this.#day, { ...look, shift: [0, 0] }, 1);
    }
    if (!this.#night) {
      cover("source-atop", `rgb(0 0 0 / ${look.darkness * (1 - NIGHT_BRIGHTNESS)})`);
    }
  }

  #lay(context: CanvasRenderingContext2D, image: PanelImage, look: Look, share: number): void {
    if (share === 0) return;
    const { width, height } = context.canvas;
    // A file for the night may have more pixels than that for the day, or fewer.
    const density = (image.density * image.size[0]) / this.#day.size[0];
    const densityDown = this.frames > 1
      ? density
      : (image.density * image.size[1]) / this.#day.size[1];
    const across = this.size[0] * density;
    const down = this.size[1] * densityDown;
    const left = (look.frame % this.#columns) * across;
    const top = Math.floor(look.frame / this.#columns) * down;
    const copies = (axis: 0 | 1, side: number): number[] => {
      const turns = look.shift[axis] / this.size[axis];
      const start = (turns - Math.floor(turns)) * side;
      return start === 0 ? [0] : [start - side, start];
    };
    context.globalAlpha = share;
    for (const x of copies(0, width)) {
      for (const y of copies(1, height)) {
        context.drawImage(image.source, left, top, across, down, x, y, width, height);
      }
    }
  }
}
