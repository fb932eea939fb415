import {
  type BufferGeometry,
  Group,
  InstancedMesh,
  type Material as GpuMaterial,
  Mesh,
  type Object3D,
} from "three";
import {
  IDENTITY,
  length,
  mergeTriangles,
  type PlacedTriangles,
  type Transform,
  type Triangles,
} from "../geometry/mod.ts";
import {
  forEachLeaf,
  type Material,
  type MeshPart,
  type Model,
  paint,
  PLACEHOLDER_SHAPE,
  PLAIN_MATERIAL,
} from "../packs/mod.ts";
import type { Assets } from "./assets/assets.ts";
import { geometryOf } from "./assets/geometry_of.ts";
import { type Lamp, placeLamp } from "./light/lamp.ts";
import type { Performance } from "./meshes/animator.ts";
import { instancedMeshes } from "./meshes/instanced_meshes.ts";
import type { DrawnPiece } from "./meshes/loaded_mesh.ts";

const PLACEHOLDER_MATERIAL: Material = {
  ...paint([1, 0, 1]),
  emissive: { value: [1, 0, 1], strength: 0.4 },
};

/** Copies of one shape that come to more vertices than this are instanced, and not merged. */
const MOST_MERGED_VERTICES = 30_000;

/** Puts each corner at its billboard's centre, with its offset from there in place of a normal. */
function billboardGeometry(parts: readonly PlacedTriangles[]): BufferGeometry {
  const merged = mergeTriangles(parts.map(({ triangles }) => ({ triangles, transform: IDENTITY })));
  let [at, reachM] = [0, 0];
  for (const { triangles: { positions }, transform } of parts) {
    for (let corner = 0; corner < positions.length; corner += 3, at += 3) {
      const offset = [
        positions[corner]! * length(transform.x),
        positions[corner + 1]! * length(transform.y),
        1,
      ] as const;
      merged.positions.set(transform.origin, at);
      merged.normals.set(offset, at);
      reachM = Math.max(reachM, length(offset));
    }
  }
  const geometry = geometryOf(merged);
  geometry.computeBoundingSphere();
  geometry.boundingSphere!.radius += reachM;
  return geometry;
}

function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** Gathers shapes and meshes, and draws them in few calls: merged by material, or instanced. */
export class Batch {
  readonly lamps: Lamp[] = [];
  /** The meshes that move. `build` leaves them out, since each copy of a batch needs its own. */
  readonly performances: Performance[] = [];
  readonly #assets: Assets;
  readonly #solids = new Map<GpuMaterial, PlacedTriangles[]>();
  readonly #billboards = new Map<GpuMaterial, PlacedTriangles[]>();
  readonly #pieces = new Map<DrawnPiece, Transform[]>();

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  addTriangles(triangles: Triangles, transform: Transform, material = PLAIN_MATERIAL): void {
    addTo(this.#solids, this.#assets.materials.get(material), { triangles, transform });
  }

  addModel(model: Model, outer: Transform): void {
    const assets = this.#assets;
    forEachLeaf(model, outer, (leaf, transform, material) => {
      if (leaf.kind === "lamp") return void this.lamps.push(placeLamp(leaf, transform));
      if (leaf.kind === "mesh") return this.#addMesh(leaf, transform, material);
      const triangles = assets.trianglesOf(leaf.shape);
      if (leaf.kind !== "billboard") return this.addTriangles(triangles, transform, material);
      addTo(this.#billboards, assets.materials.get(material ?? PLAIN_MATERIAL, "billboard"), {
        triangles,
        transform,
      });
    });
  }

  build(): Group {
    const meshes = [
      ...[...this.#solids].flatMap(([material, parts]) => this.#solidMeshes(material, parts)),
      ...[...this.#billboards].map(([material, parts]) =>
        new Mesh(billboardGeometry(parts), material)
      ),
      ...[...this.#pieces].flatMap(([piece, places]) => instancedMeshes(piece, places)),
    ];
    const group = new Group();
    for (const mesh of meshes) group.add(Object.assign(mesh, { matrixAutoUpdate: false }));
    return group;
  }

  #addMesh(
    { file, isAnimated, clip: wanted }: MeshPart,
    transform: Transform,
    material: Material | undefined,
  ): void {
    const mesh = this.#assets.meshOf(file);
    if (!mesh) {
      return this.addTriangles(
        this.#assets.trianglesOf(PLACEHOLDER_SHAPE),
        transform,
        PLACEHOLDER_MATERIAL,
      );
    }
    const clip = wanted ? mesh.clips.indexOf(wanted.name) : 0;
    if (mesh.animated && isAnimated && clip >= 0) {
      this.performances.push({
        animated: mesh.animated,
        clip,
        transform,
        material: material && this.#assets.materials.get(material),
      });
    } else if (material) this.addTriangles(mesh.triangles(), transform, material);
    else for (const piece of mesh.pieces) addTo(this.#pieces, piece, transform);
  }

  #solidMeshes(material: GpuMaterial, parts: readonly PlacedTriangles[]): Mesh[] {
    const copies = [...Map.groupBy(parts, ({ triangles }) => triangles)];
    const isHeavy = ([{ positions }, places]: (typeof copies)[number]): boolean =>
      places.length > 1 && (positions.length / 3) * places.length > MOST_MERGED_VERTICES;
    const instanced = copies.filter(isHeavy).flatMap(([triangles, places]) =>
      instancedMeshes(
        { geometry: this.#assets.sharedGeometry(triangles), material },
        places.map(({ transform }) => transform),
      )
    );
    const light = copies.filter((entry) => !isHeavy(entry)).flatMap(([, places]) => places);
    return light.length === 0
      ? instanced
      : [new Mesh(geometryOf(mergeTriangles(light)), material), ...instanced];
  }
}

/** Sets a batch's moving meshes going in `group`, which is its `build` or a copy of that. */
export function addPerformances<Holder extends Object3D>(
  group: Holder,
  { performances }: Pick<Batch, "performances">,
  assets: Assets,
): Holder {
  for (const performance of performances) group.add(assets.animator.start(performance));
  return group;
}

/** Frees what a batch made. Materials and instanced geometry belong to the assets, and stay. */
export function disposeBatch(group: Object3D, assets: Assets): void {
  group.removeFromParent();
  for (const child of group.children) {
    if (child instanceof InstancedMesh) child.dispose();
    else if (child instanceof Mesh) child.geometry.dispose();
    else assets.animator.stop(child);
  }
}
