import type { JSX } from "preact";
import type { App, Panel } from "../app.ts";
import { DebugOverlay } from "../debug/debug_overlay.tsx";
import { Announcer } from "../hud/announcer.tsx";
import { CabScreens, ControlTip, Hud } from "../hud/hud.tsx";
import type { Controller } from "../input/controller.ts";
import { TouchPad } from "../input/touch_pad.tsx";
import { phrase, t } from "../text/t.ts";
import { ControlsForm } from "./controls_form.tsx";
import { Outcome } from "../hud/outcome.tsx";
import { LineMap } from "../map/line_map.tsx";
import { ReplayBar } from "../records/replay_bar.tsx";
import type { RunKeeper } from "../records/run_keeper.ts";
import { SavedRuns } from "../records/saved_runs.tsx";
import type { Stage } from "../stage/stage.ts";
import { About } from "./about.tsx";
import { Dialog } from "./dialog.tsx";
import { FailurePage } from "./failure_page.tsx";
import { HowToPlay } from "./how_to_play.tsx";
import { Keys } from "./keys.tsx";
import { Menu } from "./menu.tsx";
import { PacksScreen } from "../shelf/packs_screen.tsx";
import { PlayForm } from "./play_form.tsx";
import { Pause } from "./pause.tsx";
import { SettingsForm } from "./settings_form.tsx";
import { Splash } from "./splash.tsx";
import { Captions } from "../sound/captions.tsx";
import { StoryLayer } from "../story/story_layer.tsx";

const PANELS: Readonly<
  Record<Panel, { readonly title: string; readonly Body: (props: { app: App }) => JSX.Element }>
> = {
  "pause": { title: phrase("Paused"), Body: Pause },
  "play": { title: phrase("Play"), Body: PlayForm },
  "saved": { title: phrase("Saved runs"), Body: SavedRuns },
  "keys": { title: phrase("Keys"), Body: Keys },
  "how-to-play": { title: phrase("How to play"), Body: HowToPlay },
  "packs": { title: phrase("Packs"), Body: PacksScreen },
  "settings": { title: phrase("Settings"), Body: SettingsForm },
  "controls": { title: phrase("Controls"), Body: ControlsForm },
  "about": { title: phrase("About"), Body: About },
};

function TopPanel({ app }: { app: App }): JSX.Element | null {
  const panel = app.panels.value.at(-1);
  if (!panel) return null;
  const { title, Body } = PANELS[panel];
  return (
    <Dialog
      key={panel}
      title={t(title)}
      isMenu={panel === "pause"}
      onClose={() => app.closePanel()}
    >
      <Body app={app} />
    </Dialog>
  );
}

function Playing(
  { controller, stage, keeper }: { controller: Controller; stage: Stage; keeper: RunKeeper },
): JSX.Element {
  const { app } = controller;
  return (
    <>
      <CabScreens app={app} stage={stage} />
      <Hud app={app} stage={stage} />
      <StoryLayer app={app} stage={stage} />
      <Captions stage={stage} />
      <ControlTip app={app} stage={stage} />
      <Announcer app={app} stage={stage} />
      {app.device.value === "touch" && (
        <TouchPad controller={controller} advised={stage.cab.advised.value} />
      )}
      <button
        type="button"
        class="menu-button"
        aria-label={t("Pause")}
        onClick={({ currentTarget }) => {
          currentTarget.blur();
          app.openPanel("pause");
        }}
      >
        ☰
      </button>
      <ReplayBar stage={stage} />
      {app.showsMap.value && <LineMap app={app} stage={stage} />}
      <Outcome app={app} stage={stage} keeper={keeper} />
      {app.showsDebug.value && <DebugOverlay app={app} stage={stage} />}
      {stage.isLost.value && (
        <section class="outcome card" role="alert">
          <h2>{t("The graphics were interrupted")}</h2>
          <p>
            {t(
              "The browser has taken the graphics card away. The train waits, and the picture comes back as soon as it can.",
            )}
          </p>
          <div class="buttons">
            <button type="button" class="primary" onClick={() => app.rebuildView()}>
              {t("Restart the graphics")}
            </button>
          </div>
        </section>
      )}
    </>
  );
}

export function Root({ controller }: { controller: Controller }): JSX.Element {
  const { app } = controller;
  const screen = app.screen.value;
  return (
    <>
      {screen.kind === "loading" && <Splash app={app} />}
      {screen.kind === "menu" && <Menu app={app} />}
      {screen.kind === "playing" && (
        <Playing
          key={screen.stage}
          controller={controller}
          stage={screen.stage}
          keeper={screen.keeper}
        />
      )}
      {screen.kind === "failed" && <FailurePage app={app} failure={screen.failure} />}
      <TopPanel app={app} />
    </>
  );
}
