import {
  AdditiveBlending,
  Color,
  DoubleSide,
  FrontSide,
  type Material as GpuMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  NormalBlending,
  SRGBColorSpace,
  Vector2,
} from "three";
import type { AlphaMode, Colour, Material, ShaderHook, Texture } from "../../packs/mod.ts";
import { LAYINGS } from "../shading/finish_glsl.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { lookOf } from "../shading/look_glsl.ts";
import { patchMaterial, type PatchOptions } from "../shading/patch_material.ts";
import type { TextureStore } from "../textures/texture_store.ts";
import { isProjected, isTiled, projectedScaleOf, scaleOf, wearTexel } from "./finish.ts";

/** three.js takes a bump's height as a slope on screen; this makes centimetres look like centimetres. */
const BUMP_PER_METRE = 100;

function linear([r, g, b]: Colour): Color {
  return new Color().setRGB(r, g, b, SRGBColorSpace);
}

/** Equal for materials that look the same. */
export function materialKey(material: Material): string {
  return JSON.stringify({ ...material, friction: 0, restitution: 0 });
}

/** Letters without a board are blended, to keep their edges smooth; the transparent parts of an image are cut out. */
export function alphaModeOf(
  { diffuse: { texture }, transparency, opacityMap, alphaMode, isAdditive, fade }: Material,
  hasTransparency: (texture: Texture) => boolean,
): AlphaMode {
  if (isAdditive || fade) return "blended";
  if (alphaMode) return alphaMode;
  if (transparency.value > 0 || opacityMap) return "blended";
  if (!texture || !hasTransparency(texture)) return "opaque";
  return texture.kind === "lettering" ? "blended" : "cutout";
}

/** All that does not depend on how a surface reflects. */
function surfaceParameters(
  material: Material,
  textures: TextureStore,
): MeshStandardMaterialParameters {
  const { diffuse, emissive, transparency, normal, height } = material;
  const isSign = diffuse.texture?.kind === "lettering" || diffuse.texture?.kind === "display";
  const alphaMode = alphaModeOf(
    material,
    (texture) => textures.images.get(texture).hasTransparency,
  );
  const emissiveMap = textures.get(emissive?.texture, "colour");
  const transparent = alphaMode === "blended";
  return {
    color: linear(diffuse.value),
    map: textures.get(diffuse.texture, "colour"),
    emissive: linear(emissive?.value ?? [0, 0, 0]),
    emissiveIntensity: emissive?.texture && !emissiveMap ? 0 : emissive?.strength ?? 1,
    emissiveMap,
    normalMap: textures.get(normal?.texture, "data"),
    normalScale: new Vector2().setScalar(normal?.value ?? 1),
    bumpMap: textures.get(height?.texture, "data"),
    bumpScale: (height?.value ?? 0) * BUMP_PER_METRE,
    alphaMap: textures.get(transparency.texture ?? material.opacityMap, "data"),
    opacity: 1 - transparency.value,
    transparent,
    depthWrite: !transparent,
    alphaTest: alphaMode === "cutout" ? material.alphaCutoff ?? 0.5 : 0,
    blending: material.isAdditive ? AdditiveBlending : NormalBlending,
    side: material.twoSided ? DoubleSide : FrontSide,
    // A sign may lie flat on the wall that carries it.
    polygonOffset: isSign,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
  };
}

function glossyMaterial(
  material: Material,
  surface: MeshStandardMaterialParameters,
  textures: TextureStore,
): GpuMaterial {
  const { specular, roughness, metalness, ior } = material;
  const parameters = {
    ...surface,
    roughness: roughness.value,
    roughnessMap: textures.get(roughness.texture, "data"),
    metalness: metalness.value,
    metalnessMap: textures.get(metalness.texture, "data"),
    aoMap: textures.get(material.occlusion?.texture, "data"),
    aoMapIntensity: material.occlusion?.value ?? 1,
  };
  if (!specular && ior === undefined) return new MeshStandardMaterial(parameters);
  return new MeshPhysicalMaterial({
    ...parameters,
    ior: ior ?? 1.5,
    specularColor: linear(specular?.value ?? [1, 1, 1]),
    specularColorMap: textures.get(specular?.texture, "colour"),
  });
}

function wearOf(material: Material, textures: TextureStore): PatchOptions["wear"] {
  const { wear } = material;
  const map = textures.get(wear?.texture, "colour");
  if (!wear || !map) return undefined;
  const onSurface = isTiled(wear.texture) ? LAYINGS.otherUvs : LAYINGS.rescaled;
  return {
    map,
    laying: isProjected(material) ? LAYINGS.projected : onSurface,
    scale: isProjected(material) ? projectedScaleOf(wear) : scaleOf(wear.texture),
    texel: wearTexel(wear),
  };
}

/** For a batch's submesh, or for a mesh file that moves. */
type MaterialUse = "submesh" | "mesh";

/** The materials that cannot be drawn by the uber shader. Equal ones are one. */
export class MaterialStore {
  readonly #textures: TextureStore;
  readonly #lighting: Lighting;
  readonly #validate: (hook: ShaderHook) => ShaderHook;
  readonly #byKey = new Map<string, GpuMaterial>();

  constructor(
    textures: TextureStore,
    lighting: Lighting,
    validate: (hook: ShaderHook) => ShaderHook,
  ) {
    this.#textures = textures;
    this.#lighting = lighting;
    this.#validate = validate;
  }

  get(material: Material, use: MaterialUse): GpuMaterial {
    const key = `${use} ${materialKey(material)}`;
    let made = this.#byKey.get(key);
    if (!made) this.#byKey.set(key, made = this.#make(material, use));
    return made;
  }

  dispose(): void {
    for (const material of this.#byKey.values()) material.dispose();
  }

  #make(material: Material, use: MaterialUse): GpuMaterial {
    const surface = surfaceParameters(material, this.#textures);
    const made = glossyMaterial(material, surface, this.#textures);
    patchMaterial(made, this.#lighting, {
      hasVertexInfo: use === "submesh",
      isAlphaInverted: material.transparency.texture !== undefined && surface.alphaMap !== null,
      isNightly: material.emissive?.isNightly,
      look: lookOf(material),
      wear: wearOf(material, this.#textures),
      hook: material.shader && this.#validate(material.shader),
    });
    return made;
  }
}
