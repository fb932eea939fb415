import type { Data3DTexture, IUniform, Vector3, WebGLProgramParametersWithUniforms } from "three";
import { BRICK_M, BRICK_SAMPLES, BRIGHTEST } from "./bake_brick.ts";

/** The index is a window on the grid, in bricks, that wraps round as the camera moves. */
export const INDEX_SIZE = [64, 16, 64] as const;
/** How many bricks the atlases hold along each side. */
export const ATLAS_SIZE = [12, 6, 12] as const;
/** Lamps light only this far from the camera along each axis, or the index would wrap onto itself. */
export const LIT_REACH_M = INDEX_SIZE.map((bricks) => (bricks / 2 - 2) * BRICK_M);

export interface LampUniforms {
  /** For each brick, its place in the atlases; alpha is 0 where there is no light. */
  readonly lampIndex: IUniform<Data3DTexture>;
  readonly lampColours: IUniform<Data3DTexture>;
  readonly lampDirections: IUniform<Data3DTexture>;
  /** The camera's place within the index's window, in metres. */
  readonly lampEye: IUniform<Vector3>;
}

const DECLARATIONS = /* glsl */ `
uniform highp sampler3D lampIndex, lampColours, lampDirections;
uniform vec3 lampEye;
`;

/**
 * The part of the light that has a direction is shaded as one distant lamp, which gives a sheen. The
 * rest, and a share for what walls throw back, comes from all round.
 */
const SHADING = /* glsl */ `
{
  vec3 fromEye = (geometryPosition + nonPerturbedNormal * 0.25) * mat3(viewMatrix);
  vec3 inBricks = (fromEye + lampEye) / ${BRICK_M}.0;
  vec3 brick = floor(inBricks);
  vec4 entry = texelFetch(lampIndex, ivec3(mod(brick, vec3(${INDEX_SIZE}))), 0);
  if (entry.a > 0.0 && all(lessThan(abs(fromEye), vec3(${LIT_REACH_M})))) {
    vec3 texel = round(entry.xyz * 255.0) * ${BRICK_SAMPLES}.0 + 0.5 + (inBricks - brick) * ${BRICK_M}.0;
    vec3 place = texel / (vec3(${ATLAS_SIZE}) * ${BRICK_SAMPLES}.0);
    vec3 light = textureLod(lampColours, place, 0.0).rgb;
    light *= light * ${BRIGHTEST}.0;
    vec3 way = textureLod(lampDirections, place, 0.0).xyz * 2.0 - 1.0;
    float focus = max(length(way), 0.001);
    directLight.direction = mat3(viewMatrix) * (way / focus);
    directLight.color = light * focus;
    float allRound = 0.14 + 0.3 * max(0.0, 1.0 - focus);
    irradiance += light * allRound;

    #ifdef STANDARD
    PhysicalMaterial broad = material;
    broad.roughness = max(material.roughness, 0.3);
    RE_Direct(directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, broad, reflectedLight);
    float towardsLight = dot(reflect(-geometryViewDir, geometryNormal), directLight.direction);
    radiance += light * allRound * RECIPROCAL_PI * (1.0 + 0.7 * towardsLight);
    #else
    irradiance += directLight.color * saturate(dot(geometryNormal, directLight.direction));
    #endif
  }
}
`;

/** Makes one of three.js's lit shaders take light from the lamp grid. */
export function lightByLamps(
  shader: WebGLProgramParametersWithUniforms,
  uniforms: LampUniforms,
): void {
  Object.assign(shader.uniforms, uniforms);
  shader.fragmentShader = shader.fragmentShader
    .replace("#include <lights_pars_begin>", `${DECLARATIONS}\n$&`)
    .replace("#include <lights_fragment_end>", `${SHADING}\n$&`);
}
