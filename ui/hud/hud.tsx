import type { JSX } from "preact";
import { timeOfDay } from "../../packs/mod.ts";
import type { CabView, TrainView } from "../../sim/mod.ts";
import type { App } from "../app.ts";
import { keyFor } from "../input/bindings.ts";
import type { Settings } from "../settings.ts";
import type { Stage } from "../stage/stage.ts";
import { type Advice, adviceFor } from "./advice.ts";
import { distanceText, wholeSpeed } from "./figures.ts";
import { Handle } from "./handle.tsx";
import { Lamps } from "./lamps.tsx";

const REVERSER_NAMES = { "-1": "Reverse", "0": "Neutral", "1": "Forward" } as const;
/** The stop gauge shows this much track on either side of the mark. */
const GAUGE_REACH_M = 20;

function Speed(
  { train, cab, units }: { train: TrainView; cab: CabView; units: Settings["units"] },
): JSX.Element {
  const [speed, limit] = [wholeSpeed(train.speedMps, units), wholeSpeed(train.limitMps, units)];
  return (
    <div class="speed-row">
      <div class={speed > limit + 1 ? "speed over" : "speed"}>
        <span data-field="speed">{speed}</span>
        <span class="caption">{units}</span>
      </div>
      {cab.lowerLimit && (
        <div class="limit-ahead" title="The next lower limit">
          <span class="roundel">{wholeSpeed(cab.lowerLimit.speedMps, units)}</span>
          <span class="caption">{distanceText(cab.lowerLimit.distanceM)}</span>
        </div>
      )}
      <span class="roundel" data-field="limit" title="The speed limit">
        {Number.isFinite(limit) ? limit : "–"}
      </span>
    </div>
  );
}

function NextStop(
  { cab: { nextStop, progress, calls, isFreeDrive } }: { cab: CabView },
): JSX.Element | null {
  if (!nextStop) return null;
  const { station, distanceM, dueS } = nextStop;
  const isThere = !isFreeDrive && progress.kind === "calling" &&
    calls.at(-1)?.station === station &&
    Math.abs(distanceM) < GAUGE_REACH_M;
  const share = 0.5 - Math.max(-0.5, Math.min(0.5, distanceM / (2 * GAUGE_REACH_M)));
  return (
    <div class="next-stop">
      <span class="caption">
        {isThere ? "At" : "Next"}
        {dueS !== undefined && ` · due ${timeOfDay(dueS)}`}
      </span>
      <strong data-field="station">{station}</strong>
      <span data-field="distance">{distanceM <= -0.05 && "−"}{distanceText(distanceM)}</span>
      <span class={Math.abs(distanceM) < GAUGE_REACH_M ? "stop-gauge near" : "stop-gauge"}>
        <span style={{ left: `${(share * 100).toFixed(1)}%` }} />
      </span>
    </div>
  );
}

function Prompt({ advice, isFlying }: { advice: Advice; isFlying: boolean }): JSX.Element {
  return (
    <p class={`prompt ${advice.tone ?? ""}`} data-field="prompt">
      {advice.text}
      {advice.action && <kbd>{keyFor(advice.action, isFlying)}</kbd>}
    </p>
  );
}

export function Hud({ app, stage }: { app: App; stage: Stage }): JSX.Element {
  const { units, hints } = app.settings.current.value;
  const { cab, timeS } = stage.frame.value!.after;
  const { train } = stage;
  const isFlying = stage.cameraMode.value === "free";
  const due = cab && train
    ? adviceFor(cab, train, timeS)
    : { text: "No train runs here. Fly with W, A, S and D, and drag to look" };
  const advice: Advice | undefined = app.notice.value && due?.tone !== "danger"
    ? { text: app.notice.value, tone: "caution" }
    : hints || due?.isRefusal
    ? due
    : undefined;
  return (
    <section id="hud" aria-label="Driving display" hidden={!app.showsHud.value}>
      {advice && <Prompt advice={advice} isFlying={isFlying} />}
      {cab && train && (
        <div class="instruments">
          <NextStop cab={cab} />
          <Speed train={train} cab={cab} units={units} />
          <Handle cab={cab} />
          <Lamps cab={cab} gauges={train.gauges} />
          <div class="status caption">
            <span data-field="reverser" class={cab.reverser === 1 ? undefined : "unusual"}>
              {REVERSER_NAMES[cab.reverser]}
            </span>
            <span data-field="clock">{timeOfDay(timeS)}</span>
            <span>{keyFor("keys")} keys</span>
          </div>
        </div>
      )}
    </section>
  );
}
