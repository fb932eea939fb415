/** Brings the materials of a glTF, with their extensions, to what `patchMaterial` can shade. */
import { type Material as GpuMaterial, MeshPhysicalMaterial } from "three";
import type { GLTFLoaderPlugin, GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { type MaterialExtensions, setExtensions } from "../shading/patch_material.ts";

const SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";

/** WebGL promises a shader sixteen samplers, and the light takes six. */
const MOST_MAPS = 10;
/** From the one that matters most. */
const SHADED_MAPS = [
  "map",
  "alphaMap",
  "emissiveMap",
  "normalMap",
  "roughnessMap",
  "metalnessMap",
  "aoMap",
  "specularColorMap",
  "specularIntensityMap",
  "sheenColorMap",
  "clearcoatMap",
  "iridescenceMap",
  "iridescenceThicknessMap",
  "clearcoatRoughnessMap",
] as const;
const UNSHADED = {
  anisotropy: 0,
  clearcoatNormalMap: null,
  diffuseRoughnessMap: null,
  sheenRoughnessMap: null,
};

/** three.js does not read specular-glossiness, so its values are put where it will load them. */
export function specularGlossiness({ json }: GLTFParser): GLTFLoaderPlugin {
  for (const material of json.materials ?? []) {
    const written = material.extensions?.[SPECULAR_GLOSSINESS];
    if (!written) continue;
    material.pbrMetallicRoughness = {
      baseColorFactor: written.diffuseFactor,
      baseColorTexture: written.diffuseTexture,
      metallicFactor: 0,
      roughnessFactor: 1 - (written.glossinessFactor ?? 1),
    };
    material.extensions.KHR_materials_specular = {
      specularColorFactor: written.specularFactor,
      specularColorTexture: written.specularGlossinessTexture,
    };
  }
  return { name: "specular-glossiness" };
}

/** True refraction would draw the whole world a second time, so glass is blended, and tinted by its thickness. */
function blendAsGlass(material: MeshPhysicalMaterial): MaterialExtensions["glass"] {
  const { transmission, transmissionMap, transparent, thickness, attenuationDistance } = material;
  const left = material.attenuationColor.toArray().map((part) =>
    part ** (thickness / attenuationDistance)
  );
  material.color.fromArray(material.color.toArray().map((part, order) => part * left[order]!));
  Object.assign(material, {
    transmission: 0,
    alphaMap: transmissionMap,
    transparent: true,
    depthWrite: false,
  });
  return { transmission: transmission, isBlended: transparent };
}

export function adaptMaterial(material: GpuMaterial, isLowQuality: boolean): void {
  // Light at the vertices has no use for it, and needs the varyings that its tangents would take.
  if (isLowQuality && "normalMap" in material) material.normalMap = null;
  if (!(material instanceof MeshPhysicalMaterial)) return;
  setExtensions(material, {
    isSpecularGlossiness: Boolean(material.userData.gltfExtensions?.[SPECULAR_GLOSSINESS]),
    glass: material.transmission > 0 ? blendAsGlass(material) : undefined,
  });
  Object.assign(material, UNSHADED);
  for (const spare of SHADED_MAPS.filter((map) => material[map]).slice(MOST_MAPS)) {
    material[spare] = null;
  }
}
