import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  HalfFloatType,
  LinearSRGBColorSpace,
  type Material as GpuMaterial,
  Mesh,
  type Object3D,
  OrthographicCamera,
  Scene,
  type TextureDataType,
  UnsignedByteType,
  WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { PassTimer } from "./pass_timer.ts";
import { rendererNameOf } from "./probe_graphics.ts";

/** For a material that covers the screen. */
export const FULLSCREEN_VERTEX: string = /* glsl */ `
varying vec2 vUv;
void main() {
  vUv = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`;

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/**
 * A `flat` varying comes from a triangle's last corner in WebGL, and from its first in Metal and
 * Direct3D, where the browser makes up the difference at every draw. Ours are alike at all three.
 */
function useFirstProvokingVertex(renderer: WebGLRenderer): void {
  const provoking: ProvokingVertex | null = renderer.getContext().getExtension(
    "WEBGL_provoking_vertex",
  );
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** Mesa's software renderer can loop for minutes on one pixel of an anisotropic texture, and the browser hangs with it. */
function avoidAnisotropyOnLlvmpipe(renderer: WebGLRenderer): void {
  if (rendererNameOf(renderer.getContext()).includes("llvmpipe")) {
    renderer.capabilities.getMaxAnisotropy = () => 1;
  }
}

/** Draws lists of objects, just as they are given: what to draw, and in what order, is decided elsewhere. */
export class GraphicsDevice {
  readonly renderer: WebGLRenderer = new WebGLRenderer({ powerPreference: "high-performance" });
  /** One triangle over the whole screen. */
  readonly fullscreenTriangle: BufferGeometry = new BufferGeometry()
    .setAttribute(
      "position",
      new BufferAttribute(Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0), 3),
    );
  /** The most precise type that can be rendered into. */
  readonly hdrType: TextureDataType;
  readonly timer: PassTimer = new PassTimer(this.renderer.getContext() as WebGL2RenderingContext);
  /** Over all the passes of the last frame. */
  lastTriangles = 0;
  readonly #scene = new Scene();
  readonly #fullscreenMesh = new Mesh(this.fullscreenTriangle);
  readonly #fullscreenCamera = new OrthographicCamera();

  constructor() {
    const { renderer } = this;
    // The shaders tone-map for themselves, and so are the same whatever they draw into.
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.autoClear = renderer.sortObjects = renderer.info.autoReset = false;
    this.#scene.matrixWorldAutoUpdate = this.#fullscreenMesh.frustumCulled = false;
    const hasFloats = ["float", "half_float"].some((kind) =>
      renderer.extensions.has(`EXT_color_buffer_${kind}`)
    );
    this.hdrType = hasFloats ? HalfFloatType : UnsignedByteType;
    const suitDriver = (): void => {
      useFirstProvokingVertex(renderer);
      avoidAnisotropyOnLlvmpipe(renderer);
    };
    suitDriver();
    renderer.domElement.addEventListener("webglcontextrestored", suitDriver);
  }

  draw(
    objects: Object3D[],
    camera: Camera,
    target: WebGLRenderTarget | null,
    clears = true,
    cubeFace = 0,
  ): void {
    this.renderer.setRenderTarget(target, cubeFace);
    this.renderer.autoClear = clears;
    this.#scene.children = objects;
    this.renderer.render(this.#scene, camera);
  }

  drawFullscreen(material: GpuMaterial, target: WebGLRenderTarget | null): void {
    this.#fullscreenMesh.material = material;
    this.draw([this.#fullscreenMesh], this.#fullscreenCamera, target, false);
  }

  /** Several shaders at once, and without stopping the page, where the browser can. */
  async compile(objects: Object3D[], camera: Camera): Promise<void> {
    this.#scene.children = objects;
    if (this.renderer.extensions.has("KHR_parallel_shader_compile")) {
      await this.renderer.compileAsync(this.#scene, camera);
    }
  }

  dispose(): void {
    this.fullscreenTriangle.dispose();
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }
}
