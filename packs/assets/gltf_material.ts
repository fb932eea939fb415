/** A glTF's materials as a pack's, where nothing is lost by that. */
import type { GLTF } from "@gltf-transform/core";
import { toSrgb } from "../../geometry/meshes/gltf/mod.ts";
import { clamp, type MeshPiece } from "../../geometry/mod.ts";
import type { Colour } from "../schema/declare.ts";
import { type ByteRange, type Material, PLAIN_MATERIAL, type Texture } from "../world/material.ts";
import type { MeshFile } from "../world/mesh_file.ts";

/** It has no file if it is missing or cannot be read. */
export interface GltfImage {
  readonly file?: string;
  readonly range?: ByteRange;
}

const PLAIN_EXTENSION =
  /_(compression|mesh_quantization|mesh_gpu_instancing|lights_punctual|texture_basisu|materials_(emissive_strength|ior))$/;
const ALPHA_MODES = { OPAQUE: "opaque", MASK: "cutout", BLEND: "blended" } as const;
const USUAL_CUTOFF = 0.5;
const NEAREST = 9728;
const CLAMP_TO_EDGE = 33071;
const MIRRORED_REPEAT = 33648;

function numberOr(written: unknown, otherwise: number): number {
  return typeof written === "number" ? written : otherwise;
}

function colourOf(factor: readonly number[]): Colour {
  const part = (index: number): number =>
    Number(toSrgb(clamp(numberOr(factor[index], 0), 0, 1)).toFixed(3));
  return [part(0), part(1), part(2)];
}

function extensionOf({ extensions }: GLTF.IMaterial, name: string): Record<string, unknown> {
  return extensions?.[name] as Record<string, unknown> ?? {};
}

/** What a `<material>` has and glTF has not, which a file gives in a material's `extras`. */
function extrasOf({ extras }: GLTF.IMaterial): Pick<Material, "isPainted" | "isAdditive" | "fade"> {
  const { distance, power }: Record<string, unknown> = Object(extras?.fade);
  const halfM = numberOr(distance, 0);
  return {
    isPainted: extras?.painted === true || undefined,
    isAdditive: extras?.additive === true || undefined,
    fade: halfM > 0 ? { halfM, power: clamp(numberOr(power, 4), 1, 8) } : undefined,
  };
}

class GltfMaterials {
  readonly #json: GLTF.IGLTF;
  readonly #images: readonly (GltfImage | undefined)[];

  constructor(json: GLTF.IGLTF, images: readonly (GltfImage | undefined)[]) {
    this.#json = json;
    this.#images = images;
  }

  isPlain(written: GLTF.IMaterial): boolean {
    const { pbrMetallicRoughness: pbr = {}, emissiveTexture, normalTexture } = written;
    const used = [
      pbr.baseColorTexture,
      pbr.metallicRoughnessTexture,
      emissiveTexture,
      normalTexture,
      written.occlusionTexture,
    ];
    return used.filter((use) => !!use).every((use) => {
      const { image, sampler: { magFilter, wrapS, wrapT } } = this.#partsOf(use);
      return image && !use.texCoord && magFilter !== NEAREST &&
        ![wrapS, wrapT].includes(MIRRORED_REPEAT);
    });
  }

  materialOf(written: GLTF.IMaterial): Material {
    const { pbrMetallicRoughness: pbr = {}, emissiveFactor = [], normalTexture } = written;
    const { occlusionTexture } = written;
    const { baseColorFactor = [1, 1, 1, 1] } = pbr;
    const metallicRoughness = this.#textureOf(pbr.metallicRoughnessTexture);
    const { emissiveStrength } = extensionOf(written, "KHR_materials_emissive_strength");
    const { ior } = extensionOf(written, "KHR_materials_ior");
    const alphaMode = ALPHA_MODES[written.alphaMode!] ?? "opaque";
    const cutoff = numberOr(written.alphaCutoff, USUAL_CUTOFF);
    return {
      ...PLAIN_MATERIAL,
      diffuse: { value: colourOf(baseColorFactor), texture: this.#textureOf(pbr.baseColorTexture) },
      emissive: emissiveFactor.some((part) => part > 0)
        ? {
          value: colourOf(emissiveFactor),
          texture: this.#textureOf(written.emissiveTexture),
          strength: numberOr(emissiveStrength, 1),
          isForDark: written.extras?.dark === true || undefined,
        }
        : undefined,
      roughness: { value: numberOr(pbr.roughnessFactor, 1), texture: metallicRoughness },
      metalness: { value: numberOr(pbr.metallicFactor, 1), texture: metallicRoughness },
      occlusion: occlusionTexture && {
        value: numberOr(occlusionTexture.strength, 1),
        texture: this.#textureOf(occlusionTexture),
      },
      transparency: { value: alphaMode === "blended" ? 1 - numberOr(baseColorFactor[3], 1) : 0 },
      alphaMode,
      alphaCutoff: alphaMode === "cutout" && cutoff > USUAL_CUTOFF
        ? Math.min(cutoff, 1)
        : undefined,
      ...extrasOf(written),
      ior: typeof ior === "number" ? ior : undefined,
      normal: normalTexture &&
        { value: numberOr(normalTexture.scale, 1), texture: this.#textureOf(normalTexture) },
      twoSided: written.doubleSided === true,
    };
  }

  #partsOf({ index }: GLTF.ITextureInfo): { image?: GltfImage; sampler: GLTF.ISampler } {
    const { source = -1, sampler = -1, extensions } = this.#json.textures?.[index] ?? {};
    const { source: basis = source } = Object(extensions?.KHR_texture_basisu);
    return { image: this.#images[basis], sampler: this.#json.samplers?.[sampler] ?? {} };
  }

  #textureOf(use: GLTF.ITextureInfo | undefined): Texture | undefined {
    if (!use) return undefined;
    const { image, sampler: { wrapS, wrapT } } = this.#partsOf(use);
    return { kind: "file", ...image, clamps: [wrapS === CLAMP_TO_EDGE, wrapT === CLAMP_TO_EDGE] };
  }
}

/** The material of each of its pieces. Nothing if the file moves, or any needs three.js's own. */
export function plainGltfMaterials(
  json: GLTF.IGLTF,
  images: readonly (GltfImage | undefined)[],
  pieces: readonly MeshPiece[],
): MeshFile["materials"] | undefined {
  const { animations = [], extensionsUsed = [], materials = [] } = json;
  const reader = new GltfMaterials(json, images);
  const writtenOf = (name: string): GLTF.IMaterial => name && materials[Number(name)] || {};
  const isPlain = animations.length === 0 &&
    extensionsUsed.every((name) => PLAIN_EXTENSION.test(name)) &&
    pieces.every(({ material, colours }) => {
      const written = writtenOf(material);
      // A piece keeps no alpha at its vertices.
      return reader.isPlain(written) && !(colours && written.alphaMode === "BLEND");
    });
  if (!isPlain) return undefined;
  const names = new Set(pieces.map(({ material }) => material));
  return Array.from(names, (name) => [name, reader.materialOf(writtenOf(name))]);
}
