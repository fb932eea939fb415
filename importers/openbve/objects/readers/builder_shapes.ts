/** The two ready-made shapes. Authors texture them by vertex number, so the order of vertices is fixed. */
import type { Vector } from "../../../../geometry/mod.ts";

export interface BuilderShape {
  readonly positions: readonly Vector[];
  readonly faces: readonly { readonly indices: readonly number[]; readonly normals?: Vector[] }[];
}

const CUBE_FACES = [
  [0, 1, 2, 3],
  [0, 4, 5, 1],
  [0, 3, 7, 4],
  [6, 5, 4, 7],
  [6, 7, 3, 2],
  [6, 2, 1, 5],
];

export function cubeShape([x, y, z]: Vector): BuilderShape {
  return {
    positions: [-z, z].flatMap((
      end,
    ): Vector[] => [[x, y, end], [x, -y, end], [-x, -y, end], [-x, y, end]]),
    faces: CUBE_FACES.map((indices) => ({ indices })),
  };
}

/** A radius below 0 leaves that end open, and a height below 0 turns it inside out. */
export function cylinderShape(
  sides: number,
  upperM: number,
  lowerM: number,
  heightM: number,
): BuilderShape {
  const slope = heightM === 0 ? 0 : (Math.abs(lowerM) - Math.abs(upperM)) / Math.abs(heightM);
  const outwards = heightM < 0 ? -1 : 1;
  const positions: Vector[] = [];
  const normals: Vector[] = [];
  for (let side = 0; side < sides; side++) {
    const x = Math.cos(2 * Math.PI * side / sides);
    const z = Math.sin(2 * Math.PI * side / sides);
    positions.push([x * Math.abs(upperM), heightM / 2, z * Math.abs(upperM)]);
    positions.push([x * Math.abs(lowerM), -heightM / 2, z * Math.abs(lowerM)]);
    normals.push([x * outwards, slope, z * outwards]);
  }
  const walls = normals.map((normal, side) => {
    const next = (side + 1) % sides;
    return {
      indices: [2 * next, 2 * next + 1, 2 * side + 1, 2 * side],
      normals: [normals[next]!, normals[next]!, normal, normal],
    };
  });
  const lowerCap = { indices: normals.map((_, side) => 2 * side + 1) };
  const upperCap = { indices: normals.map((_, side) => 2 * (sides - 1 - side)) };
  return {
    positions,
    faces: [...walls, ...lowerM > 0 ? [lowerCap] : [], ...upperM > 0 ? [upperCap] : []],
  };
}
