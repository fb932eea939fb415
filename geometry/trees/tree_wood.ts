import { cos, lerp, sin } from "../portable_math.ts";
import { TriangleBuilder } from "../shapes/triangle_builder.ts";
import type { Triangles } from "../shapes/triangles.ts";
import {
  add,
  addScaled,
  cross,
  distance,
  normalise,
  scale,
  subtract,
  type Vector,
} from "../vector.ts";
import type { TreeRecipe, TreeSkeleton } from "./tree_skeleton.ts";

/** The trunk's radius, as a share of the tree's width. It is solid as far as this. */
export const TRUNK_SHARE = 0.03;
/** Up the trunk: a share of the tree's height, and of that radius. */
const TAPER = [[0, 1.35], [0.1, 0.85], [0.42, 0.62], [0.85, 0.1]] as const;
/** The stem that is drawn from afar is hidden within the trunk. */
const STEM = [[0, 0.8], [0.6, 0.25]] as const;
/** The higher limbs are hidden by leaves. */
const LIMBS = 4;

interface Joint {
  readonly at: Vector;
  readonly radiusM: number;
}

function addLimb(builder: TriangleBuilder, joints: readonly Joint[], sides: number): void {
  const way = normalise(subtract(joints.at(-1)!.at, joints[0]!.at));
  const right = normalise(cross(way, [0.05, 0, 1]));
  const back = cross(way, right);
  const girthM = 2 * Math.PI * joints[0]!.radiusM;
  joints.forEach(({ at, radiusM }, row) => {
    for (let side = 0; side <= sides; side++) {
      const round = side / sides;
      const normal = addScaled(
        scale(right, cos(2 * Math.PI * round)),
        back,
        sin(2 * Math.PI * round),
      );
      builder.vertex(addScaled(at, normal, radiusM), normal, [round, row / (joints.length - 1)], [
        round * girthM,
        distance(at, joints[0]!.at),
      ]);
    }
  });
  builder.grid(sides + 1, joints.length);
}

/** In the shade of its own crown. */
function shaded(builder: TriangleBuilder, heightM: number): Triangles {
  const triangles = builder.build();
  const shades = Float32Array.from(
    { length: builder.vertexCount },
    (_, vertex) => lerp(0.15, 0.7, triangles.positions[vertex * 3 + 1]! / heightM + 0.5),
  );
  return { ...triangles, shades };
}

/** A plain stem for afar; and the trunk and limbs, which are drawn over it. */
export function treeWood(
  { form, widthM, heightM }: TreeRecipe,
  { trunkAt, boughs }: TreeSkeleton,
): { stem: Triangles; limbs: Triangles } {
  const stem = new TriangleBuilder();
  const limbs = new TriangleBuilder();
  const inMetres = ([x, y, z]: Vector): Vector => [x * widthM, y * heightM, z * widthM];
  const trunkM = TRUNK_SHARE * widthM;
  const jointOf = ([share, girth]: readonly [number, number]): Joint => (
    { at: inMetres(trunkAt(share)), radiusM: girth * trunkM }
  );

  if (form !== "bush") {
    addLimb(stem, STEM.map(jointOf), 3);
    addLimb(limbs, TAPER.map(jointOf), 6);
  }
  for (
    const { fork, centre } of form === "round" || form === "oval" ? boughs.slice(0, LIMBS) : []
  ) {
    const elbow = addScaled(scale(add(fork, centre), 0.5), [0, fork[1] - centre[1], 0], 0.18);
    const radiusM = trunkM * lerp(0.6, 0.15, fork[1] + 0.5);
    addLimb(limbs, [
      { at: inMetres(fork), radiusM },
      { at: inMetres(elbow), radiusM: 0.7 * radiusM },
      { at: inMetres(centre), radiusM: 0.3 * radiusM },
    ], 3);
  }
  return { stem: shaded(stem, heightM), limbs: shaded(limbs, heightM) };
}
