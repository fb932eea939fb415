/** What is used of `n8ao`, which comes with no types. */
import { Pass } from "postprocessing";
import type { Camera, Scene } from "three";

export declare class N8AOPostPass extends Pass {
  constructor(scene: Scene, camera: Camera, width?: number, height?: number);
  autoDetectTransparency: boolean;
  readonly configuration: {
    aoRadius: number;
    aoSamples: number;
    denoiseIterations: number;
    denoiseRadius: number;
    denoiseSamples: number;
    distanceFalloff: number;
    gammaCorrection: boolean;
    halfRes: boolean;
    intensity: number;
    screenSpaceRadius: boolean;
  };
  setDisplayMode(mode: "Combined" | "AO"): void;
}
