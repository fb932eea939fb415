/**
 * The uber shader at the lowest tier. With no graphics card, each line is run for every pixel, hidden
 * or not, and reading a uniform costs as much as a dozen sums. So a vertex works out the colour that a
 * black, a grey and a white texel would show as, and a pixel only finds its own on the curve through them.
 *
 * `PICTURES` is how many a pixel may read: none, its colour's, or its glow's too.
 */
import { SKY_COVER } from "../batching/batch_data.ts";
import { VERTEX_LIGHT_GLSL } from "./vertex_light_glsl.ts";

const VARYINGS = /* glsl */ `
varying vec3 vBlack;
#if PICTURES > 0
varying vec3 vSlope, vBend;
// A picture's left, bottom, width and height; and its page, the texels to a repeat each way, and half a texel.
flat varying vec4 vPlace, vSampling;
#endif
#if PICTURES > 1
flat varying vec4 vGlowPlace, vGlowSampling;
varying vec3 vGlow;
#endif
#ifdef ALPHA_BLENDED
// Its alpha, and how much of that hides what is behind.
varying vec2 vAlphas;
#endif
`;

/** `lightVertex` is given the vertex's place and normal, and what its row and its joint say. */
export const VERTEX_LIT_VERTEX_GLSL: string = /* glsl */ `
${VARYINGS}${VERTEX_LIGHT_GLSL}
uniform vec2 atlasTraits;

// Above 1, the next coarser mipmap comes sooner. Letters seen from the side need the finer one.
const float PICTURE_SOFTNESS = 1.2;
const float SIGN_SOFTNESS = 0.8;
const vec3 SNOW_COLOUR = vec3(0.8, 0.83, 0.88);

void placePicture(vec4 region, out vec4 place, out vec4 sampling) {
  float softness = mix(PICTURE_SOFTNESS, SIGN_SOFTNESS, extras.y);
  place = vec4(fract(region.x), region.yzw);
  sampling = vec4(floor(region.x), region.zw * (atlasTraits.x * softness), 0.5 / atlasTraits.x);
}

void lightVertex(vec3 point, vec3 normal, vec4 colour, vec3 glow, float cover, float occlusion, vec2 inside) {
  VertexLight light = vertexLightAt(point, normal, cover, occlusion, inside);
  float exposed = float(cover == ${SKY_COVER.open}.0);
  float lying = snow * exposed * smoothstep(0.45, 0.85, normal.y) * 0.85;
  vec3 albedo = colour.rgb * (1.0 - 0.3 * wetness * exposed) * (1.0 - lying);
  vec3 snowy = SNOW_COLOUR * lying;
  if (glowsInDark()) applyDarkness(light.lightness, albedo, glow);
#if PICTURES == 0
  vBlack = shownIn(light, albedo + snowy, glow);
#else
  vec3 evenGlow = glow * float(vPictures.y < 0.0);
  vec3 picturedGlow = glow * float(vPictures.y >= 0.0 && vPictures.y == vPictures.x);
  vec3 middle = fromSrgb(vec3(0.5));
  vec3 black = shownIn(light, snowy, evenGlow);
  vec3 grey = shownIn(light, snowy + albedo * middle, evenGlow + picturedGlow * middle);
  vec3 white = shownIn(light, snowy + albedo, evenGlow + picturedGlow);
  float hasPicture = float(vRegion.z > 0.0);
  vBlack = mix(white, black, hasPicture);
  vSlope = (4.0 * grey - 3.0 * black - white) * hasPicture;
  vBend = (2.0 * (black + white) - 4.0 * grey) * hasPicture;
  placePicture(vRegion, vPlace, vSampling);
#endif
#if PICTURES > 1
  vec4 glowRegion = regionOf(vPictures.y);
  vGlow = toneMap((glow - evenGlow - picturedGlow) * light.left) * (1.0 - light.fog) * float(glowRegion.z > 0.0);
  placePicture(glowRegion, vGlowPlace, vGlowSampling);
#endif
#ifdef ALPHA_BLENDED
  vAlphas = colour.a * vec2(1.0, !isAdditive());
#endif
}
`;

export const VERTEX_LIT_FRAGMENT_GLSL: string = /* glsl */ `
${VARYINGS}
#if PICTURES == 0
void main() {
  gl_FragColor = vec4(vBlack, 1.0);
}
#else
uniform highp sampler2DArray atlas;

// It reads one mipmap, and keeps half a texel of that within the picture.
vec4 texelOf(vec4 place, vec4 sampling, vec2 within, vec2 reach) {
  vec2 texels = reach * sampling.yz;
  float coarseness = max(1.0, min(max(texels.x, texels.y), min(sampling.y, sampling.z)));
  // The exponent of a float is its logarithm, at far less cost.
  int exponent = floatBitsToInt(coarseness) >> 23;
  float inset = intBitsToFloat(exponent << 23) * sampling.w;
  vec2 point = place.xy + min(max(within * place.zw, inset), place.zw - inset);
  return textureLod(atlas, vec3(point, sampling.x), float(exponent - 127));
}

void main() {
  vec2 reach = max(abs(dFdx(vUv)), abs(dFdy(vUv)));
  vec2 within = vUv - floor(vUv) * vRepeats;
#if PICTURES == 1
  vec3 texel = texelOf(vPlace, vSampling, within, reach).rgb;
  gl_FragColor = vec4(vBlack + texel * (vSlope + texel * vBend), 1.0);
#else
  vec4 texel = vec4(1);
  if (vPlace.z > 0.0) texel = texelOf(vPlace, vSampling, within, reach);
#ifdef ALPHA_CUTOUT
  if (texel.a < vLook.y) discard;
#endif
  texel.rgb *= 1.0 / max(texel.a, 0.004);
  vec3 colour = vBlack + texel.rgb * (vSlope + texel.rgb * vBend);
  if (vGlow.r + vGlow.g + vGlow.b > 0.0) {
    colour += (1.0 - colour) * vGlow * texelOf(vGlowPlace, vGlowSampling, within, reach).rgb;
  }
#ifdef ALPHA_BLENDED
  gl_FragColor = vec4(colour * vAlphas.x, vAlphas.y) * texel.a;
#else
  gl_FragColor = vec4(colour, 1.0);
#endif
#endif
}
#endif
`;
