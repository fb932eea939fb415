import type { JSX } from "preact";
import { timeOfDay } from "../../packs/mod.ts";
import type { Stage } from "../stage/stage.ts";
import { t } from "../text/t.ts";

/** Shown while a replay is watched. */
export function ReplayBar({ stage }: { stage: Stage }): JSX.Element | null {
  const { playback, after: { timeS } } = stage.frame.value!;
  if (!playback) return null;
  const switches = stage.switches.value;
  return (
    <section class="replay-bar card" aria-label={t("Replay")}>
      <button
        type="button"
        onClick={() => stage.switches.value = { ...switches, frozen: !switches.frozen }}
      >
        {switches.frozen ? t("Play on") : t("Hold")}
      </button>
      <input
        type="range"
        aria-label={t("Time")}
        min={playback.fromS}
        max={playback.toS}
        step="any"
        value={timeS}
        onInput={({ currentTarget }) => stage.ask((host) => host.seek(currentTarget.valueAsNumber))}
      />
      <span>{timeOfDay(timeS)}</span>
    </section>
  );
}
