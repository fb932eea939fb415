/**
 * Reads a picture from the atlas. The graphics card knows nothing of a picture's edges, so the shader
 * repeats it, and keeps each sample far enough inside it that its filter reaches no neighbour.
 */
import type { IUniform, Texture, Vector2 } from "three";

export interface AtlasUniforms {
  readonly atlas: IUniform<Texture>;
  /** For each picture, its page plus its left; its bottom, width and height. All are shares of a page. */
  readonly atlasRegions: IUniform<Texture>;
  /** The side of a page, and the most samples that anisotropic filtering takes. */
  readonly atlasTraits: IUniform<Vector2>;
}

export const REGIONS_ACROSS = 256;

/** For both stages. A region with no width is no picture. */
export const REGION_GLSL: string = /* glsl */ `
uniform highp sampler2D atlasRegions;
flat varying vec4 vPictures, vRegion;
// Each way, 1 if it repeats and 0 if its edge goes on.
flat varying vec2 vRepeats;
vec4 regionOf(float picture) {
  int at = int(picture);
  return at < 0 ? vec4(0) : texelFetch(atlasRegions, ivec2(at % ${REGIONS_ACROSS}, at / ${REGIONS_ACROSS}), 0);
}
`;

const SHARED = /* glsl */ `
uniform highp sampler2DArray atlas;
uniform vec2 atlasTraits;
vec3 atlasPoint(vec4 region, vec2 uv, vec2 inset) {
  vec2 within = min(max((uv - floor(uv) * vRepeats) * region.zw, inset), region.zw - inset);
  return vec3(vec2(fract(region.x), region.y) + within, floor(region.x));
}
`;

/** `right` and `up` are how `uv` changes from one pixel to the next. It reads one mipmap, with no anisotropy. */
export const QUICK_ATLAS_GLSL: string = /* glsl */ `
${SHARED}
vec4 pictureAt(vec4 region, vec2 uv, vec2 right, vec2 up) {
  vec2 reach = min(max(abs(right), abs(up)) * region.zw, min(region.z, region.w));
  // The exponent of a float is its logarithm, at far less cost without a graphics card.
  int exponent = floatBitsToInt(max(1.0, max(reach.x, reach.y) * atlasTraits.x * 1.5)) >> 23;
  vec3 point = atlasPoint(region, uv, vec2(intBitsToFloat(exponent << 23) * (0.5 / atlasTraits.x)));
  return region.z == 0.0 ? vec4(1) : textureLod(atlas, point, float(exponent - 127));
}
`;

export const ATLAS_GLSL: string = /* glsl */ `
${SHARED}
struct Footprint {
  vec4 region;
  vec2 right, up, inset;
};

Footprint footprintOf(vec4 region, vec2 right, vec2 up) {
  right *= region.zw;
  up *= region.zw;
  vec2 lengths = vec2(length(right), length(up)) + 1e-9;
  // Any coarser mipmap is shared with its neighbours.
  vec2 reach = min(lengths, 0.5 * min(region.z, region.w));
  right *= reach.x / lengths.x;
  up *= reach.y / lengths.y;
  float major = max(reach.x, reach.y), texel = max(min(reach.x, reach.y), major / atlasTraits.y);
  vec2 spread = 0.5 * max(abs(right), abs(up)) * (1.0 - 1.0 / atlasTraits.y);
  float filtered = max(0.5 / atlasTraits.x, 0.7 * texel);
  return Footprint(region, right, up, min(max(spread - 0.25 * texel, 0.0) + filtered, 0.5 * region.zw));
}

vec4 texelAt(Footprint footprint, vec2 uv) {
  return textureGrad(atlas, atlasPoint(footprint.region, uv, footprint.inset), footprint.right, footprint.up);
}

vec4 pictureAt(vec4 region, vec2 uv, vec2 right, vec2 up) {
  if (region.z == 0.0) return vec4(1);
  return texelAt(footprintOf(region, right, up), uv);
}
`;
