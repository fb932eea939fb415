import { InstancedMesh, Matrix4 } from "three";
import { IDENTITY, isMirrored, multiply, type Transform } from "../../geometry/mod.ts";
import { setTransform, writeMatrix } from "../set_transform.ts";
import type { DrawnPiece } from "./loaded_mesh.ts";

const MIRROR: Transform = { ...IDENTITY, x: [-1, 0, 0] };

/**
 * Draws a piece at many places from one copy of its vertices. Which side of a face is its front is set
 * for a whole draw call, so mirrored copies get a call of their own, inside a mirror.
 */
export function instancedMeshes(
  { geometry, material }: DrawnPiece,
  places: readonly Transform[],
): InstancedMesh[] {
  return Array.from(Map.groupBy(places, isMirrored), ([mirrored, alike]) => {
    const frame = mirrored ? MIRROR : IDENTITY;
    const mesh = new InstancedMesh(geometry, material, alike.length);
    alike.forEach((place, index) =>
      mesh.setMatrixAt(index, writeMatrix(new Matrix4(), multiply(frame, place)))
    );
    setTransform(mesh, frame);
    return mesh;
  });
}
