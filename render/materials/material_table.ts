import { DataTexture, FloatType, RGBAFormat } from "three";
import {
  type AlphaMode,
  type Material,
  type MaterialPass,
  type Texture,
  texturesOf,
} from "../../packs/mod.ts";
import { BLENDED, CUTOUT, type MaterialBinding, OPAQUE } from "../batching/asset_index.ts";
import { CUTOUT_ALPHA } from "../decoding/mip_chain.ts";
import { linearColour } from "../light/linear_colour.ts";
import { lookOf, PLAIN_LOOK } from "../shading/look_glsl.ts";
import { POLISHED } from "../shading/shade_glsl.ts";
import { ROW_TEXELS, ROWS_ACROSS } from "../shading/uber_glsl.ts";
import type { SiftedAs } from "../shading/uber_materials.ts";
import type { PictureList } from "../textures/picture_list.ts";
import { tilingOf } from "../textures/texture_store.ts";
import {
  FINISH_CHANNELS,
  finishTexels,
  isTiled,
  needsOtherUvs,
  NO_PICTURE,
  scaleOf,
} from "./finish.ts";
import { windowTexels } from "./window_texels.ts";
import { alphaModeOf, materialKey } from "./material_store.ts";

/** A vertex names its row in 15 bits. */
const MOST_ROWS = 32_000;
/** For materials that an author adds while the world is on screen. */
const SPARE_ROWS = 200;

/** The channels that may have a picture in the atlas, in the order of a row. */
const PICTURED = ["diffuse", "emissive", "normal", "height"] as const;

/** For each channel, the colour of a picture that does nothing. */
const NEUTRALS = {
  diffuse: "#fff",
  emissive: "#000",
  normal: "#8080ff",
  height: "#fff",
  roughness: "#fff",
  metalness: "#fff",
  occlusion: "#fff",
  wear: "#0000",
} as const;

/** The picture whose coordinates the vertices are given. */
function leadingOf(material: Material): Texture | undefined {
  return [...PICTURED, ...FINISH_CHANNELS].map((channel) => material[channel]?.texture)
    .find((texture) => texture !== undefined);
}

function lookTexelOf(material: Material): number[] {
  return [...lookOf(material), material.alphaCutoff ?? CUTOUT_ALPHA];
}

function hasLook(material: Material): boolean {
  return lookTexelOf(material).some((value, part) => value !== PLAIN_LOOK[part]);
}

function rowOf(material: Material, pictures: readonly number[], isTerrain: boolean): number[] {
  const {
    diffuse,
    emissive,
    specular,
    roughness,
    metalness,
    transparency,
    normal,
    height,
    ior = 1.5,
  } = material;
  const first = leadingOf(material);
  const [clampsAcross = false, clampsUp = false] = first?.kind === "file"
    ? first.clamps ?? []
    : [first?.kind === "lettering", first?.kind === "lettering"];
  const glow = linearColour(emissive?.value ?? [0, 0, 0]).map((part) =>
    part * (emissive?.strength ?? 0)
  );
  const reflectance = ((ior - 1) / (ior + 1)) ** 2 * linearColour(specular?.value ?? [1, 1, 1])[1];
  const isSign = diffuse.texture?.kind === "lettering";
  return [
    [...linearColour(diffuse.value), 1 - transparency.value],
    [...glow, Number(emissive?.isNightly ?? false)],
    [roughness.value, metalness.value, reflectance, height?.value ?? 0],
    pictures.slice(0, PICTURED.length),
    [
      normal?.value ?? 1,
      Number(isSign),
      Number(isTerrain && diffuse.texture !== undefined),
      Number(clampsAcross) + 2 * Number(clampsUp),
    ],
    lookTexelOf(material),
    finishTexels(material, first, pictures.slice(PICTURED.length)),
    windowTexels(!first || isTiled(first) ? material.windows : undefined, scaleOf(first)),
  ].flat();
}

function siftedAs(
  alphaMode: AlphaMode,
  [colour, glow]: readonly number[],
  isNightly: boolean,
): SiftedAs {
  if (alphaMode !== "opaque") return alphaMode;
  if (glow !== NO_PICTURE && glow !== colour) return isNightly ? "nightly" : "cutout";
  return colour === NO_PICTURE ? "plain" : "pictured";
}

function isLive(texture: Texture): boolean {
  return texture.kind === "display" ||
    (texture.kind === "file" && /\.webm$/i.test(texture.file ?? ""));
}

/** The uber shader takes only still textures, with the `PICTURED` tiled alike, and no tinted specular. */
function fitsUberShader(material: Material): boolean {
  const { specular, transparency, opacityMap, shader } = material;
  const tilings = new Set(
    PICTURED.flatMap((channel) => material[channel]?.texture ?? [])
      .map((texture) => JSON.stringify(tilingOf(texture))),
  );
  return tilings.size <= 1 && !texturesOf(material).some(isLive) && !shader && !opacityMap &&
    new Set(specular?.value).size <= 1 && !specular?.texture && !transparency.texture;
}

/** Decides how each material is drawn: as a row of the table that the uber shader reads, or with a shader of its own. */
export class MaterialTable {
  /** In the order of their indexes, which follow those of the uber materials. */
  readonly ownMaterials: (Material | MaterialPass)[] = [];
  /** For each row, the cheapest of the lowest tier's materials that can draw it. */
  readonly siftedAs: SiftedAs[] = [];
  hasLooks = false;
  hasFinishes = false;
  hasWindows = false;
  readonly #pictures: PictureList;
  readonly #rows: number[][] = [];
  readonly #bindings = new Map<string, MaterialBinding>();
  #table: DataTexture | undefined;

  constructor(pictures: PictureList) {
    this.#pictures = pictures;
  }

  bindingOf(material: Material, isTerrain = false): MaterialBinding {
    const key = materialKey(material);
    if (!this.#bindings.has(key)) {
      const { passes, ...surface } = material;
      const binding = this.#add(surface, isTerrain);
      this.#bindings.set(key, {
        ...binding,
        passes: passes?.map((pass) => this.#ownBinding(pass)),
      });
    }
    return this.#bindings.get(key)!;
  }

  build(): DataTexture {
    const height = Math.ceil((this.#rows.length + SPARE_ROWS) / ROWS_ACROSS);
    const values = new Float32Array(height * ROWS_ACROSS * ROW_TEXELS * 4);
    this.#rows.forEach((row, index) => values.set(row, index * ROW_TEXELS * 4));
    const table = this.#table = new DataTexture(
      values,
      ROWS_ACROSS * ROW_TEXELS,
      height,
      RGBAFormat,
      FloatType,
    );
    table.needsUpdate = true;
    return table;
  }

  /** Once the table is built. Nothing, if the material is new and needs more than a row of it. */
  lateBindingOf(material: Material): MaterialBinding | undefined {
    const table = this.#table!;
    const row = this.#rows.length;
    if (this.#bindings.has(materialKey(material))) return this.bindingOf(material);
    const isFull = row >= Math.min(MOST_ROWS, table.image.height * ROWS_ACROSS);
    if (isFull || !fitsUberShader(material) || texturesOf(material).length > 0) return undefined;
    if (material.passes || (hasLook(material) && !this.hasLooks)) return undefined;
    const binding = this.bindingOf(material);
    (table.image.data as Float32Array).set(this.#rows[row]!, row * ROW_TEXELS * 4);
    table.needsUpdate = true;
    return binding;
  }

  #ownBinding(own: Material | MaterialPass): MaterialBinding {
    return {
      materialIndex: BLENDED + this.ownMaterials.push(own),
      row: 0,
      isTiled: false,
      scale: [1, 1],
      pictures: [],
      isTwoSided: false,
      glows: false,
      isPolished: false,
    };
  }

  #add(material: Material, isTerrain: boolean): MaterialBinding {
    const alphaMode = alphaModeOf(material, (texture) => this.#pictures.hasTransparency(texture));
    const traits = {
      glows: material.emissive !== undefined && !material.emissive.isNightly &&
        !material.emissive.isForDark,
      isPolished: material.roughness.value <= POLISHED && alphaMode !== "blended" &&
        !material.isPainted,
    };
    if (!fitsUberShader(material) || this.#rows.length === MOST_ROWS) {
      return { ...this.#ownBinding(material), ...traits };
    }
    this.hasLooks ||= hasLook(material);
    this.hasFinishes ||= FINISH_CHANNELS.some((channel) => material[channel]?.texture);
    this.hasWindows ||= material.windows !== undefined;
    const leading = leadingOf(material);
    const alphaModes = {
      // Only the usual cut has its thin parts kept up with distance.
      diffuse: material.alphaCutoff ? "blended" : alphaMode,
      emissive: material.alphaCutoff ? "blended" : material.alphaMode ?? "blended",
      normal: "opaque",
      height: "opaque",
      roughness: "opaque",
      metalness: "opaque",
      occlusion: "opaque",
      wear: "blended",
    } as const;
    const pictures = [...PICTURED, ...FINISH_CHANNELS].map((channel) => {
      const texture = material[channel]?.texture;
      return texture
        ? this.#pictures.add(texture, alphaModes[channel], NEUTRALS[channel])
        : NO_PICTURE;
    });
    this.siftedAs.push(siftedAs(alphaMode, pictures, material.emissive?.isNightly ?? false));
    return {
      ...traits,
      materialIndex: { opaque: OPAQUE, cutout: CUTOUT, blended: BLENDED }[alphaMode],
      row: this.#rows.push(rowOf(material, pictures, isTerrain)) - 1,
      isTiled: leading ? isTiled(leading) : material.windows !== undefined,
      scale: scaleOf(leading),
      needsOtherUvs: needsOtherUvs(material, leading),
      pictures: pictures.filter((picture) => picture !== NO_PICTURE),
      isTwoSided: material.twoSided,
    };
  }
}
