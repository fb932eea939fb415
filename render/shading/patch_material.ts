/** Makes one of three.js's materials, with whatever maps it has, take its light from `shade`. */
import { type Material as GpuMaterial, MeshStandardMaterial, type Texture } from "three";
import type { ShaderHook } from "../../packs/mod.ts";
import { SKY_COVER } from "../batching/batch_data.ts";
import { LAYINGS, WEAR_GLSL } from "./finish_glsl.ts";
import { FRAME_GLSL } from "./frame_glsl.ts";
import { GLTF_EXTENSIONS_GLSL } from "./gltf_extensions_glsl.ts";
import type { Lighting } from "./light_uniforms.ts";
import { BILLBOARD_GLSL, SHADE_GLSL } from "./shade_glsl.ts";
import { colourHook, NO_HOOK, vertexHook } from "./shader_hook.ts";
import { VERTEX_LIT_PATCH } from "./vertex_lit_patch_glsl.ts";

export interface PatchOptions {
  /** Its geometry is a `Submesh`'s. */
  readonly hasVertexInfo?: boolean;
  /** White is transparent, as in a pack. In three.js it is opaque. */
  readonly isAlphaInverted?: boolean;
  readonly isNightly?: boolean;
  /** From `lookOf`. */
  readonly look?: readonly number[];
  readonly hook?: ShaderHook;
  readonly wear?: {
    readonly map: Texture;
    /** One of `LAYINGS`, where the other coordinates are metres. */
    readonly laying: number;
    readonly scale: readonly number[];
    /** As `applyWear` takes it. */
    readonly texel: readonly number[];
  };
  /** The name of a varying that gives its light within a vehicle. */
  readonly inside?: string;
}

/** What three.js has no setting for. */
export interface MaterialExtensions {
  /** Its specular colour is all that it reflects, and that map's alpha is its glossiness. */
  readonly isSpecularGlossiness?: boolean;
  /** The share of light that passes through, times the red of its `alphaMap`; and whether its own alpha counts too. */
  readonly glass?: { readonly transmission: number; readonly isBlended: boolean };
}

/** They stay with every copy of the material. */
export function setExtensions(material: GpuMaterial, extensions: MaterialExtensions): void {
  material.userData.extensions = extensions;
}

const VARYINGS = "varying vec3 vPoint, vVertexInfo, vTint;\nvarying vec2 vHookUv, vWearUv;";

/** three.js declares it only for maps of its own. */
const METRES_ATTRIBUTE = "\n#ifndef USE_UV1\nattribute vec2 uv1;\n#endif\n";

const PROJECT = /* glsl */ `
#include <project_vertex>
vPoint = mvPosition.xyz * mat3(viewMatrix) + cameraPosition;
vHookUv = uv;
vVertexInfo = vTint = vec3(0);
vec3 outward = normalize(transformedNormal * mat3(viewMatrix));
#ifdef HAS_VERTEX_INFO
vTint = tint.rgb;
vVertexInfo = vec3(floor(vertexInfo.y / 256.0), mod(vertexInfo.y, 256.0) / 255.0, abs(vertexInfo.z) / 100.0);
if (vertexInfo.z != 0.0) {
  outward = transformedNormal * mat3(viewMatrix);
  billboard(vertexInfo.zw, vPoint, outward);
  vNormal = mat3(viewMatrix) * outward;
}
#endif
#if WEAR_LAYING == ${LAYINGS.projected}
vWearUv = vVertexInfo.x == ${SKY_COVER.unknown}.0 ? projectAlong(normal, position) : projectAlong(outward, vPoint + worldEye);
#elif WEAR_LAYING == ${LAYINGS.otherUvs}
vWearUv = uv1;
#else
vWearUv = uv;
#endif
vec3 unhooked = vPoint + worldEye;
vec3 hooked = unhooked;
hookVertex(hooked, outward, uv, unhooked, clockS);
vPoint += hooked - unhooked;
mvPosition = viewMatrix * vec4(vPoint, 1.0);
gl_Position = projectionMatrix * mvPosition;
`;

const INVERTED_ALPHA = /* glsl */ `
diffuseColor.a = 1.0 - (1.0 - opacity) * texture2D(alphaMap, vAlphaMapUv).g;
#ifdef USE_MAP
diffuseColor.a *= sampledDiffuseColor.a;
#endif
`;

const LIGHT = /* glsl */ `
diffuseColor.rgb *= 1.0 - vTint;
${GLTF_EXTENSIONS_GLSL}
#ifdef WEAR
vec4 worn = texture2D(wearMap, vWearUv * WEAR_SCALE);
applyWear(worn.rgb, worn.a, WEAR, diffuseColor.rgb, roughnessFactor, metalnessFactor);
#endif
float occlusion = vVertexInfo.y;
#ifdef USE_AOMAP
occlusion = (1.0 - texture2D(aoMap, vAoMapUv).r) * aoMapIntensity;
#endif
#ifdef NIGHTLY
totalEmissiveRadiance *= night;
#endif
vec3 outward = normal * mat3(viewMatrix);
hookColour(diffuseColor, totalEmissiveRadiance, outward, vHookUv, vPoint + worldEye, clockS);
look = int(LOOK.x);
diffuseColor.a *= fadeAt(distance(vPoint, cameraPosition), LOOK.yz);
#if !defined(OPAQUE) && !defined(GLASS_TRANSMISSION)
surfaceOpacity = opacity;
#endif
vec3 outgoingLight = shade(Surface(
  diffuseColor.rgb, totalEmissiveRadiance, outward, nonPerturbedNormal * mat3(viewMatrix),
  roughnessFactor, metalnessFactor, reflectance, round(vVertexInfo.x), occlusion, vVertexInfo.z, INSIDE), vPoint);
#include <opaque_fragment>
#ifdef OPAQUE
gl_FragColor.a = keptShare;
#endif
`;

const PIXEL_LIT_PATCH = {
  vertexHead: "uniform vec3 worldEye;\nuniform float clockS;",
  vertex: "",
  fragmentHead: "",
};

function beforeMain(source: string, declarations: string): string {
  return source.replace("void main() {", (main) => `${declarations}\n${main}`);
}

export function patchMaterial(
  material: GpuMaterial,
  { uniforms, isLowQuality }: Lighting,
  {
    hasVertexInfo = false,
    isAlphaInverted = false,
    isNightly = false,
    look = [0, 0, 0],
    hook = NO_HOOK,
    wear,
    inside = "vec2(0)",
  }: PatchOptions = {},
): void {
  const { isSpecularGlossiness = false, glass }: MaterialExtensions =
    material.userData.extensions ?? {};
  const alpha = glass ? "" : isAlphaInverted ? INVERTED_ALPHA : "$&";
  const lighting = isLowQuality ? VERTEX_LIT_PATCH : PIXEL_LIT_PATCH;
  material.forceSinglePass = true;
  material.defines = {
    ...material.defines,
    LOW_QUALITY: isLowQuality,
    HAS_LOOKS: look[0] !== 0,
    HAS_VERTEX_INFO: hasVertexInfo,
    NIGHTLY: isNightly,
    INSIDE: inside,
    LOOK: `vec3(${look})`,
    SPECULAR_GLOSSINESS: isSpecularGlossiness,
    WEAR_LAYING: wear?.laying ?? LAYINGS.asColour,
    ...wear && { WEAR: `vec4(${wear.texel})`, WEAR_SCALE: `vec2(${wear.scale})` },
    ...glass &&
      { GLASS_TRANSMISSION: glass.transmission.toFixed(2), IS_BLENDED: String(glass.isBlended) },
  };
  material.customProgramCacheKey = () =>
    JSON.stringify([isAlphaInverted, hook.vertex, hook.colour]);
  material.onBeforeCompile = (shader) => {
    if (!(material instanceof MeshStandardMaterial)) {
      shader.uniforms.isFrameShown = uniforms.isFrameShown;
      shader.fragmentShader = beforeMain(shader.fragmentShader, FRAME_GLSL)
        .replace("#include <opaque_fragment>", "outgoingLight = toFrame(outgoingLight);\n$&");
      return;
    }
    Object.assign(shader.uniforms, uniforms, wear && { wearMap: { value: wear.map } });
    shader.vertexShader = beforeMain(
      shader.vertexShader.replace("#include <project_vertex>", PROJECT + lighting.vertex),
      `${VARYINGS}\nattribute vec4 vertexInfo, tint;\n${lighting.vertexHead}
      ${METRES_ATTRIBUTE}${WEAR_GLSL}${BILLBOARD_GLSL}${vertexHook(hook.vertex)}`,
    );
    shader.fragmentShader = beforeMain(
      shader.fragmentShader
        .replace(/#include <lights_physical_fragment>[^]*#include <opaque_fragment>/, LIGHT)
        .replace("#include <alphamap_fragment>", alpha),
      `${VARYINGS}${SHADE_GLSL}${lighting.fragmentHead}${WEAR_GLSL}uniform sampler2D wearMap;${
        colourHook(hook.colour)
      }`,
    );
  };
}
