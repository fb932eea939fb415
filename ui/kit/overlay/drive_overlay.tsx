import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Shell } from "../shell/shell.ts";
import { DebugOverlay, DebugSwitches } from "../debug/debug_overlay.tsx";
import { Announcer } from "./announcer.tsx";
import { ControlTip } from "./control_tip.tsx";
import { CouplingPanel } from "./coupling_panel.tsx";
import { DrawingUp } from "./drawing_up.tsx";
import { CabScreens, FlatCab, Hud } from "./hud.tsx";
import { LineNotices } from "./line_notices.tsx";
import { SwitchPanel } from "./switch_panel.tsx";
import { RunResult } from "./run_result.tsx";
import type { InputController } from "../controller/input_controller.ts";
import { TouchPad } from "./touch_pad.tsx";
import { LineMap } from "../map/line_map.tsx";
import { ReplayBar } from "./replay_bar.tsx";
import type { DriveSession } from "../session/drive_session.ts";
import type { Navigation } from "../session/navigation.ts";
import { Captions } from "./captions.tsx";
import { ScriptDialogue, ScriptEffects } from "./script_overlay.tsx";
import { t } from "../text/t.ts";
import { type Box, type PanelPlan, planPanels } from "./plan_panels.ts";
import { useDriversDesk } from "./use_drivers_desk.ts";

interface Props {
  readonly shell: Shell;
  readonly session: DriveSession;
  readonly controller: InputController;
  readonly navigation: Navigation;
}

function usePlan({ shell, session: { live, tracker } }: Props): PanelPlan {
  const { settings, mount, input, overlay } = shell;
  const { simulation, camera } = live;
  const isInCab = useComputed(() =>
    camera.mode.value === "cab" && simulation.frame.value?.after.scripting?.camera === undefined
  );
  const service = useComputed(() => simulation.service);
  const [widthPx, heightPx] = mount.sizePx.value;
  const hasReport = tracker.ending.value !== undefined;
  return planPanels({
    widthPx,
    heightPx,
    remPx: parseFloat(getComputedStyle(document.documentElement).fontSize),
    hudSize: overlay.showsHud.value ? settings.current.value.hudSize : 0,
    hudStrips: useComputed(() => simulation.consist?.huds.length).value,
    desk: useDriversDesk(shell, live, isInCab.value, service.value),
    hasTouchPad: input.device.value === "touch" && !hasReport,
    hasMap: overlay.showsMap.value,
    hasSwitchPanel: overlay.showsSwitches.value || overlay.showsCouplings.value,
    hasDebug: overlay.showsDebug.value,
    hasReport,
  });
}

/** Each cell as a custom property that is a value for `inset`. */
function styleOf(plan: PanelPlan): Record<string, string> {
  const inset = ({ left, top, right, bottom }: Box = plan.middle): string =>
    `${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px`;
  return {
    "--menu-cell": inset(plan.menu),
    "--hud-cell": inset(plan.hud),
    "--timetable-cell": inset(plan.timetable),
    "--touch-pad-cell": inset(plan.touchPad),
    "--switch-cell": inset(plan.switches),
    "--middle-cell": inset(plan.middle),
    "--hud-em": `${plan.hudEmPx}px`,
  };
}

function GraphicsLost({ display }: Pick<Shell, "display">): JSX.Element {
  return (
    <section class="run-result card" role="alert">
      <h2>{t("The graphics were interrupted")}</h2>
      <p>
        {t(
          "The browser has taken the graphics card away. The train waits, and the picture comes back as soon as it can.",
        )}
      </p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => display.rebuildView()}>
          {t("Restart the graphics")}
        </button>
      </div>
    </section>
  );
}

/** All that lies over the picture during a drive. It must be given a new key for each live world. */
export function DriveOverlay(props: Props): JSX.Element {
  const { shell, session, controller, navigation } = props;
  const { settings, display, mount, input, dialogs, notices, overlay } = shell;
  const { live, tracker } = session;
  const { world, layout, simulation, camera, viewport, cab, audio, debug } = live;
  const plan = usePlan(props);
  const ending = tracker.ending.value;
  // The map and the report share a place, and the one that came last has it.
  useLayoutEffect(() => {
    if (ending) overlay.showsMap.value = false;
  }, [ending]);
  return (
    <div
      class="panels"
      style={styleOf(plan)}
      data-upright={plan.isUpright || undefined}
      data-timetable={plan.timetable && true}
      data-desk={plan.middle.bottom < 0.9 * mount.sizePx.value[1] || undefined}
      data-device={input.device.value}
    >
      {cab.panel.isShown.value && <FlatCab cab={cab} />}
      <CabScreens cab={cab} />
      <Hud {...{ settings, overlay, simulation, camera, cab }} />
      <ScriptEffects simulation={simulation} cab={cab} />
      <Announcer {...{ settings, overlay, cab }} />
      {plan.touchPad && (
        <TouchPad {...{ settings, input, controller }} advised={cab.advised.value} />
      )}
      <button
        type="button"
        class="menu-button"
        aria-label={t("Pause")}
        onClick={({ currentTarget }) => {
          currentTarget.blur();
          dialogs.open("pause");
        }}
      >
        ☰
      </button>
      <div class="middle">
        <div class="columns">
          <div class="stack">
            <ScriptDialogue {...{ settings, input, world, simulation }} />
            <LineNotices {...{ overlay, world, simulation, cab }} assets={live.assets} />
            <Captions audio={audio} />
            {viewport.isLost.value && <GraphicsLost display={display} />}
            <DrawingUp {...{ settings, overlay, world, simulation }} />
            {overlay.showsMap.value && (
              <LineMap {...{ input, notices, overlay, world, layout, simulation }} />
            )}
            {overlay.showsSwitches.value && !ending && (
              <SwitchPanel {...{ input, overlay, cab, controller }} />
            )}
            {overlay.showsCouplings.value && (
              <CouplingPanel {...{ input, overlay, simulation, controller }} />
            )}
            <RunResult {...{ settings, input, world, simulation, tracker, navigation }} />
            <ReplayBar simulation={simulation} debug={debug} />
          </div>
          {overlay.showsDebug.value && (
            <DebugOverlay
              {...{ session, input, overlay, navigation }}
              holdsSwitches={!plan.switches}
            />
          )}
        </div>
      </div>
      {plan.switches && (
        <aside class="switch-cell" aria-label={t("Debug switches")}>
          <DebugSwitches session={session} />
        </aside>
      )}
      <ControlTip {...{ overlay, input, cab }} />
    </div>
  );
}
