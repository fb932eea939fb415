import { HalfFloatType, type Material as GpuMaterial } from "three";
import { FRAME_GLSL } from "./frame_glsl.ts";

/**
 * Has an unlit material, whose shader gives the screen's colours, show as those whatever it is drawn
 * into. In a frame of linear light, `gain` makes it that much brighter, so that it blooms.
 */
export function keepScreenColours<Kept extends GpuMaterial>(material: Kept, gain = 1): Kept {
  const isFrameShown = { value: true };
  material.onBeforeRender = (renderer) => {
    isFrameShown.value = renderer.getRenderTarget()?.texture.type !== HalfFloatType;
  };
  material.customProgramCacheKey = () => "screen colours";
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { isFrameShown, shownGain: { value: gain } });
    shader.fragmentShader = /* glsl */ `
${FRAME_GLSL}
uniform float shownGain;
${shader.fragmentShader.replace("void main()", "void drawShown()")}
void main() {
  drawShown();
  gl_FragColor.rgb = shownToFrame(gl_FragColor.rgb) * (isFrameShown ? 1.0 : shownGain);
}`;
  };
  return material;
}
