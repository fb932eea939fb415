export type Quality = "low" | "medium" | "high";

export interface QualityProfile {
  /**
   * Draws straight to the screen in one pass, with no gloss, relief, shadows, reflections, bloom or
   * antialiasing.
   */
  readonly isPlain: boolean;
  /** The most device pixels drawn for each CSS pixel. */
  readonly pixelRatio: number;
  readonly anisotropy: number;
  /** The side of each of the pictures that the shared surfaces draw from. */
  readonly sheetPx: number;
  readonly shadowPx: number;
  /** How far from the camera there is land, track, scattered models and lamplight. */
  readonly farM: number;
  readonly trackM: number;
  readonly scatterM: number;
  readonly litM: number;
  /** A thing that looks smaller than this is left out. */
  readonly detailRad: number;
  /** Along each side of a square of land. It is even. */
  readonly groundSteps: number;
  readonly raindrops: number;
}

export const QUALITIES: Readonly<Record<Quality, QualityProfile>> = {
  low: {
    isPlain: true,
    pixelRatio: 1,
    anisotropy: 1,
    sheetPx: 512,
    shadowPx: 0,
    farM: 1300,
    trackM: 400,
    scatterM: 200,
    litM: 230,
    detailRad: 0.011,
    groundSteps: 24,
    raindrops: 1500,
  },
  medium: {
    isPlain: false,
    pixelRatio: 1.5,
    anisotropy: 4,
    sheetPx: 512,
    shadowPx: 2048,
    farM: 1900,
    trackM: 700,
    scatterM: 400,
    litM: 360,
    detailRad: 0.006,
    groundSteps: 32,
    raindrops: 6000,
  },
  high: {
    isPlain: false,
    pixelRatio: 2,
    anisotropy: 16,
    sheetPx: 1024,
    shadowPx: 4096,
    farM: 4000,
    trackM: 1200,
    scatterM: 800,
    litM: 460,
    detailRad: 0.002,
    groundSteps: 48,
    raindrops: 12_000,
  },
};
