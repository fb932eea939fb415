import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { DriveSetup } from "../../../packs/mod.ts";
import type { Provenance } from "../../../runtime/records/mod.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Dialogs } from "../state/dialog_stack.ts";
import { followCues } from "./follow_cues.ts";
import type { Navigation } from "./navigation.ts";
import { notifyEvents } from "./notify_events.ts";
import { OrderNotices } from "./order_notices.ts";
import { RunTracker, type RunTrackerOptions } from "./run_tracker.ts";

export interface SessionOptions extends RunTrackerOptions {
  readonly dialogs: Dialogs;
  readonly navigation: Navigation;
  /** Of Thirdrail, for the records. */
  readonly version: string;
}

/** One drive, from when the player gets the controls until they leave. */
export interface DriveSession {
  readonly live: LiveWorld;
  readonly provenance: Provenance;
  readonly tracker: RunTracker;
  /** The file of the video that was last shown over the whole screen. */
  readonly video: ReadonlySignal<string>;
  playVideo(file: string): void;
  /** The run is saved once more, unless the reason is a `Failure`. */
  end(reason?: unknown): void;
}

/** Lets a run that has begun go on in real time, with its notices, its records and its scripts' cues. */
export function startSession(
  live: LiveWorld,
  drive: DriveSetup,
  options: SessionOptions,
): DriveSession {
  const { dialogs, notices, navigation, version } = options;
  const lifetime = new AbortController();
  const versions = { thirdrail: version, browser: navigator.userAgent, ...live.versions };
  const provenance = { drive, versions, needs: live.needs };

  const orders = new OrderNotices();
  const stopNotifying = live.simulation.frame.subscribe((frame) => {
    notifyEvents(frame!, live.cab.desk.peek(), (text) => notices.show(text));
    const order = orders.update(frame!.after.cab);
    if (order) notices.show(order);
  });
  const tracker = new RunTracker(live, provenance, options, lifetime.signal);
  const video = signal("");
  const playVideo = (file: string): void => {
    video.value = file;
    dialogs.open("video");
  };
  followCues(live, drive, { notices, navigation, playVideo }, lifetime.signal);
  const stopPausing = effect(() => {
    const isPaused = dialogs.top !== undefined;
    live.loop.isHeld = isPaused || tracker.ending.value?.isEarly === true;
    if (live.loop.isHeld) live.viewport.view.rest();
    if (isPaused) void untracked(() => tracker.autosave());
  });

  return {
    live,
    provenance,
    tracker,
    video,
    playVideo,
    end(reason): void {
      stopNotifying();
      stopPausing();
      lifetime.abort(reason);
    },
  };
}
