import { CustomToneMapping, ShaderChunk, type WebGLRenderer } from "three";

/**
 * Like film: bright colours roll off towards white, and dark ones are left as they are. three.js's own
 * curves all deepen the shadows, and a tunnel is mostly shadow.
 */
const CURVE = /* glsl */ `vec3 CustomToneMapping(vec3 color) {
  float spill = 0.04 * dot(color, color);
  return 1.0 - exp(-(color + spill) * toneMappingExposure);
}`;

const EXPOSURE = 1.55;

export function useToneMapping(renderer: WebGLRenderer): void {
  ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment
    .replace("vec3 CustomToneMapping( vec3 color ) { return color; }", CURVE);
  renderer.toneMapping = CustomToneMapping;
  renderer.toneMappingExposure = EXPOSURE;
}
