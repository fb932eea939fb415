import { signal } from "@preact/signals";
import type { BenchmarkOutcome } from "../../../packs/mod.ts";
import { logError } from "../../kit/errors/error_log.ts";
import { asFailure, Failure, WorkerCrash } from "../../kit/errors/failure.ts";
import { type GraphicsFacts, graphicsFactsOf } from "../../kit/session/error_report.ts";
import type { Navigation } from "../../kit/session/navigation.ts";
import { leaveDrive } from "../../kit/shell/leave_drive.ts";
import type { Shell } from "../../kit/shell/shell.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";
import { phrase, t } from "../../kit/text/t.ts";
import { describeChangedPacks } from "./describe_changed_packs.ts";
import { askServer } from "../../kit/server/server_files.ts";
import type { DriveSelection } from "./drive_selection.ts";
import type { GameSite } from "./game_site.ts";
import { importEngine } from "./import_engine.ts";
import type { LoadingProgress } from "./loading_progress.ts";
import type { WorldLoader } from "./world_loader.ts";

export interface FailedScreen {
  readonly kind: "failed";
  readonly failure: Failure;
  readonly facts?: GraphicsFacts;
  readonly wasPlaying: boolean;
}

export interface BenchmarkScreen {
  readonly kind: "benchmark";
  readonly share: number;
  /** Once it is over. */
  readonly report?: string;
}

export type Screen =
  | { readonly kind: "loading" | "menu" | "playing" }
  | BenchmarkScreen
  | FailedScreen;

interface Parts {
  readonly shell: Omit<Shell, "settings" | "display">;
  readonly site: GameSite;
  readonly selection: DriveSelection;
  readonly loader: WorldLoader;
  readonly progress: LoadingProgress;
}

/** Which screen is up, and the ways from one to another. */
export class ScreenRouter implements Navigation {
  readonly screen = signal<Screen>({ kind: "loading" });
  /** Resolves once the screen last asked for is up, and rejects if it failed. */
  settled: Promise<void> = Promise.resolve();
  readonly #parts: Parts;
  /** Aborted when the player moves on, so that a slow step does not pull them back. */
  #transition = new AbortController();
  /** What Restart plays again. */
  #lastStart: DriveStart = { pack: "" };
  /** The server is waiting to hear how a benchmark went. */
  #isBenchmark = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get leaveLabel(): string {
    return t("Main menu");
  }

  /** The first screen: the drive that `chosen` comes to, or else the menu. */
  start(chosen: Promise<DriveStart | undefined>): void {
    this.#moveOn(async (signal) => {
      const start = await chosen;
      if (start) await this.#play(start, signal);
      else this.#showMenu(signal);
    });
  }

  /** The first screen, in place of `start`: a timed ride on the pack that has been selected. */
  startBenchmark(selected: Promise<unknown>): void {
    this.#isBenchmark = true;
    this.#moveOn(async (signal) => {
      await selected;
      await this.#benchmark(signal);
    });
  }

  play(start: DriveStart): void {
    this.#moveOn((signal) => this.#play(start, signal));
  }

  restart(): void {
    this.play(this.#lastStart);
  }

  /** To the menu. */
  leave(): void {
    this.#moveOn((signal) => Promise.resolve(this.#showMenu(signal)));
  }

  fail(error: unknown): void {
    const { shell, loader } = this.#parts;
    logError(error);
    if (!(error instanceof Failure)) console.error(error);
    const failure = asFailure(error);
    const live = shell.mount.live.value;
    const facts = live && graphicsFactsOf(live);
    const wasPlaying = this.screen.value.kind === "playing";
    this.#transition.abort();
    // A worker that has crashed may hold a state that is not fit to save.
    leaveDrive(shell, failure instanceof WorkerCrash ? failure : undefined);
    loader.close();
    this.screen.value = { kind: "failed", failure, facts, wasPlaying };
    this.#endBenchmark({ text: `${failure.title}: ${failure.message}`, isFailure: true });
  }

  /** Has `settled` wait for work that may end by asking for another screen. */
  settleAfter(work: Promise<void>): Promise<void> {
    const before = this.settled;
    const waiting: Promise<void> = work.then(() =>
      this.settled === waiting ? before : this.settled
    );
    waiting.catch(() => {});
    this.settled = waiting;
    return work;
  }

  #moveOn(step: (signal: AbortSignal) => Promise<void>): void {
    this.#transition.abort();
    const { signal } = this.#transition = new AbortController();
    leaveDrive(this.#parts.shell);
    this.settled = step(signal);
    this.settled.catch((error) => signal.aborted || this.fail(error));
  }

  #showMenu(signal: AbortSignal): void {
    const wasShowingFailure = this.screen.value.kind === "failed";
    this.#parts.selection.revert();
    this.screen.value = { kind: "menu" };
    this.#showAttractMode(signal).catch((error) => {
      if (signal.aborted) return;
      // A player who has just come from this failure to the menu is left there, to choose another pack.
      if (wasShowingFailure) this.#parts.loader.close();
      else this.fail(error);
    });
  }

  async #showAttractMode(signal: AbortSignal): Promise<void> {
    const { shell, loader, selection: { last } } = this.#parts;
    const [live, { runAttractMode }] = await Promise.all([
      loader.open(last.scenario === undefined ? last : { pack: last.pack }, "attract"),
      importEngine(),
    ]);
    if (signal.aborted) return;
    live.debug.flags.value = {};
    await runAttractMode(live, signal, (error) => this.fail(error));
    if (!signal.aborted) shell.mount.show(live);
  }

  async #benchmark(signal: AbortSignal): Promise<void> {
    const { shell, site, loader, selection } = this.#parts;
    const [live, { attractSetup, runBenchmark }] = await Promise.all([
      loader.open(selection.last, "attract"),
      importEngine(),
    ]);
    const version = site.catalogue.value?.version ?? "";
    const report = await runBenchmark(live, attractSetup(live.world), version, (share) => {
      signal.throwIfAborted();
      shell.mount.show(live);
      this.screen.value = { kind: "benchmark", share };
    });
    this.screen.value = { kind: "benchmark", share: 1, report };
    this.#endBenchmark({ text: report, isFailure: false });
  }

  #endBenchmark(outcome: BenchmarkOutcome): void {
    const isHeard = this.#isBenchmark && !this.#parts.site.catalogue.value?.isExported;
    this.#isBenchmark = false;
    // The page shows the outcome whether or not the server is still there to print it.
    if (isHeard) {
      askServer("benchmark", { method: "POST", body: JSON.stringify(outcome) }).catch(logError);
    }
  }

  async #play(chosen: DriveStart, signal: AbortSignal): Promise<void> {
    const { shell, site, selection, loader, progress } = this.#parts;
    const { record, camera: cameraMode = "cab" } = this.#lastStart = chosen;
    selection.attempt(chosen);
    this.screen.value = { kind: "loading" };
    const [live, { planStart, beginRun, enterDrive }] = await Promise.all([
      loader.open(chosen, "play"),
      importEngine(),
    ]);
    if (signal.aborted) return;

    const { drive, from, onFoot } = planStart(chosen, live.world);
    progress.report(phrase("Building the view"), 0.85);
    const changes = record ? describeChangedPacks(record, live.needs ?? []) : [];
    await beginRun(live, { from, onFoot, cameraMode }).catch((error) => {
      const isRefusal = error instanceof Failure && changes.length > 0;
      throw isRefusal ? new Failure(error.title, [error.message, ...changes].join(" ")) : error;
    });
    if (signal.aborted) return;

    selection.confirm();
    shell.mount.show(live);
    live.renderer.draw();
    const version = site.catalogue.value?.version ?? "";
    enterDrive(shell, live, drive, { navigation: this, version, isEditing: false });
    this.screen.value = { kind: "playing" };
    const { intro } = live.world.scenarios.find(({ name }) => name === drive.scenario) ?? {};
    if (intro && !record) shell.session.value!.playVideo(intro);

    const { notices } = shell;
    if (changes.length > 0) {
      notices.show([...changes, notices.current.value].filter(Boolean).join(" "));
    }
    if (live.assets.warnings.size > 0 && !notices.current.value) {
      notices.show(t("Some of this pack cannot be drawn: F3 says what"));
    }
  }
}
