import { RADIANS_PER_DEGREE, scale } from "../../../../geometry/mod.ts";
import type { PanelSector, VariableReader } from "../../../../packs/mod.ts";
import { cssColour } from "../../../../render/mod.ts";
import {
  type LayerOutline,
  type LayerReading,
  NIGHT_BRIGHTNESS,
  type PanelLayer,
  readingOf,
} from "./panel_layer.ts";

export class SectorLayer implements PanelLayer {
  readonly isInstrument = true;
  outline: LayerOutline | undefined;
  readonly #sector: PanelSector;
  readonly #readings: Readonly<Record<"show" | "from" | "to", LayerReading>>;
  #fromDeg = 0;
  #toDeg = 0;

  constructor(sector: PanelSector) {
    this.#sector = sector;
    this.#readings = {
      show: readingOf(sector.show, 1),
      from: readingOf(sector.from, 0),
      to: readingOf(sector.to, 0),
    };
  }

  update(read: VariableReader): boolean {
    const { at: [x, y], radius } = this.#sector;
    const fromDeg = this.#readings.from(read);
    const toDeg = this.#readings.show(read) ? this.#readings.to(read) : fromDeg;
    if (fromDeg === this.#fromDeg && toDeg === this.#toDeg) return false;
    this.#fromDeg = fromDeg;
    this.#toDeg = toDeg;
    this.outline = toDeg > fromDeg
      ? { min: [x - radius, y - radius], max: [x + radius, y + radius] }
      : undefined;
    return true;
  }

  draw(context: CanvasRenderingContext2D, darkness: number): void {
    const { at: [x, y], radius, colour } = this.#sector;
    const angleOf = (degrees: number): number => (degrees - 90) * RADIANS_PER_DEGREE;
    context.beginPath();
    context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    context.clip();
    context.beginPath();
    context.moveTo(x, y);
    context.arc(x, y, 2 * radius, angleOf(this.#fromDeg), angleOf(this.#toDeg));
    context.fillStyle = cssColour(scale(colour, 1 - darkness * (1 - NIGHT_BRIGHTNESS)));
    context.fill();
  }
}
