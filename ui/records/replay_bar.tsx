import type { JSX } from "preact";
import { timeOfDay } from "../../packs/mod.ts";
import type { Stage } from "../stage/stage.ts";

/** Shown while a replay is watched. */
export function ReplayBar({ stage }: { stage: Stage }): JSX.Element | null {
  const { playback, after: { timeS } } = stage.frame.value!;
  if (!playback) return null;
  const switches = stage.switches.value;
  return (
    <section class="replay-bar card" aria-label="Replay">
      <button
        type="button"
        onClick={() => stage.switches.value = { ...switches, frozen: !switches.frozen }}
      >
        {switches.frozen ? "Play on" : "Hold"}
      </button>
      <input
        type="range"
        aria-label="Time"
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
