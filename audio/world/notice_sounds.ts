import { type Ambiences, type LineNotice, noticesDue, type Sound } from "../../packs/mod.ts";
import type { AudioFrame } from "./audio_frame.ts";

/** Says when the line's notices come up for the player's train. */
export class NoticeSounds {
  readonly #ambiences: Ambiences;
  #due: readonly LineNotice[] = [];

  constructor(ambiences: Ambiences) {
    this.#ambiences = ambiences;
  }

  /** The sounds of each that has come up since the last update. After a cut, none has. */
  update({ trains }: AudioFrame, isCut: boolean): (readonly Sound[])[] {
    const own = trains.find(({ readCab }) => readCab);
    const earlier = this.#due;
    this.#due = own ? noticesDue(this.#ambiences, own.view.front, own.readCab!) : [];
    return this.#due.filter((notice) => !isCut && !earlier.includes(notice))
      .map(({ sounds }) => sounds);
  }
}
