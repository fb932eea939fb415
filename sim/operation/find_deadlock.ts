import { railLabel } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import { railPlaceAt } from "../track/path.ts";
import { stall } from "./fail_train.ts";
import { isActive } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { isWaitingForClock } from "./is_waiting_for_clock.ts";

/** Longer than any switch takes to move. */
const STILL_TICKS = ticksIn(90);
/** While a script holds a signal or a train, it may yet release it. */
const HELD_TICKS = ticksIn(3600);
const MOST_NAMED = 10;

export function isStuck(scene: Operation): boolean {
  const { state, railway, detailed } = scene;
  const stillTicks = state.tick - Math.max(state.activeTick, ticksIn(railway.signalling.lastHoldS));
  if (stillTicks < STILL_TICKS || isWaitingForClock(scene)) return false;
  const isHeld = railway.heldSignals || detailed.some(({ driver }) => driver === "script");
  return !isHeld || stillTicks >= HELD_TICKS;
}

/** Stalls every train: all have long stood waiting for each other, or for one that will never move. */
export function endDeadlock(scene: Operation): void {
  const { state, railway: { track } } = scene;
  state.activeTick = state.tick;
  const waiting = state.trains.filter(isActive);
  const isBehindDeadTrain = waiting.length < state.trains.length;
  for (const train of waiting) {
    const { rail, atM } = railPlaceAt(track, train.path, train.frontM);
    const others = waiting.values().filter((other) => other !== train).take(MOST_NAMED);
    stall(
      scene,
      train,
      isBehindDeadTrain ? { kind: "stalled" } : {
        kind: "deadlock",
        rail: railLabel(track.rails, rail),
        at: atM,
        with: Array.from(others, ({ headcode }) => headcode),
      },
    );
  }
}
