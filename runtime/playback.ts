import { MessageSet, msg, timeOfDay } from "../packs/mod.ts";
import {
  applyInput,
  isAtKeyframe,
  leap,
  LEAVER_KEPT_S,
  type Railway,
  restoreKeyframe,
  type Simulation,
  TICK_S,
  ticksIn,
} from "../sim/mod.ts";
import type { Replay } from "./records/record.ts";
import type { Runtime } from "./runtime.ts";
import { Trail } from "./trail/trail.ts";

/** Gives a replay's inputs again. Wherever the result is not what was recorded, it goes on from the keyframe. */
export class Playback implements Runtime {
  simulation: Simulation;
  readonly notices = new MessageSet();
  readonly fromS: number;
  readonly toS: number;
  readonly trail: Trail;
  readonly #replay: Replay;
  /** How many inputs have been given, and keyframes reached. */
  #given = 0;
  #reached = 0;
  #hasStrayed = false;

  constructor(railway: Railway, replay: Replay) {
    this.#replay = replay;
    this.fromS = replay.keyframes[0]!.named.timeS;
    this.toS = replay.keyframes.at(-1)!.named.timeS;
    this.trail = new Trail(replay.trail);
    this.simulation = this.#restore(railway, 0);
    this.#catchUp();
  }

  /** A replay takes no commands but its own. */
  submit(): void {}

  advance(limitTick: number): boolean {
    const { inputs, keyframes } = this.#replay;
    const next = keyframes[this.#reached];
    if (!next) return false;
    const untilTick = Math.min(
      limitTick,
      ticksIn(next.named.timeS),
      inputs[this.#given]?.tick ?? Infinity,
    );
    if (!leap(this.simulation, untilTick)) this.simulation.state.tick = untilTick;
    this.#catchUp();
    return true;
  }

  seek(timeS: number): void {
    // A keyframe does not hold the trains that are still to be seen leaving.
    const index = Math.max(
      0,
      this.#replay.keyframes.findLastIndex(({ named }) => named.timeS <= timeS - LEAVER_KEPT_S),
    );
    const tick = ticksIn(timeS);
    if (tick < this.simulation.state.tick || index >= this.#reached) {
      this.simulation = this.#restore(this.simulation.railway, index);
      this.#catchUp();
    }
    while (this.simulation.state.tick < tick && this.advance(tick));
    this.simulation.events.length = this.simulation.cues.length = 0;
  }

  /** A replay made by `run` begins with the day's first train, which may be hours before its own. */
  seekToService(): void {
    const { plans, planIndexes } = this.simulation.railway;
    const plan = plans[planIndexes.get(this.#replay.setup.service ?? "") ?? -1];
    const appearS = plan?.service.appearS ?? 0;
    if (appearS > this.fromS && appearS < this.toS) this.seek(appearS + TICK_S);
  }

  #restore(railway: Railway, index: number): Simulation {
    const { setup, fingerprint, keyframes, gone } = this.#replay;
    const { simulation, notices } = restoreKeyframe(
      railway,
      setup,
      fingerprint,
      keyframes[index]!,
      gone,
    );
    for (const notice of notices) this.notices.add(notice);
    this.#given = keyframes[index]!.given;
    this.#reached = index + 1;
    return simulation;
  }

  /** Gives the inputs, and meets the keyframes, that are due at this tick. */
  #catchUp(): void {
    const { inputs, keyframes } = this.#replay;
    for (;;) {
      const { railway, state, events } = this.simulation;
      const keyframe = keyframes[this.#reached];
      const input = inputs[this.#given];
      if (
        keyframe && keyframe.given <= this.#given && ticksIn(keyframe.named.timeS) <= state.tick
      ) {
        if (isAtKeyframe(state, keyframe)) this.#reached++;
        else {
          this.simulation = this.#restore(railway, this.#reached);
          this.simulation.events.push(...events);
          if (!this.#hasStrayed) {
            this.notices.add(
              msg(
                "The physics has changed since this was recorded. It differs by {time}, and goes on from its keyframes",
                { time: timeOfDay(keyframe.named.timeS) },
              ),
            );
          }
          this.#hasStrayed = true;
        }
      } else if (input && input.tick <= state.tick) {
        applyInput(this.simulation, input);
        this.#given++;
      } else return;
    }
  }
}
