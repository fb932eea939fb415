import {
  type BufferGeometry,
  InstancedMesh,
  type Material as GpuMaterial,
  Matrix4,
  Mesh,
  type Object3D,
} from "three";
import { IDENTITY, shapeTriangles, type Transform } from "../../geometry/mod.ts";
import { PLACEHOLDER_SHAPE } from "../../packs/mod.ts";
import { BLENDED } from "../batching/asset_index.ts";
import { SKY_COVER } from "../batching/batch_data.ts";
import { buildSubmesh } from "../batching/build_submesh.ts";
import { submeshGeometry } from "../meshes/submesh_geometry.ts";
import type { Assets } from "./assets.ts";

const NOWHERE: Transform = { x: [0, 0, 0], y: [0, 0, 0], z: [0, 0, 0], origin: [0, 0, 0] };

/**
 * One of every pairing of a material and a kind of geometry that a world can show, shrunk to nothing.
 * Drawing them while loading compiles every shader, and sends every texture and mesh file to the card.
 */
export function warmUpObjects(assets: Assets): { objects: Object3D[]; dispose(): void } {
  const { uber, batchMaterials, assetIndex, animator, materials } = assets;
  const part = {
    triangles: shapeTriangles(PLACEHOLDER_SHAPE),
    transform: IDENTITY,
    binding: assetIndex.plain,
    cover: SKY_COVER.open,
    sizeM: 1,
  };
  const submesh = submeshGeometry(buildSubmesh(BLENDED + 1, [part]));
  const bare = [uber.opaqueDepth, uber.wireframe];
  const pairs: (readonly [BufferGeometry, GpuMaterial])[] = [
    ...[...batchMaterials, uber.cutoutDepth, ...bare].map((material) =>
      [submesh, material] as const
    ),
    ...[...assets.meshes.values()].flatMap(({ primitives }) => primitives).flatMap((
      { geometry, material },
    ) => [material, ...bare].map((used) => [geometry, used] as const)),
  ];
  const meshes = pairs.map(([geometry, material]) => {
    const mesh = Object.assign(new InstancedMesh(geometry, material, 1), { frustumCulled: false });
    mesh.setMatrixAt(0, new Matrix4().makeScale(0, 0, 0));
    return mesh;
  });
  const sifted = Object.values(uber.sifted ?? {}).map((material) => {
    const mesh = Object.assign(new Mesh(submesh, material), { frustumCulled: false });
    mesh.matrixWorld.makeScale(0, 0, 0);
    return mesh;
  });
  const roots = [...assets.meshes].flatMap(([file, { animated }]) =>
    animated
      ? [undefined, ...assets.materialOverrides.get(file) ?? []].map((material) =>
        animator.start({
          animated,
          clip: 0,
          transform: NOWHERE,
          material: material && materials.get(material, "mesh"),
        })
      )
      : []
  );
  for (const root of roots) root.updateMatrixWorld(true);
  return {
    objects: [...meshes, ...sifted, ...roots],
    dispose(): void {
      for (const made of [submesh, ...meshes]) made.dispose();
      for (const root of roots) animator.stop(root);
    },
  };
}
