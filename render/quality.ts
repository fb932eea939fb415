export type Quality = "low" | "medium" | "high";

export interface QualityProfile {
  readonly antialias: boolean;
  /** The most device pixels drawn for each CSS pixel. */
  readonly pixelRatio: number;
  readonly viewDistanceM: number;
  readonly anisotropy: number;
}

export const QUALITIES: Readonly<Record<Quality, QualityProfile>> = {
  low: { antialias: false, pixelRatio: 1, viewDistanceM: 320, anisotropy: 1 },
  medium: { antialias: true, pixelRatio: 1.5, viewDistanceM: 600, anisotropy: 4 },
  high: { antialias: true, pixelRatio: 2, viewDistanceM: 1200, anisotropy: 16 },
};
