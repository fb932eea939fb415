import {
  compileExpression,
  type Expression,
  type VariableReader,
  type VideoPlayback,
} from "../../packs/mod.ts";

/** Where in a video it should be. */
export interface VideoPlace {
  readonly atS: number;
  /** It goes on at the clock's pace, and so can be left to play. */
  readonly isRunning: boolean;
}

/** A `time` that goes within this share of the clock's pace is played, and any other is sought. */
const PACE_SLACK = 0.1;

function compiled(text: string | undefined): Expression | undefined {
  return text === undefined ? undefined : compileExpression(text);
}

/** Follows a video's `<playback>` by the simulation's clock. */
export class VideoCursor {
  readonly #when: Expression | undefined;
  readonly #time: Expression | undefined;
  readonly #volume: Expression | undefined;
  readonly #loops: boolean;
  #startedS: number | undefined;
  #last = { clockS: NaN, wantedS: NaN, isKeepingPace: false };

  constructor({ when, time, volume, loops }: VideoPlayback = { loops: true }) {
    this.#when = compiled(when);
    this.#time = compiled(time);
    this.#volume = compiled(volume);
    this.#loops = loops;
  }

  volume(read: VariableReader): number {
    return Math.min(1, Math.max(0, this.#volume?.evaluate(read) ?? 0));
  }

  /** `lengthS` is `Infinity` for a file that does not say. */
  update(clockS: number, read: VariableReader, lengthS: number): VideoPlace {
    const isOn = this.#when?.evaluate(read) !== 0;
    this.#startedS = isOn ? Math.min(clockS, this.#startedS ?? clockS) : undefined;
    if (!isOn) return { atS: 0, isRunning: false };
    const isEndless = this.#loops && !this.#when && lengthS < Infinity;
    const wantedS = this.#time?.evaluate(read) ?? (isEndless ? clockS : clockS - this.#startedS!);
    if (clockS !== this.#last.clockS) {
      const pace = (wantedS - this.#last.wantedS) / (clockS - this.#last.clockS);
      this.#last = { clockS, wantedS, isKeepingPace: Math.abs(pace - 1) < PACE_SLACK };
    }
    const isRunning = !this.#time || this.#last.isKeepingPace;
    if (wantedS <= 0) return { atS: 0, isRunning: isRunning && wantedS === 0 };
    if (this.#loops) return { atS: wantedS % lengthS, isRunning };
    return { atS: Math.min(wantedS, lengthS), isRunning: isRunning && wantedS < lengthS };
  }
}
