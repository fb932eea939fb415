import {
  addScaled,
  boundsAround,
  clipTriangles,
  distance,
  lerp,
  normalise,
  type Point,
  subtract,
  TriangleBuilder,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import { carvedBy, hollowOfLeg, TEXTURE_PERIOD_M, type Tunnels } from "../../packs/mod.ts";
import { columnOver, type HeightfieldPatch } from "./heightfield.ts";

/** At a portal the ground has vertices this close, so that the tunnel can be cut out of it. */
const FINE_M = 1.2;
const MOST_DIVISIONS = 16;

export interface TileSquare {
  readonly middle: Point;
  readonly sideM: number;
  readonly steps: number;
}

interface Corner {
  readonly point: Vector;
  readonly normal: Vector;
}

function between(from: Corner, to: Corner, share: number): Corner {
  const mixed = (key: keyof Corner): Vector =>
    addScaled(from[key], subtract(to[key], from[key]), share);
  return { point: mixed("point"), normal: mixed("normal") };
}

/** A square of ground, measured from its middle at a height of 0. A skirt hides the cracks beside coarser squares. */
export function terrainTriangles(
  { middle, sideM, steps }: TileSquare,
  patch: HeightfieldPatch,
  tunnels: Tunnels,
): Triangles {
  const stepM = sideM / steps;
  const offsetM = (index: number): number => lerp(-sideM / 2, sideM / 2, index / steps);
  const heights = Array.from(
    { length: steps + 3 },
    (_, row) =>
      Float64Array.from(
        { length: steps + 3 },
        (_, column) =>
          patch.heightM([middle[0] + offsetM(column - 1), middle[1] - offsetM(row - 1)]),
      ),
  );
  const heightM = (column: number, row: number): number => heights[row + 1]![column + 1]!;
  const cornerAt = (column: number, row: number): Corner => ({
    point: [offsetM(column), heightM(column, row), -offsetM(row)],
    normal: normalise([
      heightM(column - 1, row) - heightM(column + 1, row),
      2 * stepM,
      heightM(column, row + 1) - heightM(column, row - 1),
    ]),
  });

  const builder = new TriangleBuilder();
  const [startX, startZ] = middle.map((atM) => atM % TEXTURE_PERIOD_M) as [number, number];
  const put = ({ point, normal }: Corner): void => {
    const metres: Point = [startX + point[0], -startZ - point[2]];
    builder.vertex(point, normal, [metres[0] / 10, metres[1] / 10], metres);
  };
  const inWorld = ([x, y, z]: Vector): Vector => [x + middle[0], y, z + middle[1]];
  const portals = tunnels.portals.overlapping(columnOver(middle, sideM / 2 + 4 * stepM + 20));
  const isAtPortal = ([x, , z]: Vector): boolean =>
    portals.some(({ centre }) => distance([x, centre[1], z], centre) < 3 * stepM + 9);

  for (let row = 0; row <= steps; row++) {
    for (let column = 0; column <= steps; column++) put(cornerAt(column, row));
  }
  for (let row = 0; row < steps; row++) {
    for (let column = 0; column < steps; column++) {
      const first = row * (steps + 1) + column;
      if (portals.length === 0 || !isAtPortal(inWorld(cornerAt(column, row).point))) {
        builder.triangle(first, first + 1, first + steps + 2);
        builder.triangle(first, first + steps + 2, first + steps + 1);
        continue;
      }
      const [a, b, c, d] = [[0, 0], [1, 0], [0, 1], [1, 1]].map(([right, up]) =>
        cornerAt(column + right!, row + up!)
      ) as [Corner, Corner, Corner, Corner];
      const { min, max } = boundsAround([a.point, b.point, c.point, d.point]);
      const parts = max[1] - min[1] < 1
        ? 1
        : Math.min(MOST_DIVISIONS, Math.ceil(distance(min, max) / FINE_M));
      for (let up = 0; up <= parts; up++) {
        for (let right = 0; right <= parts; right++) {
          put(between(between(a, b, right / parts), between(c, d, right / parts), up / parts));
        }
      }
      builder.grid(parts + 1, parts + 1);
    }
  }

  const around = Array.from({ length: steps + 1 }, (_, step) => step);
  const sides = [
    around.map((step) => [step, 0]),
    around.map((step) => [steps, step]),
    around.map((step) => [steps - step, steps]),
    around.map((step) => [0, steps - step]),
  ];
  for (const side of sides) {
    const tops = side.map(([column, row]) => cornerAt(column!, row!));
    const roofM = (top: Vector): number =>
      tunnels.tree.overlapping(columnOver([top[0] + middle[0], top[2] + middle[1]], stepM))
        .reduce((highest, { bounds }) => Math.max(highest, bounds.max[1]), -Infinity);
    for (const { point, normal } of tops) {
      put({
        point: [point[0], Math.min(point[1], Math.max(point[1] - stepM, roofM(point))), point[2]],
        normal,
      });
    }
    tops.forEach(put);
    builder.grid(steps + 1, 2);
  }

  const clipped = clipTriangles(builder.build(), (local) => {
    const point = inWorld(local);
    if (patch.earthworks.isBetweenWalls([point[0], point[2]])) return false;
    return !isAtPortal(point) ||
      !tunnels.tree.near(point, 1).some((cell) =>
        !cell.bore.leg && tunnels.depthM(cell, point) > -0.15
      );
  });
  const passages = tunnels.legs.overlapping(columnOver(middle, sideM / 2));
  return carvedBy(clipped, passages.map((space) => hollowOfLeg(space, inWorld([0, 0, 0]))));
}
