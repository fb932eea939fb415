import { BufferAttribute, BufferGeometry } from "three";
import { FIGURE_PARTS, type FigurePart, type FigurePartName, PART_NAMES } from "./figure_parts.ts";
import { FACE_MORPHS, type PartMesh } from "./part_mesh.ts";

/** Its point and exposure; its normal and stuff; its bones; its pattern; and how far stoutness moves it. */
export const CUT_VERTEX_TEXELS = 5;
/** The three bones of a vertex are the digits of one number, in this base. */
export const BONE_BASE = 32;

function vertexFloats(slim: PartMesh, stout: PartMesh): Float32Array {
  const floats = new Float32Array(4 * CUT_VERTEX_TEXELS * slim.vertices.length);
  const normals = slim.normals();
  slim.vertices.forEach(({ point, bones, pattern = point, exposure = 1 }, index) => {
    const at = 4 * CUT_VERTEX_TEXELS * index;
    const size = Math.hypot(normals[3 * index]!, normals[3 * index + 1]!, normals[3 * index + 2]!);
    for (let axis = 0; axis < 3; axis++) {
      floats[at + axis] = point[axis]!;
      floats[at + 4 + axis] = size > 0 ? normals[3 * index + axis]! / size : Number(axis === 1);
      floats[at + 16 + axis] = stout.vertices[index]!.point[axis]! - point[axis]!;
    }
    floats[at + 3] = exposure;
    floats[at + 7] = slim.stuffs[index]!;
    floats[at + 8] = bones[0] + BONE_BASE * ((bones[1] ?? 0) + BONE_BASE * (bones[3] ?? 0));
    floats[at + 9] = bones[2] ?? 0;
    floats[at + 10] = bones[4] ?? 0;
    for (let axis = 0; axis < 4; axis++) floats[at + 12 + axis] = pattern[axis] ?? 0;
  });
  return floats;
}

/** In place of a point, a vertex has its part, its index within that, and its detail. */
function geometryOf(meshes: readonly PartMesh[], detail: number): BufferGeometry {
  const places: number[] = [];
  const indices: number[] = [];
  meshes.forEach((mesh, part) => {
    const first = places.length / 3;
    for (const index of mesh.indices) indices.push(first + index);
    for (const index of mesh.vertices.keys()) places.push(part, index, detail);
  });
  const geometry = new BufferGeometry().setIndex(indices)
    .setAttribute("position", new BufferAttribute(Float32Array.from(places), 3));
  const vertices = meshes.flatMap((mesh) => mesh.vertices);
  for (const name of FACE_MORPHS) {
    const moves = new Float32Array(places.length);
    vertices.forEach(({ morphs }, index) => morphs?.[name] && moves.set(morphs[name], 3 * index));
    geometry.setAttribute(`${name}Morph`, new BufferAttribute(moves, 3));
  }
  return geometry;
}

/** The vertices of every cut of every part, for men and women, at some levels of detail. */
export class CutAtlas {
  /** One for each of the details. */
  readonly geometries: readonly BufferGeometry[];
  /** To be laid end to end. */
  readonly runs: Float32Array[] = [];
  readonly #firsts = new Map<string, number>();
  #count = 0;

  constructor(details: readonly number[]) {
    this.geometries = details.map((detail) =>
      geometryOf(PART_NAMES.map((name) => this.#addPart(name, detail)), detail)
    );
  }

  /** The index of a cut's first vertex; or −1, for what is not worn. */
  firstOf(name: FigurePartName, cut: string | undefined, isWoman: boolean, detail: number): number {
    const isWomans = isWoman && FIGURE_PARTS[name].isFitted;
    return this.#firsts.get(`${name} ${cut} ${isWomans} ${detail}`) ?? -1;
  }

  /** Gives one of its cuts, for the triangles that they all have. */
  #addPart(name: FigurePartName, detail: number): PartMesh {
    const { cuts, isFitted, meshOf }: FigurePart = FIGURE_PARTS[name];
    return cuts.flatMap((cut) =>
      (isFitted ? [false, true] : [false]).map((isWoman) => {
        const slim = meshOf(cut, { isWoman, stoutness: 0 }, detail);
        const stout = isFitted ? meshOf(cut, { isWoman, stoutness: 1 }, detail) : slim;
        this.#firsts.set(`${name} ${cut} ${isWoman} ${detail}`, this.#count);
        this.runs.push(vertexFloats(slim, stout));
        this.#count += slim.vertices.length;
        return slim;
      })
    )[0]!;
  }
}
