import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Consist, World } from "../../../packs/mod.ts";
import type { ControlHotspot, ScreenQuad, WorldView } from "../../../render/mod.ts";
import type { Frame } from "../../../runtime/mod.ts";
import type { Action } from "../input/actions.ts";
import { type CabDesk, deskOf } from "../input/desk.ts";
import { packText } from "../text/translate.ts";
import { mountDocument } from "./mount_document.ts";
import type { PanelImages } from "./panel/load_panel_images.ts";
import { PanelCanvas } from "./panel/panel_canvas.ts";
import { type HudContext, readVariables } from "./read_variables.ts";
import { VariableSignals } from "./variable_signals.ts";

interface CabDisplayOptions {
  readonly world: World;
  readonly context: HudContext;
  /** Of the player's train. */
  readonly consist: ReadonlySignal<Consist | undefined>;
  /** The text of each HUD and screen, by its file. The standard HUD has none. */
  readonly documents: ReadonlyMap<string | undefined, string>;
  readonly panelImages: PanelImages;
}

/** Feeds the HUD, the cab's screens and its flat panel from the simulation. */
export class CabDisplay {
  readonly variables = new VariableSignals();
  readonly desk: ReadonlySignal<CabDesk>;
  readonly panel: PanelCanvas;
  /** What the driver should do next. */
  readonly advised = signal<Action | undefined>(undefined);
  readonly screens = signal<readonly ScreenQuad[]>([]);
  /** The screens' files, a line each. Unlike their places, these seldom change. */
  readonly screenFiles = signal("");
  /** The control that a script has lit up, while it is in the picture. */
  readonly highlighted = signal<ControlHotspot | undefined>(undefined);
  /** All the script time that the variables, the HUD and the screens have taken. */
  spentMs = 0;
  readonly #options: CabDisplayOptions;

  constructor(options: CabDisplayOptions) {
    this.#options = options;
    this.panel = new PanelCanvas(options.panelImages);
    this.desk = computed(() => deskOf(options.consist.value?.desk ?? [], options.world));
  }

  /** Counts the time that `work` takes towards `spentMs`. */
  timed(work: () => void): void {
    const startMs = performance.now();
    work();
    this.spentMs += performance.now() - startMs;
  }

  /** Shows a HUD or a screen in `host`, and gives the way to take it off again. */
  mountDocument(file: string | undefined, host: HTMLElement): () => void {
    const { world, documents } = this.#options;
    const translate = (text: string): string => packText(world, text);
    return mountDocument(documents.get(file) ?? "", host, { read: this.variables.read, translate });
  }

  /** Within an effect, it is run again when the player's settings, device or notice change. */
  update(frame: Frame): void {
    const { world, context } = this.#options;
    const { variables, advised } = readVariables(frame, context, world, this.desk.value);
    untracked(() => {
      this.variables.set(variables);
      this.advised.value = advised;
    });
  }

  /** Where the controls were in the last picture, on a model or on a panel. */
  controlsIn(view: WorldView): ControlHotspot[] {
    return [...view.controls, ...this.panel.controls];
  }

  /** To be called after each picture. */
  place(view: WorldView, highlight: string | null | undefined): void {
    const { screens } = view;
    const spots = highlight ? this.controlsIn(view) : [];
    this.highlighted.value = spots.find(({ control }) => control === highlight);
    if (screens.length + this.screens.peek().length > 0) this.screens.value = screens;
    this.screenFiles.value = screens.map(({ file }) => file).join("\n");
  }
}
