import type { LiveWorldOptions } from "../live/live_world.ts";
import type { DriveSession } from "../session/drive_session.ts";
import type { AudioMode } from "../sound/world_audio.ts";
import type { Shell } from "./shell.ts";

interface Program {
  /** What is heard outside a drive. */
  idleAudio(): AudioMode;
  onFailure(error: unknown): void;
}

/** A ride goes on sounding under the settings, so that its volumes can be set by ear. */
function audioModeOf({ live, tracker }: DriveSession, dialog: string | undefined): AudioMode {
  const isStill = tracker.ending.value?.isEarly || live.debug.flags.value.frozen ||
    live.viewport.isLost.value;
  return dialog !== "settings" && (dialog || isStill) ? "paused" : "ride";
}

/** Answers what a live world asks of its page, from the shell. */
export function liveWorldOptions(
  { settings, display, mount, session, input, dialogs, notices }: Shell,
  { idleAudio, onFailure }: Program,
): LiveWorldOptions {
  return {
    settings: () => settings.current.value,
    notice: () => notices.current.value,
    keyFor: (action) => input.keyFor(action),
    audioMode: () => session.value ? audioModeOf(session.value, dialogs.top) : idleAudio(),
    resolution: () => display.resolution,
    automaticTiers: () => display.automaticTiers,
    changeTier: (tier) => display.adaptTo(tier),
    sizePx: mount.sizePx,
    onFailure,
  };
}
