import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { ticksToWait } from "../../../runtime/mod.ts";
import type { DriveSession } from "../session/drive_session.ts";
import type { Navigation } from "../session/navigation.ts";
import type { Shell } from "../shell/shell.ts";
import { t } from "../text/t.ts";
import { ButtonMenu } from "../widgets/button_menu.tsx";

interface Props extends Pick<Shell, "session" | "input" | "dialogs" | "overlay"> {
  readonly navigation: Navigation;
}

/** What can be done with the run itself. There is nothing for one that is only watched. */
function RunButtons(
  { session, input, dialogs }: Pick<Props, "input" | "dialogs"> & { session: DriveSession },
): JSX.Element | null {
  const { live: { simulation }, tracker } = session;
  const { after, playback } = simulation.frame.value!;
  const isOnFoot = simulation.pedestrian !== undefined;
  if (playback || !(after.cab || isOnFoot)) return null;
  const andResume = (action: () => unknown) => (): void => {
    dialogs.close();
    action();
  };
  return (
    <>
      {!isOnFoot && ticksToWait(after) > 0 && (
        <button
          type="button"
          onClick={andResume(() => simulation.ask((host) => host.skipWait()))}
        >
          {t("Skip the wait")}
        </button>
      )}
      {!isOnFoot && (
        <>
          <button type="button" onClick={andResume(() => simulation.ask((host) => host.retry()))}>
            {t("Retry from the last station")}
          </button>
          <button type="button" onClick={andResume(() => simulation.ask((host) => host.use()))}>
            {t("Leave the driver's seat")} <kbd aria-hidden="true">{input.keyFor("leaveSeat")}</kbd>
          </button>
        </>
      )}
      <button type="button" onClick={andResume(() => tracker.keep("save"))}>{t("Save")}</button>
      <button type="button" onClick={andResume(() => tracker.keep("replay"))}>
        {t("Keep the replay")}
      </button>
      {!isOnFoot && (
        <button type="button" onClick={andResume(() => tracker.end(true))}>
          {t("End the run")}
        </button>
      )}
    </>
  );
}

export function PauseMenu({ session, input, dialogs, overlay, navigation }: Props): JSX.Element {
  const toggleDebug = (): void => {
    overlay.showsDebug.value = !overlay.showsDebug.value;
    dialogs.close();
  };
  const show = (panel: Signal<boolean>) => (): void => {
    panel.value = true;
    dialogs.close();
  };
  return (
    <ButtonMenu>
      <button type="button" class="primary" onClick={() => dialogs.close()}>
        {t("Resume")} <kbd aria-hidden="true">{input.keyFor("pause")}</kbd>
      </button>
      {session.value && <RunButtons session={session.value} input={input} dialogs={dialogs} />}
      {input.desk.value.length > 0 && input.mode !== "walking" && (
        <>
          <button type="button" onClick={show(overlay.showsSwitches)}>
            {t("Switch panel")} <kbd aria-hidden="true">{input.keyFor("switches")}</kbd>
          </button>
          <button type="button" onClick={show(overlay.showsCouplings)}>
            {t("Cars and couplings")} <kbd aria-hidden="true">{input.keyFor("couplings")}</kbd>
          </button>
        </>
      )}
      <button type="button" onClick={show(overlay.showsMap)}>
        {t("Line map")} <kbd aria-hidden="true">{input.keyFor("map")}</kbd>
      </button>
      <button type="button" onClick={() => dialogs.open("photo")}>
        {t("Photo mode")} <kbd aria-hidden="true">{input.keyFor("photo")}</kbd>
      </button>
      <button type="button" onClick={() => dialogs.open("keys")}>
        {t("Keys")} <kbd>{input.keyFor("keys")}</kbd>
      </button>
      <button type="button" onClick={toggleDebug}>
        {t("Debug overlay")} <kbd>{input.keyFor("debug")}</kbd>
      </button>
      <button type="button" onClick={() => dialogs.open("settings")}>{t("Settings")}</button>
      <button type="button" onClick={() => navigation.restart()}>{t("Restart")}</button>
      <button type="button" onClick={() => navigation.leave()}>{navigation.leaveLabel}</button>
      <small class="aside">{session.value?.live.world.credit}</small>
    </ButtonMenu>
  );
}
