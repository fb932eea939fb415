import {
  BufferAttribute,
  BufferGeometry,
  Group,
  type Material as GpuMaterial,
  Mesh,
  type Object3D,
} from "three";
import {
  length,
  mergeTriangles,
  type PlacedTriangles,
  type Transform,
  type Triangles,
} from "../geometry/mod.ts";
import {
  forEachLeaf,
  type Material,
  type Model,
  paint,
  PLACEHOLDER_SHAPE,
  PLAIN_MATERIAL,
} from "../packs/mod.ts";
import type { Assets } from "./assets/assets.ts";
import { type Lamp, placeLamp } from "./light/lamp.ts";

const PLACEHOLDER_MATERIAL: Material = {
  ...paint([1, 0, 1]),
  emissive: { value: [1, 0, 1], strength: 0.4 },
};

export function geometryOf(
  { positions, normals, uvs, metres, indices }: Triangles,
): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("uv", new BufferAttribute(uvs, 2))
    .setAttribute("uv1", new BufferAttribute(metres, 2))
    .setIndex(new BufferAttribute(indices, 1));
}

/** Puts each corner at its billboard's centre, with its offset from there in place of a normal. */
function billboardGeometry(parts: readonly PlacedTriangles[]): BufferGeometry {
  const merged = mergeTriangles(
    parts.map(({ triangles, transform }) => ({
      triangles,
      transform: { ...transform, x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] },
    })),
  );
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

/** Gathers shapes, and makes of them one mesh for each material. */
export class Batch {
  readonly lamps: Lamp[] = [];
  readonly #assets: Assets;
  readonly #solids = new Map<GpuMaterial, PlacedTriangles[]>();
  readonly #billboards = new Map<GpuMaterial, PlacedTriangles[]>();

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  addTriangles(
    triangles: Triangles,
    transform: Transform,
    material = PLAIN_MATERIAL,
    isBillboard = false,
  ): void {
    const groups = isBillboard ? this.#billboards : this.#solids;
    const worn = this.#assets.materials.get(material, isBillboard);
    if (!groups.get(worn)?.push({ triangles, transform })) {
      groups.set(worn, [{ triangles, transform }]);
    }
  }

  addModel(model: Model, transform: Transform): void {
    forEachLeaf(model, transform, (leaf, placed, material) => {
      if (leaf.kind === "lamp") this.lamps.push(placeLamp(leaf, placed));
      else if (leaf.kind === "mesh") {
        this.addTriangles(
          this.#assets.trianglesOf(PLACEHOLDER_SHAPE),
          placed,
          PLACEHOLDER_MATERIAL,
        );
      } else {this.addTriangles(
          this.#assets.trianglesOf(leaf.shape),
          placed,
          material,
          leaf.kind === "billboard",
        );}
    });
  }

  build(): Group {
    const group = new Group();
    for (const [material, parts] of this.#solids) {
      group.add(new Mesh(geometryOf(mergeTriangles(parts)), material));
    }
    for (const [material, parts] of this.#billboards) {
      group.add(new Mesh(billboardGeometry(parts), material));
    }
    for (const mesh of group.children) mesh.matrixAutoUpdate = false;
    return group;
  }
}

/** Frees what a batch made. Materials belong to the assets, and stay. */
export function disposeBatch(group: Object3D): void {
  group.removeFromParent();
  for (const child of group.children) if (child instanceof Mesh) child.geometry.dispose();
}
