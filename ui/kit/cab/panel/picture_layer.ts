import { type Point, RADIANS_PER_DEGREE } from "../../../../geometry/mod.ts";
import type { PanelPicture, VariableReader } from "../../../../packs/mod.ts";
import { swingSpring } from "../../../../render/mod.ts";
import {
  follow,
  type LayerOutline,
  type LayerReading,
  type PanelLayer,
  readingOf,
} from "./panel_layer.ts";
import type { PictureFace } from "./picture_face.ts";

/** A needle this near its reading has come to rest. */
const LEAST_TURN_DEG = 0.005;

export class PictureLayer implements PanelLayer {
  readonly isInstrument: boolean;
  outline: LayerOutline | undefined;
  readonly #picture: PanelPicture;
  readonly #face: PictureFace;
  readonly #readings: Readonly<
    Record<"show" | "turn" | "frame" | "shiftX" | "shiftY", LayerReading>
  >;
  #turnDeg = 0;
  #turnSpeed = 0;
  /** −1 while it is hidden. */
  #frame = -1;
  #shift: Point = [0, 0];

  constructor(picture: PanelPicture, face: PictureFace) {
    const { show, turn, frame, shiftX, shiftY } = picture;
    this.#picture = picture;
    this.#face = face;
    this.isInstrument = [turn, frame, shiftX, shiftY].some((text) => /[a-z]/i.test(text ?? ""));
    this.#readings = {
      show: readingOf(show, 1),
      turn: readingOf(turn, 0),
      frame: readingOf(frame, 0),
      shiftX: readingOf(shiftX, 0),
      shiftY: readingOf(shiftY, 0),
    };
  }

  update(read: VariableReader, elapsedS: number): boolean {
    const readings = this.#readings;
    const wanted = readings.show(read) ? Math.round(readings.frame(read)) : -1;
    const frame = wanted >= 0 && wanted < this.#face.frames ? wanted : -1;
    const turnDeg = this.#turnTowards(readings.turn(read), elapsedS);
    const shift: Point = [Math.round(readings.shiftX(read)), Math.round(readings.shiftY(read))];
    const isSame = frame === this.#frame && turnDeg === this.#turnDeg &&
      shift[0] === this.#shift[0] && shift[1] === this.#shift[1];
    if (isSame) return false;
    this.#frame = frame;
    this.#turnDeg = turnDeg;
    this.#shift = shift;
    this.outline = frame < 0 ? undefined : this.#measure();
    return true;
  }

  draw(context: CanvasRenderingContext2D, darkness: number): void {
    const { at, pivot, scale, turn } = this.#picture;
    const face = this.#face.canvasOf({ frame: this.#frame, shift: this.#shift, darkness });
    if (turn !== undefined) {
      context.translate(...at);
      context.rotate(this.#turnDeg * RADIANS_PER_DEGREE);
      context.scale(scale, scale);
      return context.drawImage(face, -pivot[0], -pivot[1], ...this.#face.size);
    }
    // On whole pixels of the screen, so that no light comes between two pictures that meet.
    const { a: zoom, e, f } = context.getTransform();
    const snap = ([x, y]: Point): Point => [Math.round(x * zoom + e), Math.round(y * zoom + f)];
    const [left, top] = snap(this.outline!.min);
    const [right, bottom] = snap(this.outline!.max);
    context.resetTransform();
    context.drawImage(face, left, top, right - left, bottom - top);
  }

  #turnTowards(wantedDeg: number, elapsedS: number): number {
    const { smoothS, damping } = this.#picture;
    const time = elapsedS / smoothS;
    if (damping === undefined) return follow(this.#turnDeg, wantedDeg, time, LEAST_TURN_DEG);
    const spring = { offset: this.#turnDeg - wantedDeg, speed: this.#turnSpeed };
    const { offset, speed } = swingSpring(spring, time, damping);
    const isMoving = Math.abs(offset) + Math.abs(speed) > LEAST_TURN_DEG;
    this.#turnSpeed = isMoving ? speed : 0;
    return isMoving ? wantedDeg + offset : wantedDeg;
  }

  #measure(): LayerOutline {
    const { at, pivot, scale } = this.#picture;
    const [width, height] = this.#face.size;
    const cos = scale * Math.cos(this.#turnDeg * RADIANS_PER_DEGREE);
    const sin = scale * Math.sin(this.#turnDeg * RADIANS_PER_DEGREE);
    const corners = [0, width].flatMap((x) =>
      [0, height].map((y): Point => [x - pivot[0], y - pivot[1]])
    );
    const xs = corners.map(([x, y]) => at[0] + x * cos - y * sin);
    const ys = corners.map(([x, y]) => at[1] + x * sin + y * cos);
    return { min: [Math.min(...xs), Math.min(...ys)], max: [Math.max(...xs), Math.max(...ys)] };
  }
}
