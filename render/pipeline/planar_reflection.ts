import {
  LinearMipmapLinearFilter,
  type Object3D,
  PerspectiveCamera,
  Plane,
  Vector3,
  Vector4,
  WebGLRenderTarget,
} from "three";
import { scale, type Transform, type Vector } from "../../geometry/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { setTransform } from "../gpu/set_transform.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";

function upsideDown([x, y, z]: Vector): Vector {
  return [x, -y, z];
}

/** Tilts the near plane onto the mirror, so that nothing beneath that is drawn. */
function clipBelow(camera: PerspectiveCamera, heightM: number): void {
  const { normal, constant } = new Plane(new Vector3(0, 1, 0), -heightM).applyMatrix4(
    camera.matrixWorldInverse,
  );
  const plane = new Vector4(normal.x, normal.y, normal.z, constant);
  const corner = new Vector4(Math.sign(plane.x), Math.sign(plane.y), 1, 1)
    .applyMatrix4(camera.projectionMatrix.clone().invert());
  plane.multiplyScalar(2 / plane.dot(corner));
  const { elements } = camera.projectionMatrix;
  plane.toArray().forEach((part, column) =>
    elements[column * 4 + 2] = part - elements[column * 4 + 3]!
  );
}

/** The world as one level surface reflects it: the nearest water, or polished floor. */
export class PlanarReflection {
  readonly #device: GraphicsDevice;
  readonly #uniforms: LightUniforms;
  readonly #camera = new PerspectiveCamera();
  readonly #target = new WebGLRenderTarget(1, 1, {
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });

  constructor(device: GraphicsDevice, uniforms: LightUniforms) {
    this.#device = device;
    this.#uniforms = uniforms;
    this.#target.texture.type = device.hdrType;
  }

  resize(width: number, height: number): void {
    this.#target.setSize(Math.ceil(width / 2), Math.ceil(height / 2));
    this.#device.renderer.initRenderTarget(this.#target);
  }

  disable(): void {
    this.#uniforms.reflection.value.set(0, 0);
    this.#uniforms.reflectionMap.value = null;
  }

  /** `heightM` is above the eye, and so below 0. `strength` lets it fade in. */
  draw(
    objects: Object3D[],
    frame: Transform,
    mainCamera: PerspectiveCamera,
    heightM: number,
    strength: number,
  ): void {
    this.disable();
    setTransform(this.#camera, {
      x: scale(upsideDown(frame.x), -1),
      y: upsideDown(frame.y),
      z: upsideDown(frame.z),
      origin: [0, 2 * heightM, 0],
    });
    this.#camera.updateMatrixWorld();
    this.#camera.projectionMatrix.copy(mainCamera.projectionMatrix);
    clipBelow(this.#camera, heightM + 0.015);
    this.#device.draw(objects, this.#camera, this.#target);
    this.show(heightM, strength);
  }

  /** What was last drawn. */
  show(heightM: number, strength: number): void {
    this.#uniforms.reflection.value.set(heightM, strength);
    this.#uniforms.reflectionMap.value = this.#target.texture;
  }

  dispose(): void {
    this.#target.dispose();
  }
}
