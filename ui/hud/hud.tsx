import type { JSX } from "preact";
import { timeOfDay } from "../../packs/mod.ts";
import type { CabView, TrainView } from "../../sim/mod.ts";
import type { App } from "../app.ts";
import { keyFor } from "../input/bindings.ts";
import type { Settings } from "../settings.ts";
import type { Stage } from "../stage/stage.ts";
import { adviceFor } from "./advice.ts";
import type { Advice } from "./advice_type.ts";
import { distanceText, wholeSpeed } from "./figures.ts";
import { Handle } from "./handle.tsx";
import { Lamps } from "./lamps.tsx";
import { Timetable } from "./timetable.tsx";

const REVERSER_NAMES = { "-1": "Reverse", "0": "Neutral", "1": "Forward" } as const;
/** The stop gauge shows this much track on either side of the mark. */
const GAUGE_REACH_M = 20;

function Speed(
  { train, cab, units }: { train: TrainView; cab: CabView; units: Settings["units"] },
): JSX.Element {
  const codeMps = cab.guard?.codeMps ?? -1;
  const [speed, limit] = [train.speedMps, codeMps < 0 ? train.limitMps : codeMps].map((valueMps) =>
    wholeSpeed(valueMps, units)
  ) as [number, number];
  return (
    <div class="speed-row">
      <div
        class={speed > limit + 1 && cab.driver === "manual" && (limit > 0 || cab.guard?.warning)
          ? "speed over"
          : "speed"}
      >
        <span data-field="speed">{speed}</span>
        <span class="caption">{units}</span>
      </div>
      {cab.signal && (
        <div class="limit-ahead" title="The next signal">
          <span
            class={`aspect ${cab.signal.aspect}`}
            data-field="signal"
            role="img"
            aria-label={cab.signal.aspect}
          />
          <span class="caption">{distanceText(cab.signal.distanceM)}</span>
        </div>
      )}
      {cab.lowerLimit && (
        <div class="limit-ahead" title="The next lower limit">
          <span class="roundel">{wholeSpeed(cab.lowerLimit.speedMps, units)}</span>
          <span class="caption">{distanceText(cab.lowerLimit.distanceM)}</span>
        </div>
      )}
      <span
        class={codeMps < 0 ? "roundel" : "roundel coded"}
        data-field="limit"
        title={codeMps < 0 ? "The speed limit" : "The speed code"}
      >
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
    calls.findLast(({ isPast }) => isPast)?.station === station &&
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
  const { after: { cab, timeS }, playback } = stage.frame.value!;
  const { train } = stage;
  const isFlying = stage.cameraMode.value === "free";
  const due = cab && train
    ? adviceFor(cab, train, timeS)
    : { text: "No train runs here. Fly with W, A, S and D, and drag to look" };
  const advice: Advice | undefined = app.notice.value && due?.tone !== "danger"
    ? { text: app.notice.value, tone: "caution" }
    : !playback && (hints || due?.isRefusal)
    ? due
    : undefined;
  return (
    <section id="hud" aria-label="Driving display" hidden={!app.showsHud.value}>
      {advice && <Prompt advice={advice} isFlying={isFlying} />}
      {cab && !cab.isFreeDrive && <Timetable cab={cab} timeS={timeS} />}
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
