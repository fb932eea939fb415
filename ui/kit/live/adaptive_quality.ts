import type { PassCost, Quality, WorldView } from "../../../render/mod.ts";
import { gpuTotalMs } from "./pass_costs.ts";
import { QualityGovernor } from "./quality_governor.ts";
import { FULL_STEP, type QualityStep } from "./quality_steps.ts";

/** What the player has left to the game. */
export interface QualityOptions {
  resolution(): number | "auto";
  /** Those that the game may change to by itself. */
  automaticTiers(): readonly Quality[];
  /** The view is to be built again in that tier, while the present one goes on being drawn. */
  changeTier(tier: Quality): void;
}

/** Told what each frame cost. */
export interface CostWatcher {
  onFrame?(elapsedMs: number): void;
  /** A few frames later. */
  onPasses(passes: readonly PassCost[]): void;
}

/** Tells a governor what a view's frames cost, and does as it says. */
export class AdaptiveQuality {
  /** While it is set, the picture is drawn at its full step. */
  isFixed = false;
  /** While there are any, each pass is timed by itself. */
  readonly watchers = new Set<CostWatcher>();
  readonly #options: QualityOptions;
  readonly #isSoftware: boolean;
  #governor: QualityGovernor | undefined;
  /** What the governor was made for. */
  #governed: { view: WorldView; adaptsResolution: boolean; adaptsTier: boolean } | undefined;

  constructor(options: QualityOptions, isSoftware: boolean) {
    this.#options = options;
    this.#isSoftware = isSoftware;
  }

  stepFor(view: WorldView): QualityStep {
    const resolution = this.#options.resolution();
    const step = this.#governorOf(view)?.step ?? FULL_STEP;
    return resolution === "auto" ? step : { ...step, resolution };
  }

  /** Before each frame of real time. */
  addFrame(view: WorldView, elapsedMs: number, isCalm: boolean): void {
    const governor = this.#governorOf(view);
    view.timer.isByPass = this.watchers.size > 0;
    for (const passes of view.timer.takeFrames()) {
      const gpuMs = gpuTotalMs(passes);
      if (gpuMs !== undefined && !governor?.wantedTier) governor?.addGpuTime(gpuMs);
      for (const watcher of this.watchers) watcher.onPasses(passes);
    }
    if (elapsedMs === 0) return;
    for (const watcher of this.watchers) watcher.onFrame?.(elapsedMs);
    if (!governor || governor.wantedTier) return;
    governor.addFrame(elapsedMs, isCalm);
    if (governor.wantedTier) this.#options.changeTier(governor.wantedTier);
  }

  #governorOf(view: WorldView): QualityGovernor | undefined {
    const tiers = this.#options.automaticTiers();
    const adaptsResolution = this.#options.resolution() === "auto";
    const adaptsTier = tiers.length > 0;
    if (this.isFixed || !(adaptsResolution || adaptsTier)) return undefined;
    const was = this.#governed;
    if (
      was?.view !== view || was.adaptsResolution !== adaptsResolution ||
      was.adaptsTier !== adaptsTier
    ) {
      const otherTiers = this.#isSoftware ? tiers.filter((tier) => tier === "low") : tiers;
      this.#governed = { view, adaptsResolution, adaptsTier };
      this.#governor = new QualityGovernor({ tier: view.quality, otherTiers, adaptsResolution });
    }
    return this.#governor;
  }
}
