import type { CutAtlas } from "../body/cut_atlas.ts";
import { PART_NAMES } from "../body/figure_parts.ts";
import { FIGURE_DETAILS } from "../body/sculpting.ts";
import type { Character } from "./character.ts";

/** Where its cut begins at each detail; three colours, with the stoutness and the stand-off; and its traits. */
export const WORN_PART_TEXELS = 5;

/** What each character wears, part by part, for the vertex shader. */
export function wardrobeFloats(cast: readonly Character[], atlas: CutAtlas): Float32Array {
  const floats = new Float32Array(4 * WORN_PART_TEXELS * PART_NAMES.length * cast.length);
  let at = 0;
  for (const { outfit, isWoman, stoutness } of cast) {
    for (const name of PART_NAMES) {
      const { cut, colours = [], traits = [], standOffM = 0 } = outfit[name] ?? {};
      for (const detail of FIGURE_DETAILS) {
        floats[at + detail] = atlas.firstOf(name, cut, isWoman, detail);
      }
      colours.forEach((colour, index) => floats.set(colour, at + 4 + 4 * index));
      floats[at + 7] = stoutness;
      floats[at + 11] = standOffM;
      floats.set(traits, at + 16);
      at += 4 * WORN_PART_TEXELS;
    }
  }
  return floats;
}
