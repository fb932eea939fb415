import { Fragment, type JSX } from "preact";
import { untracked } from "@preact/signals";
import { TICK_S } from "../../../sim/mod.ts";
import type { DriveSession } from "../session/drive_session.ts";
import { sessionErrorReport } from "../session/error_report.ts";
import type { DebugFlag } from "../live/debug_drawing.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Navigation } from "../session/navigation.ts";
import type { Shell } from "../shell/shell.ts";
import { phrase, t } from "../text/t.ts";
import { BrakingCurves } from "./braking_curves.tsx";
import { CopyErrorLog } from "../widgets/copy_error_log.tsx";
import { FrameGraph } from "./frame_graph.tsx";
import { PassList } from "./pass_list.tsx";
import { SystemsInspector } from "./systems_inspector.tsx";
import { takeReadings } from "./take_readings.ts";
import { useRefreshes } from "./use_refreshes.ts";

const PAGES = [["engine", phrase("Engine")], ["train", phrase("Variables")]] as const;

const FLAGS: readonly (readonly [DebugFlag, string])[] = [
  ["colliders", phrase("Collider outlines")],
  ["rails", phrase("Rail centre lines")],
  ["blocks", phrase("Blocks and routes")],
  ["bogies", phrase("Bogie frames")],
  ["people", phrase("People and walk graph")],
  ["wireframe", phrase("Wireframe")],
  ["slowMotion", phrase("Slow motion")],
];

function Readings({ live }: { live: LiveWorld }): JSX.Element {
  const { simulation, loop } = live;
  useRefreshes();
  const [cab, train] = untracked(() =>
    [simulation.frame.value?.after.cab, simulation.train] as const
  );
  return (
    <div class="readings">
      <FrameGraph times={loop.times} />
      {cab && train && <BrakingCurves cab={cab} train={train} />}
      <PassList quality={live.quality} />
      {untracked(() => takeReadings(live)).map((group, index) => (
        <dl key={index}>
          {group.map(([label, value]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </dl>
      ))}
    </div>
  );
}

/** After a click the keys go back to driving; a switch reached with Tab keeps the focus. */
function giveBackKeys(event: MouseEvent): void {
  const isField = (event.target as Element).matches("[type=search]");
  if (event.detail > 0 && !isField) {
    setTimeout(() => (document.activeElement as HTMLElement | null)?.blur());
  }
}

function FlagBox(
  { live: { debug }, name, label }: { live: LiveWorld; name: DebugFlag; label: string },
): JSX.Element {
  return (
    <label class={name}>
      <input
        type="checkbox"
        checked={debug.flags.value[name] ?? false}
        onChange={(event) => debug.set({ [name]: event.currentTarget.checked })}
      />
      {t(label)}
    </label>
  );
}

function TimeSwitches({ live }: { live: LiveWorld }): JSX.Element {
  const stepOnce = (): void => {
    live.debug.set({ frozen: true });
    void live.stepper.advance(TICK_S);
  };
  return (
    <div class="switches">
      <FlagBox live={live} name="frozen" label={phrase("Pause simulation")} />
      <button type="button" onClick={stepOnce}>{t("Single step")}</button>
    </div>
  );
}

export function DebugSwitches({ session }: { session: DriveSession }): JSX.Element {
  return (
    <div class="switches" onClick={giveBackKeys}>
      {FLAGS.map(([name, label]) => (
        <FlagBox key={name} live={session.live} name={name} label={label} />
      ))}
      <CopyErrorLog report={() => sessionErrorReport(session)} />
    </div>
  );
}

interface Props extends Pick<Shell, "input" | "overlay"> {
  readonly session: DriveSession;
  readonly navigation: Navigation;
  /** They have no cell of their own. */
  readonly holdsSwitches: boolean;
}

export function DebugOverlay(
  { session, input, overlay, navigation, holdsSwitches }: Props,
): JSX.Element {
  const { live } = session;
  const page = overlay.debugPage.value;
  return (
    <aside id="debug" aria-label={t("Debug overlay")} data-page={page} onClick={giveBackKeys}>
      <header>
        {PAGES.map(([name, title]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === page}
            onClick={() => overlay.debugPage.value = name}
          >
            {t(title)}
          </button>
        ))}
        <TimeSwitches live={live} />
      </header>
      {page === "train"
        ? <SystemsInspector {...{ live, input, overlay, navigation }} />
        : (
          <div class="engine" tabIndex={0}>
            <Readings live={live} />
            {holdsSwitches && <DebugSwitches session={session} />}
          </div>
        )}
    </aside>
  );
}
