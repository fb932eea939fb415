import { clamp } from "../../../../geometry/mod.ts";
import type { CabPanel, PanelArea, VariableReader } from "../../../../packs/mod.ts";
import type { PanelImages } from "./load_panel_images.ts";
import {
  follow,
  type LayerOutline,
  type LayerReading,
  type PanelLayer,
  readingOf,
} from "./panel_layer.ts";
import { PictureFace } from "./picture_face.ts";
import { PictureLayer } from "./picture_layer.ts";
import { SectorLayer } from "./sector_layer.ts";

/** Short enough for a bridge to cast its shadow. */
const LIGHT_SMOOTH_S = 0.12;
/** Each step of the light paints the whole panel again. */
const LIGHT_STEPS = 64;

function layersOf({ layers }: CabPanel, images: PanelImages): PanelLayer[] {
  return layers.flatMap((layer): PanelLayer | [] => {
    if (layer.kind === "sector") return new SectorLayer(layer);
    const day = images.get(layer.file);
    const night = images.get(layer.nightFile ?? "");
    return day ? new PictureLayer(layer, new PictureFace(layer, day, night)) : [];
  });
}

/** A flat cab as it is now: its light, its layers, and the areas that can be worked. */
export class LivePanel {
  readonly panel: CabPanel;
  readonly layers: readonly PanelLayer[];
  readonly #readLight: LayerReading;
  readonly #areas: readonly { readonly area: PanelArea; readonly show: LayerReading }[];
  #read: VariableReader | undefined;
  #light = 1;

  constructor(panel: CabPanel, images: PanelImages) {
    this.panel = panel;
    this.layers = layersOf(panel, images);
    this.#readLight = readingOf(panel.light, 1);
    this.#areas = panel.areas.map((area) => ({ area, show: readingOf(area.show, 1) }));
  }

  /** From 0 by day to 1. */
  get darkness(): number {
    return 1 - Math.round(this.#light * LIGHT_STEPS) / LIGHT_STEPS;
  }

  get areas(): PanelArea[] {
    return this.#areas.flatMap(({ area, show }) => this.#read && show(this.#read) ? area : []);
  }

  /** Gives the outlines, old and new, of the layers that have changed. With no time passed, all settle. */
  update(read: VariableReader, passedS: number): LayerOutline[] {
    const elapsedS = (this.#read && passedS) || Infinity;
    const light = clamp(this.#readLight(read), 0, 1);
    this.#read = read;
    this.#light = follow(this.#light, light, elapsedS / LIGHT_SMOOTH_S, 0.5 / LIGHT_STEPS);
    const changed: (LayerOutline | undefined)[] = [];
    for (const layer of this.layers) {
      const was = layer.outline;
      if (layer.update(read, elapsedS)) changed.push(was, layer.outline);
    }
    return changed.filter((outline) => outline !== undefined);
  }
}
