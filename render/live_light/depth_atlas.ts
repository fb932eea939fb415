import {
  type Camera,
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  type Object3D,
  RedFormat,
  WebGLRenderTarget,
} from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import {
  DEPTH_ATLAS_TILES,
  DEPTH_MAPS,
  depthMapIndex,
  type DepthMapName,
} from "../shading/depth_maps.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";

/** The one texture that the depth maps are drawn into. */
export class DepthAtlas {
  readonly uniforms: LightUniforms;
  readonly #device: GraphicsDevice;
  readonly #target: WebGLRenderTarget;
  /** The left, bottom and side of a map, in pixels. */
  readonly #placeOf: (name: DepthMapName) => readonly number[];

  /** If it `isForOneMap`, that map has the whole of it, which is one tile. */
  constructor(
    device: GraphicsDevice,
    uniforms: LightUniforms,
    wantedPx: number,
    isForOneMap: boolean,
  ) {
    const [across, up] = isForOneMap ? [1, 1] : DEPTH_ATLAS_TILES;
    const mostPx = 2 * Math.floor(device.renderer.capabilities.maxTextureSize / across / 2);
    const tilePx = Math.min(wantedPx, mostPx);
    const depthTexture = new DepthTexture(across * tilePx, up * tilePx);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
    this.uniforms = uniforms;
    this.#device = device;
    this.#target = new WebGLRenderTarget(across * tilePx, up * tilePx, {
      depthTexture,
      format: RedFormat,
    });
    this.#target.scissorTest = true;
    this.#placeOf = (name) =>
      (isForOneMap ? [0, 0, 1] : DEPTH_MAPS[name]).map((tiles) => tiles * tilePx);
    uniforms.depthAtlas.value = depthTexture;
    const { width, height } = this.#target;
    for (const name of Object.keys(DEPTH_MAPS) as DepthMapName[]) {
      const [left, bottom, side] = this.#placeOf(name);
      uniforms.depthTiles.value.set(
        [left! / width, bottom! / height, side! / width, side! / height],
        4 * depthMapIndex(name),
      );
    }
    this.allocate();
  }

  sidePx(name: DepthMapName): number {
    return this.#placeOf(name)[2]!;
  }

  /** Shaders may not run until the graphics card has it. */
  allocate(): void {
    this.#device.renderer.initRenderTarget(this.#target);
  }

  draw(name: DepthMapName, objects: Object3D[], camera: Camera): void {
    const [left, bottom, side] = this.#placeOf(name);
    this.#target.scissor.copy(this.#target.viewport.set(left!, bottom!, side!, side!));
    this.#device.draw(objects, camera, this.#target);
  }

  dispose(): void {
    this.#target.dispose();
  }
}
