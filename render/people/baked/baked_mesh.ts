import {
  BufferAttribute,
  BufferGeometry,
  type Matrix4,
  type Mesh,
  SkinnedMesh,
  Vector3,
} from "three";
import { PERSON_MORPHS } from "../../../packs/mod.ts";
import { FloatTable } from "../paint/float_table.ts";
import { faceAxesTexel, morphTexel, vertexTexel } from "./baked_layout.ts";

/** One mesh of a pack's person, as it is written into a table frame by frame. */
export class BakedMesh {
  readonly source: Mesh;
  readonly vertices: number;
  /** All that it has but its points and normals. */
  readonly geometry: BufferGeometry;
  readonly table: FloatTable;
  /** The one that the morphs move most, which the whole face is taken to turn with; absent with no morphs. */
  readonly faceVertex: number | undefined;

  /** `targets` are the names of the morph targets for each of `PERSON_MORPHS`. */
  constructor(source: Mesh, targets: readonly (readonly string[])[]) {
    const { geometry } = source;
    this.source = source;
    this.vertices = geometry.getAttribute("position").count;
    this.geometry = new BufferGeometry().setIndex(geometry.index?.clone() ?? null)
      .setAttribute("position", new BufferAttribute(new Float32Array(3 * this.vertices), 3));
    for (const name of ["uv", "uv1", "color"].filter((each) => geometry.hasAttribute(each))) {
      this.geometry.setAttribute(name, geometry.getAttribute(name).clone());
    }
    this.table = new FloatTable(4 * morphTexel(this.vertices, this.vertices));
    this.faceVertex = this.#writeMorphs(targets);
  }

  /** Writes where its vertices now are, and their normals. */
  writeFrame(frame: number, toModel: Matrix4): void {
    const { source, geometry, vertices, table: { floats } } = this;
    const positions = geometry.getAttribute("position");
    const toFigure = toModel.clone().multiply(source.matrixWorld);
    const point = new Vector3();
    for (let vertex = 0; vertex < vertices; vertex++) {
      source.getVertexPosition(vertex, point).applyMatrix4(toFigure);
      positions.setXYZ(vertex, point.x, point.y, point.z);
      point.toArray(floats, 4 * vertexTexel(vertices, frame, vertex));
    }
    geometry.computeVertexNormals();
    const normals = geometry.getAttribute("normal");
    for (let vertex = 0; vertex < vertices; vertex++) {
      point.fromBufferAttribute(normals, vertex).toArray(
        floats,
        4 * (vertexTexel(vertices, frame, vertex) + 1),
      );
    }
    if (this.faceVertex === undefined) return;
    const origin = this.#skinned(new Vector3(), this.faceVertex).applyMatrix4(toFigure);
    for (let axis = 0; axis < 3; axis++) {
      this.#skinned(point.set(0, 0, 0).setComponent(axis, 1), this.faceVertex).applyMatrix4(
        toFigure,
      )
        .sub(origin).toArray(floats, 4 * (faceAxesTexel(vertices, frame) + axis));
    }
  }

  /** A coordinate of a vertex in a frame is here, in the table's floats. */
  floatOf(frame: number, vertex: number, axis: number): number {
    return 4 * vertexTexel(this.vertices, frame, vertex) + axis;
  }

  #skinned(point: Vector3, vertex: number): Vector3 {
    return this.source instanceof SkinnedMesh
      ? this.source.applyBoneTransform(vertex, point)
      : point;
  }

  #writeMorphs(targets: readonly (readonly string[])[]): number | undefined {
    const { source: { geometry, morphTargetDictionary }, vertices, table: { floats } } = this;
    const move = new Vector3();
    let furthest: number | undefined;
    let mostM = 0;
    PERSON_MORPHS.forEach((_, morph) => {
      for (const name of targets[morph]!) {
        const moves = geometry.morphAttributes.position?.[morphTargetDictionary?.[name] ?? -1];
        for (let vertex = 0; moves && vertex < vertices; vertex++) {
          const at = 4 * (morphTexel(vertices, vertex) + morph);
          move.fromBufferAttribute(moves, vertex);
          for (let axis = 0; axis < 3; axis++) floats[at + axis]! += move.getComponent(axis);
          if (move.length() <= mostM) continue;
          mostM = move.length();
          furthest = vertex;
        }
      }
    });
    return furthest;
  }
}
