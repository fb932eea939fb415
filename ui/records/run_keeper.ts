import { signal } from "@preact/signals";
import type { Provenance, Report } from "../../sim/mod.ts";
import { logError } from "../debug/error_log.ts";
import { ServerGone } from "../failure.ts";
import type { Stage } from "../stage/stage.ts";
import { phrase, t } from "../text/t.ts";
import type { Frame } from "../worker/simulation_host.ts";
import { bestKey, type RecordShelf } from "./record_shelf.ts";

/** How a run ended. */
export interface Ending {
  /** The player ended it, from the pause menu. */
  readonly isEarly: boolean;
  readonly report?: Report;
  /** The personal best before this run, or why that is not known. */
  readonly best?: number | string;
}

const AUTOSAVE_S = 30;

const KEPT = {
  save: phrase("The save is in Saved runs"),
  replay: phrase("The replay is in Saved runs"),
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
export class RunKeeper {
  readonly ending = signal<Ending | undefined>(undefined);
  readonly #stage: Stage;
  readonly #shelf: RecordShelf;
  readonly #provenance: Provenance;
  readonly #notify: (text: string) => void;
  #savedS: number;
  #wasOver = false;

  /** It stops when `stopped` is aborted. */
  constructor(
    stage: Stage,
    shelf: RecordShelf,
    provenance: Provenance,
    notify: (text: string) => void,
    stopped: AbortSignal,
  ) {
    [this.#stage, this.#shelf, this.#provenance, this.#notify] = [stage, shelf, provenance, notify];
    this.#savedS = stage.frame.peek()!.after.timeS;
    stopped.addEventListener("abort", stage.frame.subscribe((frame) => this.#onFrame(frame!)));
  }

  async keep(kind: "save" | "replay"): Promise<void> {
    try {
      await this.#shelf.add(kind, await this.write(kind));
      this.#notify(t(KEPT[kind]));
    } catch (error) {
      this.#notify(t(NOT_KEPT[kind], { reason: reasonOf(error) }));
    }
  }

  /** Does nothing for a run that is over, or is only being watched. */
  async autosave(): Promise<void> {
    const { playback, after: { cab } } = this.#stage.frame.peek()!;
    if (playback || !(cab || this.#stage.pedestrian) || this.#wasOver) return;
    await this.write("save").then((text) => this.#shelf.replace("autosave", text))
      .catch((error) =>
        this.#notify(t("The autosave failed: {reason}", { reason: reasonOf(error) }))
      );
  }

  async end(isEarly: boolean): Promise<void> {
    const report = await (await this.#stage.host).report();
    const isWatched = this.#stage.frame.peek()!.playback !== undefined;
    const service = this.#stage.world.services.find(({ name }) => name === report?.service);
    const best = report && service && !isWatched
      ? await this.#shelf.compareBest(
        bestKey(this.#provenance.drive, service.pattern ?? service.name, report.fromStation),
        report.counts ? report.total : undefined,
      ).catch(reasonOf)
      : undefined;
    if (isEarly || this.#wasOver) this.ending.value = { isEarly, report, best };
    if (isWatched) return;
    await this.write("replay").then((text) => this.#shelf.replace("last-run", text))
      .catch((error) => this.#notify(t(NOT_KEPT.replay, { reason: reasonOf(error) })));
  }

  async write(kind: "save" | "replay"): Promise<string> {
    return await (await this.#stage.host).write(kind, this.#provenance);
  }

  #onFrame({ after: { cab, timeS, story }, vicinity }: Frame): void {
    // A passenger's ride does not end with the service.
    const isOver = Boolean(story?.ending) ||
      cab !== undefined && (cab.progress.kind === "wrecked" ||
          (!vicinity?.pedestrian && (cab.finished || cab.progress.kind === "stalled")));
    if (isOver !== this.#wasOver) {
      this.#wasOver = isOver;
      this.ending.value = undefined;
      if (isOver) void this.end(false);
    }
    if (Math.abs(timeS - this.#savedS) < AUTOSAVE_S) return;
    this.#savedS = timeS;
    void this.autosave();
  }
}
