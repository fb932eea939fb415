import { addScaled, cross, normalise, subtract, type Vector } from "../../../geometry/mod.ts";
import { evenAngles } from "./sculpting.ts";
import { otherSideOf } from "./skeleton.ts";

/** What a surface is made of, which decides how it is painted. */
export const STUFFS = {
  face: 0,
  lid: 1,
  skin: 2,
  hair: 3,
  top: 4,
  sleeve: 5,
  legs: 6,
  cloth: 7,
  shoe: 8,
  bag: 9,
  plastic: 10,
  phone: 11,
} as const;

export const FACE_MORPHS = ["blink", "speak", "smile"] as const;

/** A bone, and up to two more with their shares. The first has what is left. */
export type BoneShares = readonly [number, number?, number?, number?, number?];

export interface PartVertex {
  readonly point: Vector;
  readonly bones: BoneShares;
  /** Where it is to the shader that paints it; `point` if absent. */
  readonly pattern?: readonly [number, number, number, number?];
  /** The share of the light that reaches it; all if absent. */
  readonly exposure?: number;
  /** How far each morph target moves it. */
  readonly morphs?: Partial<Record<typeof FACE_MORPHS[number], Vector>>;
}

export interface GridOptions {
  /** Its last column is not joined to its first. */
  readonly isOpen?: boolean;
  /** By the row and the column of a cell's first corner. */
  readonly isHole?: (row: number, column: number) => boolean;
}

/** A place along a cord, and its half thickness across `flat` and along it. */
export type CordKnot = readonly [point: Vector, acrossM: number, alongM?: number];

function mirrored([x, y, z]: Vector): Vector {
  return [-x, y, z];
}

/** One cut of one part of a figure, as it is built up from grids. */
export class PartMesh {
  readonly vertices: PartVertex[] = [];
  readonly stuffs: number[] = [];
  readonly indices: number[] = [];
  /** Pairs of vertices that are shaded as one. */
  readonly seams: (readonly [number, number])[] = [];

  /** Seen from outside, if rows go down then columns go left. Gives the index of its first vertex. */
  grid<Row, Column>(
    stuff: keyof typeof STUFFS,
    rows: readonly Row[],
    columns: readonly Column[],
    vertexAt: (row: Row, column: Column, rowIndex: number) => PartVertex,
    { isOpen, isHole }: GridOptions = {},
  ): number {
    const first = this.vertices.length;
    const width = columns.length;
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < width; column++) {
        this.vertices.push(vertexAt(rows[row]!, columns[column]!, row));
        this.stuffs.push(STUFFS[stuff]);
        if (row === rows.length - 1 || (isOpen && column === width - 1)) continue;
        if (isHole?.(row, column)) continue;
        const here = first + row * width + column;
        const next = first + row * width + (column + 1) % width;
        // The diagonals of the two halves mirror each other, or a face would be lopsided.
        if (2 * column < width) {
          this.indices.push(here, next, next + width, here, next + width, here + width);
        } else this.indices.push(here, next, here + width, next, next + width, here + width);
      }
    }
    return first;
  }

  /** A tube through some knots. */
  cord(
    stuff: keyof typeof STUFFS,
    knots: readonly CordKnot[],
    sides: number,
    flat: Vector,
    vertexAt: (point: Vector, knot: number) => PartVertex,
  ): void {
    this.grid(
      stuff,
      knots,
      evenAngles(sides),
      ([point, acrossM, alongM = acrossM], angle, knot) => {
        const way = subtract(
          (knots[knot + 1] ?? knots[knot]!)[0],
          (knots[knot - 1] ?? knots[0]!)[0],
        );
        const right = normalise(cross(way, flat));
        const front = normalise(cross(right, way));
        const aside = addScaled(point, right, acrossM * Math.sin(angle));
        return vertexAt(addScaled(aside, front, alongM * Math.cos(angle)), knot);
      },
    );
  }

  /** Adds what `build` adds, and its mirror image. Gives how much later each vertex's image is. */
  pair(build: () => void): number {
    const firstVertex = this.vertices.length;
    const firstIndex = this.indices.length;
    build();
    const count = this.vertices.length - firstVertex;
    for (let at = firstVertex; at < firstVertex + count; at++) {
      const vertex = this.vertices[at]!;
      const [bone, second = bone, secondShare, third = bone, thirdShare] = vertex.bones;
      this.stuffs.push(this.stuffs[at]!);
      this.vertices.push({
        ...vertex,
        point: mirrored(vertex.point),
        bones: [
          otherSideOf(bone),
          otherSideOf(second),
          secondShare,
          otherSideOf(third),
          thirdShare,
        ],
        morphs: vertex.morphs && Object.fromEntries(
          Object.entries(vertex.morphs).map(([name, move]) => [name, mirrored(move)]),
        ),
      });
    }
    const image = this.indices.slice(firstIndex).reverse();
    for (const index of image) this.indices.push(index + count);
    return count;
  }

  /** Packed, and not of unit length. */
  normals(): Float32Array {
    const { vertices, indices } = this;
    const sums = new Float32Array(3 * vertices.length);
    for (let at = 0; at < indices.length; at += 3) {
      const corner = vertices[indices[at]!]!.point;
      const normal = cross(
        subtract(vertices[indices[at + 1]!]!.point, corner),
        subtract(vertices[indices[at + 2]!]!.point, corner),
      );
      for (let part = 0; part < 9; part++) {
        sums[3 * indices[at + Math.floor(part / 3)]! + part % 3]! += normal[part % 3]!;
      }
    }
    for (const [one, other] of this.seams) {
      for (let axis = 0; axis < 3; axis++) {
        sums[3 * other + axis] = sums[3 * one + axis]! += sums[3 * other + axis]!;
      }
    }
    return sums;
  }
}
