/** What standing passengers can hold in a car: what its saloon declares, or else what its model shows. */
import { distance, IDENTITY, type Shape, transformPoint, type Vector } from "../../geometry/mod.ts";
import { forEachLeaf, type Model } from "./model.ts";
import type { Handhold, Saloon } from "./people.ts";

const THICKEST_M = 0.07;
const SHORTEST_M = 0.6;
/** A bar may be this far out of true from end to end. */
const ASKEW_M = 0.03;
/** What is nearer a wall than this is a frame or a trim. */
const OFF_WALL_M = 0.15;
/** Above the floor: where a pole is held, and where a rail may be. */
const POLE_HELD_M = [1.1, 1.5] as const;
const RAIL_HELD_M = [1.55, 2.05] as const;

type Bar = readonly [from: Vector, to: Vector];

/** The line through the middle of a box along its longest side, if it is thin across that. */
function barThrough(sizeM: Vector, middle: Vector): Bar[] {
  const longest = sizeM.indexOf(Math.max(...sizeM));
  if (sizeM.some((sideM, axis) => axis !== longest && sideM > THICKEST_M)) return [];
  const endAt = (way: number): Vector => {
    const along = (axis: number): number =>
      middle[axis]! + (axis === longest ? way * sizeM[axis]! / 2 : 0);
    return [along(0), along(1), along(2)];
  };
  return [[endAt(-1), endAt(1)]];
}

function barsOf(shape: Shape): Bar[] {
  switch (shape.kind) {
    case "box":
      return barThrough(shape.sizeM, [0, 0, 0]);
    case "cylinder":
    case "capsule":
      return barThrough([2 * shape.radiusM, shape.heightM, 2 * shape.radiusM], [0, 0, 0]);
    case "tube":
      return 2 * shape.radiusM > THICKEST_M
        ? []
        : shape.corners.slice(1).map(({ point }, index) => [shape.corners[index]!.point, point]);
    case "extrusion": {
      const xs = shape.profile.points.map(([x]) => x).sort((a, b) => a - b);
      const ys = shape.profile.points.map(([, y]) => y).sort((a, b) => a - b);
      return barThrough(
        [xs.at(-1)! - xs[0]!, ys.at(-1)! - ys[0]!, shape.lengthM],
        [(xs.at(-1)! + xs[0]!) / 2, (ys.at(-1)! + ys[0]!) / 2, 0],
      );
    }
    default:
      return [];
  }
}

function handholdOf([from, to]: Bar, saloon: Saloon): Handhold | undefined {
  const [xM, , zM] = from;
  const lowM = Math.min(from[1], to[1]) - saloon.floorM;
  const highM = Math.max(from[1], to[1]) - saloon.floorM;
  const frontM = Math.min(zM, to[2]);
  const rearM = Math.max(zM, to[2]);
  const isWithin = Math.abs(xM) < saloon.halfWidthM - OFF_WALL_M &&
    rearM > saloon.frontM + OFF_WALL_M && frontM < saloon.rearM - OFF_WALL_M;
  if (!isWithin || distance(from, to) < SHORTEST_M || Math.abs(to[0] - xM) > ASKEW_M) {
    return undefined;
  }
  if (rearM - frontM < ASKEW_M && lowM < POLE_HELD_M[0] && highM > POLE_HELD_M[1]) {
    return { kind: "pole", xM, zM };
  }
  return highM - lowM < ASKEW_M && lowM > RAIL_HELD_M[0] && lowM < RAIL_HELD_M[1]
    ? { kind: "rail", xM, heightM: lowM, frontM, rearM }
    : undefined;
}

export function handholdsOf(saloon: Saloon, model: Model | undefined): readonly Handhold[] {
  if (saloon.handholds.length > 0 || !model) return saloon.handholds;
  const found: Handhold[] = [];
  forEachLeaf(model, IDENTITY, (leaf, transform) => {
    for (const [from, to] of leaf.kind === "shape" ? barsOf(leaf.shape) : []) {
      const handhold = handholdOf(
        [transformPoint(transform, from), transformPoint(transform, to)],
        saloon,
      );
      if (handhold) found.push(handhold);
    }
  });
  return found;
}
