import type { Quality } from "../../../render/mod.ts";
import type { Settings } from "../settings/settings.ts";
import type { SettingsStore } from "../settings/settings_store.ts";
import type { WorldMount } from "./world_mount.ts";

import { loadLanguage } from "../text/load_language.ts";

interface DisplayOptions {
  readonly settings: SettingsStore;
  readonly live: WorldMount["live"];
  /** From the page's address. It holds until the player chooses a quality or a resolution. */
  readonly forcedQuality: Quality | undefined;
  onFailure(error: unknown): void;
}

const TIERS: readonly Quality[] = ["low", "medium", "high"];

/** A tier that has proved too slow this often is not tried again. */
const MOST_FALLS = 2;

/** Applies the player's settings to the picture. */
export class DisplaySettings {
  readonly #options: DisplayOptions;
  #forcedQuality: Quality | undefined;
  /** What the automatic quality has come to, and each tier that it has had to come down from. */
  #adapted: Quality | undefined;
  #falls: Quality[] = [];

  constructor(options: DisplayOptions) {
    this.#options = options;
    this.#forcedQuality = options.forcedQuality;
  }

  get quality(): Settings["quality"] {
    return this.#forcedQuality ?? this.#options.settings.current.value.quality;
  }

  /** What a view is to be built in. */
  get tier(): Settings["quality"] {
    return this.quality === "auto" ? this.#adapted ?? "auto" : this.quality;
  }

  get automaticTiers(): readonly Quality[] {
    if (this.#forcedQuality || this.#options.settings.current.peek().quality !== "auto") return [];
    return TIERS.filter((tier) =>
      this.#falls.filter((other) => other === tier).length < MOST_FALLS
    );
  }

  /** An address that fixes the quality is for comparing pictures and timings, so it fixes this too. */
  get resolution(): Settings["resolution"] {
    return this.#forcedQuality ? 1 : this.#options.settings.current.peek().resolution;
  }

  /** Changes any settings, and shows what that does. */
  change(changes: Partial<Settings>): void {
    const { quality, resolution, language, volumes } = changes;
    this.#options.settings.change(changes);
    if (quality !== undefined || resolution !== undefined) this.#forcedQuality = undefined;
    // Signs are lettered as the view is made.
    if (language !== undefined) void loadLanguage(language).then(() => this.rebuildView());
    else if (quality !== undefined) this.rebuildView();
    else if (volumes === undefined) this.#options.live.value?.renderer.draw();
  }

  adaptTo(tier: Quality): void {
    const present = this.#options.live.peek()?.viewport.view.quality;
    if (present && TIERS.indexOf(tier) < TIERS.indexOf(present)) this.#falls.push(present);
    this.#adapted = tier;
    this.rebuildView();
  }

  rebuildView(): void {
    const { live, onFailure } = this.#options;
    live.value?.viewport.rebuild(this.tier).catch(onFailure);
  }
}
