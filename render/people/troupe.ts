import type { RenderPass } from "../gpu/render_pass.ts";
import type { FigureBatch, FigureInstance } from "./figure_batch.ts";
import type { FigureRoll } from "./figure_roll.ts";
import type { FigureMoment } from "./motion/figure_moment.ts";
import { LEAN_RAD_PER_MPS2 } from "./motion/figure_poser.ts";

/** Those who play the figures of a world: the engine's own people, or its pack's. */
export interface Troupe {
  readonly batches: readonly FigureBatch[];
  /** Once a frame, before any pass. */
  prepare?(roll: FigureRoll, timeS: number): void;
  /** Fills in the rest of the figure that is at `index` in the roll, and adds it to a batch. */
  add(
    pass: RenderPass,
    roll: FigureRoll,
    index: number,
    moment: FigureMoment,
    figure: FigureInstance,
  ): void;
  /** After the graphics card has lost everything. */
  reset?(): void;
  dispose(): void;
}

/** For a figure with no pose of its own, which sways all in one piece. */
export function leanWhole(
  { feltRightMps2, feltBackMps2, sat }: FigureMoment,
  figure: FigureInstance,
): void {
  const lean = LEAN_RAD_PER_MPS2 * (0.8 - 0.4 * sat);
  figure.leanRight = lean * feltRightMps2;
  figure.leanBack = lean * feltBackMps2;
}
