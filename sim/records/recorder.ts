import { applyCommand, type Command } from "../commands.ts";
import { leap, type Simulation } from "../simulation.ts";
import { ticksIn } from "../tick.ts";
import { fingerprintOf, restoreKeyframe, takeKeyframe } from "./keyframe.ts";
import type { Provenance, Replay, Save } from "./record_file.ts";

/** A simulation that can be given commands and run on. */
export interface Session {
  readonly simulation: Simulation;
  command(command: Command): void;
  /** Runs at least a tick, and not past `limitTick`. Returns false if there is nothing more to run. */
  advance(limitTick: number): boolean;
}

export function plainSession(simulation: Simulation): Session {
  return {
    simulation,
    command: (command) => applyCommand(simulation, command),
    advance: (limitTick) => leap(simulation, limitTick),
  };
}

export function saveOf(simulation: Simulation, { drive, versions }: Provenance): Save {
  const { setup, railway, state: { gone } } = simulation;
  const keyframe = takeKeyframe(simulation);
  return {
    kind: "save",
    drive,
    versions,
    setup,
    fingerprint: fingerprintOf(railway),
    keyframe,
    gone,
  };
}

export type Mark = Replay["keyframes"][number];

const KEYFRAME_TICKS = ticksIn(30);
/** Beyond this many, every other keyframe is dropped, and they are taken half as often. */
const MOST_KEYFRAMES = 120;

/** A session that keeps all that a replay of it needs. */
export class Recorder implements Session {
  simulation: Simulation;
  #commands: (readonly [number, Command])[] = [];
  #keyframes: Mark[];
  #everyTicks = KEYFRAME_TICKS;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.#keyframes = [this.mark()];
  }

  command(command: Command): void {
    this.#commands.push([this.simulation.state.tick, command]);
    applyCommand(this.simulation, command);
  }

  advance(limitTick: number): boolean {
    if (!leap(this.simulation, limitTick)) return false;
    if (this.simulation.state.tick < this.#keyframes.at(-1)!.exact.tick + this.#everyTicks) {
      return true;
    }
    if (this.#keyframes.push(this.mark()) > MOST_KEYFRAMES) {
      this.#keyframes = this.#keyframes.filter((_, index) => index % 2 === 0);
      this.#everyTicks *= 2;
    }
    return true;
  }

  /** The present moment, to come back to. */
  mark(): Mark {
    return { ...takeKeyframe(this.simulation), given: this.#commands.length };
  }

  /** Goes back to a mark, and forgets all that came after it. */
  rewind(mark: Mark): void {
    const { railway, setup, state: { gone } } = this.simulation;
    this.simulation =
      restoreKeyframe(railway, setup, fingerprintOf(railway), mark, gone).simulation;
    this.#commands.length = mark.given;
    this.#keyframes = this.#keyframes.filter(({ exact, given }) =>
      exact.tick <= mark.exact.tick && given <= mark.given
    );
  }

  replay({ drive, versions }: Provenance): Replay {
    const { setup, railway, state: { gone } } = this.simulation;
    const [commands, keyframes] = [[...this.#commands], [...this.#keyframes, this.mark()]];
    return {
      kind: "replay",
      drive,
      versions,
      setup,
      fingerprint: fingerprintOf(railway),
      gone,
      commands,
      keyframes,
    };
  }
}
