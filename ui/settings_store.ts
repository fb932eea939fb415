import { signal } from "@preact/signals";
import { fetchText } from "./server_files.ts";
import {
  DEFAULT_SETTINGS,
  parseSettings,
  type Settings,
  SETTINGS_VERSION,
  type StoredSettings,
} from "./settings.ts";

const TROUBLES = {
  sound: undefined,
  damaged:
    "The settings file is damaged, so the defaults are in use. A change here keeps it as settings.json.damaged.",
  later:
    "The settings file is from a later Thirdrail, so changes here last only until the page is closed.",
};

/** The player's settings, kept by the server. */
export class SettingsStore {
  readonly current = signal(DEFAULT_SETTINGS);
  /** Why they could not be read or kept, if so. */
  readonly trouble = signal<string | undefined>(undefined);
  #stored: StoredSettings = parseSettings("{}");
  #writing: Promise<unknown> = Promise.resolve();

  async load(): Promise<void> {
    this.#stored = parseSettings(await fetchText("settings.json").catch(() => ""));
    this.current.value = this.#stored.settings;
    this.trouble.value = TROUBLES[this.#stored.state];
  }

  change(changes: Partial<Settings>): void {
    this.current.value = { ...this.current.value, ...changes };
    if (this.#stored.state === "later") return;
    const body = JSON.stringify({
      ...this.#stored.record,
      version: SETTINGS_VERSION,
      ...this.current.value,
    });
    this.#writing = this.#writing.then(async () => {
      const response = await fetch("settings.json", { method: "PUT", body, keepalive: true }).catch(
        () => undefined,
      );
      const reason = response ? await response.text() : "the server does not answer";
      this.trouble.value = response?.ok ? undefined : `The settings could not be saved: ${reason}.`;
    });
  }
}
