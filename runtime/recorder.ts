import { type Input, type Simulation, ticksIn, writeKeyframe } from "../sim/mod.ts";
import type { Provenance } from "./records/pack_needs.ts";
import type { Replay } from "./records/record.ts";
import { headerOf } from "./save_of.ts";
import { Trail } from "./trail/trail.ts";

/** A moment to come back to. Its keyframe is kept as text, which takes far less memory. */
export interface Bookmark {
  readonly tick: number;
  /** How many inputs had been given. */
  readonly given: number;
  readonly keyframe: string;
}

const KEYFRAME_TICKS = ticksIn(30);
/** Beyond this many, every other keyframe is dropped, and they are taken half as often. */
const MOST_KEYFRAMES = 120;
/** Once they come to this much text, the limit is this lower one. The fewer there are, the longer a seek takes. */
const MOST_CHARACTERS = 3_000_000;
const MOST_LARGE_KEYFRAMES = 16;
/** A city's are megabytes each, and no more are kept than come to this much, or this few. */
const MOST_CHARACTERS_OF_ALL = 32_000_000;
const FEWEST_KEYFRAMES = 4;

function areTooMany(marks: readonly Bookmark[]): boolean {
  const characters = marks.reduce((sum, { keyframe }) => sum + keyframe.length, 0);
  if (characters > MOST_CHARACTERS_OF_ALL && marks.length > FEWEST_KEYFRAMES) return true;
  return marks.length > (characters > MOST_CHARACTERS ? MOST_LARGE_KEYFRAMES : MOST_KEYFRAMES);
}

/** Keeps a run's inputs, and keyframes to seek by. */
export class Recorder {
  /** For whoever knows where the player is to fill in. */
  readonly trail = new Trail();
  readonly #inputs: Input[] = [];
  #keyframes: Bookmark[];
  /** A moment may be marked several times over. */
  #last: Bookmark | undefined;
  #everyTicks = KEYFRAME_TICKS;

  constructor(simulation: Simulation) {
    this.#keyframes = [this.mark(simulation)];
  }

  addInput(input: Input): void {
    this.#inputs.push(input);
  }

  /** To be called whenever the simulation has run on. */
  follow(simulation: Simulation): void {
    if (simulation.state.tick < this.#keyframes.at(-1)!.tick + this.#everyTicks) return;
    this.#keyframes.push(this.mark(simulation));
    if (!areTooMany(this.#keyframes)) return;
    this.#keyframes = this.#keyframes.filter((_, index) => index % 2 === 0);
    this.#everyTicks *= 2;
  }

  mark(simulation: Simulation): Bookmark {
    const { tick } = simulation.state;
    const given = this.#inputs.length;
    if (this.#last?.tick === tick && this.#last.given === given) return this.#last;
    return this.#last = { tick, given, keyframe: writeKeyframe(simulation) };
  }

  forgetAfter(mark: Bookmark): void {
    this.#last = undefined;
    this.#inputs.length = mark.given;
    this.trail.forgetAfter(mark.tick);
    this.#keyframes = this.#keyframes.filter(({ tick, given }) =>
      tick <= mark.tick && given <= mark.given
    );
  }

  replay(simulation: Simulation, provenance: Provenance): Replay {
    const keyframes = [...this.#keyframes, this.mark(simulation)].map(({ keyframe, given }) => ({
      ...JSON.parse(keyframe),
      given,
    }));
    return {
      kind: "replay",
      ...headerOf(simulation, provenance),
      inputs: [...this.#inputs],
      keyframes,
      trail: this.trail.saved,
    };
  }
}
