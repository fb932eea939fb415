import {
  BufferAttribute,
  BufferGeometry,
  InstancedMesh,
  type InterleavedBufferAttribute,
  Matrix4,
  type Mesh,
  SkinnedMesh,
  Vector3,
} from "three";

const KEPT_ATTRIBUTES = ["normal", "tangent", "color", "uv", "uv1", "uv2", "uv3"];

/** Quantised or interleaved values as plain floats. */
export function floatsOf(attribute: BufferAttribute | InterleavedBufferAttribute): Float32Array {
  const { count, itemSize } = attribute;
  return new Float32Array(count * itemSize).map((_, at) =>
    attribute.getComponent(Math.floor(at / itemSize), at % itemSize)
  );
}

function ownGeometry(mesh: Mesh): BufferGeometry {
  const source = mesh.geometry;
  const { count } = source.getAttribute("position");
  const positions = new Float32Array(count * 3);
  const point = new Vector3();
  for (let vertex = 0; vertex < count; vertex++) {
    mesh.getVertexPosition(vertex, point).toArray(positions, vertex * 3);
  }
  const indices = source.index
    ? Uint32Array.from(source.index.array)
    : new Uint32Array(count).map((_, vertex) => vertex);

  const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices.subarray(0, indices.length - (indices.length % 3)), 1));
  for (const name of KEPT_ATTRIBUTES.filter((name) => source.hasAttribute(name))) {
    const attribute = source.getAttribute(name);
    geometry.setAttribute(name, new BufferAttribute(floatsOf(attribute), attribute.itemSize));
  }
  // Its joints may have turned it, and its stored normals have not turned with it.
  if (mesh instanceof SkinnedMesh && geometry.hasAttribute("normal")) {
    geometry.computeVertexNormals();
  }
  return geometry;
}

function placed(geometry: BufferGeometry, matrix: Matrix4): BufferGeometry {
  const moved = geometry.clone().applyMatrix4(matrix);
  if (matrix.determinant() < 0) moved.index!.array.reverse();
  return moved;
}

/** A glTF node's geometry at rest in the scene's frame, once for each of its instances. */
export function restGeometries(mesh: Mesh): BufferGeometry[] {
  const geometry = ownGeometry(mesh);
  if (!(mesh instanceof InstancedMesh)) return [placed(geometry, mesh.matrixWorld)];
  return Array.from(
    { length: mesh.count },
    (_, index) =>
      placed(geometry, mesh.getMatrixAt(index, new Matrix4()).premultiply(mesh.matrixWorld)),
  );
}

/** glTF's v runs down the image, and a pack's runs up. */
export function flippedUvs(geometry: BufferGeometry): Float32Array | undefined {
  return geometry.hasAttribute("uv")
    ? floatsOf(geometry.getAttribute("uv")).map((value, at) => at % 2 === 0 ? value : 1 - value)
    : undefined;
}
