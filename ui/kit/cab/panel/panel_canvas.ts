import { signal } from "@preact/signals";
import { clamp, type Point } from "../../../../geometry/mod.ts";
import { asNumber } from "../../../../packs/mod.ts";
import type { ControlHotspot, FrameData, PanelFraming } from "../../../../render/mod.ts";
import { drawingSurface } from "./drawing_surface.ts";
import { fillMargins } from "./fill_margins.ts";
import { LivePanel } from "./live_panel.ts";
import type { PanelImages } from "./load_panel_images.ts";
import type { LayerOutline } from "./panel_layer.ts";

/** Finer screens than this gain nothing from a panel's pixels. */
const MOST_PIXEL_RATIO = 2;
/** Stretching a picture spreads its edge by up to this many of the panel's pixels. */
const SPREAD_PX = 2;

type Spot = Omit<ControlHotspot, "control">;

function overlaps(a: LayerOutline, b: LayerOutline): boolean {
  return a.min[0] < b.max[0] && b.min[0] < a.max[0] && a.min[1] < b.max[1] && b.min[1] < a.max[1];
}

function spotOf({ min, max }: LayerOutline, { scale, cornerPx }: PanelFraming): Spot {
  const middle = (axis: 0 | 1): number => cornerPx[axis] + (scale * (min[axis] + max[axis])) / 2;
  const half = (axis: 0 | 1): number => (scale * (max[axis] - min[axis])) / 2;
  return { middle: [middle(0), middle(1)], halfSize: [half(0), half(1)] };
}

/**
 * Paints a flat cab on a canvas of its own, over the world's. So nothing in the world can come through
 * it, it stays sharp when the world is drawn coarsely, and only what has changed is painted again.
 */
export class PanelCanvas {
  readonly isShown = signal(false);
  readonly #context = drawingSurface(1, 1);
  readonly #images: PanelImages;
  #shown: { readonly live: LivePanel; readonly framing: PanelFraming } | undefined;
  /** All that the whole of the last painting went by. */
  #painted = "";
  /** For how many frames on end that has changed. */
  #restless = 0;

  constructor(images: PanelImages) {
    this.#images = images;
    this.canvas.addEventListener("contextrestored", () => this.#shown = undefined);
  }

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  get controls(): ControlHotspot[] {
    if (!this.#shown) return [];
    const { live, framing } = this.#shown;
    return live.areas.map(({ control, corner, size }) => ({
      control,
      ...spotOf({ min: corner, max: [corner[0] + size[0], corner[1] + size[1]] }, framing),
    }));
  }

  /** Where its needles, figures and bars are in the window. */
  get instruments(): Spot[] {
    if (!this.#shown) return [];
    const { live, framing } = this.#shown;
    return live.layers.flatMap(({ isInstrument, outline }) =>
      isInstrument && outline ? spotOf(outline, framing) : []
    );
  }

  /** With no framing it is hidden. */
  draw(
    framing: PanelFraming | undefined,
    { variables, sizePx, elapsedS }: Pick<FrameData, "variables" | "sizePx" | "elapsedS">,
  ): void {
    const kept = this.#shown?.live.panel === framing?.panel ? this.#shown?.live : undefined;
    this.#shown = framing && { framing, live: kept ?? new LivePanel(framing.panel, this.#images) };
    this.isShown.value = framing !== undefined;
    if (!this.#shown) return;

    const { live, framing: { scale, cornerPx } } = this.#shown;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const changed = live.update((name) => asNumber(variables[name] ?? 0), elapsedS);
    const wanted = [ratio, sizePx, scale, cornerPx, live.darkness].join();
    const wasHasty = this.#restless > 1;
    const isNew = !kept || wanted !== this.#painted;
    const isWhole = isNew || wasHasty;
    this.#restless = isNew && elapsedS > 0 ? this.#restless + 1 : 0;
    if (!isWhole && changed.length === 0) return;
    this.#painted = wanted;
    if (isWhole) this.#resize([sizePx[0] * ratio, sizePx[1] * ratio]);
    const toCanvas = new DOMMatrix().scale(ratio).translate(...cornerPx).scale(scale);
    this.#paint(live, toCanvas, isWhole ? undefined : changed);
  }

  #resize(sizePx: Point): void {
    const { canvas } = this;
    const width = Math.round(sizePx[0]);
    const height = Math.round(sizePx[1]);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#context.clearRect(0, 0, width, height);
  }

  /** Within `changed`, or else all of it. */
  #paint(live: LivePanel, toCanvas: DOMMatrix, changed: readonly LayerOutline[] | undefined): void {
    const context = this.#context;
    const { width, height } = this.canvas;
    const place = ([x, y]: Point, spread: number, { min, max }: LayerOutline): Point => [
      clamp(Math.round(x * toCanvas.a + toCanvas.e + spread), min[0], max[0]),
      clamp(Math.round(y * toCanvas.d + toCanvas.f + spread), min[1], max[1]),
    ];
    const onCanvas = (
      { min, max }: LayerOutline,
      spread: number,
      within: LayerOutline,
    ): LayerOutline => ({
      min: place(min, -spread, within),
      max: place(max, spread, within),
    });
    const window: LayerOutline = { min: [0, 0], max: [width, height] };
    const filled = onCanvas({ min: [0, 0], max: live.panel.size }, 0, window);
    const spread = 1 + SPREAD_PX * toCanvas.a;
    const patches = changed?.map((outline) => onCanvas(outline, spread, filled)) ?? [filled];

    context.save();
    context.beginPath();
    for (const { min, max } of patches) context.rect(...min, max[0] - min[0], max[1] - min[1]);
    context.clip();
    context.clearRect(0, 0, width, height);
    // The finest filter is slow without a graphics card, so it waits until the light and the view rest.
    context.imageSmoothingQuality = this.#restless > 1 ? "medium" : "high";
    for (const layer of live.layers) {
      const covered = layer.outline && onCanvas(layer.outline, spread, filled);
      if (!covered || !patches.some((patch) => overlaps(patch, covered))) continue;
      context.save();
      context.setTransform(toCanvas);
      layer.draw(context, live.darkness);
      context.restore();
    }
    context.restore();
    if (!changed) fillMargins(context, filled);
  }
}
