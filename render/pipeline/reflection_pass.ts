import { type Bounds, clamp, distanceToBounds } from "../../geometry/mod.ts";
import { distanceToWaterM } from "../effects/waters.ts";
import { intersectsFrustum } from "../gpu/frustum.ts";
import { RenderPass } from "../gpu/render_pass.ts";
import type { CameraOutlook } from "./camera_outlook.ts";
import type { PipelineOptions } from "./pipeline_options.ts";
import { PlanarReflection } from "./planar_reflection.ts";

/** From further off, water reflects only the sky, and a floor only the lamps. */
const WATER_REFLECTION_M = 260;
const FLOOR_REFLECTION_M = 70;
/** How far off the things that each reflects may be. */
const WATER_REACH_M = 800;
const FLOOR_REACH_M = 90;
/** A reflection is this much coarser than the main pass. */
const REFLECTION_LOD_BIAS = 4;

/** It is left out below this much of `effects`. */
const LEAST_EFFECTS = 0.5;

/** Chooses the nearest water or polished floor, and draws what that mirrors. */
export class ReflectionPass {
  readonly #options: PipelineOptions;
  readonly #reflection: PlanarReflection;
  /** If the last frame drew one. */
  #drawnLevelM: number | undefined;

  constructor(options: PipelineOptions) {
    this.#options = options;
    this.#reflection = new PlanarReflection(options.device, options.lighting.uniforms);
  }

  resize(width: number, height: number): void {
    this.#drawnLevelM = undefined;
    this.#reflection.resize(width, height);
  }

  /** Nothing mirrors until the next `draw`. */
  disable(): void {
    this.#reflection.disable();
  }

  /** A frame that `isBusy` has the picture of the one before, if that was drawn for the same level. */
  draw(
    { frameData: { camera, effects = 1 }, mainCamera, visibility, waterBodies, sky }: CameraOutlook,
    isBusy: boolean,
  ): void {
    const drawnLevelM = this.#drawnLevelM;
    this.#drawnLevelM = undefined;
    if (effects < LEAST_EFFECTS) return;
    const { scene, profile } = this.#options;
    const eye = camera.origin;
    const floor = scene.visibleFloor(visibility, eye, FLOOR_REFLECTION_M);
    const [nearest] = [
      ...floor
        ? [{ levelM: floor.levelM, share: floor.awayM / FLOOR_REFLECTION_M, reachM: FLOOR_REACH_M }]
        : [],
      ...waterBodies.flatMap(({ pools }) => pools).map((pool) => ({
        levelM: pool.levelM,
        share: distanceToWaterM(pool, eye, WATER_REFLECTION_M) / WATER_REFLECTION_M,
        reachM: WATER_REACH_M,
      })),
    ].filter(({ levelM, share }) => share < 1 && levelM < eye[1]).sort((a, b) => a.share - b.share);
    if (!nearest) return;

    const { levelM, share, reachM } = nearest;
    const strength = clamp(4 * (1 - share), 0, 1);
    if (isBusy && levelM === drawnLevelM) return this.#reflection.show(levelM - eye[1], strength);
    this.#drawnLevelM = levelM;
    const isInView = ({ min, max }: Bounds): boolean =>
      max[1] > levelM && distanceToBounds({ min, max }, eye) < reachM &&
      intersectsFrustum(visibility.frustum, {
        min: [min[0], 2 * levelM - max[1], min[2]],
        max: [max[0], levelM, max[2]],
      });
    const pass = new RenderPass(
      "reflection",
      eye,
      isInView,
      (awayM) => 0.7 + awayM * profile.detailRad * REFLECTION_LOD_BIAS,
    );
    scene.collect(pass, visibility);
    this.#reflection.draw(
      [...pass.sortedOpaque, ...sky],
      camera,
      mainCamera,
      levelM - eye[1],
      strength,
    );
  }

  dispose(): void {
    this.#reflection.dispose();
  }
}
