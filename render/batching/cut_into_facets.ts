import { BLENDED } from "./asset_index.ts";
import type { BatchData, Submesh } from "./batch_data.ts";
import { FACET, FACET_KINDS } from "./facets.ts";
import {
  addGrids,
  edgeM,
  LEAST_LONG_M,
  type LongFace,
  longFaceAt,
  vertexCountOf,
} from "./long_faces.ts";

const MOST_FACET_INDICES = 3 * 24;

/** A triangle that would make a facet this many times as wide belongs to some other thing. */
const MOST_GROWTH = 3;

const LONGEST_SPECK_M = 0.7;
const LARGEST_SPECKLED_M = 1;

/** Past this many added vertices, a submesh's smaller things keep their long faces whole. */
const MOST_GRID_VERTICES = 150_000;

/** The box round some vertices. */
class Extent {
  readonly #box = new Float64Array(6);
  readonly #positions: Float32Array;

  constructor(positions: Float32Array) {
    this.#positions = positions;
  }

  get radiusM(): number {
    const box = this.#box;
    const x = box[3]! - box[0]!;
    const y = box[4]! - box[1]!;
    const z = box[5]! - box[2]!;
    return Math.sqrt(x * x + y * y + z * z) / 2;
  }

  startAt(vertex: number): void {
    for (let axis = 0; axis < 3; axis++) {
      this.#box[axis] = this.#box[3 + axis] = this.#positions[3 * vertex + axis]!;
    }
  }

  add(vertex: number): void {
    const box = this.#box;
    for (let axis = 0; axis < 3; axis++) {
      const atM = this.#positions[3 * vertex + axis]!;
      if (atM < box[axis]!) box[axis] = atM;
      else if (atM > box[3 + axis]!) box[3 + axis] = atM;
    }
  }

  writeTo(facet: number[]): void {
    for (let axis = 0; axis < 3; axis++) {
      facet[FACET.centre + axis] = (this.#box[axis]! + this.#box[3 + axis]!) / 2;
    }
    facet[FACET.radiusM] = this.radiusM;
  }
}

function cutSubmesh(submesh: Submesh, dividesFaces: boolean): Submesh {
  const { positions, indices, vertexInfo, joints, lods, materialIndex } = submesh;
  const extent = new Extent(positions);
  const facets: number[][] = [];
  const faces: LongFace[] = [];
  let gridVertices = 0;

  function kindAt(at: number, sizeM: number): number {
    const a = indices[at]!;
    const b = indices[at + 1]!;
    const c = indices[at + 2]!;
    if (vertexInfo[4 * a + 2] !== 0) return FACET_KINDS.billboards;
    const longestM = Math.max(
      edgeM(positions, a, b),
      edgeM(positions, b, c),
      edgeM(positions, c, a),
    );
    // What lies on the ground wins over it by too little to have its vertices moved.
    const mayDivide = dividesFaces && vertexInfo[4 * a + 3] === 0 &&
      gridVertices < MOST_GRID_VERTICES;
    if (mayDivide && longestM > LEAST_LONG_M) return FACET_KINDS.grid;
    const isSpeck = longestM < LONGEST_SPECK_M && sizeM < LARGEST_SPECKLED_M;
    return isSpeck ? FACET_KINDS.specks : FACET_KINDS.triangles;
  }

  function fillGrid(facet: number[], at: number, end: number): number {
    const face = longFaceAt(submesh, at, end);
    for (const corner of face.corners) extent.add(corner);
    extent.writeTo(facet);
    facet[FACET.first] = positions.length / 3 + gridVertices;
    facet[FACET.count] = face.columns;
    facet[FACET.rows] = face.rows;
    faces.push(face);
    gridVertices += vertexCountOf(face);
    return face.indexCount;
  }

  function fillTriangles(facet: number[], from: number, end: number): number {
    const sizeM = facet[FACET.sizeM]!;
    let at = from;
    for (; at < Math.min(end, from + MOST_FACET_INDICES); at += 3) {
      const vertex = indices[at]!;
      const isAlike = vertexInfo[4 * vertex] === facet[FACET.row] &&
        (joints?.[vertex] ?? 0) === facet[FACET.joint] && kindAt(at, sizeM) === facet[FACET.kind];
      if (!isAlike) break;
      for (let corner = at; corner < at + 3; corner++) extent.add(indices[corner]!);
      if (at > from && extent.radiusM > MOST_GROWTH * Math.max(1, facet[FACET.radiusM]!)) break;
      extent.writeTo(facet);
    }
    if (facet[FACET.kind] === FACET_KINDS.billboards) facet[FACET.radiusM]! += sizeM;
    facet[FACET.first] = from;
    return facet[FACET.count] = at - from;
  }

  let at = 0;
  for (const [sizeM, end] of lods) {
    while (at < end) {
      const vertex = indices[at]!;
      const kind = kindAt(at, sizeM);
      const joint = joints?.[vertex] ?? 0;
      const facet = [0, 0, 0, 0, sizeM, vertexInfo[4 * vertex]!, joint, kind, 0, 0, 0];
      extent.startAt(vertex);
      at += (kind === FACET_KINDS.grid ? fillGrid : fillTriangles)(facet, at, end);
      facets.push(facet);
    }
  }
  if (joints && materialIndex !== BLENDED) facets.sort((a, b) => a[FACET.joint]! - b[FACET.joint]!);
  return { ...addGrids(submesh, faces), facets: new Float32Array(facets.flat()) };
}

function bytesOf(submeshes: readonly Submesh[]): number {
  return submeshes.flatMap(Object.values)
    .reduce((sum, value) => sum + (ArrayBuffer.isView(value) ? value.byteLength : 0), 0);
}

/** Gives facets to what the uber shader draws once and in its own order. */
export function cutIntoFacets<Data extends BatchData>(data: Data, dividesFaces: boolean): Data {
  const submeshes = data.submeshes.map((submesh) =>
    submesh.materialIndex > BLENDED || submesh.instances || submesh.runs
      ? submesh
      : cutSubmesh(submesh, dividesFaces)
  );
  return { ...data, submeshes, sizeBytes: bytesOf(submeshes) };
}
