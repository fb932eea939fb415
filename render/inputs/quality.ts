export type Quality = "low" | "medium" | "high";

export interface QualityProfile {
  /**
   * Draws straight to the screen in one pass, with no highlights, bump mapping, shadows, reflections, bloom or
   * antialiasing.
   */
  readonly isLowQuality: boolean;
  /** The most device pixels drawn for each CSS pixel. */
  readonly pixelRatio: number;
  /** The most pixels in a frame. Above the lowest tier, each takes about 90 bytes of the graphics card. */
  readonly mostPixels: number;
  readonly anisotropy: number;
  /** The longest side of a picture, and the least of a drawing. */
  readonly picturePx: number;
  readonly drawingPx: number;
  /** The least side of a drawing that has words, or fills a face; and the most height of a line of a sign. */
  readonly fineDrawingPx: number;
  readonly letteringPx: number;
  /** The most that pictures, and the triangles of chunks, may take of the graphics card's memory. */
  readonly pictureBytes: number;
  readonly chunkBytes: number;
  readonly shadowPx: number;
  /** How far from the camera there is terrain, track, scattered models and lamplight. */
  readonly farM: number;
  readonly trackM: number;
  readonly scatterM: number;
  readonly litM: number;
  /** A thing that looks smaller than this is left out. */
  readonly detailRad: number;
  /** Along each side of a tile of terrain. It is even. */
  readonly terrainSteps: number;
  /** On tiles up to this large, a town has its trim and its real streets. */
  readonly dressedTileM: number;
  /** How far from the camera there are road vehicles. */
  readonly trafficM: number;
  readonly raindrops: number;
  /** For each of a figure's three finer details: how many people in view have at least that, and within how far. */
  readonly figureCounts: readonly [number, number, number];
  readonly figureReachesM: readonly [number, number, number];
  /** For each pixel of ambient occlusion. */
  readonly occlusionSamples: number;
  /** Along each ray through the clouds. With none, they are a flat sheet. */
  readonly cloudSteps: number;
}

const MEGABYTE = 1024 * 1024;

export const QUALITIES: Readonly<Record<Quality, QualityProfile>> = {
  low: {
    isLowQuality: true,
    pixelRatio: 1,
    mostPixels: 3840 * 2400,
    anisotropy: 1,
    picturePx: 1024,
    drawingPx: 512,
    fineDrawingPx: 512,
    letteringPx: 64,
    pictureBytes: 128 * MEGABYTE,
    chunkBytes: 96 * MEGABYTE,
    shadowPx: 0,
    farM: 1300,
    trackM: 400,
    scatterM: 200,
    litM: 230,
    detailRad: 0.011,
    terrainSteps: 24,
    dressedTileM: 0,
    trafficM: 0,
    raindrops: 1500,
    figureCounts: [0, 7, 18],
    figureReachesM: [0, 4, 16],
    occlusionSamples: 0,
    cloudSteps: 0,
  },
  medium: {
    isLowQuality: false,
    pixelRatio: 1.5,
    mostPixels: 2560 * 1600,
    anisotropy: 4,
    picturePx: 2048,
    drawingPx: 512,
    fineDrawingPx: 1024,
    letteringPx: 128,
    pictureBytes: 256 * MEGABYTE,
    chunkBytes: 192 * MEGABYTE,
    shadowPx: 2048,
    farM: 1900,
    trackM: 700,
    scatterM: 400,
    litM: 360,
    detailRad: 0.006,
    terrainSteps: 32,
    dressedTileM: 256,
    trafficM: 300,
    raindrops: 6000,
    figureCounts: [8, 24, 90],
    figureReachesM: [6, 20, 45],
    occlusionSamples: 12,
    cloudSteps: 20,
  },
  high: {
    isLowQuality: false,
    pixelRatio: 2,
    mostPixels: 3840 * 2400,
    anisotropy: 16,
    picturePx: 4096,
    drawingPx: 1024,
    fineDrawingPx: 2048,
    letteringPx: 256,
    pictureBytes: 768 * MEGABYTE,
    chunkBytes: 512 * MEGABYTE,
    shadowPx: 4096,
    farM: 4000,
    trackM: 1200,
    scatterM: 800,
    litM: 460,
    detailRad: 0.002,
    terrainSteps: 48,
    dressedTileM: 512,
    trafficM: 450,
    raindrops: 12_000,
    figureCounts: [16, 56, 300],
    figureReachesM: [9, 26, 60],
    occlusionSamples: 24,
    cloudSteps: 40,
  },
};

/** A thing in the open is wanted from this many times its size away. */
export const SEEN_FROM_SIZES = 90;
