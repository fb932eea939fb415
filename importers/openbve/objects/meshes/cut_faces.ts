import {
  add,
  cross,
  dot,
  length,
  normalise,
  ORIGIN,
  subtract,
  type Vector,
} from "../../../../geometry/mod.ts";
import type { Corner, ObjectFace } from "../still/still_object.ts";

/** Triangles in our axes, wound anticlockwise. */
export interface CutFaces {
  readonly positions: number[];
  readonly normals: number[];
  readonly uvs: number[];
  readonly indices: number[];
}

/** Twice the area of the smallest triangle that is kept, in square metres. */
const LEAST_AREA = 1e-12;
/** Anything further from an object's origin is a slip of the keyboard, and would swell its bounds. */
const FURTHEST_M = 1e6;

function isSound({ vertex: { position, uv } }: Corner): boolean {
  return position.every((part) => Math.abs(part) < FURTHEST_M) &&
    uv.every((part) => Math.abs(part) < FURTHEST_M);
}

/** Each face is a fan from its first corner, as OpenBVE draws it even where it is not convex. */
export function cutFaces(faces: readonly ObjectFace[]): CutFaces {
  const cut: CutFaces = { positions: [], normals: [], uvs: [], indices: [] };

  function addCorner({ vertex: { position, uv }, normal }: Corner, flat: Vector): number {
    const size = normal ? length(normal) : 0;
    const [x, y, z] = normalise(size > 0 && Number.isFinite(size) ? normal! : flat);
    cut.positions.push(position[0], position[1], -position[2]);
    cut.normals.push(x, y, -z);
    return cut.uvs.push(...uv) / 2 - 1;
  }

  for (const { corners } of faces) {
    if (!corners.every(isSound)) continue;
    const spokes = corners.map(({ vertex }) =>
      subtract(vertex.position, corners[0]!.vertex.position)
    );
    const areas = spokes.slice(2).map((spoke, index) => cross(spokes[index + 1]!, spoke));
    const whole = areas.reduce(add, ORIGIN);
    const added: number[] = [];
    areas.forEach((area, index) => {
      if (length(area) < LEAST_AREA) return;
      // Where a face doubles back, that triangle faces its own way.
      const isAlike = dot(area, whole) > LEAST_AREA * length(area);
      for (const order of [0, index + 2, index + 1]) {
        const corner = corners[order]!;
        cut.indices.push(
          isAlike ? added[order] ??= addCorner(corner, whole) : addCorner(corner, area),
        );
      }
    });
  }
  return cut;
}
