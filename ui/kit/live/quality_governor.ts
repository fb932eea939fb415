import type { Quality } from "../../../render/mod.ts";
import { percentile } from "./percentile.ts";
import { costOf, type QualityStep, stepsOf } from "./quality_steps.ts";

export interface GovernorOptions {
  /** The one that is being drawn. */
  readonly tier: Quality;
  /** Those that it may ask for in its place. */
  readonly otherTiers: readonly Quality[];
  readonly adaptsResolution: boolean;
}

/** Frames are judged together over this long, by their median, so that no hitch counts. */
const PERIOD_MS = 1000;
const LEAST_FRAMES = 3;

/** Frames longer than `slowMs` are too slow, and it steps to where it expects `wantedMs`. */
const PACES: Readonly<Record<Quality, { readonly slowMs: number; readonly wantedMs: number }>> = {
  low: { slowMs: 45, wantedMs: 34 },
  medium: { slowMs: 22, wantedMs: 17.5 },
  high: { slowMs: 22, wantedMs: 17.5 },
};

/** It steps up only if the graphics card would then take under this share of `wantedMs`. */
const HEADROOM = 0.75;

/** No screen or power saver makes frames longer than this. */
const SLOWEST_SCREEN_MS = 36;

/** A graphics card that is busy for less than this share of a frame is not what holds it up. */
const IDLE_SHARE = 0.5;

/** Stepping down must make frames this much shorter, or something else is what holds them up. */
const WORTHWHILE = 0.93;

/** These are in periods. Each patience doubles when a step up has to be taken back. */
const SLOW_PERIODS = 2;
const FIRST_PATIENCE = 4;
const MOST_PATIENCE = 256;
const TAKEN_BACK_WITHIN = 20;
const TIER_PATIENCE = 20;
const UNTIMED_TIER_PATIENCE = 120;
const MOST_WAITED_FOR_CALM = 90;

/** Roughly what each tier's full step costs. */
const TIER_COSTS: Readonly<Record<Quality, number>> = { low: 1, medium: 8, high: 20 };

/** Steps the picture down while frames are slow, and up while there is room; and past its steps, asks for another tier. */
export class QualityGovernor {
  /** Once it is set, the governor's work is done. */
  wantedTier: Quality | undefined;
  readonly #options: GovernorOptions;
  readonly #steps: readonly QualityStep[];
  #index = 0;
  #framesMs: number[] = [];
  #gpuMs: number[] = [];
  #periodMs = 0;
  #slowPeriods = 0;
  #briskPeriods = 0;
  #periodsSinceRise = Infinity;
  #patience = FIRST_PATIENCE;
  /** The step and frame time from which it began to come down. */
  #trial: { readonly index: number; readonly frameMs: number } | undefined;
  /** Frames of about this length are not for want of speed at drawing, as on a slow screen. */
  #hopelessMs = 0;

  constructor(options: GovernorOptions) {
    this.#options = options;
    this.#steps = stepsOf(options.tier, options.adaptsResolution);
  }

  get step(): QualityStep {
    return this.#steps[this.#index]!;
  }

  /** What the graphics card took over some recent frame, where the browser tells. */
  addGpuTime(timeMs: number): void {
    this.#gpuMs.push(timeMs);
  }

  /** While it `isCalm`, little in the picture moves, and a late frame would not be seen. */
  addFrame(elapsedMs: number, isCalm: boolean): void {
    if (this.wantedTier) return;
    this.#framesMs.push(elapsedMs);
    this.#periodMs += elapsedMs;
    if (this.#periodMs < PERIOD_MS || this.#framesMs.length < LEAST_FRAMES) return;
    const frameMs = percentile(this.#framesMs, 0.5);
    const gpuMs = this.#gpuMs.length > 0 ? percentile(this.#gpuMs, 0.5) : undefined;
    this.#framesMs = [];
    this.#gpuMs = [];
    this.#periodMs = 0;
    this.#periodsSinceRise++;
    const isSlow = this.#isSlow(frameMs, gpuMs);
    this.#slowPeriods = isSlow ? this.#slowPeriods + 1 : 0;
    if (!isSlow) {
      this.#trial = undefined;
      this.#considerRising(frameMs, gpuMs, isCalm);
    } else if (this.#slowPeriods >= SLOW_PERIODS) this.#comeDown(frameMs, gpuMs);
    if (isSlow) this.#briskPeriods = 0;
  }

  #isSlow(frameMs: number, gpuMs: number | undefined): boolean {
    const isCardIdle = gpuMs !== undefined && gpuMs < frameMs * IDLE_SHARE &&
      frameMs < SLOWEST_SCREEN_MS;
    return frameMs > PACES[this.#options.tier].slowMs && !isCardIdle &&
      frameMs * WORTHWHILE > this.#hopelessMs;
  }

  #comeDown(frameMs: number, gpuMs: number | undefined): void {
    const { slowMs, wantedMs } = PACES[this.#options.tier];
    const last = this.#steps.length - 1;
    // A frame that misses the screen's beat waits for the next, so by its length alone one step may do.
    const isOneBeatLate = frameMs < SLOWEST_SCREEN_MS;
    const workMs = isOneBeatLate ? gpuMs ?? slowMs : frameMs;
    const fullMs = workMs / costOf(this.step);
    if (this.#periodsSinceRise < TAKEN_BACK_WITHIN) {
      this.#patience = Math.min(MOST_PATIENCE, 2 * this.#patience);
    }
    this.#periodsSinceRise = Infinity;
    this.#slowPeriods = 0;
    this.#trial ??= { index: this.#index, frameMs };
    const hasHelped = frameMs < this.#trial.frameMs * WORTHWHILE;
    const isScreenSlow = isOneBeatLate && gpuMs === undefined && !hasHelped;
    const isFarTooSlow = fullMs * costOf(this.#steps[last]!) > 2 * slowMs;
    if (isFarTooSlow || (this.#index === last && !isScreenSlow)) {
      this.wantedTier = this.#tierBelow(fullMs);
    }
    if (this.#index < last || this.wantedTier) {
      const enough = this.#steps.findIndex((step, index) =>
        index > this.#index && fullMs * costOf(step) <= wantedMs
      );
      this.#index = enough < 0 ? last : enough;
    } else if (!hasHelped && this.#trial.index < last) {
      this.#index = this.#trial.index;
      this.#hopelessMs = frameMs;
      this.#trial = undefined;
    }
  }

  /** The best that might keep up at its cheapest step, or else the lowest. */
  #tierBelow(fullMs: number): Quality | undefined {
    const { tier, otherTiers } = this.#options;
    const below = otherTiers.filter((other) => TIER_COSTS[other] < TIER_COSTS[tier])
      .sort((a, b) => TIER_COSTS[b] - TIER_COSTS[a]);
    const cheapestMs = (fullMs * costOf(this.#steps.at(-1)!)) / TIER_COSTS[tier];
    return below.find((other) => cheapestMs * TIER_COSTS[other] < PACES[other].slowMs) ??
      below.at(-1);
  }

  #considerRising(frameMs: number, gpuMs: number | undefined, isCalm: boolean): void {
    const { tier, otherTiers } = this.#options;
    const better = this.#steps[this.#index - 1];
    // With no timers, nothing tells a card that could run the highest tier from one that only keeps up.
    const above = tier === "low" ? "medium" : tier === "medium" && gpuMs ? "high" : undefined;
    const next = better ? tier : otherTiers.find((other) => other === above);
    if (!next) return;
    const dearer = better
      ? costOf(better) / costOf(this.step)
      : TIER_COSTS[next] / TIER_COSTS[tier];
    const { wantedMs } = PACES[next];
    const hasRoom = gpuMs === undefined
      ? frameMs <= wantedMs
      : gpuMs * dearer < wantedMs * HEADROOM;
    this.#briskPeriods = hasRoom ? this.#briskPeriods + 1 : 0;
    const patience = better ? this.#patience : gpuMs ? TIER_PATIENCE : UNTIMED_TIER_PATIENCE;
    // Another resolution or tier needs new buffers, which may make one frame late.
    const isFree = better?.resolution === this.step.resolution;
    if (this.#briskPeriods < patience + (isFree || isCalm ? 0 : MOST_WAITED_FOR_CALM)) return;
    this.#briskPeriods = this.#periodsSinceRise = 0;
    if (better) this.#index--;
    else this.wantedTier = next;
  }
}
