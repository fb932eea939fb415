/** The blue light of an electric arc, for the moment that it burns. */
export const FLASH_GLSL: string = /* glsl */ `
uniform vec4 flash;

vec3 flashAt(vec3 point, vec3 normal) {
  const vec3 ARC_LIGHT = vec3(0.3, 0.55, 1.0);
  const float REACH_M = 22.0;
  const float SOFT_M2 = 2.5;
  const float SCATTERED = 0.15;
  vec3 toFlash = flash.xyz - point;
  float awayM = length(toFlash) + 0.01;
  float facing = mix(max(dot(normal, toFlash) / awayM, 0.0), 1.0, SCATTERED);
  return ARC_LIGHT * (flash.w * facing * max(1.0 - awayM / REACH_M, 0.0) / (awayM * awayM + SOFT_M2));
}
`;
