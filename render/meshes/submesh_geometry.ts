import { BufferAttribute, BufferGeometry } from "three";
import type { Submesh } from "../batching/batch_data.ts";

export function submeshGeometry(
  { positions, normals, uvs, otherUvs, vertexInfo, joints, tints, indices }: Submesh,
): BufferGeometry {
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 4, true))
    .setAttribute("uv", new BufferAttribute(uvs, 2))
    .setAttribute("vertexInfo", new BufferAttribute(vertexInfo, 4))
    .setIndex(new BufferAttribute(indices, 1));
  if (joints) geometry.setAttribute("joint", new BufferAttribute(joints, 1));
  if (tints) geometry.setAttribute("tint", new BufferAttribute(tints, 4, true));
  return otherUvs ? geometry.setAttribute("uv1", new BufferAttribute(otherUvs, 2)) : geometry;
}
