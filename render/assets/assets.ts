import type { Material as GpuMaterial } from "three";
import type { Triangles } from "../../geometry/mod.ts";
import {
  type Material,
  materialOverrides,
  type MeshFile,
  meshFilesOf,
  messageOf,
  type Model,
  msg,
  partsOf,
  PLAIN_MATERIAL,
  type SceneryTemplate,
  solidParts,
  texturesOf,
  visibleParts,
  type World,
} from "../../packs/mod.ts";
import { JointTexture } from "../animation/joint_texture.ts";
import type { AssetIndex, MeshInfo } from "../batching/asset_index.ts";
import { backdropFiles } from "../effects/backdrops.ts";
import { type AssetAccess, fetchAsset } from "../inputs/asset_access.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import { MaterialStore } from "../materials/material_store.ts";
import { MaterialTable } from "../materials/material_table.ts";
import { Animator } from "../meshes/animator.ts";
import { loadPlainMesh } from "../meshes/load_plain_mesh.ts";
import type { LoadedMesh } from "../meshes/loaded_mesh.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { validatedHook } from "../shading/shader_hook.ts";
import { UberMaterials, type UberTextures } from "../shading/uber_materials.ts";
import { imageKey, ImageStore } from "../textures/image_store.ts";
import { TextureStore } from "../textures/texture_store.ts";

const PLACEHOLDER_MATERIAL: Material = {
  ...PLAIN_MATERIAL,
  diffuse: { value: [1, 1, 1], texture: { kind: "file" } },
};

/** What a world shows, with all that the engine adds to it. */
export interface AssetRequest {
  readonly world: World;
  readonly templates: readonly SceneryTemplate[];
  readonly models: readonly Model[];
}

export interface AssetContext {
  readonly access: AssetAccess;
  readonly gl: WebGL2RenderingContext;
  readonly lighting: Lighting;
  readonly profile: QualityProfile;
}

async function loadMesh(
  mesh: MeshFile,
  materials: MaterialStore,
  { access, lighting }: AssetContext,
): Promise<LoadedMesh | undefined> {
  try {
    const bytes = await fetchAsset(access, mesh.file);
    if (mesh.format !== "gltf") return loadPlainMesh(bytes, mesh, materials);
    return await (await import("../meshes/load_gltf.ts")).loadGltf(bytes, mesh, access, lighting);
  } catch (error) {
    const reason = messageOf(error);
    access.warn(
      msg("The mesh {file} cannot be drawn, so a placeholder stands in: {reason}", {
        file: mesh.file,
        reason,
      }),
    );
    return undefined;
  }
}

/** All that is loaded or made once and then shared: images, materials and meshes. */
export class Assets {
  readonly animator = new Animator();
  readonly jointTexture = new JointTexture();
  readonly meshes = new Map<string, LoadedMesh>();
  readonly images: ImageStore;
  readonly textures: TextureStore;
  readonly materials: MaterialStore;
  /** These are set by `load`. */
  assetIndex!: AssetIndex;
  uber!: UberMaterials;
  /** By a submesh's `materialIndex`. */
  batchMaterials: readonly GpuMaterial[] = [];
  /** The pack's own materials that each mesh file is shown in. */
  materialOverrides: ReadonlyMap<string, ReadonlySet<Material>> = new Map();
  #uberTextures!: UberTextures;
  #materialTable!: MaterialTable;

  private constructor({ access, gl, lighting, profile }: AssetContext) {
    this.images = new ImageStore(access, profile.layerPx);
    this.textures = new TextureStore(this.images, profile.anisotropy);
    this.materials = new MaterialStore(
      this.textures,
      lighting,
      (hook) => validatedHook(gl, hook, access.warn),
    );
  }

  /** Loads what the world uses, and nothing else. `onProgress` gets the share done. */
  static async load(
    { world, templates, models }: AssetRequest,
    context: AssetContext,
    onProgress: (share: number) => void,
  ): Promise<Assets> {
    const assets = new Assets(context);
    const shown = visibleParts(world, templates, models);
    const meshes = [...meshFilesOf([...shown.leaves, ...solidParts(world).leaves])]
      .flatMap((file) => world.meshes.get(file) ?? []);
    const used = [
      ...shown.materials,
      ...meshes.flatMap((mesh) => mesh.materials.map(([, own]) => own)),
    ];
    const { boxFile } = world.landscape.sky;
    const textures = [
      ...[PLACEHOLDER_MATERIAL, ...used].flatMap(texturesOf),
      ...[boxFile ?? [], ...backdropFiles(world.ambiences)].flat().map((file) =>
        ({ kind: "file", file }) as const
      ),
    ];
    const images = [
      ...new Map(textures.map((texture) => [imageKey(texture), texture])).values(),
    ];

    let done = 0;
    const countOne = (): void => onProgress(++done / (images.length + meshes.length));
    await Promise.all(images.map((texture) => assets.images.load(texture).then(countOne)));
    await Promise.all(meshes.map(async (mesh) => {
      const loaded = await loadMesh(mesh, assets.materials, context);
      if (loaded) assets.meshes.set(mesh.file, loaded);
      countOne();
    }));
    assets.#bindMaterials(world, shown, context);
    return assets;
  }

  /** Makes ready to draw some more models, and says whether that could be done with what is loaded. */
  tryAddModels(models: readonly (Model | undefined)[]): boolean {
    const { leaves, materials } = partsOf(models);
    const bindings = new Map(this.assetIndex.bindings);
    for (const material of materials) {
      const binding = this.#materialTable.lateBindingOf(material);
      if (!binding) return false;
      bindings.set(material, binding);
    }
    const isLoaded = meshFilesOf(leaves).isSubsetOf(this.meshes) &&
      materialOverrides(models).keys().every((file) => this.materialOverrides.has(file));
    if (isLoaded) this.assetIndex = { ...this.assetIndex, bindings };
    return isLoaded;
  }

  /** The triangles of each mesh, for the colliders that are made of them. */
  meshTriangles(files: Iterable<string>): Map<string, Triangles> {
    return new Map(
      Array.from(files).flatMap((file) =>
        this.meshes.has(file) ? [[file, this.meshes.get(file)!.triangles()]] : []
      ),
    );
  }

  dispose(): void {
    const parts = [this.materials, this.textures, this.images, this.animator, this.uber];
    for (
      const part of [...parts, ...this.meshes.values(), ...Object.values(this.#uberTextures)]
    ) {
      part.dispose();
    }
  }

  #bindMaterials(
    world: World,
    shown: ReturnType<typeof visibleParts>,
    { lighting, profile }: AssetContext,
  ): void {
    this.materialOverrides = materialOverrides(shown.models);
    const materialTable = this.#materialTable = new MaterialTable(this.images);
    const plain = materialTable.bindingOf(PLAIN_MATERIAL);
    const { terrain } = world.landscape;
    if (terrain) materialTable.bindingOf(terrain.material, true);
    const infoOf = (file: string, mesh: LoadedMesh): MeshInfo => {
      const { min, max, clips } = world.meshes.get(file)!;
      const triangles = this.materialOverrides.has(file) ? mesh.triangles() : undefined;
      return { min, max, clips, moves: mesh.animated !== undefined, triangles };
    };
    this.assetIndex = {
      plain,
      placeholder: materialTable.bindingOf(PLACEHOLDER_MATERIAL),
      bindings: new Map(
        Array.from(shown.materials, (material) => [material, materialTable.bindingOf(material)]),
      ),
      meshes: new Map(Array.from(this.meshes, ([file, mesh]) => [file, infoOf(file, mesh)])),
    };
    this.#uberTextures = {
      ...materialTable.build(profile),
      jointTexture: this.jointTexture.texture,
    };
    this.uber = new UberMaterials(this.#uberTextures, lighting.uniforms, profile.isLowQuality);
    this.batchMaterials = [
      ...this.uber.materials,
      ...materialTable.ownMaterials.map((material) => this.materials.get(material, "submesh")),
    ];
  }
}
