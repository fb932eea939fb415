import { FIGURE_FIELDS, FIGURE_FLOATS, TRACK_MARK_FLOATS, TRACK_MARKS } from "../../packs/mod.ts";
import type { Figure } from "./figure.ts";

export interface WrittenFigures {
  /** `FIGURE_FLOATS` for each. */
  readonly floats: Float32Array;
  /** One for each that is walking. */
  readonly tracks?: Float32Array;
}

const TRACK_FLOATS = TRACK_MARKS * TRACK_MARK_FLOATS;

export function writeFigures(figures: ReadonlySet<Figure>): WrittenFigures {
  let walkers = 0;
  for (const { track } of figures) if (track) walkers++;
  const floats = new Float32Array(figures.size * FIGURE_FLOATS);
  const tracks = new Float32Array(walkers * TRACK_FLOATS);
  let at = 0;
  for (const figure of figures) {
    figure.write(floats, at);
    if (figure.track) {
      floats[at + FIGURE_FIELDS.track] = walkers--;
      figure.track.write(tracks, walkers * TRACK_FLOATS);
    }
    at += FIGURE_FLOATS;
  }
  return { floats, tracks };
}
