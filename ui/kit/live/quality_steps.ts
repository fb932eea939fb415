import type { FrameData, Quality } from "../../../render/mod.ts";

/** What can change from one frame to the next, with nothing loaded or compiled. */
export type QualityStep = Required<Pick<FrameData, "resolution" | "effects" | "detail">>;

export const FULL_STEP: QualityStep = { resolution: 1, effects: 1, detail: 1 };

const STEPS: readonly QualityStep[] = [
  FULL_STEP,
  { resolution: 0.85, effects: 1, detail: 1 },
  { resolution: 0.7, effects: 1, detail: 1 },
  { resolution: 0.7, effects: 2 / 3, detail: 1 },
  { resolution: 0.7, effects: 1 / 3, detail: 0.8 },
  { resolution: 0.6, effects: 1 / 3, detail: 0.7 },
  { resolution: 0.5, effects: 0, detail: 0.6 },
];

/** Rough shares of a frame's cost: what goes by its pixels, and what goes with its effects. */
const PIXELS_SHARE = 0.8;
const EFFECTS_SHARE = 0.45;

/** Roughly, against the full step. */
export function costOf({ resolution, effects, detail }: QualityStep): number {
  const drawn = PIXELS_SHARE * resolution * resolution + (1 - PIXELS_SHARE) * detail;
  return drawn * (1 - EFFECTS_SHARE * (1 - effects));
}

/** From the best, each cheaper than the last. The lowest tier has no effects to give up. */
export function stepsOf(tier: Quality, adaptsResolution: boolean): QualityStep[] {
  return STEPS.map((step) => ({
    resolution: adaptsResolution ? step.resolution : 1,
    effects: tier === "low" ? 1 : step.effects,
    detail: step.detail,
  })).filter((step, index, all) => index === 0 || costOf(step) < costOf(all[index - 1]!));
}
