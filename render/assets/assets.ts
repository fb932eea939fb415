import type { BufferGeometry } from "three";
import { type Shape, shapeTriangles, type Triangles } from "../../geometry/mod.ts";
import {
  type Lining,
  type MeshFile,
  meshFilesOf,
  shownParts,
  solidParts,
  texturesOf,
  type World,
} from "../../packs/mod.ts";
import type { LampUniforms } from "../light/lamp_shader.ts";
import { Animator } from "../meshes/animator.ts";
import { loadPlainMesh } from "../meshes/load_plain_mesh.ts";
import type { LoadedMesh } from "../meshes/loaded_mesh.ts";
import type { QualityProfile } from "../quality.ts";
import { type AssetAccess, fetchAsset } from "./asset_access.ts";
import { geometryOf } from "./geometry_of.ts";
import { MaterialStore } from "./material_store.ts";
import { pictureKey, TextureStore } from "./texture_store.ts";

/** All that is loaded or made once and then shared: pictures, materials, meshes and the triangles of shapes. */
export class Assets {
  readonly materials: MaterialStore;
  readonly animator = new Animator();
  readonly #access: AssetAccess;
  readonly #lamps: LampUniforms;
  readonly #textures: TextureStore;
  readonly #meshes = new Map<string, LoadedMesh & Pick<MeshFile, "clips">>();
  readonly #shapes = new WeakMap<Shape, Triangles>();
  readonly #geometries = new Map<Triangles, BufferGeometry>();

  constructor(access: AssetAccess, lamps: LampUniforms, { anisotropy, isMatte }: QualityProfile) {
    this.#access = access;
    this.#lamps = lamps;
    this.#textures = new TextureStore(access, anisotropy);
    this.materials = new MaterialStore(this.#textures, lamps, isMatte);
  }

  /** Loads what the world uses, and nothing else. `onProgress` gets the share done. */
  async load(
    world: World,
    linings: readonly Lining[],
    onProgress: (share: number) => void,
  ): Promise<void> {
    const { leaves, materials } = shownParts(world, linings);
    const meshes = [...meshFilesOf([...leaves, ...solidParts(world).leaves])].flatMap((file) =>
      world.meshes.get(file) ?? []
    );
    const worn = [
      ...materials,
      ...meshes.flatMap((mesh) => mesh.materials.map(([, material]) => material)),
    ];
    const pictures = [
      ...new Map(worn.flatMap(texturesOf).map((texture) => [pictureKey(texture), texture]))
        .values(),
    ];

    let done = 0;
    const countOne = (): void => onProgress(++done / (pictures.length + meshes.length));
    await Promise.all(pictures.map((texture) => this.#textures.load(texture).then(countOne)));
    await Promise.all(meshes.map((mesh) => this.#loadMesh(mesh).then(countOne)));
  }

  /** Nothing if the file could not be read. */
  meshOf(file: string | undefined): (LoadedMesh & Pick<MeshFile, "clips">) | undefined {
    return this.#meshes.get(file ?? "");
  }

  /** The triangles of each mesh, for the colliders that are made of them. */
  meshTriangles(files: Iterable<string>): Map<string, Triangles> {
    return new Map(
      Array.from(files).flatMap((file) =>
        this.#meshes.has(file) ? [[file, this.#meshes.get(file)!.triangles()]] : []
      ),
    );
  }

  trianglesOf(shape: Shape): Triangles {
    let triangles = this.#shapes.get(shape);
    if (!triangles) this.#shapes.set(shape, triangles = shapeTriangles(shape));
    return triangles;
  }

  /** One copy on the graphics card, kept as long as the assets are. */
  sharedGeometry(triangles: Triangles): BufferGeometry {
    let geometry = this.#geometries.get(triangles);
    if (!geometry) this.#geometries.set(triangles, geometry = geometryOf(triangles));
    return geometry;
  }

  dispose(): void {
    for (
      const part of [
        this.materials,
        this.#textures,
        this.animator,
        ...this.#meshes.values(),
        ...this.#geometries.values(),
      ]
    ) part.dispose();
  }

  async #loadMesh(mesh: MeshFile): Promise<void> {
    try {
      const bytes = await fetchAsset(this.#access, mesh.file);
      const loaded = mesh.format === "gltf"
        ? await (await import("../meshes/load_gltf.ts")).loadGltf(
          bytes,
          mesh,
          this.#access,
          this.#lamps,
        )
        : loadPlainMesh(bytes, mesh, this.materials);
      this.#meshes.set(mesh.file, { ...loaded, clips: mesh.clips });
    } catch (error) {
      this.#access.warn(
        `The mesh ${mesh.file} cannot be drawn, so a placeholder stands in: ${
          error instanceof Error ? error.message : error
        }`,
      );
    }
  }
}
