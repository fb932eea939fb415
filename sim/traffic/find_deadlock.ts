import { railLabel } from "../../packs/mod.ts";
import { report, type Scene, serviceName } from "../state.ts";
import { ticksIn } from "../tick.ts";
import { railPlaceAt } from "../track/path.ts";
import { endJourney } from "./step_journey.ts";

/** Longer than any switch takes to move. */
const STILL_TICKS = ticksIn(90);
/** While a script holds a signal, it may yet release it. */
const HELD_TICKS = ticksIn(3600);
const MOST_NAMED = 10;

export function isStuck({ state, railway }: Scene): boolean {
  return state.tick - state.stirredTick >= (railway.heldSignals ? HELD_TICKS : STILL_TICKS);
}

/** Ends every journey: all have long stood waiting for each other, or for a train that will never move. */
export function endDeadlock(scene: Scene): void {
  const { state, railway: { track } } = scene;
  state.stirredTick = state.tick;
  const waiting = state.running.filter(({ endedS }) => endedS === null);
  const isBehindWreck = waiting.length < state.running.length;
  for (const journey of waiting) {
    const { rail, atM } = railPlaceAt(track, journey.train.path, journey.train.frontM);
    const others = waiting.values().filter((other) => other !== journey).take(MOST_NAMED);
    report(
      scene,
      journey,
      isBehindWreck ? { kind: "stalled" } : {
        kind: "deadlock",
        rail: railLabel(track.rails, rail),
        at: atM,
        with: Array.from(others, (other) => serviceName(scene, other)),
      },
    );
    endJourney(scene, journey, { kind: "stalled" });
  }
}
