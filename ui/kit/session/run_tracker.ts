import { signal } from "@preact/signals";
import type { Frame } from "../../../runtime/mod.ts";
import type { Provenance } from "../../../runtime/records/mod.ts";
import type { ScoreReport } from "../../../sim/mod.ts";
import { logError } from "../errors/error_log.ts";
import { Failure, ServerGone } from "../errors/failure.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { BROWSER_STORE } from "../records/browser_store.ts";
import { bestKey, compareBest } from "../records/personal_bests.ts";
import type { RecordLibrary } from "../records/record_library.ts";
import { RunHistory } from "../records/run_history.ts";
import type { Notices } from "../state/notices.ts";
import { phrase, t } from "../text/t.ts";

/** How a run ended. */
export interface RunEnd {
  /** The player ended it, from the pause menu. */
  readonly isEarly: boolean;
  readonly report?: ScoreReport;
  /** The personal best before this run, or why that is not known. */
  readonly best?: number | string;
}

export interface RunTrackerOptions {
  readonly records: RecordLibrary;
  /** An author, trying a pack between edits. Such runs stay out of the player's history and bests. */
  readonly isEditing: boolean;
  readonly notices: Notices;
}

type TrackedWorld = Pick<LiveWorld, "world" | "simulation" | "loop">;

/** A run that jumps ahead by this much is saved at once. A failure to save is told no more often. */
const LEAP_S = 30;

const KEPT = {
  save: phrase("The save is in Saved runs"),
  replay: phrase("The replay is in Saved runs"),
};
const KEPT_FOR_THE_GAME = {
  save: phrase("The save is in the game's Saved runs"),
  replay: phrase("The replay is in the game's Saved runs"),
};
const NOT_KEPT = {
  save: phrase("The save could not be kept: {reason}"),
  replay: phrase("The replay could not be kept: {reason}"),
};

/** Logs it too. A run goes on without the server, so its player is not told to reload. */
function reasonOf(error: unknown): string {
  logError(error);
  if (error instanceof ServerGone) return t("the server has stopped. Start it again, and drive on");
  return error instanceof Error ? error.message : String(error);
}

/** Looks after one drive: saves it as it goes, and reports on it at its end. */
export class RunTracker {
  readonly ending = signal<RunEnd | undefined>(undefined);
  readonly #live: TrackedWorld;
  readonly #options: RunTrackerOptions;
  readonly #provenance: Provenance;
  readonly #history: RunHistory;
  readonly #startS: number;
  #savedS: number;
  #toldS = -Infinity;
  #wasOver = false;

  /** When `stopped` is aborted it saves the run once more, unless the reason is a `Failure`. */
  constructor(
    live: TrackedWorld,
    provenance: Provenance,
    options: RunTrackerOptions,
    stopped: AbortSignal,
  ) {
    this.#live = live;
    this.#options = options;
    this.#provenance = provenance;
    this.#history = new RunHistory(options.records, (kind) => this.write(kind));
    this.#startS = this.#savedS = live.simulation.frame.peek()!.after.timeS;
    const unsubscribe = live.simulation.frame.subscribe((frame) => this.#onFrame(frame!));
    stopped.addEventListener("abort", () => {
      unsubscribe();
      if (!(stopped.reason instanceof Failure)) void this.autosave();
    });
  }

  async keep(kind: "save" | "replay"): Promise<void> {
    const { records, notices, isEditing } = this.#options;
    try {
      await records.add(kind, await this.write(kind));
      notices.show(t((isEditing ? KEPT_FOR_THE_GAME : KEPT)[kind]));
    } catch (error) {
      notices.show(t(NOT_KEPT[kind], { reason: reasonOf(error) }));
    }
  }

  /** Brings the run's own save and replay up to date. */
  async autosave(): Promise<void> {
    this.#toldS = -Infinity;
    await Promise.all([this.#update("save"), this.#update("replay")]);
  }

  async end(isEarly: boolean): Promise<void> {
    const saved = this.autosave();
    const report = await (await this.#live.simulation.host).report();
    const isWatched = this.#live.simulation.frame.peek()!.playback !== undefined;
    const service = this.#live.world.services.find(({ name }) => name === report?.service);
    const best = report && service && !isWatched
      ? await compareBest(
        this.#options.isEditing ? BROWSER_STORE : this.#options.records.store,
        bestKey(this.#provenance.drive, service.pattern ?? service.name, report.fromStation),
        report.counts ? report.total : undefined,
      ).catch(reasonOf)
      : undefined;
    if (isEarly || this.#wasOver) this.ending.value = { isEarly, report, best };
    await saved;
  }

  async write(kind: "save" | "replay"): Promise<string> {
    return await (await this.#live.simulation.host).write(kind, this.#provenance);
  }

  /** Nothing is kept of a run that is only watched or has not begun, and no save of one that is over. */
  async #update(kind: "save" | "replay"): Promise<void> {
    const { playback, after: { cab, timeS } } = this.#live.simulation.frame.peek()!;
    if (playback || this.#options.isEditing || timeS === this.#startS) return;
    if (!(cab || this.#live.simulation.pedestrian) || (kind === "save" && this.#wasOver)) return;
    if (kind === "save") this.#savedS = timeS;
    await this.#history.keep(kind).catch((error) => {
      if (Math.abs(timeS - this.#toldS) < LEAP_S) return;
      this.#toldS = timeS;
      this.#options.notices.show(t("The autosave failed: {reason}", { reason: reasonOf(error) }));
    });
  }

  #onFrame({ after: { cab, joinedAs, timeS, scripting }, vicinity }: Frame): void {
    const isFinished = cab?.finished || joinedAs !== undefined;
    // A passenger's ride does not end with the service.
    const isOver = Boolean(scripting?.ending) ||
      cab !== undefined && (cab.progress.kind === "wrecked" ||
          (!vicinity?.pedestrian && (isFinished || cab.progress.kind === "stalled")));
    if (isOver !== this.#wasOver) {
      this.#wasOver = isOver;
      this.ending.value = undefined;
      if (isOver) void this.end(false);
    }
    if (isOver) return;
    const hasLeapt = Math.abs(timeS - this.#savedS) >= LEAP_S;
    for (const kind of ["save", "replay"] as const) {
      const isDue = !this.#live.loop.isHeld && this.#history.isDue(kind);
      if (isDue || hasLeapt) void this.#update(kind);
    }
  }
}
