import {
  addScaled,
  cross,
  dot,
  normalise,
  ORIGIN,
  subtract,
  type Vector,
  vectorAt,
} from "../vector.ts";
import { CREASE_COSINE } from "./profile.ts";
import type { Triangles } from "./triangles.ts";

/** Where more faces than this meet, each is shaded flat: comparing all of them would take too long. */
const MOST_FACES_SMOOTHED = 64;

/** `values` of `size` numbers a vertex, written out once for each corner that `indices` names. */
export function perCorner(values: Float32Array, size: number, indices: Uint32Array): Float32Array {
  const out = new Float32Array(indices.length * size);
  for (let corner = 0; corner < indices.length; corner++) {
    for (let part = 0; part < size; part++) {
      out[corner * size + part] = values[indices[corner]! * size + part]!;
    }
  }
  return out;
}

/** Normals for each corner: smooth across gentle edges, and sharp at creases. */
export function creaseNormals(positions: Float32Array, indices: Uint32Array): Float32Array {
  const areas: Vector[] = [];
  const facesAt = new Map<string, number[]>();
  const neighbours = Array.from(indices, (vertex, corner) => {
    const position = vectorAt(positions, vertex);
    if (corner % 3 === 0) {
      const side = (offset: number): Vector =>
        subtract(vectorAt(positions, indices[corner + offset]!), position);
      areas.push(cross(side(1), side(2)));
    }
    const key = position.join();
    const faces = facesAt.get(key) ?? [];
    facesAt.set(key, faces);
    faces.push(areas.length - 1);
    return faces;
  });

  const directions = areas.map(normalise);
  const normals = new Float32Array(indices.length * 3);
  neighbours.forEach((faces, corner) => {
    const own = Math.floor(corner / 3);
    let sum = ORIGIN;
    for (const face of faces.length > MOST_FACES_SMOOTHED ? [own] : faces) {
      if (dot(directions[own]!, directions[face]!) > CREASE_COSINE) {
        sum = addScaled(sum, areas[face]!, 1);
      }
    }
    normals.set(normalise(sum), corner * 3);
  });
  return normals;
}

/** The same surface with its normals worked out from its faces. */
export function shadeByCrease({ positions, uvs, metres, indices }: Triangles): Triangles {
  return {
    positions: perCorner(positions, 3, indices),
    normals: creaseNormals(positions, indices),
    uvs: perCorner(uvs, 2, indices),
    metres: perCorner(metres, 2, indices),
    indices: indices.map((_, corner) => corner),
  };
}
