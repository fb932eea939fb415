/** Lays up to two backdrops over the sky. Colours here are as the screen shows them. */
export const BACKDROP_GLSL: string = /* glsl */ `
uniform sampler2D backdropMaps[2];
// Its repeats, the slopes of its bottom and its top, and its weight.
uniform vec4 backdropShapes[2];
// The mean colours of its top and of its bottom, times their opacity.
uniform vec4 backdropTops[2], backdropBottoms[2];

vec4 paintedSky(vec4 top, vec3 direction, float topSlope, vec2 clouds) {
  float rise = max(0.0, direction.y - topSlope * inversesqrt(1.0 + topSlope * topSlope));
  // A sky deepens towards the zenith, and the more so the less grey it is.
  float palest = max(top.r, max(top.g, top.b));
  vec3 clear = max(top.rgb - 1.1 * rise * (palest - top.rgb), 0.0) * (1.0 - 0.15 * rise);
  vec3 cloud = mix(top.rgb, vec3(palest), 0.8) * (0.93 + 0.25 * clouds.y);
  return vec4(mix(clear, cloud, 0.8 * clouds.x * smoothstep(0.0, 0.2, rise)), top.a);
}

vec4 backdropLayer(sampler2D map, vec4 shape, vec4 top, vec4 bottom, vec3 direction, vec2 clouds) {
  float turn = atan(direction.x, -direction.z) / 6.283185;
  float up = (direction.y / (length(direction.xz) + 1e-5) - shape.y) / (shape.z - shape.y);
  // The turn jumps due south, which must not choose a coarser mipmap there.
  vec2 across = vec2(dFdx(turn), dFdy(turn));
  across = (across - round(across)) * shape.x;
  vec4 picture = textureGrad(map, vec2(turn * shape.x, up), vec2(across.x, dFdx(up)), vec2(across.y, dFdy(up)));
  picture = mix(picture, paintedSky(top, direction, shape.z, clouds), smoothstep(0.7, 1.0, up));
  return shape.w * mix(bottom, picture, smoothstep(0.0, 0.08, up));
}

// Clouds are their cover, and how well lit they are.
vec3 overBackdrops(vec3 sky, vec3 direction, vec2 clouds) {
  vec4 sum = backdropLayer(backdropMaps[0], backdropShapes[0], backdropTops[0], backdropBottoms[0], direction, clouds);
  if (backdropShapes[1].w > 0.0) {
    sum += backdropLayer(backdropMaps[1], backdropShapes[1], backdropTops[1], backdropBottoms[1], direction, clouds);
  }
  vec3 overcast = vec3(dot(sum.rgb, vec3(0.27, 0.42, 0.2)));
  return sky * (1.0 - sum.a) + mix(sum.rgb, overcast, 0.75 * max(wetness, snow));
}
`;
