import { effect, signal } from "@preact/signals";
import type { Catalogue } from "../packs/mod.ts";
import type { Quality } from "../render/mod.ts";
import { asFailure, Failure, serverGone } from "./failure.ts";
import { fetchCatalogue } from "./server_files.ts";
import { asQuality, type Settings } from "./settings.ts";
import { SettingsStore } from "./settings_store.ts";
import type { Stage } from "./stage/stage.ts";

export type Screen =
  | { readonly kind: "loading" | "menu" }
  | { readonly kind: "playing"; readonly stage: Stage }
  | { readonly kind: "failed"; readonly failure: Failure };

/** What may lie over the menu or the game. */
export type Panel = "pause" | "keys" | "how-to-play" | "packs" | "settings" | "about";

export interface Start {
  /** The pack's first service if absent. */
  readonly service?: string;
  readonly driver?: "auto" | "manual";
  readonly camera?: "cab" | "chase" | "free";
}

const NOTICE_MS = 4000;

function importStage(): Promise<typeof import("./stage/mod.ts")> {
  return import("./stage/mod.ts").catch(() => Promise.reject(serverGone()));
}

/** What the address asks to be started without the menu, if anything. */
function startFromQuery(query: URLSearchParams): Start | undefined {
  const [service, view] = [query.get("service") ?? undefined, query.get("view")];
  if (service === undefined && view === null) return undefined;
  const camera = view === "platform" || view === "free" ? "free" : view === "chase" ? view : "cab";
  return {
    service,
    camera,
    driver: query.get("driver") === "auto" || view === "platform" ? "auto" : "manual",
  };
}

/** Which screen is up and which pack is loaded, and the ways from one to another. */
export class App {
  readonly screen = signal<Screen>({ kind: "loading" });
  readonly progress = signal({ doing: "Loading", share: 0 });
  /** The last is on top. While there is any, the game is paused. */
  readonly panels = signal<readonly Panel[]>([]);
  readonly catalogue = signal<Catalogue | undefined>(undefined);
  /** The pack that Play starts. */
  readonly packId = signal<string | undefined>(undefined);
  /** Set once the view behind the menu is there. */
  readonly stage = signal<Stage | undefined>(undefined);
  readonly showsDebug = signal(false);
  readonly showsHud = signal(true);
  /** A passing line for the player, such as why a key did nothing. */
  readonly notice = signal<string | undefined>(undefined);
  readonly settings = new SettingsStore();
  /** Resolves once the screen last asked for is up, and rejects if it failed. */
  settled: Promise<void> = Promise.resolve();

  readonly #container: HTMLElement;
  #forcedQuality: Quality | undefined;
  #opening: { readonly packId: string; readonly stage: Promise<Stage> } | undefined;
  /** Aborted when the player moves on, so that a slow step does not pull them back. */
  #scene = new AbortController();
  #lastStart: Start = {};
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(container: HTMLElement, query: URLSearchParams) {
    this.#container = container;
    this.#forcedQuality = asQuality(query.get("quality"));
    effect(() => {
      const [screen, isPaused] = [this.screen.value, this.panels.value.length > 0];
      if (screen.kind === "playing") screen.stage.isHeld = isPaused;
    });
    effect(() => {
      const missed = this.stage.value?.frame.value?.events.find((event) =>
        event.kind === "missed-stop"
      );
      if (missed && missed.service === this.stage.value?.service) {
        this.notify(`Missed the stop at ${missed.station}`);
      }
    });
    this.#moveOn(async (signal) => {
      await this.#loadBasics();
      this.packId.value = query.get("pack") ?? this.catalogue.value!.first;
      const start = startFromQuery(query);
      await (start ? this.#play(start, signal) : this.#showMenu(signal));
    });
  }

  get quality(): Settings["quality"] {
    return this.#forcedQuality ?? this.settings.current.value.quality;
  }

  play(start: Start = {}): void {
    this.#moveOn((signal) => this.#play(start, signal));
  }

  /** The last start again, or with nothing loaded, the same pack read afresh. */
  restart(): void {
    this.play(this.#lastStart);
  }

  showMenu(): void {
    this.#moveOn((signal) => this.#showMenu(signal));
  }

  choosePack(packId: string): void {
    this.packId.value = packId;
    this.showMenu();
  }

  openPanel(panel: Panel): void {
    this.panels.value = [...this.panels.value.filter((open) => open !== panel), panel];
  }

  closePanel(): void {
    this.panels.value = this.panels.value.slice(0, -1);
  }

  notify(text: string): void {
    this.notice.value = text;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.notice.value = undefined, NOTICE_MS);
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.change(changes);
    if (changes.quality === undefined) return this.stage.value?.draw();
    this.#forcedQuality = undefined;
    this.rebuildView();
  }

  rebuildView(): void {
    this.stage.value?.rebuildView(this.quality).catch((error) => this.#fail(error));
  }

  #moveOn(step: (signal: AbortSignal) => Promise<void>): void {
    this.#scene.abort();
    const { signal } = this.#scene = new AbortController();
    this.panels.value = [];
    this.notice.value = undefined;
    this.settled = step(signal);
    this.settled.catch((error) => signal.aborted || this.#fail(error));
  }

  #fail(error: unknown): void {
    if (!(error instanceof Failure)) console.error(error);
    this.#scene.abort();
    this.#closeStage();
    this.panels.value = [];
    this.screen.value = { kind: "failed", failure: asFailure(error) };
  }

  async #loadBasics(): Promise<void> {
    const tasks = [
      fetchCatalogue().then((catalogue) => this.catalogue.value = catalogue),
      this.settings.load(),
      document.fonts.load('600 16px "Inter Variable"').catch(() => []),
    ];
    let done = 1;
    const report = (): void =>
      void (this.progress.value = {
        doing: "Looking for packs",
        share: done++ / (tasks.length + 1),
      });
    report();
    await Promise.all(tasks.map((task) => task.then(report)));
  }

  #closeStage(): void {
    this.#opening?.stage.then((stage) => stage.dispose(), () => {});
    this.#opening = this.stage.value = undefined;
  }

  /** The chosen pack's stage. It is opened once, for both the menu and play. */
  #openStage(): Promise<Stage> {
    const packId = this.packId.value;
    if (packId === undefined) {
      return Promise.reject(
        new Failure("There are no packs", "Start Thirdrail with the folder of one."),
      );
    }
    if (this.#opening?.packId === packId) return this.#opening.stage;
    this.#closeStage();
    this.progress.value = { doing: "Loading the engine", share: 0.05 };
    const options = {
      fieldOfViewDeg: () => this.settings.current.peek().fieldOfViewDeg,
      onFailure: (error: unknown) => this.#fail(error),
    };
    const stage = importStage().then(({ openStage }) =>
      openStage(
        packId,
        this.quality,
        options,
        (doing, share) => this.progress.value = { doing, share: 0.25 + 0.55 * share },
      )
    );
    this.#opening = { packId, stage };
    return stage;
  }

  #mount(stage: Stage): void {
    if (stage.view.canvas.parentElement !== this.#container) {
      this.#container.replaceChildren(stage.view.canvas);
    }
    this.stage.value = stage;
  }

  #showMenu(signal: AbortSignal): Promise<void> {
    const wasShowingFailure = this.screen.value.kind === "failed";
    this.screen.value = { kind: "menu" };
    this.#showTour(signal).catch((error) => {
      if (signal.aborted) return;
      // A player who has just come from this failure to the menu is left there, to choose another pack.
      if (wasShowingFailure) this.#closeStage();
      else this.#fail(error);
    });
    return Promise.resolve();
  }

  async #showTour(signal: AbortSignal): Promise<void> {
    const [stage, { runTour }] = await Promise.all([this.#openStage(), importStage()]);
    if (signal.aborted) return;
    stage.switches.value = {};
    await runTour(stage, signal, (error) => this.#fail(error));
    if (!signal.aborted) this.#mount(stage);
  }

  async #play(start: Start, signal: AbortSignal): Promise<void> {
    this.#lastStart = start;
    this.screen.value = { kind: "loading" };
    const stage = await this.#openStage();
    if (signal.aborted) return;
    const names = stage.world.services.map(({ name }) => name);
    const service = start.service?.normalize("NFC") ?? names[0];
    if (service !== undefined && !names.includes(service)) {
      throw new Failure(
        `There is no service named "${service}"`,
        `The pack ${stage.packId} has: ${names.slice(0, 30).join(", ") || "none"}.`,
      );
    }

    this.progress.value = { doing: "Building the view", share: 0.85 };
    await stage.begin(
      { service, driver: start.driver ?? "manual", fromDeparture: true },
      start.camera ?? "cab",
    );
    if (signal.aborted) return;
    this.#mount(stage);
    stage.draw();
    this.screen.value = { kind: "playing", stage };
  }
}
