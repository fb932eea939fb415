import type { Triangles } from "../../geometry/mod.ts";
import type { PaintedTriangles } from "../batching/build_submesh.ts";

/** Ground whose normals are all more upright than this shades nothing until the sun is within 6° of setting. */
const LEAST_FLAT_UP = 0.995;

/** The flat part of some ground, which need not be drawn for shadows or reflections; and the rest. */
export function splitBySlope(ground: Triangles): PaintedTriangles[] {
  const { indices, normals } = ground;
  const flat: number[] = [];
  const steep: number[] = [];
  const isUpright = (corner: number): boolean => normals[3 * indices[corner]! + 1]! > LEAST_FLAT_UP;
  for (let at = 0; at < indices.length; at += 3) {
    const isFlat = isUpright(at) && isUpright(at + 1) && isUpright(at + 2);
    (isFlat ? flat : steep).push(indices[at]!, indices[at + 1]!, indices[at + 2]!);
  }
  return [
    { ...ground, indices: Uint32Array.from(flat), isFlat: true },
    { ...ground, indices: Uint32Array.from(steep) },
  ];
}
