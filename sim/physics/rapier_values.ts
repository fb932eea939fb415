import type RAPIER from "@dimforge/rapier3d-compat";
import { quaternionOf, type Transform, type Vector } from "../../geometry/mod.ts";

export function xyz([x, y, z]: Vector): RAPIER.Vector {
  return { x, y, z };
}

export function vectorOf({ x, y, z }: RAPIER.Vector): Vector {
  return [x, y, z];
}

/** Of a rigid frame. */
export function rotationOf(frame: Transform): RAPIER.Rotation {
  const [x, y, z, w] = quaternionOf(frame);
  return { x, y, z, w };
}

export const UNTURNED: RAPIER.Rotation = { x: 0, y: 0, z: 0, w: 1 };
