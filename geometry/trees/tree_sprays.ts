/** A *spray* is a card with a picture of leaves on it, which turns to the eye. */
import { randomsAt } from "../noise.ts";
import { clamp, cos, lerp, sin } from "../portable_math.ts";
import type { Triangles } from "../shapes/triangles.ts";
import { add, addScaled, length, normalise, scale, type Vector } from "../vector.ts";
import type { Bough, TreeRecipe, TreeSkeleton } from "./tree_skeleton.ts";

/** All four vertices of a spray are at its middle. Their normals are those of the crown there. */
export interface SprayTriangles extends Triangles {
  /** From there to each vertex, rightwards and up as it is seen. */
  readonly corners: Float32Array;
  /** Red, green and blue, so that no two sprays are quite alike. */
  readonly colours: Float32Array;
}

/** How many sprays a bough has, and their reach from its centre and their radius as shares of its own. */
const LAYERS = [
  { count: 1, reach: 0, size: 1.3 },
  { count: 2, reach: 0.62, size: 0.8 },
  { count: 3, reach: 0.85, size: 0.56 },
] as const;
const MOST_TILT_RAD = 0.35;
const QUAD = [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const;

interface Spray {
  readonly centre: Vector;
  readonly radiusM: number;
  /** From the middle of the crown, as a share of the way to its edge. */
  readonly outward: Vector;
  readonly normal: Vector;
}

function spraysOf(
  { form, widthM, heightM, bareShare }: TreeRecipe,
  { centre: [x, y, z], radius }: Bough,
  { count, reach, size }: (typeof LAYERS)[number],
  chance: () => number,
): Spray[] {
  const boughM = Math.min(radius * widthM, (heightM * (1 - bareShare)) / 2);
  const middleM = (form === "bush" ? -0.3 : bareShare / 2 - 0.1) * heightM;
  const startRad = 2 * Math.PI * chance();
  return Array.from({ length: count }, (_, index) => {
    const roundRad = startRad + (2 * Math.PI * index) / count;
    const rise = form === "cone" ? -0.35 * chance() : lerp(-0.7, 1, chance());
    const level = Math.sqrt(1 - rise * rise);
    const way: Vector = [level * cos(roundRad), rise, level * sin(roundRad)];
    const centre = addScaled([x * widthM, y * heightM, z * widthM], way, reach * boughM);
    const up = form === "cone" ? 0.45 : (centre[1] - middleM) / (heightM / 2 - middleM);
    const outward: Vector = [(2 * centre[0]) / widthM, up, (2 * centre[2]) / widthM];
    const normal = normalise(add(addScaled(outward, way, 0.6 * reach), [0, 0.25, 0]));
    return { centre, radiusM: boughM * size * lerp(0.85, 1.15, chance()), outward, normal };
  });
}

function cardsOf(sprays: readonly Spray[], chance: () => number): SprayTriangles {
  const vertices = sprays.flatMap(({ centre, radiusM, outward, normal }) => {
    const tiltRad = MOST_TILT_RAD * (2 * chance() - 1);
    const flip = chance() < 0.5 ? -1 : 1;
    const yellowness = chance();
    const colour = scale(
      [lerp(0.84, 1, yellowness), 1, lerp(1, 0.8, yellowness)],
      clamp(0.8 + 0.12 * outward[1] + 0.15 * chance(), 0, 1),
    );
    const depth = 0.5 - 0.25 * length(outward) - 0.25 * outward[1];
    return QUAD.map(([right, up]) => ({
      centre,
      normal,
      colour,
      corner: [
        radiusM * (right * cos(tiltRad) - up * sin(tiltRad)),
        radiusM * (right * sin(tiltRad) + up * cos(tiltRad)),
      ],
      uv: [(1 + flip * right) / 2, (1 + up) / 2],
      shade: clamp(depth - 0.15 * up, 0, 0.8),
    }));
  });
  const corners = Float32Array.from(vertices.flatMap(({ corner }) => corner));
  return {
    positions: Float32Array.from(vertices.flatMap(({ centre }) => centre)),
    normals: Float32Array.from(vertices.flatMap(({ normal }) => normal)),
    uvs: Float32Array.from(vertices.flatMap(({ uv }) => uv)),
    metres: corners,
    corners,
    colours: Float32Array.from(vertices.flatMap(({ colour }) => colour)),
    shades: Float32Array.from(vertices, ({ shade }) => shade),
    indices: Uint32Array.from(
      sprays.flatMap((_, spray) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * spray + corner)),
    ),
  };
}

/** Three layers of leaves. The first makes a whole crown, and each of the others is finer and lies over it. */
export function treeSprays(recipe: TreeRecipe, { boughs }: TreeSkeleton): SprayTriangles[] {
  return LAYERS.map((layer, order) => {
    const chance = randomsAt(recipe.seed, 1, order);
    return cardsOf(boughs.flatMap((bough) => spraysOf(recipe, bough, layer, chance)), chance);
  });
}
