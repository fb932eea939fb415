import { type Shape, shapeTriangles, type Triangles } from "../../geometry/mod.ts";
import type { Leaf, Lining, Material, Model, Texture, World } from "../../packs/mod.ts";
import type { LampUniforms } from "../light/lamp_shader.ts";
import type { QualityProfile } from "../quality.ts";
import { MaterialStore } from "./material_store.ts";
import { type AssetAccess, pictureKey, TextureStore } from "./texture_store.ts";

/** Every model and material that a world can show. `linings` are the track's and the scenery's. */
function shownBy(
  { entities, services }: World,
  linings: readonly Lining[],
): { materials: Set<Material>; leaves: Set<Leaf> } {
  const consists = new Set(services.map(({ consist }) => consist));
  const vehicles = new Set([...consists].flatMap(({ cars }) => cars.map(({ vehicle }) => vehicle)));
  const parts = new Set<Leaf | Model | undefined>([
    ...entities.map(({ model }) => model),
    ...linings.flatMap(({ rows }) => rows.map(({ model }) => model)),
    ...[...vehicles].flatMap((
      { model, cab, bogies },
    ) => [model, cab?.model, ...bogies.map((bogie) => bogie.model)]),
  ]);
  const materials = new Set(
    linings.flatMap(({ sweeps }) => sweeps.flatMap(({ material }) => material ?? [])),
  );
  const leaves = new Set<Leaf>();
  for (const part of parts) {
    if (part?.material) materials.add(part.material);
    if (part?.kind === "model") part.parts.forEach((inner) => parts.add(inner));
    else if (part) leaves.add(part);
  }
  return { materials, leaves };
}

export function texturesOf(material: Material): Texture[] {
  const { diffuse, specular, emissive, roughness, metalness, transparency, normal, height } =
    material;
  return [diffuse, specular, emissive, roughness, metalness, transparency, normal, height].flatMap((
    channel,
  ) => channel?.texture ?? []);
}

/** All that is loaded or made once and then shared: pictures, materials and the triangles of shapes. */
export class Assets {
  readonly materials: MaterialStore;
  readonly #textures: TextureStore;
  readonly #shapes = new WeakMap<Shape, Triangles>();

  constructor(access: AssetAccess, lamps: LampUniforms, { anisotropy, isMatte }: QualityProfile) {
    this.#textures = new TextureStore(access, anisotropy);
    this.materials = new MaterialStore(this.#textures, lamps, isMatte);
  }

  /** Loads what the world uses, and nothing else. `onProgress` gets the share done. */
  async load(
    world: World,
    linings: readonly Lining[],
    onProgress: (share: number) => void,
  ): Promise<void> {
    const { materials } = shownBy(world, linings);
    const pictures = new Map(
      [...materials].flatMap(texturesOf).map((texture) => [pictureKey(texture), texture]),
    );
    let done = 0;
    await Promise.all([...pictures.values()].map(async (texture) => {
      await this.#textures.load(texture);
      onProgress(++done / pictures.size);
    }));
  }

  trianglesOf(shape: Shape): Triangles {
    let triangles = this.#shapes.get(shape);
    if (!triangles) this.#shapes.set(shape, triangles = shapeTriangles(shape));
    return triangles;
  }

  dispose(): void {
    this.materials.dispose();
    this.#textures.dispose();
  }
}
