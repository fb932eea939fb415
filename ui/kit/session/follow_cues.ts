import { type DriveSetup, FREE_DRIVE, msg, quoted } from "../../../packs/mod.ts";
import { asFailure } from "../errors/failure.ts";
import type { LiveSimulation } from "../live/live_simulation.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { loadWorld } from "../start/arrange_drive.ts";
import type { DriveStart } from "../start/drive_start.ts";
import type { Notices } from "../state/notices.ts";
import { t } from "../text/t.ts";
import type { Navigation } from "./navigation.ts";

interface CueTakers {
  readonly notices: Notices;
  readonly navigation: Navigation;
  playVideo(file: string): void;
}

/** How a drive at another pack's marker begins. It rejects if there is no such place. */
async function startAt(
  simulation: LiveSimulation,
  { consist }: DriveSetup,
  pack: string,
  marker: string,
): Promise<DriveStart> {
  const variables = simulation.frame.peek()!.after.scripting?.variables;
  const { world } = await loadWorld({ pack, consist });
  const role = world.entities.find(({ name, role }) => name === marker && role?.kind === "marker")
    ?.role;
  if (role?.kind !== "marker") {
    throw new Error(t("it has no marker named {marker}", { marker: quoted(marker) }));
  }
  return role.onRail && !simulation.pedestrian
    ? { pack, variables, consist, service: FREE_DRIVE, place: { kind: "point", ...role.onRail } }
    : { pack, variables, marker };
}

/** Tells the player of a script that has stopped, shows its videos, and takes them to the world that one names. */
export function followCues(
  { world, simulation, assets }: Pick<LiveWorld, "world" | "simulation" | "assets">,
  drive: DriveSetup,
  { notices, navigation, playVideo }: CueTakers,
  ending: AbortSignal,
): void {
  const stop = simulation.frame.subscribe((frame) => {
    for (const cue of frame!.cues) {
      if (cue.kind === "stopped") notices.show(t("A script has stopped: F3 says why"));
      const video = cue.kind === "video" && !frame!.playback && world.story.videos.get(cue.video);
      if (video) playVideo(video);
      if (cue.kind !== "go" || cue.pack === null || frame!.playback) continue;
      const { pack, marker } = cue;
      startAt(simulation, drive, pack, marker).then(
        (start) => ending.aborted || navigation.play(start),
        (error) => {
          assets.warn(msg("A script cannot go to the pack {pack}: {reason}", {
            pack,
            reason: asFailure(error).message,
          }));
          notices.show(t("The way to {pack} is closed: F3 says why", { pack }));
        },
      );
    }
  });
  ending.addEventListener("abort", stop);
}
