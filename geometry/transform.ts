import { cos, sin } from "./portable_math.ts";
import { addScaled, cross, dot, normalise, ORIGIN, scale, type Vector } from "./vector.ts";

/** An affine transform in doubles: where the three axes and the origin go. */
export interface Transform {
  readonly x: Vector;
  readonly y: Vector;
  readonly z: Vector;
  readonly origin: Vector;
}

export const IDENTITY: Transform = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1], origin: ORIGIN };

export interface Rotation {
  readonly yawRad: number;
  readonly pitchRad: number;
  readonly rollRad: number;
}

export function translation(origin: Vector): Transform {
  return { x: IDENTITY.x, y: IDENTITY.y, z: IDENTITY.z, origin };
}

/** Scales, then rotates by Ry·Rx·Rz, then moves. */
export function composeTransform(origin: Vector, rotation: Rotation, size: Vector): Transform {
  const sy = sin(rotation.yawRad);
  const cy = cos(rotation.yawRad);
  const sp = sin(rotation.pitchRad);
  const cp = cos(rotation.pitchRad);
  const sr = sin(rotation.rollRad);
  const cr = cos(rotation.rollRad);
  return {
    x: scale([cy * cr + sy * sp * sr, cp * sr, cy * sp * sr - sy * cr], size[0]),
    y: scale([sy * sp * cr - cy * sr, cp * cr, sy * sr + cy * sp * cr], size[1]),
    z: scale([sy * cp, -sp, cy * cp], size[2]),
    origin,
  };
}

export function transformDirection({ x, y, z }: Transform, v: Vector): Vector {
  return [
    x[0] * v[0] + y[0] * v[1] + z[0] * v[2],
    x[1] * v[0] + y[1] * v[1] + z[1] * v[2],
    x[2] * v[0] + y[2] * v[1] + z[2] * v[2],
  ];
}

export function transformPoint({ x, y, z, origin }: Transform, v: Vector): Vector {
  return [
    x[0] * v[0] + y[0] * v[1] + z[0] * v[2] + origin[0],
    x[1] * v[0] + y[1] * v[1] + z[1] * v[2] + origin[1],
    x[2] * v[0] + y[2] * v[1] + z[2] * v[2] + origin[2],
  ];
}

/** `inner` first, then `outer`. */
export function multiply(outer: Transform, inner: Transform): Transform {
  if (inner === IDENTITY) return outer;
  if (outer === IDENTITY) return inner;
  return {
    x: transformDirection(outer, inner.x),
    y: transformDirection(outer, inner.y),
    z: transformDirection(outer, inner.z),
    origin: transformPoint(outer, inner.origin),
  };
}

/** The same transform, measured from another origin. */
export function relativeTo(transform: Transform, origin: Vector): Transform {
  return { ...transform, origin: addScaled(transform.origin, origin, -1) };
}

/** What `inner` is as seen from a rigid `frame`, so that multiplying the two gives `inner` again. */
export function inFrameOf(frame: Transform, inner: Transform): Transform {
  const seen = (v: Vector): Vector => [dot(v, frame.x), dot(v, frame.y), dot(v, frame.z)];
  const { x, y, z, origin } = relativeTo(inner, frame.origin);
  return { x: seen(x), y: seen(y), z: seen(z), origin: seen(origin) };
}

/** Where a point is, as seen from a rigid `frame`. */
export function pointInFrame({ x, y, z, origin }: Transform, point: Vector): Vector {
  const away = addScaled(point, origin, -1);
  return [dot(away, x), dot(away, y), dot(away, z)];
}

export function isMirrored({ x, y, z }: Transform): boolean {
  return dot(cross(x, y), z) < 0;
}

/** What carries surface normals through `transform`, up to their length. */
export function normalTransform(transform: Transform): Transform {
  const { x, y, z } = transform;
  const sign = isMirrored(transform) ? -1 : 1;
  return {
    x: scale(cross(y, z), sign),
    y: scale(cross(z, x), sign),
    z: scale(cross(x, y), sign),
    origin: ORIGIN,
  };
}

/** A frame whose front (−z) is the unit vector `forward`, rolled clockwise by `cantRad`. */
export function frameFacing(origin: Vector, forward: Vector, cantRad: number): Transform {
  const isVertical = forward[0] === 0 && forward[2] === 0;
  const right = isVertical ? IDENTITY.x : normalise([-forward[2], 0, forward[0]]);
  const up = cross(right, forward);
  const sine = Object.is(cantRad, 0) ? 0 : sin(cantRad);
  const cosine = cantRad === 0 ? 1 : cos(cantRad);
  return {
    x: addScaled(scale(right, cosine), up, -sine),
    y: addScaled(scale(up, cosine), right, sine),
    z: scale(forward, -1),
    origin,
  };
}

/** The same frame, turned to face the other way. */
export function turnedAbout(frame: Transform): Transform {
  return { ...frame, x: scale(frame.x, -1), z: scale(frame.z, -1) };
}

/** A rigid frame part of the way between two that are nearly alike. */
export function blendFrames(from: Transform, to: Transform, share: number): Transform {
  const between = (a: Vector, b: Vector): Vector => addScaled(a, addScaled(b, a, -1), share);
  const z = normalise(between(from.z, to.z));
  const x = normalise(cross(between(from.y, to.y), z));
  return { x, y: cross(z, x), z, origin: between(from.origin, to.origin) };
}
