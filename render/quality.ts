export type Quality = "low" | "medium" | "high";

export interface QualityProfile {
  readonly antialias: boolean;
  /** The most device pixels drawn for each CSS pixel. */
  readonly pixelRatio: number;
  readonly viewDistanceM: number;
  readonly anisotropy: number;
  /** Leaves out gloss and reflection, which are most of the cost of a pixel. */
  readonly isMatte: boolean;
}

export const QUALITIES: Readonly<Record<Quality, QualityProfile>> = {
  low: { antialias: false, pixelRatio: 1, viewDistanceM: 260, anisotropy: 1, isMatte: true },
  medium: { antialias: true, pixelRatio: 1.5, viewDistanceM: 500, anisotropy: 4, isMatte: false },
  high: { antialias: true, pixelRatio: 2, viewDistanceM: 1200, anisotropy: 16, isMatte: false },
};
