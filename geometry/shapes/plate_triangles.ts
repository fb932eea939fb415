import { type Point, signedArea } from "../polygons.ts";
import { triangulateRings } from "../triangulate_rings.ts";
import { profileVertices } from "./profile.ts";
import { TriangleBuilder } from "./triangle_builder.ts";
import type { Triangles } from "./triangles.ts";

/** A sheet of some thickness that faces +z. */
export interface Plate {
  /** Its outline, and then its holes. Each may be drawn either way round. */
  readonly rings: readonly (readonly Point[])[];
  readonly thicknessM: number;
  /** How much is cut off the edges of its front. */
  readonly bevelM: number;
}

/** A sharp corner is set back by at most this many bevels. */
const LONGEST_MITRE = 2;

function leftOf(from: Point, to: Point): Point {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const lengthM = Math.sqrt(x * x + y * y) || 1;
  return [-y / lengthM, x / lengthM];
}

/** The ring moved to its right, where the plate is. */
function setBack(ring: readonly Point[], byM: number): Point[] {
  return ring.map((point, index) => {
    const before = leftOf(ring.at(index - 1)!, point);
    const after = leftOf(point, ring[(index + 1) % ring.length]!);
    const cosine = before[0] * after[0] + before[1] * after[1];
    const reachM = byM / Math.max(1 + cosine, 2 / (LONGEST_MITRE * LONGEST_MITRE));
    return [point[0] - (before[0] + after[0]) * reachM, point[1] - (before[1] + after[1]) * reachM];
  });
}

/** One picture is stretched over the whole of its front, and runs on over the edges. */
export function plateTriangles({ rings: given, thicknessM, bevelM }: Plate): Triangles {
  const builder = new TriangleBuilder();
  const rings = given.map((ring, order) =>
    signedArea(ring) < 0 === (order === 0) ? ring : ring.toReversed()
  );
  const xs = rings[0]!.map(([x]) => x);
  const ys = rings[0]!.map(([, y]) => y);
  const left = Math.min(...xs);
  const bottom = Math.min(...ys);
  const widthM = Math.max(...xs) - left || 1;
  const heightM = Math.max(...ys) - bottom || 1;
  const uvOf = ([x, y]: Point): Point => [(x - left) / widthM, (y - bottom) / heightM];
  const frontM = thicknessM / 2;
  const cutM = Math.min(bevelM, thicknessM);
  const fronts = rings.map((ring) => setBack(ring, cutM));

  function addFace(outlines: readonly (readonly Point[])[], side: 1 | -1): void {
    const vertices = new Map<Point, number>();
    for (const point of outlines.flat()) {
      vertices.set(point, builder.vertexCount);
      builder.vertex([point[0], point[1], side * frontM], [0, 0, side], uvOf(point), point);
    }
    for (const corners of triangulateRings(outlines)) {
      if (signedArea(corners) * side < 0) corners.reverse();
      builder.triangle(...corners.map((point) => vertices.get(point)!) as [number, number, number]);
    }
  }

  /** The light turns from the front to the side across the bevel, so that it looks round. */
  function addEdge(ring: readonly Point[], front: readonly Point[]): void {
    const around = profileVertices({ points: ring, closed: true });
    const insets = new Map(ring.map((point, index) => [point, front[index]!]));
    for (const { point } of cutM > 0 ? around : []) {
      const inset = insets.get(point)!;
      builder.vertex([inset[0], inset[1], frontM], [0, 0, 1], uvOf(inset), inset);
    }
    for (const z of [frontM - cutM, -frontM]) {
      for (const { point, normal: [x, y] } of around) {
        const unrolled: Point = [point[0] + x * (frontM - z), point[1] + y * (frontM - z)];
        builder.vertex([point[0], point[1], z], [x, y, 0], uvOf(point), unrolled);
      }
    }
    builder.grid(around.length, cutM > 0 ? 3 : 2);
  }

  addFace(fronts, 1);
  addFace(rings, -1);
  rings.forEach((ring, order) => addEdge(ring, fronts[order]!));
  return builder.build();
}
