/** What a patched material has in place of `shade` at the lowest tier. */
import { SHOWN_IN_GLSL, VERTEX_LIGHT_GLSL } from "./vertex_light_glsl.ts";

const VARYINGS = "varying vec4 vFalling, vHazeAndLeft;\nvarying float vFogShare;\n";

export const VERTEX_LIT_PATCH = {
  vertexHead: `${VARYINGS}${VERTEX_LIGHT_GLSL}`,
  vertex: /* glsl */ `
look = int(LOOK.x);
VertexLight light = vertexLightAt(vPoint, normalize(outward), round(vVertexInfo.x), vVertexInfo.y, INSIDE);
vFalling = vec4(light.falling, light.lightness);
vHazeAndLeft = vec4(light.haze, light.left);
vFogShare = light.fog;
`,
  fragmentHead: /* glsl */ `
${VARYINGS}${SHOWN_IN_GLSL}
vec3 shadeFromVertices(Surface surface) {
  if (glowsInDark()) applyDarkness(vFalling.a, surface.albedo, surface.glow);
  VertexLight light = VertexLight(vFalling.rgb, vFalling.a, vHazeAndLeft.rgb, vHazeAndLeft.a, vFogShare);
  return shownIn(light, surface.albedo, surface.glow);
}
#define shade(surface, point) shadeFromVertices(surface)
`,
} as const;
