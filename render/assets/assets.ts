import type { Material as GpuMaterial, Texture as GpuTexture, WebGLRenderer } from "three";
import {
  ambienceFilesOf,
  type Material,
  materialOverrides,
  type MeshFile,
  meshFilesOf,
  type Model,
  paint,
  partsOf,
  PLAIN_MATERIAL,
  projectedFilesOf,
  type SceneryTemplate,
  type Texture,
  texturesOf,
  visibleParts,
  type World,
} from "../../packs/mod.ts";
import { JointTexture } from "../animation/joint_texture.ts";
import type { AssetIndex, MeshInfo } from "../batching/asset_index.ts";
import { meshFailure } from "../decoding/decode_mesh.ts";
import { type DecodedMeshes, MeshCache } from "../decoding/mesh_cache.ts";
import { type AssetAccess, fetchAsset } from "../inputs/asset_access.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import { MaterialStore } from "../materials/material_store.ts";
import { MaterialTable } from "../materials/material_table.ts";
import { PassMaterials } from "../materials/pass_materials.ts";
import { Animator } from "../meshes/animator.ts";
import type { LoadedMesh } from "../meshes/loaded_mesh.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { validatedHook } from "../shading/shader_hook.ts";
import { UberMaterials } from "../shading/uber_materials.ts";
import { Sifter } from "../sifting/sifter.ts";
import { imageKey, ImageStore } from "../textures/image_store.ts";
import { PictureAtlas } from "../textures/picture_atlas.ts";
import { pictureFileOf, PictureList } from "../textures/picture_list.ts";
import { PictureStreamer } from "../textures/picture_streamer.ts";
import { SurfaceVideos } from "../textures/surface_videos.ts";
import { TextureStore } from "../textures/texture_store.ts";
import { pictureSupply } from "./picture_supply.ts";
import type { SceneryThread } from "./scenery_thread.ts";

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
  readonly renderer: WebGLRenderer;
  readonly thread: SceneryThread;
  readonly lighting: Lighting;
  readonly profile: QualityProfile;
}

function distinct(textures: readonly Texture[]): Texture[] {
  return [...new Map(textures.map((texture) => [imageKey(texture), texture])).values()];
}

/**
 * What a view's batches share. Every material is known from the start, so no shader is compiled later.
 * Picture files and plain meshes are fetched as they are wanted; the rest is loaded once.
 */
export class Assets {
  readonly animator = new Animator();
  readonly jointTexture = new JointTexture();
  /** Those that are not plain. */
  readonly meshes = new Map<string, LoadedMesh>();
  readonly images: ImageStore;
  readonly textures: TextureStore;
  readonly materials: MaterialStore;
  readonly videos: SurfaceVideos;
  /** These are set by `load`. */
  assetIndex!: AssetIndex;
  uber!: UberMaterials;
  /** Only at the lowest tier. */
  sifter: Sifter | undefined;
  atlas!: PictureAtlas;
  pictures!: PictureStreamer;
  /** By a submesh's `materialIndex`. */
  batchMaterials: readonly GpuMaterial[] = [];
  /** The pack's own materials that each mesh file is shown in. */
  materialOverrides: ReadonlyMap<string, ReadonlySet<Material>> = new Map();
  readonly #context: AssetContext;
  readonly #passes: PassMaterials;
  readonly #meshCache: MeshCache;
  readonly #pictureList: PictureList;
  readonly #materialTable: MaterialTable;
  #table!: GpuTexture;

  get isLowQuality(): boolean {
    return this.#context.profile.isLowQuality;
  }

  private constructor(world: World, context: AssetContext) {
    const { access, renderer, thread, lighting, profile } = this.#context = context;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    this.images = new ImageStore(access, profile, world.pictures);
    this.textures = new TextureStore(this.images, profile.anisotropy);
    this.materials = new MaterialStore(
      this.textures,
      lighting,
      (hook) => validatedHook(gl, hook, access.warn),
    );
    this.#passes = new PassMaterials({
      gl,
      textures: this.textures,
      light: lighting.uniforms,
      jointTexture: this.jointTexture.texture,
      warn: access.warn,
    });
    this.videos = new SurfaceVideos(world, this.images.videos);
    this.#meshCache = new MeshCache(
      world.meshes,
      (mesh) => thread.remote.decodeMesh(access.pack, mesh),
    );
    this.#pictureList = new PictureList(world.pictures, this.images, profile);
    this.#materialTable = new MaterialTable(this.#pictureList);
  }

  /** `onProgress` gets the share done. */
  static async load(
    { world, templates, models }: AssetRequest,
    context: AssetContext,
    onProgress: (share: number) => void,
  ): Promise<Assets> {
    const assets = new Assets(world, context);
    const shown = visibleParts(world, templates, models);
    const meshes = [...meshFilesOf(shown.leaves)].flatMap((file) => world.meshes.get(file) ?? []);
    const used = [
      PLACEHOLDER_MATERIAL,
      ...shown.materials,
      ...meshes.flatMap((mesh) => mesh.materials.map(([, own]) => own)),
    ];
    const drawn = used.flatMap(texturesOf).filter((texture) =>
      !pictureFileOf(texture, world.pictures)
    );
    const loads = [
      ...distinct(drawn).map((texture) => assets.images.load(texture)),
      ...meshes.filter(({ isPlain }) => !isPlain).map((mesh) => assets.#loadGltf(mesh)),
    ];
    let done = 0;
    await Promise.all(loads.map((load) => load.then(() => onProgress(++done / loads.length))));

    assets.materialOverrides = materialOverrides(shown.models);
    assets.#bindMaterials(world, shown.materials, meshes);
    await assets.#loadOwnImages(world, projectedFilesOf(world, shown.leaves));
    assets.#makeShaders(world);
    return assets;
  }

  /** Makes ready to draw some more models, and says whether that could be done with the materials that it has. */
  tryAddModels(models: readonly (Model | undefined)[]): boolean {
    const { leaves, materials } = partsOf(models);
    const bindings = new Map(this.assetIndex.bindings);
    for (const material of materials) {
      const binding = this.#materialTable.lateBindingOf(material);
      if (!binding) return false;
      bindings.set(material, binding);
    }
    const isKnown = meshFilesOf(leaves).isSubsetOf(this.assetIndex.meshes) &&
      materialOverrides(models).keys().every((file) => this.materialOverrides.has(file));
    if (isKnown) this.assetIndex = { ...this.assetIndex, bindings };
    return isKnown;
  }

  /** Has the passes of materials, and videos, follow a frame's variables. */
  follow(frameData: FrameData): void {
    const read = (name: string): number => Number(frameData.variables[name]) || 0;
    this.#passes.update(read);
    this.videos.update(frameData, read);
  }

  /** For what the page builds itself. */
  async decodeMeshes(files: Iterable<string>): Promise<DecodedMeshes> {
    const meshes = await this.#meshCache.load(files);
    for (const { failure } of meshes.values()) if (failure) this.#context.access.warn(failure);
    return meshes;
  }

  dispose(): void {
    const parts = [
      this.materials,
      this.#passes,
      this.textures,
      this.images,
      this.animator,
      this.uber,
    ];
    const shared = [this.pictures, this.atlas, this.#table, this.jointTexture.texture];
    for (const part of [...parts, ...this.meshes.values(), ...shared]) part.dispose();
  }

  async #loadGltf(mesh: MeshFile): Promise<void> {
    const { access } = this.#context;
    try {
      const bytes = await fetchAsset(access.pack, mesh.file);
      const { loadGltf } = await import("../meshes/load_gltf.ts");
      this.meshes.set(mesh.file, await loadGltf(bytes, mesh, this.#context));
    } catch (error) {
      access.warn(meshFailure(mesh.file, error));
    }
  }

  #bindMaterials(world: World, materials: Iterable<Material>, meshes: readonly MeshFile[]): void {
    const table = this.#materialTable;
    const plain = table.bindingOf(PLAIN_MATERIAL);
    const { terrain } = world.landscape;
    if (terrain) table.bindingOf(terrain.material, true);
    const infoOf = ({ file, min, max, clips, isPlain, materials }: MeshFile): MeshInfo => ({
      min,
      max,
      clips,
      moves: this.meshes.get(file)?.animated !== undefined,
      bindings: isPlain
        ? new Map(materials.map(([name, material]) => [name, table.bindingOf(material)]))
        : undefined,
      isMerged: isPlain || this.materialOverrides.has(file),
    });
    const drawable = meshes.filter(({ file, isPlain }) => isPlain || this.meshes.has(file));
    this.assetIndex = {
      plain,
      untinted: table.bindingOf(paint([1, 1, 1])),
      placeholder: table.bindingOf(PLACEHOLDER_MATERIAL),
      bindings: new Map(Array.from(materials, (material) => [material, table.bindingOf(material)])),
      meshes: new Map(drawable.map((mesh) => [mesh.file, infoOf(mesh)])),
    };
  }

  /** Those that are textures of their own, and not in the atlas. */
  async #loadOwnImages(
    { landscape: { sky }, ambiences }: World,
    projected: readonly string[],
  ): Promise<void> {
    const onMoving = [...this.materialOverrides]
      .flatMap(([file, materials]) => this.meshes.get(file)?.animated ? [...materials] : []);
    const textures: Texture[] = [
      ...[...this.#materialTable.ownMaterials, ...onMoving].flatMap((own) =>
        "blend" in own ? own.texture ?? [] : texturesOf(own)
      ),
      ...[sky.boxFile ?? [], projected, ...ambienceFilesOf(ambiences, "backdrops")].flat().map((
        file,
      ) => ({ kind: "file", file }) as const),
    ];
    await Promise.all(distinct(textures).map((texture) => this.images.load(texture)));
  }

  #makeShaders({ landscape }: World): void {
    const { access, renderer, thread, lighting, profile } = this.#context;
    const { pictures } = this.#pictureList;
    const supply = pictureSupply(pictures, thread, access);
    this.atlas = new PictureAtlas(supply.sizes, profile, renderer);
    this.pictures = new PictureStreamer(this.atlas, supply);
    this.pictures.lease(pictures.flatMap(({ isKept }, number) => isKept ? number : []));
    this.#table = this.#materialTable.build();
    this.uber = new UberMaterials(
      {
        table: this.#table,
        hasLooks: this.#materialTable.hasLooks,
        hasFinishes: this.#materialTable.hasFinishes,
        hasTown: this.#materialTable.hasWindows || landscape.fittings !== undefined,
        atlas: this.atlas.uniforms,
        jointTexture: this.jointTexture.texture,
      },
      lighting.uniforms,
      profile.isLowQuality,
    );
    const { siftedAs } = this.#materialTable;
    this.sifter = this.uber.sifted &&
      new Sifter(this.uber.sifted, (row) => siftedAs[row]!, this.jointTexture);
    this.batchMaterials = [
      ...this.uber.materials,
      ...this.#materialTable.ownMaterials.map((own) =>
        "blend" in own ? this.#passes.make(own) : this.materials.get(own, "submesh")
      ),
    ];
  }
}
