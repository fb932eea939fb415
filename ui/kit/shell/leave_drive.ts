import type { Shell } from "./shell.ts";

/** Ends the drive, if there is one, and clears the screen for what comes next. */
export function leaveDrive(
  { session, dialogs, notices, overlay }: Pick<
    Shell,
    "session" | "dialogs" | "notices" | "overlay"
  >,
  reason?: unknown,
): void {
  session.peek()?.end(reason);
  session.value = undefined;
  dialogs.closeAll();
  notices.clear();
  overlay.showsMap.value = overlay.showsCouplings.value = false;
  overlay.coupling.value = 0;
}
