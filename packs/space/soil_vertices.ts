import { lerp, type ProfileVertex, smoothStep, vertexBetween } from "../../geometry/mod.ts";
import type { Grime } from "../world/scenery.ts";

function soiled(vertex: ProfileVertex, grimes: readonly Grime[]): ProfileVertex {
  const left = grimes.reduce(
    (share, { fromM, toM, amount }) =>
      share * (1 - amount * smoothStep((vertex.point[1] - fromM) / (toM - fromM || 1e-6))),
    1 - (vertex.shade ?? 0),
  );
  return { ...vertex, shade: 1 - left };
}

/** A profile's vertices under some grime, with more of them where each begins and ends. */
export function soilVertices(
  vertices: readonly ProfileVertex[],
  grimes: readonly Grime[],
): ProfileVertex[] {
  const heightsM = grimes.flatMap(({ fromM, toM }) => [fromM, toM]);
  return vertices.flatMap((vertex, index) => {
    const before = vertices[index - 1] ?? vertex;
    const between = heightsM
      .map((heightM) => (heightM - before.point[1]) / (vertex.point[1] - before.point[1]))
      .filter((share) => share > 0.01 && share < 0.99).sort((a, b) => a - b)
      .map((share) => ({
        ...vertexBetween(before, vertex, share),
        shade: lerp(before.shade ?? 0, vertex.shade ?? 0, share),
      }));
    return [...between, vertex].map((each) => soiled(each, grimes));
  });
}
