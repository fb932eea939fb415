import { lerp } from "../portable_math.ts";
import { dot, type Vector, vectorAt } from "../vector.ts";
import type { Triangles } from "./triangles.ts";

/** One side of a convex space. Its normal points out, and it lies `offsetM` along that from the origin. */
export interface HollowSide {
  readonly normal: Vector;
  readonly offsetM: number;
}

/** A convex space. */
export type Hollow = readonly HollowSide[];

/** A point this near a side is on it, and so outside. */
const ON_SIDE_M = 1e-4;
const STRIDES = { positions: 3, normals: 3, uvs: 2, metres: 2, shades: 1 } as const;
const FIELDS = Object.keys(STRIDES) as (keyof typeof STRIDES)[];

/** What is left of a mesh outside a hollow: the same object, if that is all of it. */
export function carveTriangles(triangles: Triangles, hollow: Hollow): Triangles {
  const { positions, indices } = triangles;
  const points = Array.from({ length: positions.length / 3 }, (_, at) => vectorAt(positions, at));
  const cuts: (readonly [from: number, to: number, share: number])[] = [];
  const outM = (vertex: number, { normal, offsetM }: HollowSide): number =>
    dot(points[vertex]!, normal) - offsetM;

  function split(face: readonly number[], side: HollowSide): [number[], number[]] {
    const inside: number[] = [];
    const outside: number[] = [];
    face.forEach((from, order) => {
      const to = face[(order + 1) % face.length]!;
      const fromM = outM(from, side);
      const toM = outM(to, side);
      (fromM < 0 ? inside : outside).push(from);
      if (fromM < 0 === toM < 0) return;
      const share = fromM / (fromM - toM);
      const along = (axis: number): number => lerp(points[from]![axis]!, points[to]![axis]!, share);
      cuts.push([from, to, share]);
      const cut = points.push([along(0), along(1), along(2)]) - 1;
      inside.push(cut);
      outside.push(cut);
    });
    return [inside, outside];
  }

  const isBeyond = (face: readonly number[], side: HollowSide): boolean =>
    face.every((vertex) => outM(vertex, side) > -ON_SIDE_M);

  /** Nothing if the hollow misses it. */
  function piecesOutside(face: readonly number[]): number[][] | undefined {
    if (hollow.some((side) => isBeyond(face, side))) return undefined;
    const pieces: number[][] = [];
    let left = face;
    for (const side of hollow) {
      if (isBeyond(left, side)) return undefined;
      const [inside, outside] = split(left, side);
      pieces.push(outside);
      left = inside;
    }
    return pieces;
  }

  const corners: number[] = [];
  let isCarved = false;
  for (let at = 0; at < indices.length; at += 3) {
    const face = [indices[at]!, indices[at + 1]!, indices[at + 2]!];
    const pieces = piecesOutside(face);
    isCarved ||= pieces !== undefined;
    for (const piece of pieces ?? [face]) {
      for (let last = 2; last < piece.length; last++) {
        corners.push(piece[0]!, piece[last - 1]!, piece[last]!);
      }
    }
  }
  if (!isCarved) return triangles;

  const carved = { ...triangles, indices: Uint32Array.from(corners) };
  for (const field of FIELDS) {
    const values = triangles[field];
    if (!values) continue;
    const stride = STRIDES[field];
    const longer = new Float32Array(points.length * stride);
    longer.set(values);
    cuts.forEach(([from, to, share], index) => {
      for (let part = 0; part < stride; part++) {
        longer[values.length + index * stride + part] = lerp(
          longer[from * stride + part]!,
          longer[to * stride + part]!,
          share,
        );
      }
    });
    carved[field] = longer;
  }
  return carved;
}
