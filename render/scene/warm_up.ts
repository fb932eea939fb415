import {
  type BufferGeometry,
  InstancedMesh,
  type Material as GpuMaterial,
  Matrix4,
  type Object3D,
} from "three";
import { IDENTITY, shapeTriangles, type Transform } from "../../geometry/mod.ts";
import { PLACEHOLDER_SHAPE } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { WHERE } from "../chunks/delivery.ts";
import { BLENDED } from "../chunks/stock.ts";
import { writePiece } from "../chunks/write_piece.ts";
import { pieceGeometry } from "./batch.ts";

const NOWHERE: Transform = { x: [0, 0, 0], y: [0, 0, 0], z: [0, 0, 0], origin: [0, 0, 0] };

/**
 * One of every pairing of a material and a kind of geometry that a world can show, shrunk to nothing.
 * Drawing them while loading compiles every shader, and sends every texture and mesh file to the card.
 */
export function warmUpObjects(assets: Assets): { objects: Object3D[]; dispose(): void } {
  const { shared, surfaces, wardrobe, animator, materials } = assets;
  const part = {
    triangles: shapeTriangles(PLACEHOLDER_SHAPE),
    transform: IDENTITY,
    look: wardrobe.plain,
    where: WHERE.open,
    sizeM: 1,
  };
  const piece = pieceGeometry(writePiece(BLENDED + 1, [part]));
  const bare = [shared.solidDepth, shared.wireframe];
  const pairs: (readonly [BufferGeometry, GpuMaterial])[] = [
    ...[...surfaces, shared.cutoutDepth, ...bare].map((material) => [piece, material] as const),
    ...[...assets.meshes.values()].flatMap(({ pieces }) => pieces).flatMap((
      { geometry, material },
    ) => [material, ...bare].map((worn) => [geometry, worn] as const)),
  ];
  const meshes = pairs.map(([geometry, material]) => {
    const mesh = Object.assign(new InstancedMesh(geometry, material, 1), { frustumCulled: false });
    mesh.setMatrixAt(0, new Matrix4().makeScale(0, 0, 0));
    return mesh;
  });
  const mounts = [...assets.meshes].flatMap(([file, { animated }]) =>
    animated
      ? [undefined, ...assets.dressedMeshes.get(file) ?? []].map((material) =>
        animator.start({
          animated,
          clip: 0,
          transform: NOWHERE,
          material: material && materials.get(material, "mesh"),
        })
      )
      : []
  );
  for (const mount of mounts) mount.updateMatrixWorld(true);
  return {
    objects: [...meshes, ...mounts],
    dispose(): void {
      for (const made of [piece, ...meshes]) made.dispose();
      for (const mount of mounts) animator.stop(mount);
    },
  };
}
