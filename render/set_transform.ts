import type { Matrix4, Object3D } from "three";
import type { Transform } from "../geometry/mod.ts";

export function writeMatrix(matrix: Matrix4, { x, y, z, origin }: Transform): Matrix4 {
  return matrix.fromArray([...x, 0, ...y, 0, ...z, 0, ...origin, 1]);
}

/** Takes over an object's matrix, so that shear and mirroring survive. */
export function setTransform(object: Object3D, transform: Transform): void {
  object.matrixAutoUpdate = false;
  writeMatrix(object.matrix, transform);
  object.matrixWorldNeedsUpdate = true;
}
