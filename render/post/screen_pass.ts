import {
  type IUniform,
  NoBlending,
  type RenderTargetOptions,
  ShaderMaterial,
  type TextureDataType,
  WebGLRenderTarget,
} from "three";
import { FULLSCREEN_VERTEX } from "../gpu/graphics_device.ts";

/** A material for `drawFullscreen`. Its fragment shader is given `vUv`. */
export function screenMaterial(
  fragment: string,
  uniforms: Record<string, IUniform>,
): ShaderMaterial {
  return new ShaderMaterial({
    uniforms,
    vertexShader: FULLSCREEN_VERTEX,
    fragmentShader: `varying vec2 vUv;\n${fragment}`,
    blending: NoBlending,
    depthTest: false,
    depthWrite: false,
  });
}

/** A target with no depth buffer, to be given its size later. */
export function screenTarget(
  type: TextureDataType,
  options?: RenderTargetOptions,
): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { type, depthBuffer: false, ...options });
}
