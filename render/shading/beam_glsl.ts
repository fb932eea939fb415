/** Headlights, and lamps with a picture. */
export const MOST_BEAMS = 6;
/** Of four floats each: see `beamAt`. */
export const BEAM_VECTORS = 5;

/** A *beam* is a light that projects a picture, and may cast shadows. It needs `SHADOW_GLSL` and `LIGHT_ATLAS_GLSL`. */
export const BEAM_GLSL: string = /* glsl */ `
uniform vec4 beams[${MOST_BEAMS * BEAM_VECTORS}];
uniform int beamCount;

// The light of one beam at a point, and the way to its lamp. The face is 0 in the air.
vec3 beamAt(int beam, vec3 point, vec3 face, out vec3 toLamp) {
  int at = beam * ${BEAM_VECTORS};
  // Its place and range; its right and its picture; its up and its depth map, or -1; its front, and 1 if it is focused.
  vec4 lamp = beams[at];
  vec4 right = beams[at + 1];
  vec4 up = beams[at + 2];
  vec4 front = beams[at + 3];
  vec3 fromLamp = point - lamp.xyz;
  float awayM = length(fromLamp) + 0.001;
  toLamp = -fromLamp / awayM;
  float aheadM = dot(fromLamp, front.xyz);
  vec2 place = vec2(dot(fromLamp, right.xyz), dot(fromLamp, up.xyz)) / max(aheadM, 0.001);
  float edge = max(abs(place.x), abs(place.y));
  if (aheadM < 0.01 || edge >= 1.0 || awayM >= lamp.w) return vec3(0);

  // A focused beam fades more slowly than a bare bulb, as one seems to along a tunnel.
  float near = 1.0 - awayM * awayM / (lamp.w * lamp.w);
  float strength = front.w > 0.0 ? (1.0 - awayM / lamp.w) / (awayM + 5.0) : near * near / (awayM * awayM + 0.8);
  strength *= 1.0 - smoothstep(0.92, 1.0, edge);
  if (up.w >= 0.0) {
    int map = int(up.w);
    vec3 lifted = point + (face + toLamp) * (LIFT_TEXELS * depthTraits[map].w * aheadM);
    vec4 seen = depthMatrices[map] * vec4(lifted, 1.0);
    vec3 inMap = clamp(seen.xyz / max(seen.w, 0.001), vec3(0.005, 0.005, 0.0), vec3(0.995, 0.995, 0.999999));
    strength *= face == vec3(0) ? clearAt(map, inMap) : softlyClearAt(map, inMap, 0.75);
  }
  return beams[at + 4].rgb * strength * slotPicture(PICTURE_SHELF, int(right.w), 0.5 + 0.5 * place);
}
`;
