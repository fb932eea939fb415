import {
  HalfFloatType,
  Matrix4,
  type PerspectiveCamera,
  type ShaderMaterial,
  type Texture,
  type WebGLRenderTarget,
} from "three";
import type { Vector } from "../../geometry/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { CarBoxes } from "./car_boxes.ts";
import type { ExposedFrame } from "./exposed_frame.ts";
import type { FrameTarget } from "./frame_target.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";
import { TEMPORAL_GLSL } from "./temporal_glsl.ts";

/** How much of a pixel comes from the frames before. Rain and snow are in no depth buffer, and more would wash them out. */
const HISTORY_SHARE = 0.8;
const FOUL_HISTORY_SHARE = 0.45;
/** A frame from longer ago is too unlike this one. */
const LONGEST_S = 0.15;

/**
 * Holds rails and wires still. While the camera moves, their samples fall differently in each frame,
 * so the frames before, put where they now belong, smooth what multisampling leaves. The camera is
 * never shaken for it: a still picture, and any car with all that is in it, stay as sharp as they were drawn.
 */
export class TemporalFilter {
  readonly #device: GraphicsDevice;
  readonly #camera: PerspectiveCamera;
  readonly #cars = new CarBoxes();
  readonly #uniforms = {
    occlusion: { value: null as Texture | null },
    airlight: { value: null as Texture | null },
    history: { value: null as Texture | null },
    hasOcclusion: { value: false },
    hasAirlight: { value: false },
    toPoint: { value: new Matrix4() },
    toEarlier: { value: new Matrix4() },
    historyShare: { value: 0 },
  };
  readonly #material: ShaderMaterial;
  readonly #targets = [screenTarget(HalfFloatType), screenTarget(HalfFloatType)];
  /** The projection of the frame that was drawn last, and its eye. */
  readonly #toPicture = new Matrix4();
  #eye: Vector | undefined;

  constructor(device: GraphicsDevice, camera: PerspectiveCamera, { target, depth }: FrameTarget) {
    this.#camera = camera;
    this.#device = device;
    this.#material = screenMaterial(TEMPORAL_GLSL, {
      ...this.#uniforms,
      ...this.#cars.uniforms,
      frame: { value: target.texture },
      depth: { value: depth },
    });
  }

  /** A target of the frame's size that is free until the next `draw`. */
  get spare(): WebGLRenderTarget {
    return this.#targets[1]!;
  }

  resize(width: number, height: number): void {
    for (const target of this.#targets) target.setSize(width, height);
    this.#eye = undefined;
  }

  draw(exposed: ExposedFrame, occlusion: Texture | null, airlight: Texture | null): Texture {
    const uniforms = this.#uniforms;
    const [target, earlier] = this.#targets.reverse();
    uniforms.occlusion.value = occlusion;
    uniforms.airlight.value = airlight;
    uniforms.hasOcclusion.value = occlusion !== null;
    uniforms.hasAirlight.value = airlight !== null;
    uniforms.history.value = earlier!.texture;
    this.#follow(exposed);
    this.#device.drawFullscreen(this.#material, target!);
    return target!.texture;
  }

  dispose(): void {
    for (const part of [this.#material, ...this.#targets]) part.dispose();
  }

  #follow(exposed: ExposedFrame): void {
    const camera = this.#camera;
    const { toPoint, toEarlier, historyShare } = this.#uniforms;
    const eye = exposed.camera.origin;
    const was = this.#eye ?? eye;
    toEarlier.value.makeTranslation(eye[0] - was[0], eye[1] - was[1], eye[2] - was[2])
      .premultiply(this.#toPicture);
    this.#toPicture.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    toPoint.value.multiplyMatrices(camera.matrixWorld, camera.projectionMatrixInverse);
    const isSteadied = this.#eye !== undefined && exposed.sinceS <= LONGEST_S &&
      !toEarlier.value.equals(this.#toPicture);
    const share = exposed.weather === "dry" ? HISTORY_SHARE : FOUL_HISTORY_SHARE;
    historyShare.value = isSteadied ? share : 0;
    if (isSteadied) this.#cars.update(exposed);
    this.#eye = eye;
  }
}
