/** What a light sees: where it stands, and the planes round that. */
import {
  addScaled,
  cross,
  dot,
  normalise,
  ORIGIN,
  scale,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import { type Plane, planeThrough } from "../gpu/frustum.ts";

/** The box that a distant light sees: its side, and how far it reaches towards the light and away. */
export interface ShadowBox {
  readonly sideM: number;
  readonly aboveM: number;
  readonly belowM: number;
}

/**
 * Its z is towards the light. It stands near `middle`, a whole number of texels from `anchor`, so
 * that the shadows of whatever moves with the anchor do not crawl.
 */
export function distantFrame(
  middle: Vector,
  toLight: Vector,
  texelM: number,
  anchor: Vector = ORIGIN,
): Transform {
  const x = normalise(cross(Math.abs(toLight[2]) < 0.99 ? [0, 0, -1] : [0, 1, 0], toLight));
  const y = cross(toLight, x);
  const fromAnchor = subtract(middle, anchor);
  const origin = [x, y].reduce(
    (point, axis) => addScaled(point, axis, -(dot(fromAnchor, axis) % texelM)),
    middle,
  );
  return { x, y, z: toLight, origin };
}

export function planesOfBox(
  { x, y, z, origin }: Transform,
  { sideM, aboveM, belowM }: ShadowBox,
): Plane[] {
  return [x, scale(x, -1), y, scale(y, -1), z, scale(z, -1)].map((side, order) =>
    planeThrough(addScaled(origin, side, [aboveM, belowM][order - 4] ?? sideM / 2), scale(side, -1))
  );
}

/** Of a square pyramid along −z, whose sides have some slope from its axis. */
export function planesOfCone(
  { x, y, z, origin }: Transform,
  slope: number,
  reachM: number,
): Plane[] {
  return [
    ...[x, scale(x, -1), y, scale(y, -1)].map((side) =>
      planeThrough(origin, addScaled(side, z, -slope))
    ),
    planeThrough(origin, scale(z, -1)),
    planeThrough(addScaled(origin, z, -reachM), z),
  ];
}
